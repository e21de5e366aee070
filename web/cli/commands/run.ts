// `run` and `state`: a run's summary, and its signals in one cycle.

import { area, clockOrigin, count, routedArea, time } from '../../shared/format';
import { refusal } from '../../shared/problems';
import type { LoadedResult, PointText, Summary } from '../../wasm/core';
import type { RunOptions } from '../options';
import { complete, projectOf, wholeNumber } from '../options';
import type { Json, Labelled } from '../print';
import { aligned, print } from '../print';

function pointRows(name: string, point: PointText | undefined): Labelled[] {
  if (!point) return [];
  if (point === 'infinity') return [[name, point]];
  // A point of a Montgomery curve has no y.
  return Object.entries(point).map(([coordinate, value]) => [`${name}.${coordinate}`, value]);
}

function loadedRows({
  curve,
  scalar,
  result,
  matchesReference,
  load,
  start,
  cycles,
}: LoadedResult): Labelled[] {
  const verdict = matchesReference ? 'equals' : 'DIFFERS from';
  return [
    ['Then', `${curve}, loaded from cycle ${count(load)} and started in ${count(start)}`],
    ['  k', `0x${scalar}`],
    ...pointRows('  kG', result),
    ['  Check', `${verdict} the reference arithmetic`],
    ['  Cycles', `${count(cycles)} (simulated)`],
  ];
}

function summaryRows(summary: Summary): Labelled[] {
  const { design, curve, config, result, digits = [], cycles, conversionCycles, synthesized } = summary;
  const settings = Object.entries(config).map(([name, value]) => `${name}=${value}`);
  const rows: Labelled[] = [
    ['Design', `${design} on ${curve}, ${settings.join(' ')}`],
    ['k', `0x${summary.scalar}`],
    ...pointRows('P', summary.point),
  ];
  if (summary.random) rows.push(['random_i', `0x${summary.random}`]);
  rows.push(...pointRows('kP', result));
  if (summary.error) rows.push(['Error', summary.error]);
  // Where there is neither, the digits are the whole result.
  if (!result && !summary.error)
    rows.push(['τNAF', `${digits.toReversed().join(' ') || 0} (most significant first)`]);
  rows.push(['Check', `${summary.matchesReference ? 'equals' : 'DIFFERS from'} the reference arithmetic`]);

  const waits = conversionCycles > 0;
  const waiting = waits ? `, of which ${count(conversionCycles)} wait for the converter` : '';
  rows.push(['Cycles', `${count(cycles)} (simulated)${waiting}`]);
  for (const { label, cycles: theirs, origin, source } of summary.figures) {
    rows.push([label, `${count(theirs)} (${origin}${waits ? ', without conversion' : ''}; ${source})`]);
  }
  const { clock, routed } = summary;
  rows.push(['Time', `${time(summary.microseconds, clock)} (${clockOrigin(clock)})`]);
  if (routed) rows.push(['On the FPGA', `${routedArea(routed)} (routed, with its bus)`]);
  if (synthesized) rows.push(['Area', `${area(synthesized, summary.memoryBits)} (synthesized)`]);
  for (const { text, warning } of summary.remarks) rows.push([warning ? 'Warning' : 'Edited', text]);
  for (const { label, text, origin } of summary.facts) rows.push([label, `${text} (${origin})`]);
  return [...rows, ...(summary.reload ?? []).flatMap(loadedRows)];
}

export function run(design: string | undefined, options: RunOptions & Json): void {
  const summary = complete(projectOf(design, options)).summary();
  print(options, summary, aligned(summaryRows(summary)));
  if (!summary.matchesReference) process.exitCode = 1;
}

export function state(design: string | undefined, options: RunOptions & Json & { cycle?: string }): void {
  const project = projectOf(design, options);
  const cursor = options.project === undefined ? undefined : String(project.cursor ?? 0);
  const text = options.cycle ?? cursor;
  if (text === undefined) throw refusal('cycle', 'None was given.', 'Add --cycle N.');
  const session = complete(project);
  const found = session.state(wholeNumber('cycle', text, { most: session.cycles() }));
  const rows = Object.entries(found.signals).map(([name, value]): Labelled => [name, value ?? 'not written']);
  rows.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  print(options, found, [`Cycle ${found.cycle}: ${found.sentence}`, '', ...aligned(rows)]);
}
