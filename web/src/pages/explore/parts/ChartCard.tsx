import { type ReactElement, type ReactNode, useRef } from 'react';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { useSize } from '../../../ui/size';
import type { ChartProps } from '../../../views/chart/ChartView';
import { ChartView } from '../../../views/chart/ChartView';

/** A chart with its title, its note and a button that saves it. `children` stand beside the title. */
export function ChartCard({ children, ...props }: ChartProps & { children?: ReactNode }): ReactElement {
  const [measure, size] = useSize();
  const section = useRef<HTMLElement>(null);
  const { title, note } = props.chart;
  return (
    <section ref={section} className="card box chart" aria-label={title}>
      <header className="toolbar">
        <h2>{title}</h2>
        {children}
        <span className="push" />
        <SaveButton title={title} find={() => section.current?.querySelector('svg.plot')} />
      </header>
      <div ref={measure} className="content">
        {size && <ChartView {...props} size={size} />}
      </div>
      <p className="hint">{note}</p>
    </section>
  );
}
