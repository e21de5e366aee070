import type { Insides, RsdDetails } from '../../../wasm/core';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { datapathPanel, digitsPanel, graphPanel, registersPanel, schedulePanel } from '../../panels/machine';
import { showPage } from '../../state/actions';
import type { Moment } from '../../state/moment';
import { Carries } from './views/Carries';
import { Listing, NextInstruction } from './views/Listing';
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

export function rsdLayout(moment: Moment, details: RsdDetails): Layout {
  const { report, routine, frame } = moment;
  const insides = frame.scene.live;
  if (insides?.design !== 'rsd') return { main: [], side: [] };
  const program: PanelSpec = {
    id: 'program',
    title: 'Program',
    heading: (
      <>
        <NextInstruction insides={insides} />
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
    render: (size) => <Listing details={details} insides={insides} size={size} />,
  };
  const running = routine && { ...moment, routine };
  const { curve, config } = report.summary;
  return {
    main: [
      slot(298, datapathPanel(moment, `${curve} · blocks of ${config.block} digits`)),
      slot(196, ...unitPanels(moment, details, insides), ...(running ? [schedulePanel(running, false)] : [])),
      slot(86, digitsPanel(moment)),
    ],
    side: [slot(420, program, ...(running ? [graphPanel(running)] : [])), slot(230, registersPanel(moment))],
  };
}
