import { type ReactElement, useRef, useState } from 'react';
import { formatSheet } from '../../../shared/sheets';
import { notify } from '../../state/store';
import { type Theme, useTheme } from '../../state/theme';
import { Dialog } from '../../ui/Dialog';
import { Segments } from '../../ui/Segments';
import { fileName, saveFile } from '../../ui/save';
import { SheetFigure, sheetOf } from '../../views/SheetFigure';
import { rasterize, standalone } from './figure';
import type { Savable } from './SaveButton';

const THEMES: { value: Theme; label: string }[] = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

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
  const table = sheet?.() ?? (shown instanceof HTMLTableElement ? sheetOf(title, shown) : undefined);
  const save = async (extension: 'svg' | 'png' | 'csv' | 'tex'): Promise<void> => {
    const name = `tauscope-${fileName(title)}.${extension}`;
    const svg = drawn.current?.querySelector('svg') ?? find?.();
    if (table && extension === 'csv') saveFile(name, [formatSheet(table, 'csv')], 'text/csv');
    else if (table && extension === 'tex') saveFile(name, [formatSheet(table, 'latex')], 'text/x-tex');
    else if (svg instanceof SVGSVGElement && extension === 'svg')
      saveFile(name, [standalone(svg, theme).text], 'image/svg+xml');
    else if (svg instanceof SVGSVGElement)
      saveFile(name, [await rasterize(standalone(svg, theme))], 'image/png');
  };
  const button = (extension: Parameters<typeof save>[0], label: string): ReactElement => (
    <button type="button" className="strong" onClick={() => save(extension).catch(notify)}>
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
            {button('svg', 'SVG')}
            {button('png', 'PNG')}
            {table && button('csv', 'CSV')}
            {table && button('tex', 'LaTeX')}
          </footer>
        </>
      ) : (
        <p>This view has nothing to show in this cycle.</p>
      )}
    </Dialog>
  );
}
