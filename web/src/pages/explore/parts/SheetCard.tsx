// Saving a table as CSV or LaTeX.

import type { ReactElement } from 'react';
import type { TableCommand } from '../../../../shared/regenerate';
import { essentials, regenerate } from '../../../../shared/regenerate';
import type { Project, Sheet } from '../../../../wasm/core';
import { core } from '../../../core/client';
import { notify } from '../../../state/store';
import { PatientButton } from '../../../ui/PatientButton';
import type { SheetFile } from '../../../ui/saveSheet';
import { SHEET_FILES, saveSheet } from '../../../ui/saveSheet';
import { Table } from '../../../ui/Table';

/** The command and the project that make a table again. */
interface Source {
  command: TableCommand;
  project: Project;
}

async function commandLine({ command, project }: Source): Promise<string> {
  return regenerate(command, await core.writeLink(essentials(command, project)));
}

interface ExportProps {
  sheet: Sheet;
  disabled?: boolean;
  /** Whether the table is still being filled. A click is then carried out once it is. */
  waiting?: boolean;
  source?: Source;
}

export function Exports({ sheet, disabled, waiting = false, source }: ExportProps): ReactElement {
  const save = async (kind: SheetFile): Promise<void> => {
    const command = source && (await commandLine(source));
    saveSheet(sheet.title, sheet, kind, command);
  };
  return (
    <span className="exports">
      {SHEET_FILES.map((kind) => (
        <PatientButton
          key={kind.label}
          waiting={waiting}
          disabled={disabled}
          aria-label={`Save ${sheet.title} as ${kind.label}`}
          onPress={() => save(kind).catch(notify)}
        >
          {kind.label}
        </PatientButton>
      ))}
    </span>
  );
}

/** A table with its title, its exports and its note. */
export function SheetCard({ sheet, incomplete }: { sheet: Sheet; incomplete?: boolean }): ReactElement {
  return (
    <section className="card box" aria-label={sheet.title}>
      <header className="toolbar">
        <h2>{sheet.title}</h2>
        <Exports sheet={sheet} disabled={incomplete} />
      </header>
      <p className="hint">{sheet.note}</p>
      <Table sheet={sheet} />
    </section>
  );
}
