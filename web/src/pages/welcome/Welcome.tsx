// The first visit: one picture that is already playing, and three ways on.

import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Project, View } from '../../../wasm/core';
import { describeWalk, hopAt } from '../../run/hops';
import type { Moment } from '../../run/moment';
import { featuredCycle } from '../../run/places';
import { useMoment } from '../../state/moment';
import { play, seek, togglePlay } from '../../state/player';
import { openProject } from '../../state/project';
import { example, presetProject } from '../../state/startup';
import { notify, useStore } from '../../state/store';
import { DATASHEET } from '../../state/view';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { type Size, useSize } from '../../ui/size';
import { Sketch } from '../../views/datapath/Sketch';
import { Walk } from '../../views/maths/Walk';
import './welcome.css';

async function open(coming: Promise<Project>, view: View = {}): Promise<void> {
  const project = await coming;
  await openProject({ ...project, view: { ...project.view, ...view } }, '', [], featuredCycle);
}

async function takeTour(): Promise<void> {
  useStore.setState({ tour: 0 });
  await open(presetProject('textbook'));
}

const WAYS = [
  {
    title: 'Learn',
    text: 'Short lessons, from a toy curve to P-256.',
    go: () => open(example(), { learn: 'contents' }),
  },
  {
    title: 'Explore a schedule',
    text: 'Drag operations about, and see the cycles change.',
    go: () => open(example(), { page: 'schedule' }),
  },
  {
    title: 'Get a core',
    text: 'Verilog for P-256, with its testbench and a C driver.',
    go: () => open(presetProject('p256'), { file: DATASHEET }),
  },
];

function Fitted({
  className,
  children,
}: {
  className: string;
  children: (size: Size) => ReactNode;
}): ReactElement {
  const [measure, size] = useSize();
  return (
    <div ref={measure} className={`content ${className}`}>
      {size && children(size)}
    </div>
  );
}

/** The scalar's bits, with the one that is being worked on. */
function Bits({ moment: { report, frame } }: { moment: Moment }): ReactElement {
  const k = BigInt(`0x${report.summary.scalar}`);
  const bits = [...k.toString(2)];
  const isWorking = frame.cycle < (report.maths.hops.at(-1)?.end ?? 0);
  const current = isWorking ? hopAt(report, frame.cycle)?.position : undefined;
  return (
    <p className="scalar">
      k = {String(k)}, in binary
      {bits.map((bit, index) => (
        <b key={String(index)} className={classes('mono', bits.length - 1 - index === current && 'current')}>
          {bit}
        </b>
      ))}
    </p>
  );
}

function Story({ moment }: { moment: Moment }): ReactElement {
  const { report, frame } = moment;
  const { plot, maths } = report;
  const playing = useStore((store) => store.playing);
  useEffect(() => {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) play();
  }, []);
  return (
    <section className="card story" aria-label="A toy at work">
      <Fitted className="curve">
        {(size) => plot && <Walk plot={plot} hops={maths.hops} cycle={frame.cycle} size={size} />}
      </Fitted>
      <Bits moment={moment} />
      <p className="telling" data-testid="sentence">
        {describeWalk(report, frame.cycle)}
      </p>
      <Fitted className="machine">{(size) => <Sketch moment={moment} size={size} />}</Fitted>
      <div className="playing">
        <button type="button" className="primary" onClick={togglePlay}>
          <Icon name={playing ? 'pause' : 'play'} />
          {playing ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Cycle"
          max={report.last}
          value={frame.cycle}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span>
          Cycle {frame.cycle} of {report.last}
        </span>
      </div>
    </section>
  );
}

export function Welcome(): ReactElement {
  const moment = useMoment();
  return (
    <main className="welcome">
      <header>
        <img src="./icon.svg" alt="" width={40} height={40} />
        <div>
          <h1>Tauscope</h1>
          <p>
            Key exchanges and signatures add a point P to itself k times. Watch a chip do that, one clock
            cycle at a time.
          </p>
        </div>
        <button type="button" onClick={() => takeTour().catch(notify)}>
          A tour of a minute
        </button>
        <button type="button" onClick={() => open(example()).catch(notify)}>
          Open the workbench
        </button>
      </header>
      {moment ? <Story moment={moment} /> : <div className="card story" />}
      <nav aria-label="Ways on">
        {WAYS.map(({ title, text, go }) => (
          <button key={title} type="button" onClick={() => go().catch(notify)}>
            <b>{title}</b>
            <span>{text}</span>
          </button>
        ))}
      </nav>
    </main>
  );
}
