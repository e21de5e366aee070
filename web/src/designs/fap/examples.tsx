import type { Example } from '../../panels/example';
import { ignore } from '../../panels/example';
import { Jobs } from './views/Jobs';
import { PointTable } from './views/PointTable';
import { PROCESSOR_COUNTS, SpeedUp } from './views/SpeedUp';
import { SplitTable } from './views/SplitTable';
import { Splitting } from './views/Splitting';
import { WIDTHS, Widths } from './views/Widths';
import './views/fap.css';

const TOY = { design: 'fap', curve: 'K-7' };
const SPLIT = { design: 'fap', curve: 'K-17', parameters: { processors: 3 } };
const TABLED = { design: 'fap', curve: 'K-17', parameters: { width: 5 } };
const STREAMED = { ...TOY, jobs: 3, parameters: { processors: 2, split: 'independent' } };
const ACTIONS = { onFollow: ignore, onSeek: ignore };

export default [
  {
    name: 'splitting',
    project: SPLIT,
    size: { width: 760, height: 200 },
    draw: ({ moment, size }) => <Splitting moment={moment} size={size} {...ACTIONS} />,
  },
  {
    name: 'jobs',
    project: STREAMED,
    size: { width: 760, height: 150 },
    draw: ({ moment, size }) => <Jobs moment={moment} size={size} {...ACTIONS} />,
  },
  {
    name: 'speed-up',
    project: SPLIT,
    size: { width: 360, height: 240 },
    draw: ({ core, project, moment, details, size }) => {
      const scalars = 4;
      const cyclic = PROCESSOR_COUNTS.map((processors) =>
        core.sample({ ...project, parameters: { processors } }, scalars),
      );
      return (
        <SpeedUp
          summary={moment.report.summary}
          samples={{ series: { cyclic }, scalars }}
          estimate={details.estimate}
          size={size}
        />
      );
    },
  },
  {
    name: 'split-table',
    project: SPLIT,
    size: { width: 360, height: 180 },
    draw: ({ details }) => <SplitTable table={details.table} wide={false} />,
  },
  {
    name: 'point-table',
    project: TABLED,
    size: { width: 380, height: 200 },
    draw: ({ moment, details }) => <PointTable moment={moment} points={details.points} wide={false} />,
  },
  {
    name: 'widths',
    project: TABLED,
    size: { width: 380, height: 300 },
    draw: ({ core, project, size }) => {
      const scalars = 4;
      const samples = WIDTHS.map((width) => ({
        width,
        breakdown: core.breakdown({ ...project, parameters: { width } }, scalars),
      }));
      return <Widths samples={samples} scalars={scalars} chosen={5} size={size} onChoose={ignore} />;
    },
  },
] satisfies Example<'fap'>[];
