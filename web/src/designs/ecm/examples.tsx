import type { Example } from '../../panels/example';
import { ignore } from '../../panels/example';
import { hasRoutine } from '../../run/moment';
import { Cuts } from './views/Cuts';
import { Depths } from './views/Depths';
import { Karatsuba } from './views/Karatsuba';
import { Pipeline } from './views/Pipeline';
import { TwoBits } from './views/TwoBits';
import './views/ecm.css';

const TOY = { design: 'ecm', curve: 'B-7' };

export default [
  {
    name: 'pipeline',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ moment, details, size }) => (
      <Pipeline moment={moment} stalls={details.stalls} size={size} onSelect={ignore} onSeek={ignore} />
    ),
  },
  {
    name: 'two-bits',
    project: TOY,
    size: { width: 360, height: 320 },
    draw: ({ moment, details, size }) => {
      if (!hasRoutine(moment)) return null;
      const pair = details.pairs[moment.report.program.routines.indexOf(moment.routine)]?.[0];
      return pair && <TwoBits moment={moment} pair={pair} size={size} onSelect={ignore} />;
    },
  },
  {
    name: 'cuts',
    project: TOY,
    size: { width: 760, height: 70 },
    draw: ({ details, size }) => <Cuts path={details.path} size={size} />,
  },
  {
    name: 'karatsuba',
    project: TOY,
    size: { width: 360, height: 240 },
    draw: ({ moment, details, size }) => (
      <Karatsuba tiers={details.tiers} scene={moment.frame.scene} size={size} />
    ),
  },
  {
    name: 'depths',
    project: TOY,
    size: { width: 360, height: 260 },
    draw: ({ moment, details, size }) => (
      <Depths
        assumptions={details.assumptions}
        title=""
        onChoose={ignore}
        stages={Number(moment.report.summary.config.stages)}
        size={size}
        onPick={ignore}
      />
    ),
  },
] satisfies Example<'ecm'>[];
