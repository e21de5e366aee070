import type { Insides, RsdDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews, DetailsOf } from '../../panels/design';
import { digitsPanel } from '../../panels/digits';
import { graphPanel } from '../../panels/graph';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import { schedulePanel } from '../../panels/schedule';
import type { Moment } from '../../run/moment';
import { showPage } from '../../state/view';
import { insidesOf, programming } from './programming';
import { Carries } from './views/Carries';
import { Occupancy } from './views/Occupancy';
import { Routing } from './views/Routing';
import { Shrinking } from './views/Shrinking';
import './views/rsd.css';

function unitPanels(
  moment: Moment,
  details: RsdDetails,
  { addition, product, quotient }: Insides,
): PanelSpec[] {
  const fact = (label: string): string =>
    moment.report.summary.facts.find((other) => other.label === label)?.text ?? '';
  const pass = addition?.pass === 1 ? 'its operands' : 'a correction by p';
  return [
    {
      id: 'carries',
      title: 'Carries',
      heading: addition && (
        <span>{`${addition.active ? 'This' : 'The latest'} addition: ${pass}. A bar marks −1.`}</span>
      ),
      render: (size) =>
        addition ? (
          <Carries addition={addition} size={size} />
        ) : (
          <p className="placeholder">Nothing has been added yet.</p>
        ),
    },
    {
      id: 'stages',
      title: 'Karatsuba stages',
      tab: 'Stages',
      heading: <span>{fact('Product')}</span>,
      render: (size) => <Occupancy details={details} age={product.age} size={size} />,
    },
    {
      id: 'reduction',
      title: 'Reduction',
      render: (size) => <Routing details={details} product={product} size={size} />,
    },
    {
      id: 'divider',
      title: 'Divider',
      heading: <span>{fact('Division')}</span>,
      render: (size) =>
        quotient ? (
          <Shrinking quotient={quotient} size={size} />
        ) : (
          <p className="placeholder">Nothing has been divided yet.</p>
        ),
    },
  ];
}

function layout(moment: Moment, details: DetailsOf<'rsd'>): Layout {
  const insides = insidesOf(moment);
  if (!insides) return { main: [], side: [] };
  const program: PanelSpec = {
    id: 'program',
    title: 'Program',
    heading: (
      <>
        {programming.controls(moment)}
        <button
          type="button"
          className="link"
          aria-label="Edit the program"
          onClick={() => showPage('program')}
        >
          Edit
        </button>
      </>
    ),
    render: (size) => programming.listing(moment, details, size),
  };
  const { curve, config } = moment.report.summary;
  return {
    main: [
      slot(298, datapathPanel(moment, `${curve} · blocks of ${config.block} digits`)),
      slot(196, ...unitPanels(moment, details, insides), schedulePanel(moment)),
      slot(86, digitsPanel(moment, 'NAF', details.upward ? 'right' : 'left')),
    ],
    side: [slot(420, program, graphPanel(moment)), slot(230, registersPanel(moment))],
  };
}

export default { layout, programming } satisfies DesignViews<'rsd'>;
