import { type ReactElement, type ReactNode, useRef } from 'react';
import { setView } from '../state/actions';
import { useView } from '../state/store';
import { IconButton } from '../ui/Icon';
import { Segments } from '../ui/Segments';
import { useSize } from '../ui/size';
import type { Slot } from './layout';
import { SaveButton } from './saving/SaveButton';

/** The frame around a slot's view. A `chooser` takes the place of its title, and then it cannot be enlarged. */
export function Panel({
  slot: { share, panels },
  chooser,
}: {
  slot: Slot;
  chooser?: ReactNode;
}): ReactElement | null {
  const [measure, size] = useSize();
  const section = useRef<HTMLElement>(null);
  const focus = useView('focus');
  const picked = useView('panels') ?? [];
  const panel =
    panels.find(({ id }) => id === focus) ?? panels.find(({ id }) => picked.includes(id)) ?? panels[0];
  if (!panel) return null;

  const { id, title, heading, footer, sheet, render } = panel;
  const focused = focus === id && !chooser;
  const pick = (next: string): void => {
    const others = picked.filter((other) => !panels.some((mine) => mine.id === other));
    setView({ panels: [...others, next], focus: focused ? next : focus });
  };
  return (
    <section
      ref={section}
      className={`card panel panel-${id}${focused ? ' focused' : ''}`}
      style={{ flexGrow: share }}
      aria-label={title}
    >
      <header>
        {chooser ? (
          chooser
        ) : panels.length === 1 ? (
          <h2>{title}</h2>
        ) : (
          <Segments
            label="View"
            value={id}
            options={panels.map((other) => ({ value: other.id, label: other.tab ?? other.title }))}
            onChange={pick}
          />
        )}
        <div className="heading">{heading}</div>
        <SaveButton
          title={title}
          sheet={sheet}
          find={() => section.current?.querySelector('.content :is(svg:not(.icon), table)')}
        />
        {!chooser && (
          <IconButton
            icon={focused ? 'shrink' : 'enlarge'}
            label={focused ? 'Show all views' : `Enlarge ${title}`}
            onClick={() => setView({ focus: focused ? undefined : id })}
          />
        )}
      </header>
      <div ref={measure} className="content">
        {size && render(size)}
      </div>
      {footer && <footer>{footer}</footer>}
    </section>
  );
}
