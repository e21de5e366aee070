// Marks a folder of hand-ins against the lecturer's own exercise.

import { join } from 'node:path';
import { describe, problemsOf, refusal } from '../../shared/problems';
import { formatSheet } from '../../shared/sheets';
import { Marker, type Project, readLink, readProject, readText } from '../../wasm/core';
import { filesIn, protect, read, write } from '../files';
import { stored } from '../options';
import { type Json, print } from '../print';

interface Row {
  id: string;
  value: string;
  score: number;
  reason: string;
  file: string;
}

/** A project file, or any text with a link in it. A mail program may have broken the link over lines. */
function handIn(path: string): Project {
  const bytes = read('hand-in', path);
  const text = readText('hand-in', bytes);
  const isFile = text.trimStart().startsWith('{');
  const [link] = text.match(/#v\d+\.[\w-]*(\r?\n[\w-]+)*/) ?? [];
  if (isFile || link === undefined) return readProject(bytes);
  const lines = link.split(/\r?\n/);
  // Its checksum tells where it ends.
  for (let count = Math.min(lines.length, 2000); count > 1; count--) {
    try {
      return readLink(lines.slice(0, count).join(''));
    } catch (thrown) {
      if (!problemsOf(thrown)) throw thrown;
    }
  }
  return readLink(lines[0] ?? '');
}

function mark(marker: Marker, folder: string, file: string): Row {
  try {
    const project = handIn(join(folder, file));
    const { value, score, reason } = marker.grade(project);
    const id = project.handIn?.id?.trim() ?? '';
    return { id, value, score, reason: id ? reason : `${reason} It has no ID.`, file };
  } catch (thrown) {
    // The mends are for whoever wrote the file, and the one who reads the marks did not.
    const causes = problemsOf(thrown)?.map((problem) => describe({ ...problem, mend: '' }).trim());
    const cause = causes?.join(' ') ?? String(thrown);
    return { id: '', value: '', score: 0, reason: `It cannot be read. ${cause}`, file };
  }
}

export function check(
  folder: string,
  options: Json & { exercise: string; out?: string; force?: boolean },
): void {
  const { exercise } = stored(options.exercise);
  if (!exercise)
    throw refusal(
      'exercise',
      'That project holds no exercise.',
      'Give the file that "Save the exercise" made.',
    );
  const marker = new Marker(exercise);
  const files = filesIn('hand-ins', folder);
  if (options.out !== undefined && !options.force) protect(options.out);
  const marked = files.map((file) => mark(marker, folder, file));
  const rows = marked.map((row) => {
    const twin = marked.find((other) => other !== row && row.id !== '' && other.id === row.id);
    return twin ? { ...row, reason: `${row.reason} ${twin.file} has the same ID.` } : row;
  });
  const columns = ['id', 'value', 'score', 'reason', 'file'] as const;
  const csv = formatSheet(
    { title: '', note: '', columns: [...columns], rows: rows.map((row) => columns.map((name) => row[name])) },
    'csv',
  );
  if (options.out !== undefined) write(options.out, [Buffer.from(csv)]);
  print(options, { rows }, [
    options.out === undefined ? csv : `Wrote ${rows.length} marks to ${options.out}`,
  ]);
}
