// Saving a routine for Tauscope itself, or for another tool.

import type { ReactElement } from 'react';
import type { Board, BoardFormat, Project } from '../../../../wasm/core';
import { tools } from '../../../core/client';
import { hardwareOf } from '../../../state/answers';
import { notify } from '../../../state/store';
import { saveFile } from '../../../ui/save';

const FILES: { format: BoardFormat; label: string; extension: string }[] = [
  { format: 'dot', label: 'Graph, for Graphviz', extension: 'dot' },
  { format: 'tikz', label: 'Schedule, in TikZ', extension: 'tex' },
  { format: 'lp', label: 'Problem, for a solver', extension: 'lp' },
];

export function ExportMenu({
  project,
  board: { key, listing },
}: {
  project: Project;
  board: Board;
}): ReactElement {
  const save = async (chosen: string): Promise<void> => {
    const file = FILES.find(({ format }) => format === chosen);
    if (!file) return;
    const side = await tools();
    saveFile(
      `${key}.${file.extension}`,
      [await side.exportBoard(hardwareOf(project), file.format)],
      'text/plain',
    );
  };
  return (
    <>
      <button
        type="button"
        title="Save the schedule as text, for --schedule"
        onClick={() => saveFile(`${key}.schedule`, [listing], 'text/plain')}
      >
        Export
      </button>
      <select
        aria-label="Save for another tool"
        value=""
        onChange={({ target }) => save(target.value).catch(notify)}
      >
        <option value="">For another tool…</option>
        {FILES.map(({ format, label }) => (
          <option key={format} value={format}>
            {label}
          </option>
        ))}
      </select>
    </>
  );
}
