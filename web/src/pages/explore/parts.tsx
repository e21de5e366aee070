// Pieces that several Explore pages share.

import { type ReactElement, type ReactNode, useRef } from 'react';
import { count } from '../../../shared/format';
import { cellText, formatSheet, isNumeric } from '../../../shared/sheets';
import { essentials, regenerate } from '../../../shared/space';
import type { Board, Problem, Project, Sheet } from '../../../wasm/core';
import { core } from '../../core/client';
import { setView } from '../../state/actions';
import type { Batch } from '../../state/answers';
import { notify } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { fileName, saveFile } from '../../ui/save';

export function Problems({ problems }: { problems: Problem[] }): ReactElement {
  return (
    <>
      {problems.map(({ cause, mend, position }) => (
        <p key={cause} className="problem" role="alert">
          {position && `Line ${position.line}, column ${position.column}: `}
          {cause} {mend}
        </p>
      ))}
    </>
  );
}

/** How far a batch is, while it is not done. */
export function Progress<T>({
  batch: { outcomes, done, cancelled, setCancelled },
}: {
  batch: Batch<T>;
}): ReactElement | null {
  if (done === outcomes.length) return null;
  return (
    <span className="progress">
      <progress aria-label="Progress" value={done} max={outcomes.length} />
      {count(done)} of {count(outcomes.length)}
      <button type="button" onClick={() => setCancelled(!cancelled)}>
        {cancelled ? 'Go on' : 'Cancel'}
      </button>
    </span>
  );
}

interface TableProps {
  sheet: Sheet;
  /** What stands in a cell in place of its text. */
  replace?: (row: number, column: number) => ReactNode;
}

export function Table({ sheet, replace }: TableProps): ReactElement {
  const align = sheet.columns.map((_, column) => (isNumeric(sheet, column) ? 'number' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="sheet" aria-label={`${sheet.title}, table`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {sheet.columns.map((name, column) => (
              <th key={String(column)} className={align[column]} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((cells, row) => (
            <tr key={String(row)}>
              {cells.map((cell, column) => (
                <td key={String(column)} className={align[column]}>
                  {replace?.(row, column) ?? cellText(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface ExportProps {
  sheet: Sheet;
  disabled?: boolean;
  /** The command and the project that make it again. */
  source?: ['compare' | 'sweep', Project];
}

export function Exports({ sheet, disabled, source }: ExportProps): ReactElement {
  const save = async (format: 'csv' | 'latex'): Promise<void> => {
    const command = source && regenerate(source[0], await core.writeLink(essentials(...source)));
    const name = `tauscope-${fileName(sheet.title)}`;
    const [extension, type] = format === 'csv' ? ['csv', 'text/csv'] : ['tex', 'text/x-tex'];
    saveFile(`${name}.${extension}`, [formatSheet(sheet, format, command)], type);
  };
  return (
    <span className="exports">
      {(['csv', 'latex'] as const).map((format) => {
        const name = format === 'csv' ? 'CSV' : 'LaTeX';
        return (
          <button
            key={format}
            type="button"
            disabled={disabled}
            aria-label={`Save ${sheet.title} as ${name}`}
            onClick={() => save(format).catch(notify)}
          >
            {name}
          </button>
        );
      })}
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

interface NumberProps {
  label: string;
  value: number | undefined;
  placeholder?: string;
  /** Whether the label is for screen readers only. */
  bare?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A field for a whole number, or for none. */
export function NumberField({ label, value, placeholder, bare, onChange }: NumberProps): ReactElement {
  const draft = useDraft(String(value ?? ''), (text) =>
    onChange(text.trim() === '' ? undefined : Math.max(0, Math.min(Math.trunc(Number(text)), 1e9))),
  );
  return (
    <label className="labelled">
      {!bare && <span>{label}</span>}
      <input type="number" min={0} aria-label={label} placeholder={placeholder} {...draft} />
    </label>
  );
}

/** A button that asks for a file, and hands over as much of it as the core will look at. */
export function OpenButton({
  label,
  onOpen,
}: {
  label: string;
  onOpen: (bytes: Uint8Array) => Promise<void>;
}): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (file: File): Promise<void> =>
    onOpen(new Uint8Array(await file.slice(0, (await core.fileLimit()) + 1).arrayBuffer()));
  return (
    <>
      <button type="button" aria-label={label} title={label} onClick={() => picker.current?.click()}>
        Import
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          if (target.files?.[0]) await open(target.files[0]).catch(notify);
          target.value = '';
        }}
      />
    </>
  );
}

export function RoutineChooser({ board }: { board: Board }): ReactElement {
  return (
    <select
      aria-label="Routine"
      value={board.key}
      onChange={({ target }) => setView({ routine: target.value })}
    >
      {board.routines.map(({ key, title, edited, legal }) => (
        <option key={key} value={key}>
          {`${title}${legal ? (edited ? ' (edited)' : '') : ' (illegal)'}`}
        </option>
      ))}
    </select>
  );
}
