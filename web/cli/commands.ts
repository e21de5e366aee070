// What each command does and prints.

import { join } from 'node:path';
import { area, count } from '../shared/format';
import { library } from '../shared/hdl';
import { refusal } from '../shared/problems';
import {
  Leakage,
  type PointText,
  type Summary,
  type Trace,
  type TraceFormat,
  verify as verifyFile,
} from '../wasm/core';
import { protect, read, write } from './files';
import { complete, parameters, projectOf, type RunOptions, wholeNumber } from './options';
import { type Json, print } from './print';

interface Output {
  out: string;
  force?: boolean;
}

function table(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

function pointRows(name: string, point: PointText | undefined): [string, string][] {
  if (!point) return [];
  if (point === 'infinity') return [[name, point]];
  return [
    [`${name}.x`, point.x],
    [`${name}.y`, point.y],
  ];
}

/** The digits, where they are the whole result. */
function digitRows({ result, digits = [] }: Summary): [string, string][] {
  return result ? [] : [['τNAF', `${digits.toReversed().join(' ') || 0} (most significant first)`]];
}

function summaryLines(summary: Summary): string[] {
  const settings = Object.entries(summary.config).map(([name, value]) => `${name}=${value}`);
  const waiting =
    summary.conversionCycles > 0
      ? `, of which ${count(summary.conversionCycles)} wait for the converter`
      : '';
  return table([
    ['Design', `${summary.design} on ${summary.curve}, ${settings.join(' ')}`],
    ['k', `0x${summary.scalar}`],
    ...pointRows('P', summary.point),
    ...pointRows('kP', summary.result),
    ...digitRows(summary),
    [
      'Check',
      summary.matchesReference ? 'equals the reference arithmetic' : 'DIFFERS from the reference arithmetic',
    ],
    ['Cycles', `${count(summary.cycles)} (simulated)${waiting}`],
    ...summary.figures.map(({ label, cycles, origin, source }): [string, string] => [
      label,
      `${count(cycles)} (${origin}${summary.conversionCycles > 0 ? ', without conversion' : ''}; ${source})`,
    ]),
    ...(summary.synthesized
      ? [['Area', `${area(summary.synthesized)} (synthesized)`] as [string, string]]
      : []),
    ...summary.remarks.map(({ text, warning }): [string, string] => [warning ? 'Warning' : 'Edited', text]),
    ...summary.facts.map(({ label, text, origin }): [string, string] => [label, `${text} (${origin})`]),
  ]);
}

export function run(design: string, options: RunOptions & Json): void {
  const summary = complete(projectOf(design, options)).summary();
  print(options, summary, summaryLines(summary));
  if (!summary.matchesReference) process.exitCode = 1;
}

export function state(design: string, options: RunOptions & Json & { cycle?: string }): void {
  const project = projectOf(design, options);
  const text = options.cycle ?? (options.project === undefined ? undefined : String(project.cursor ?? 0));
  if (text === undefined) throw refusal('cycle', 'None was given.', 'Add --cycle N.');
  const session = complete(project);
  const found = session.state(wholeNumber('cycle', text, session.cycles()));
  const rows = Object.entries(found.signals).map(([name, value]): [string, string] => [
    name,
    value ?? 'not written',
  ]);
  rows.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  print(options, found, [`Cycle ${found.cycle}: ${found.sentence}`, '', ...table(rows)]);
}

function* pieces(source: Trace): Generator<Uint8Array> {
  for (let piece = source.read(); piece; piece = source.read()) yield piece;
}

export function trace(design: string, options: RunOptions & Output & { format: TraceFormat }): void {
  const session = complete(projectOf(design, options));
  if (!options.force) protect(options.out);
  write(options.out, pieces(session.trace(options.format)));
  console.log(`Wrote cycles 0 to ${count(session.cycles())} to ${options.out}`);
}

export function rtl(design: string, options: RunOptions & Output): void {
  const session = complete(projectOf(design, options));
  const { files: texts, notes } = session.bundle(library);
  const files = /\.zip$/i.test(options.out)
    ? [{ path: options.out, bytes: session.zip(library) }]
    : texts.map(({ path, text }) => ({ path: join(options.out, path), bytes: Buffer.from(text) }));
  if (!options.force) for (const { path, bytes } of files) protect(path, bytes);
  for (const { path, bytes } of files) write(path, [bytes]);
  console.log(`Wrote ${options.out}. Its "make test" expects ${count(session.summary().cycles)} cycles.`);
  for (const note of notes.filter((text) => text.startsWith('**'))) console.log(note.replace(/[*`]/g, ''));
}

export function leakage(design: string, options: RunOptions & Json & Partial<Output>): void {
  const recording = new Leakage(projectOf(design, options));
  if (options.out !== undefined && !options.force) protect(options.out);
  const readings = recording.read().map(({ guess: { title, digits }, ...marks }) => ({
    method: title,
    digits: digits.map(({ value }) => value),
    ...marks,
  }));
  if (options.out !== undefined) {
    const rows = Array.from(recording.toggles(), (toggles, cycle) => `${cycle},${toggles}\n`);
    write(options.out, [Buffer.from(`cycle,toggles\n${rows.join('')}`)]);
  }
  print(options, { readings }, [
    'From the bits that toggle in each cycle: a model without noise, not a measurement.',
    ...table(readings.map(({ method, verdict }) => [method, verdict])),
  ]);
}

export function verify(design: string, file: string, options: Json & { set?: string[] }): void {
  const verdict = verifyFile(design, parameters(options.set), read('file', file));
  print(options, verdict, [
    ...verdict.notes,
    `${verdict.passed} passed, ${verdict.failed} failed, ${verdict.skipped} skipped`,
  ]);
  if (verdict.failed > 0) process.exitCode = 1;
}
