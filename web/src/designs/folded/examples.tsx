import { type Example, ignore } from '../../panels/example';
import { Conversions } from './views/Conversions';
import { Curves } from './views/Curves';
import { Gates } from './views/Gates';
import { jobsOf } from './views/jobs';
import { Partials } from './views/Partials';
import './views/folded.css';

const BLOCK = 4;
const WORD = 2;
const TOY = { design: 'folded', curve: 'K-11', parameters: { block: BLOCK, word: WORD } };

export default [
  {
    name: 'partials',
    project: TOY,
    size: { width: 760, height: 190 },
    draw: ({ moment, details, size }) => {
      const { live } = moment.frame.scene;
      return (
        live?.design === 'folded' && (
          <Partials grid={live} details={details} block={BLOCK} word={WORD} size={size} />
        )
      );
    },
  },
  {
    name: 'conversions',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ details, size }) => <Conversions details={details} size={size} />,
  },
  {
    name: 'curves',
    project: { ...TOY, reload: [{ curve: 'B-7' }, { curve: 'K-5' }] },
    size: { width: 760, height: 130 },
    draw: ({ moment, details, size }) => (
      <Curves moment={moment} jobs={jobsOf(moment.report, details)} width={size.width} onSeek={ignore} />
    ),
  },
  {
    name: 'gates',
    project: TOY,
    size: { width: 360, height: 160 },
    draw: ({ details }) => <Gates sheet={details.gates} />,
  },
] satisfies Example<'folded'>[];
