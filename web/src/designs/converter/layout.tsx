import type { ConverterDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews } from '../../panels/design';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import type { Moment } from '../../run/moment';
import { Paths } from './views/Paths';
import { magnitudeText, Plane } from './views/Plane';
import { Recodings } from './views/Recodings';
import { Remainders } from './views/Remainders';
import { Stages } from './views/Stages';
import './views/converter.css';

function layout(moment: Moment, details: ConverterDetails): Layout {
  const { frame, report } = moment;
  const step = details.steps[frame.cycle];
  const table = details.tables[step?.generates ? 1 : 0];
  const pipelined = details.slices.length > 1;
  const stages: PanelSpec = {
    id: 'stages',
    title: 'Stages',
    heading: (
      <span>
        {pipelined
          ? 'Carries go on to the next stage, and its lowest bits are forwarded back'
          : 'One stage, so nothing lags. R divides k; D gives digits'}
      </span>
    ),
    render: (size) => <Stages details={details} cycle={frame.cycle} size={size} />,
  };
  const recodings: PanelSpec = {
    id: 'recodings',
    title: 'Four ways to write k',
    tab: 'Digits',
    heading: <span>Each nonzero digit costs a point addition</span>,
    render: (size) => <Recodings moment={moment} recodings={details.recodings} size={size} />,
  };
  const remainders: PanelSpec = {
    id: 'remainders',
    title: 'Remainders',
    tab: 'Table',
    heading: <span>{table?.title}</span>,
    render: () => table && <Remainders table={table} fired={step?.case?.[1]} />,
  };
  const plane: PanelSpec = {
    id: 'plane',
    title: 'Complex plane',
    tab: 'Plane',
    footer: (
      <>
        <span>{step && `left of ${step.generates ? 'γ' : 'k'}: ${step.text ?? magnitudeText(step)}`}</span>
        <span>log radius</span>
      </>
    ),
    render: (size) => <Plane steps={details.steps} cycle={frame.cycle} size={size} />,
  };
  const paths: PanelSpec = {
    id: 'paths',
    title: 'Critical paths',
    footer: (
      <span>
        {details.paths.origin === 'synthesized' ? 'Synthesized' : 'Estimated'} for {details.paths.curve} with
        ripple-carry adders. Those in series ripple at the same time, so they add little depth.
      </span>
    ),
    render: (size) => <Paths paths={details.paths.forms} size={size} />,
  };
  const { curve, config } = report.summary;
  const lag = pipelined ? ` · ${config.stages} stages: in a register, a higher slice is one step older` : '';
  const datapath = datapathPanel(moment, `${curve} · ${config.algorithm}${lag}`);
  return {
    main: [slot(256, datapath), slot(138, stages), slot(184, recodings)],
    side: [slot(286, remainders, registersPanel(moment)), slot(358, plane, paths)],
  };
}

export default { layout } satisfies DesignViews<'converter'>;
