// Marks a folder of hand-ins against the lecturer's own exercise.

import { join } from 'node:path';
import { marksSheet, rowsOf } from '../../shared/marks';
import { refusal } from '../../shared/problems';
import { formatSheet } from '../../shared/sheets';
import { exercisesOf } from '../../shared/worksheets';
import { Marker } from '../../wasm/core';
import { filesIn, protect } from '../files';
import { markAll } from '../marking/marking';
import { stored, wholeNumber } from '../options';
import { type Json, print } from '../print';
import { writeText } from '../writing';

export async function check(
  folder: string,
  options: Json & { exercise: string; seconds: string; out?: string; force?: boolean },
): Promise<void> {
  const exercises = exercisesOf(stored(options.exercise));
  if (exercises.length === 0)
    throw refusal(
      'exercise',
      'That project holds no exercise.',
      'Give the file that "Save the exercise" made.',
    );
  // This refuses an exercise that cannot be marked.
  for (const exercise of exercises) new Marker(exercise).free();
  const seconds = wholeNumber('seconds', options.seconds, { most: 86_400 });
  if (seconds === 0) throw refusal('seconds', 'Nothing can be marked in no time.', 'Give 1 or more.');
  const files = filesIn('hand-ins', folder);
  if (options.out !== undefined && !options.force) protect(options.out);
  const paths = files.map((file) => join(folder, file));
  const rows = rowsOf(await markAll(exercises, paths, seconds), files);
  const csv = formatSheet(marksSheet(exercises, rows), 'csv');
  if (options.out !== undefined) await writeText(options.out, csv);
  print(options, { rows }, [
    options.out === undefined ? csv : `Wrote ${rows.length} marks to ${options.out}`,
  ]);
}
