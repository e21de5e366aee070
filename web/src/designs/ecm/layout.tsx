import { sum } from 'd3-array';
import type { ComponentProps, ReactElement } from 'react';
import type { EcmDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews } from '../../panels/design';
import { digitsPanel } from '../../panels/digits';
import { graphPanel } from '../../panels/graph';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import { EditScheduleButton } from '../../panels/schedule';
import type { Moment } from '../../run/moment';
import { hasRoutine } from '../../run/moment';
import { spansOf } from '../../run/spans';
import { seek } from '../../state/player';
import { setParameter } from '../../state/project';
import { selectorOf, useSetting } from '../../state/view';
import { Cuts } from './views/Cuts';
import { Depths } from './views/Depths';
import { Karatsuba } from './views/Karatsuba';
import { Pipeline } from './views/Pipeline';
import { TwoBits } from './views/TwoBits';
import './views/ecm.css';

function Key({ kind, children }: { kind: string; children: string }): ReactElement {
  return (
    <span>
      <i className={`edge-key ${kind}`} /> {children}
    </span>
  );
}

function setStages(stages: number): void {
  setParameter('stages', stages);
}

/** In the ladder, the running key bit and the next one; elsewhere the running routine. */
function dependencies(moment: Moment, details: EcmDetails): PanelSpec | undefined {
  if (!hasRoutine(moment)) return undefined;
  const { report, routine, start } = moment;
  const next = spansOf(report).find((span) => span.start > start);
  const changed = report.program.routines[next?.routine ?? -1]?.id === 'step-changed';
  const pair = details.pairs[report.program.routines.indexOf(routine)]?.[Number(changed)];
  if (!pair) return graphPanel(moment);
  return {
    id: 'graph',
    title: 'Dependencies',
    tab: 'Graph',
    heading: <span>{changed ? 'Next bit differs' : 'Next bit is equal'}</span>,
    footer: (
      <>
        <Key kind="completed">after its end</Key>
        <Key kind="started">after its start</Key>
        <Key kind="tight">no slack</Key>
      </>
    ),
    render: (size) => <TwoBits moment={moment} pair={pair} size={size} onSelect={selectorOf(moment)} />,
  };
}

function ChosenDepths(props: Omit<ComponentProps<typeof Depths>, 'title' | 'onChoose'>): ReactElement {
  const [title, choose] = useSetting('assumptions', '');
  return <Depths title={title} onChoose={choose} {...props} />;
}

function layout(moment: Moment, details: EcmDetails): Layout {
  const { curve, config, facts } = moment.report.summary;
  const { circuits, ideal, published } = details.path;
  const total = sum(circuits, ([, delay]) => delay);
  const paper = published ? ` (the paper's has ${published})` : '';
  const pipeline: PanelSpec = {
    id: 'pipeline',
    title: 'Pipeline',
    heading: (
      <>
        <span>{facts[0]?.text} A cell's number is its stage.</span>
        <EditScheduleButton moment={moment} />
      </>
    ),
    render: (size) => (
      <Pipeline
        moment={moment}
        stalls={details.stalls}
        size={size}
        onSelect={selectorOf(moment)}
        onSeek={seek}
      />
    ),
  };
  const cuts: PanelSpec = {
    id: 'cuts',
    title: 'Critical path',
    tab: 'Path',
    heading: (
      <span>
        {`Estimated: ${total} delays of ${config.lut}-input LUTs${paper}. Equal stages would have ${ideal}.`}
      </span>
    ),
    render: (size) => <Cuts path={details.path} size={size} />,
  };
  const [leaves, whole] = details.gates;
  const tree: PanelSpec = {
    id: 'karatsuba',
    title: 'Karatsuba tree',
    tab: 'Karatsuba',
    footer: (
      <span>{`AND gates: ${Math.round((100 * leaves) / whole)} % of one schoolbook multiplier's`}</span>
    ),
    render: (size) => <Karatsuba tiers={details.tiers} scene={moment.frame.scene} size={size} />,
  };
  const depths: PanelSpec = {
    id: 'depths',
    title: 'Time against stages',
    tab: 'Time against L',
    render: (size) => (
      <ChosenDepths
        assumptions={details.assumptions}
        stages={Number(config.stages)}
        size={size}
        onPick={setStages}
      />
    ),
  };
  const subject = `${curve} · L = ${config.stages} · ${config.forwarding ? 'with' : 'no'} forwarding`;
  return {
    main: [
      slot(272, datapathPanel(moment, subject)),
      slot(218, pipeline),
      slot(92, cuts, digitsPanel(moment)),
    ],
    side: [slot(360, dependencies(moment, details), tree), slot(288, depths, registersPanel(moment))],
  };
}

export default { layout } satisfies DesignViews<'ecm'>;
