import { type ReactElement, type ReactNode, useRef } from 'react';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { type Size, useSize } from '../../../ui/size';

interface Props {
  title: string;
  note: string;
  className?: string;
  /** What stands beside the title. */
  controls?: ReactNode;
  children: (size: Size) => ReactNode;
}

/** A drawing that fills a card, with its title, its note and a button that saves it. */
export function PlotCard({ title, note, className = '', controls, children }: Props): ReactElement {
  const [measure, size] = useSize();
  const section = useRef<HTMLElement>(null);
  return (
    <section ref={section} className={`card box chart ${className}`} aria-label={title}>
      <header className="toolbar">
        <h2>{title}</h2>
        {controls}
        <span className="push" />
        <SaveButton title={title} find={() => section.current?.querySelector('svg.plot')} />
      </header>
      <div ref={measure} className="content">
        {size && children(size)}
      </div>
      <p className="hint">{note}</p>
    </section>
  );
}
