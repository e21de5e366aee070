// A bundle's files, by folder.

import type { ReactElement } from 'react';
import type { BundleFile } from '../../../wasm/core';
import { setView } from '../../state/view';

export function FileTree({
  files,
  open,
}: {
  files: BundleFile[];
  open: BundleFile | undefined;
}): ReactElement {
  const folderOf = ({ path }: BundleFile): string => path.slice(0, path.lastIndexOf('/') + 1);
  const folders = [...new Set(files.map(folderOf))];
  return (
    <nav className="card tree" aria-label="Files">
      {folders.map((folder) => (
        <ul key={folder} className={folder && 'folder'}>
          {folder && <li className="mono muted">{folder}</li>}
          {files
            .filter((file) => folderOf(file) === folder)
            .map((file) => (
              <li key={file.path}>
                <button
                  type="button"
                  className="mono"
                  aria-label={file.path}
                  aria-pressed={file === open}
                  onClick={() => setView({ file: file.module })}
                >
                  {file.path.slice(folder.length)}
                </button>
              </li>
            ))}
        </ul>
      ))}
    </nav>
  );
}
