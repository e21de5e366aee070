import type { ReactElement } from 'react';
import { amount } from '../../../shared/format';
import type { Columns, CustomDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews } from '../../panels/design';
import { digitsPanel } from '../../panels/digits';
import { graphPanel } from '../../panels/graph';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import { EditScheduleButton, schedulePanel } from '../../panels/schedule';
import { hasRoutine, type Moment } from '../../run/moment';
import { selectorOf, useSetting } from '../../state/view';
import type { Size } from '../../ui/size';
import { Kernel } from '../../views/kernel/Kernel';
import { productsOf, sumsOf } from './forming';
import { Product } from './views/Product';
import './views/custom.css';

/** The multiplier whose product is shown, and how to choose another. */
function useMultiplier(moment: Moment): [number, (multiplier: string) => void] {
  const [chosen, choose] = useSetting('multiplier', '0');
  const exists = Number(chosen) in productsOf(moment);
  return [exists ? Number(chosen) : 0, choose];
}

function MultiplierChooser({ moment }: { moment: Moment }): ReactElement | null {
  const [multiplier, choose] = useMultiplier(moment);
  const numbers = [...productsOf(moment).keys()];
  if (numbers.length < 2) return null;
  return (
    <select aria-label="Multiplier shown" value={multiplier} onChange={({ target }) => choose(target.value)}>
      {numbers.map((number) => (
        <option key={number} value={number}>{`Multiplier ${number}`}</option>
      ))}
    </select>
  );
}

function ChosenProduct({
  moment,
  columns,
  size,
}: {
  moment: Moment;
  columns: Columns;
  size: Size;
}): ReactElement {
  const [multiplier] = useMultiplier(moment);
  const product = productsOf(moment)[multiplier];
  return (
    <Product columns={columns} product={product} sums={sumsOf(moment, multiplier, columns)} size={size} />
  );
}

function productPanel(moment: Moment, { columns }: CustomDetails): PanelSpec | undefined {
  if (!columns) return undefined;
  return {
    id: 'product',
    title: 'Product',
    heading: <MultiplierChooser moment={moment} />,
    render: (size) => <ChosenProduct moment={moment} columns={columns} size={size} />,
  };
}

/** Where the steps of a loop overlap, an interval of it stands in for the schedule. */
function timingPanel(moment: Moment, { pipelined = -1 }: CustomDetails): PanelSpec | undefined {
  const { report, frame, start, running, selected } = moment;
  const { routines, lanes } = report.program;
  if (!hasRoutine(moment) || moment.routine !== routines[pipelined]) return schedulePanel(moment);
  const { routine } = moment;
  const cursor = running ? frame.cycle - start : undefined;
  const overlaps = routine.operations.some(({ issue }) => issue >= routine.length);
  return {
    id: 'schedule',
    title: 'Schedule',
    heading: (
      <>
        <span>{`A step starts every ${amount(routine.length, 'cycle')}.${overlaps ? ' What is dashed belongs to an earlier step.' : ''}`}</span>
        <EditScheduleButton moment={moment} />
      </>
    ),
    render: (size) => (
      <Kernel
        routine={routine}
        lanes={lanes}
        size={size}
        cursor={cursor}
        selected={selected}
        onSelect={selectorOf(moment)}
      />
    ),
  };
}

function layout(moment: Moment, details: CustomDetails): Layout {
  const { summary, drawing } = moment.report;
  const { curve, config } = summary;
  const extras = ['forwarding', 'chaining'].filter((name) => config[name]);
  const subject = [curve, `${amount(Number(config.digit), 'bit')} a cycle`, ...extras].join(' · ');
  const [, drawingHeight] = drawing.size;
  return {
    main: [
      slot(drawingHeight + 30, datapathPanel(moment, subject)),
      slot(90 + 22 * (moment.report.program.lanes.length - 1), timingPanel(moment, details)),
      slot(80, digitsPanel(moment, 'NAF', 'left')),
    ],
    side: [slot(360, productPanel(moment, details), graphPanel(moment)), slot(288, registersPanel(moment))],
  };
}

export default { layout } satisfies DesignViews<'custom'>;
