// The scalar, the point and the design's parameters. The form is made from the design's own description.

import type { ReactElement } from 'react';
import { explainWithLine } from '../../../shared/problems';
import type { Parameter, Problem } from '../../../wasm/core';
import { viewsOf } from '../../designs';
import { aboutOf, chooseCurve } from '../../state/hardware';
import { rerun } from '../../state/running';
import { useStore, useView } from '../../state/store';
import { showPage } from '../../state/view';
import { ParameterField } from './ParameterField';
import { RandomField } from './RandomField';
import { ReloadField } from './ReloadField';
import { JobsField, PointField, PrefixField, ScalarField } from './runFields';

/** The fields that have an Explore page of their name. */
const EDITORS = ['schedule', 'formula', 'program'];

/** A problem that has no field here. An editor that is open says the details itself. */
function StrayProblem({ problem }: { problem: Problem }): ReactElement {
  const { field } = problem;
  const usualCurve = useStore((store) => aboutOf(store, store.project?.design)?.curve);
  const inOpenEditor = useView('page') === field;
  return (
    <p className="problem" role="alert">
      {inOpenEditor ? `The ${field} cannot run as it stands.` : `${explainWithLine(problem)} `}
      {field === 'run' && (
        <button type="button" className="link" onClick={rerun}>
          Run again
        </button>
      )}
      {field === 'curve' && usualCurve && (
        <button type="button" className="link" onClick={() => chooseCurve(usualCurve)}>
          Use {usualCurve}
        </button>
      )}
      {!inOpenEditor && EDITORS.includes(field) && (
        <button type="button" className="link" onClick={() => showPage(field)}>
          Open the {field} editor
        </button>
      )}
    </p>
  );
}

export function Inputs(): ReactElement {
  const form = useStore((store) => store.form);
  const problems = useStore((store) => store.problems);
  const exporting = useView('file') !== undefined;
  const streams = useStore(({ run }) => run && viewsOf(run.report).streamsJobs?.(run.report.summary.config));
  const takesRandom = useStore(({ run }) => run?.report.summary.randomWidth !== undefined);
  const fields = [
    'scalar',
    'point',
    'random',
    'jobs',
    'reload',
    'prefix',
    ...(form?.parameters.map(({ name }) => name) ?? []),
  ];
  const stray = problems.filter(({ field }) => !fields.includes(field));
  const faulty = (name: string): boolean => problems.some(({ field }) => field === name);
  // A parameter that can have only one value is no choice, unless another was given.
  const offered =
    form?.parameters.filter(
      ({ name, domain }) => domain.kind !== 'range' || domain.max > domain.min || faulty(name),
    ) ?? [];
  const tucked = ({ name, minor }: Parameter): boolean => minor && !exporting && !faulty(name);
  const field = (parameter: Parameter): ReactElement => (
    <ParameterField key={parameter.name} parameter={parameter} />
  );
  return (
    <section className="card inputs" aria-label="Inputs">
      {stray.map((problem) => (
        <StrayProblem key={problem.cause} problem={problem} />
      ))}
      {form && <ScalarField form={form} />}
      {(form?.multiplies || faulty('point')) && <PointField />}
      {(takesRandom || faulty('random')) && <RandomField />}
      {offered.filter((parameter) => !tucked(parameter)).map(field)}
      {(streams || faulty('jobs')) && <JobsField />}
      {(form?.loadsCurves || faulty('reload')) && <ReloadField />}
      {(exporting || faulty('prefix')) && <PrefixField />}
      {offered.some(tucked) && (
        <details>
          <summary>More</summary>
          {offered.filter(tucked).map(field)}
        </details>
      )}
    </section>
  );
}
