import type { ReactNode } from 'react';
import { type ReactElement, useRef, useState } from 'react';
import type { Sheet } from '../../../wasm/core';
import { notify } from '../../state/store';
import { type Theme, useTheme } from '../../state/theme';
import { Dialog } from '../../ui/Dialog';
import { Segments } from '../../ui/Segments';
import { fileName, saveFile } from '../../ui/save';
import { SHEET_FILES, saveSheet } from '../../ui/saveSheet';
import { SheetFigure } from '../../views/SheetFigure';
import { rasterize, standalone } from './figure';
import { readTable } from './readTable';

const THEMES: { value: Theme; label: string }[] = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

export interface Savable {
  title: string;
  /** Finds the view on screen: an SVG, or a table. */
  find?: () => Element | null | undefined;
  /** Its data, if it is neither. */
  sheet?: () => Sheet;
  /** Its figure, if that is not on screen. */
  children?: ReactNode;
}

export default function SaveDialog({
  title,
  find,
  sheet,
  children,
  onClose,
}: Savable & { onClose: () => void }): ReactElement {
  const [theme, setTheme] = useState(useTheme.getState());
  const drawn = useRef<HTMLDivElement>(null);
  const shown = find?.();
  const table = sheet?.() ?? (shown instanceof HTMLTableElement ? readTable(title, shown) : undefined);
  const name = `tauscope-${fileName(title)}`;
  const saveFigure = async (format: 'svg' | 'png'): Promise<void> => {
    const svg = drawn.current?.querySelector('svg') ?? find?.();
    if (!(svg instanceof SVGSVGElement)) return;
    const figure = standalone(svg, theme);
    if (format === 'svg') saveFile(`${name}.svg`, [figure.text], 'image/svg+xml');
    else saveFile(`${name}.png`, [await rasterize(figure)], 'image/png');
  };
  const button = (label: string, save: () => Promise<void>): ReactElement => (
    <button key={label} type="button" className="strong" onClick={() => save().catch(notify)}>
      {label}
    </button>
  );
  return (
    <Dialog title={`Save ${title}`} onClose={onClose}>
      <div ref={drawn} hidden>
        {table ? <SheetFigure sheet={table} /> : children}
      </div>
      {table || children || shown ? (
        <>
          <p className="hint">
            A figure is saved as it stands on screen. Enlarge the view first for one with more room.
          </p>
          <footer>
            <Segments label="Theme" value={theme} options={THEMES} onChange={setTheme} />
            <span />
            {button('SVG', () => saveFigure('svg'))}
            {button('PNG', () => saveFigure('png'))}
            {table &&
              SHEET_FILES.map((kind) => button(kind.label, async () => saveSheet(title, table, kind)))}
          </footer>
        </>
      ) : (
        <p>This view has nothing to show in this cycle.</p>
      )}
    </Dialog>
  );
}
