// Marks a folder of hand-ins against the lecturer's own exercise.

import { join } from 'node:path';
import { refusal } from '../../shared/problems';
import { formatSheet } from '../../shared/sheets';
import { Marker } from '../../wasm/core';
import { filesIn, protect } from '../files';
import { type Mark, markAll } from '../marking/marking';
import { stored, wholeNumber } from '../options';
import { type Json, print } from '../print';
import { writeText } from '../writing';

interface Row extends Mark {
  file: string;
}

const LONGEST_TEXT = 500;

/** A student's text without what a terminal would obey or what turns a line around, and cut if it is very long. */
function harmless(text: string): string {
  const cut = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return cut.replace(/[^\n\P{Cc}]|[\p{Bidi_Control}\p{Cs}]/gu, '\ufffd');
}

function rowsOf(marks: Mark[], files: string[]): Row[] {
  const filesById = new Map<string, string[]>();
  for (const [index, { id }] of marks.entries()) {
    if (id !== '') filesById.set(id, [...(filesById.get(id) ?? []), files[index] ?? ''].slice(0, 2));
  }
  return marks.map(({ id, value, score, reason }, index) => {
    const file = files[index] ?? '';
    const twin = filesById.get(id)?.find((other) => other !== file);
    const note = twin === undefined ? '' : ` ${harmless(twin)} has the same ID.`;
    return {
      id: harmless(id),
      value: harmless(value),
      score,
      reason: harmless(reason) + note,
      file: harmless(file),
    };
  });
}

export async function check(
  folder: string,
  options: Json & { exercise: string; seconds: string; out?: string; force?: boolean },
): Promise<void> {
  const { exercise } = stored(options.exercise);
  if (!exercise)
    throw refusal(
      'exercise',
      'That project holds no exercise.',
      'Give the file that "Save the exercise" made.',
    );
  // This refuses an exercise that cannot be marked.
  new Marker(exercise).free();
  const seconds = wholeNumber('seconds', options.seconds, { most: 86_400 });
  if (seconds === 0) throw refusal('seconds', 'Nothing can be marked in no time.', 'Give 1 or more.');
  const files = filesIn('hand-ins', folder);
  if (options.out !== undefined && !options.force) protect(options.out);
  const paths = files.map((file) => join(folder, file));
  const rows = rowsOf(await markAll(exercise, paths, seconds), files);
  const columns = ['id', 'value', 'score', 'reason', 'file'] as const;
  const csv = formatSheet(
    { title: '', note: '', columns: [...columns], rows: rows.map((row) => columns.map((name) => row[name])) },
    'csv',
  );
  if (options.out !== undefined) await writeText(options.out, csv);
  print(options, { rows }, [
    options.out === undefined ? csv : `Wrote ${rows.length} marks to ${options.out}`,
  ]);
}
