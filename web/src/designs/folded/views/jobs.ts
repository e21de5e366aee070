// The jobs of a run that loads curves, and the one that the cursor is in.

import type { Digit, FoldedDetails, PointText, Report } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';

export interface CurveJob {
  curve: string;
  /** The cycle in which loading its curve begins. A reset has loaded the first. */
  load: number | undefined;
  start: number;
  cycles: number;
  result: PointText | undefined;
  digits: Digit[];
  details: FoldedDetails;
  /** What a product takes on its curve, as a sentence. */
  product: string | undefined;
}

export function jobsOf(report: Report, own: FoldedDetails): [CurveJob, ...CurveJob[]] {
  const { curve, cycles, result, facts, reload = [] } = report.summary;
  const later = reload.flatMap((job, index) => {
    const view = report.loaded[index];
    if (view?.details.design !== 'folded') return [];
    return [
      {
        ...job,
        result: job.result,
        digits: view.digits,
        details: view.details,
        product: view.facts[0]?.text,
      },
    ];
  });
  const product = facts[0]?.text;
  return [
    { curve, load: undefined, start: 0, cycles, result, digits: report.digits, details: own, product },
    ...later,
  ];
}

/** A moment as if its run had only this job: for a view that knows of one scalar. */
export function within(moment: Moment, { start, cycles, digits }: CurveJob): Moment {
  const { report } = moment;
  if (report.loaded.length === 0) return moment;
  const lanes = report.lanes.map((spans) =>
    spans.filter((span) => start <= span.start && span.start <= start + cycles),
  );
  return { ...moment, report: { ...report, digits, lanes } };
}
