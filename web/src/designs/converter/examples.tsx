import type { Example } from '../../panels/example';
import { Paths } from './views/Paths';
import { Plane } from './views/Plane';
import { Recodings } from './views/Recodings';
import { Remainders } from './views/Remainders';
import { Stages } from './views/Stages';
import './views/converter.css';

const TOY = { design: 'converter', curve: 'K-13', parameters: { stages: 2 } };

export default [
  {
    name: 'stages',
    project: TOY,
    size: { width: 520, height: 130 },
    draw: ({ moment, details, size }) => <Stages details={details} cycle={moment.frame.cycle} size={size} />,
  },
  {
    name: 'recodings',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ moment, details, size }) => (
      <Recodings moment={moment} recodings={details.recodings} size={size} />
    ),
  },
  {
    name: 'plane',
    project: TOY,
    size: { width: 340, height: 300 },
    draw: ({ moment, details, size }) => (
      <Plane steps={details.steps} cycle={moment.frame.cycle} size={size} />
    ),
  },
  {
    name: 'paths',
    project: TOY,
    size: { width: 340, height: 240 },
    draw: ({ details, size }) => <Paths paths={details.paths.forms} size={size} />,
  },
  {
    name: 'remainders',
    project: TOY,
    size: { width: 340, height: 240 },
    draw: ({ moment, details }) => {
      const [table = 0, row] = details.steps[moment.frame.cycle]?.case ?? [];
      const shown = details.tables[table];
      return shown && <Remainders table={shown} fired={row} />;
    },
  },
] satisfies Example<'converter'>[];
