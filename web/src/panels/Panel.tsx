import { type ReactElement, type ReactNode, useRef } from 'react';
import { useView } from '../state/store';
import { setView } from '../state/view';
import { classes } from '../ui/classes';
import { IconButton } from '../ui/Icon';
import { Segments } from '../ui/Segments';
import { useSize } from '../ui/size';
import type { PanelSlot } from './layout';
import { SaveButton } from './saving/SaveButton';

interface Props {
  slot: PanelSlot;
  /** It takes the place of the title, and then the panel cannot be enlarged. */
  chooser?: ReactNode;
}

/** The frame around a slot's view. */
export function Panel({ slot: { share, panels }, chooser }: Props): ReactElement | null {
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
  const tabs = panels.map((other) => ({ value: other.id, label: other.tab ?? other.title }));
  const ownTitle =
    tabs.length === 1 ? (
      <h2>{title}</h2>
    ) : (
      <Segments label="View" value={id} options={tabs} onChange={pick} />
    );
  return (
    <section
      ref={section}
      className={classes('card panel', `panel-${id}`, focused && 'focused')}
      style={{ flexGrow: share }}
      aria-label={title}
    >
      <header>
        {chooser ?? ownTitle}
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
