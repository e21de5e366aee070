import { type ReactElement, type ReactNode, useRef } from 'react';
import { setView } from '../state/actions';
import { useView } from '../state/store';
import { IconButton } from '../ui/Icon';
import { saveSvg } from '../ui/save';
import { type Size, useSize } from '../ui/size';

interface Props {
  id: string;
  title: string;
  /** What stands beside the title. */
  heading?: ReactNode;
  /** What stands below the view. */
  footer?: ReactNode;
  /** Whether the view is one SVG, which can be saved. */
  figure?: boolean;
  children: (size: Size) => ReactNode;
}

/** The frame around a view. */
export function Panel({ id, title, heading, footer, figure, children }: Props): ReactElement {
  const [measure, size] = useSize();
  const section = useRef<HTMLElement>(null);
  const focused = useView('focus') === id;
  const save = (): void => {
    const svg = section.current?.querySelector<SVGSVGElement>('.content svg');
    if (svg) saveSvg(`tauscope-${id}.svg`, svg);
  };
  return (
    <section
      ref={section}
      className={`card panel panel-${id}${focused ? ' focused' : ''}`}
      aria-label={title}
    >
      <header>
        <h2>{title}</h2>
        <div className="heading">{heading}</div>
        {figure && <IconButton icon="download" label={`Save ${title} as SVG`} onClick={save} />}
        <IconButton
          icon={focused ? 'shrink' : 'enlarge'}
          label={focused ? 'Show all views' : `Enlarge ${title}`}
          onClick={() => setView({ focus: focused ? undefined : id })}
        />
      </header>
      <div ref={measure} className="content">
        {size && children(size)}
      </div>
      {footer && <footer>{footer}</footer>}
    </section>
  );
}
