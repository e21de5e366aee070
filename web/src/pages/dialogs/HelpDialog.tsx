import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog';

const KEYS: Record<string, [string, string][]> = {
  Anywhere: [
    ['Ctrl Z', 'Undo, with Shift redo'],
    ['?', 'This sheet'],
  ],
  Workbench: [
    ['Space', 'Play or pause'],
    ['← →', 'Step, as "Step by" says'],
    ['Shift ← →', 'Step by point operation'],
    ['Home End', 'First and last cycle'],
    ['Tab Enter', 'Reach an operation, and select it'],
    ['Esc', 'Drop the selection, or show all views again'],
  ],
  'Schedule editor': [
    ['← →', 'Move an operation by a cycle, with Shift by ten'],
    ['↑ ↓', 'Move it to another unit'],
  ],
  Presenting: [
    ['PgDn →', 'Next slide'],
    ['PgUp ←', 'Previous slide'],
    ['Shift ← →', 'Step through the run'],
    ['Esc', 'Leave'],
  ],
};

export default function HelpDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(KEYS).map(([place, keys]) => (
        <section key={place}>
          <h3>{place}</h3>
          <dl className="keys">
            {keys.map(([names, action]) => (
              <div key={names}>
                <dt>
                  {names.split(' ').map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
