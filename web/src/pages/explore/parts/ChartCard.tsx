import type { ReactElement, ReactNode } from 'react';
import type { ChartProps } from '../../../views/chart/ChartView';
import { ChartView } from '../../../views/chart/ChartView';
import { PlotCard } from './PlotCard';

/** A chart in its card. `children` stand beside the title. */
export function ChartCard({ children, ...props }: ChartProps & { children?: ReactNode }): ReactElement {
  return (
    <PlotCard title={props.chart.title} note={props.chart.note} controls={children}>
      {(size) => <ChartView {...props} size={size} />}
    </PlotCard>
  );
}
