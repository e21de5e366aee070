// What heads a text editor: the shipped texts to choose from, Import and Export.

import type { ReactElement } from 'react';
import { tools } from '../../../core/client';
import { commitTyping } from '../../../run/typing';
import type { Action } from '../../../state/project';
import { ALL_PARTS } from '../../../state/work';
import { saveFile } from '../../../ui/save';
import { ImportButton } from './ImportButton';

const KINDS = {
  formula: { chooser: 'Formula set', saving: 'Save the formulas as text, for --formula' },
  program: { chooser: 'Shipped programs', saving: 'Save the program as text, for --program' },
};

interface Props {
  kind: keyof typeof KINDS;
  /** Each with its title. */
  shipped: [string, string][];
  text: string;
  /** What Export saves it as. */
  name: string;
  onChange: (text: string, action: Action) => void;
}

export function SourceToolbar({ kind, shipped, text, name, onChange }: Props): ReactElement {
  const current = shipped.findIndex(([, other]) => other === text);
  const replace = (next: string, cause: string): void => {
    // Only a text of the user's own is a loss to speak of.
    const isOwn = commitTyping() || current < 0;
    onChange(next, { lead: `${cause} replaced`, asked: isOwn ? [] : ALL_PARTS });
  };
  const choose = (index: number): void => {
    const [title, chosen] = shipped[index] ?? [];
    if (chosen !== undefined) replace(chosen, `Choosing ${title}`);
  };
  const open = async (bytes: Uint8Array): Promise<void> => {
    const side = await tools();
    replace(await side.readText(kind, bytes), 'The imported file');
  };
  return (
    <header className="toolbar">
      <select
        aria-label={KINDS[kind].chooser}
        value={current}
        onChange={({ target }) => choose(Number(target.value))}
      >
        {current < 0 && <option value={-1}>Your own</option>}
        {shipped.map(([title], index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
      <span className="push" />
      <ImportButton label={`Import a ${kind} file`} onOpen={open} />
      <button type="button" title={KINDS[kind].saving} onClick={() => saveFile(name, [text], 'text/plain')}>
        Export
      </button>
    </header>
  );
}
