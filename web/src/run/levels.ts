// What one cycle serves, from the protocol down: each level lists the parts of the current one in the level above.

import { cumsum, range } from 'd3-array';
import { count } from '../../shared/format';
import type { Report, Span } from '../../wasm/core';
import { PHASES, routineOf, spanEnd, spanIndexAt, spansOf } from './spans';
import { numeral } from './values';

export interface Stretch {
  label: string;
  tone: string;
  /** Its first cycle, if it is part of the run. */
  start?: number;
}

export interface Level {
  title: string;
  stretches: Stretch[];
  current: number;
}

interface Timed extends Stretch {
  start: number;
  end: number;
}

/** The cycles on either side of the cursor that the lowest level lists at most. */
const NEARBY_CYCLES = 60;

/** In ECDH a machine computes kP twice: first on G, and then on the point that the other side has sent. */
function protocol({ maths }: Report): Level {
  const steps = ['Draw a secret k', 'Public key: kG', 'Swap public keys', 'Shared secret: kP'];
  return {
    title: 'Key exchange',
    stretches: steps.map((label) => ({ label, tone: 'memory' })),
    current: maths.isOnBase ? 1 : 3,
  };
}

/** Spans belong together if they end on the same digit, or have none and share a phase. */
function groupOf({ digits, phase }: Span): string {
  return digits ? String(digits) : phase;
}

function digitsText({ digits }: Report, span: Span): string {
  const values = span.digits && digits.slice(...span.digits).map(({ value }) => numeral(value));
  if (!values?.length) return PHASES[span.phase];
  return (values.length > 6 ? [values.at(-1), '…', values[0]] : values.toReversed()).join(' ');
}

/** The operations of a span, in the order of their start. */
function operationsOf(report: Report, span: Span): Timed[] {
  const routine = routineOf(report, span);
  if (!routine) return [];
  const { durations } = span;
  const ends = cumsum(durations ?? []);
  const timed = routine.operations
    .slice(0, durations?.length)
    .map(({ text, tone, issue, start, busy, write }, index) => {
      // An operation takes a time of its own, or has its place in a schedule whose steps may overlap.
      const from = durations ? (ends[index - 1] ?? 0) : issue % routine.length;
      const cycles = durations?.[index] ?? Math.max(start + busy, (write ?? 0) + 1) - issue;
      return { label: text, tone, start: span.start + from, end: span.start + from + cycles };
    });
  return timed.sort((one, other) => one.start - other.start);
}

/** Of those that are under way the latest to start, and otherwise the latest that has been. */
function currentOf(operations: Timed[], cycle: number): number {
  const running = operations.findLastIndex(({ start, end }) => start <= cycle && cycle < end);
  return running >= 0 ? running : operations.findLastIndex(({ start }) => start <= cycle);
}

export function levelsAt(report: Report, cycle: number): Level[] {
  const spans = spansOf(report);
  const index = spanIndexAt(report, cycle);
  const span = spans[index];
  if (!span) return [];
  const leaders = spans.filter((own, at) => groupOf(own) !== groupOf(spans[at - 1] ?? own) || at === 0);
  const group = leaders.findLastIndex(({ start }) => start <= span.start);
  const groupEnd = leaders[group + 1]?.start ?? Number.POSITIVE_INFINITY;
  const members = spans.filter(({ start }) => (leaders[group]?.start ?? 0) <= start && start < groupEnd);

  const operations = operationsOf(report, span);
  const current = currentOf(operations, cycle);
  const whole: Timed = {
    label: 'No field operation',
    tone: 'memory',
    start: span.start,
    end: spanEnd(report, index),
  };
  const { start, end, tone } = operations[current] ?? whole;
  const cycles = range(
    Math.max(start, cycle - NEARBY_CYCLES),
    Math.min(Math.max(end, cycle + 1), cycle + NEARBY_CYCLES),
  );
  return [
    protocol(report),
    {
      title: 'Digits of k',
      stretches: leaders.map((own) => ({
        label: digitsText(report, own),
        tone: own.digits ? 'squarer' : 'memory',
        start: own.start,
      })),
      current: group,
    },
    {
      title: 'Point operations',
      stretches: members.map(({ label, start }) => ({ label, tone: 'control', start })),
      current: members.indexOf(span),
    },
    {
      title: 'Field operations',
      stretches: current < 0 ? [whole] : operations,
      current: Math.max(current, 0),
    },
    {
      title: 'Cycles',
      stretches: cycles.map((start) => ({ label: count(start), tone, start })),
      current: cycles.indexOf(cycle),
    },
  ];
}
