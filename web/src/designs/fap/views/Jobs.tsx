// Independent jobs over time: a row for each converter, and one for each processor.

import type { ReactElement } from 'react';
import type { Moment } from '../../../state/moment';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/marks';
import { LaneNames, LaneTimes, middleOf } from './Lanes';

const NAMES = 92;
const LOADS = 70;

export function Jobs({ moment, size: { width, height } }: { moment: Moment; size: Size }): ReactElement {
  const { report, frame } = moment;
  const { jobs, lanes, last, summary } = report;
  const converters = summary.digits ? Number(summary.config.converters) : 0;
  const pitch = Math.min((height - 20) / (lanes.length + converters), 64);
  const rows = { top: 3 + pitch * converters, pitch, height: Math.min(pitch * 0.72, 26) };
  const size = Math.min(11, pitch * 0.7);

  // Each row's uses, from its job's start. The converters' rows have negative numbers.
  const uses = jobs.flatMap(({ start, cycles, lane, converter }, job) => [
    { job, start, cycles, row: lane },
    ...(converter ? [{ job, start, cycles: converter[1], row: converter[0] - converters }] : []),
  ]);
  const load = (row: number): number =>
    uses.reduce((sum, use) => sum + (use.row === row ? use.cycles : 0), 0) / last;
  return (
    <svg className="lanes" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>Jobs on the converters and the processors</title>
      <LaneNames report={report} rows={rows} width={width} />
      {Array.from({ length: converters + lanes.length }, (_, index) => index - converters).map((row) => (
        <g key={row} className="inert" transform={`translate(0 ${middleOf(rows, row) + 4})`}>
          {row < 0 && (
            <text x={11} fontSize={11.5} fontWeight={600}>
              converter {row + converters}
            </text>
          )}
          <text className="muted" x={width - 10} fontSize={10.5} textAnchor="end">
            {Math.round(load(row) * 100)}% busy
          </text>
        </g>
      ))}
      <LaneTimes moment={moment} rows={rows} left={NAMES} width={width - NAMES - LOADS} axis={3}>
        {(x) =>
          uses.map(({ job, start, cycles, row }) => (
            <g key={`${job} ${row}`} transform={`translate(${x(start)} ${middleOf(rows, row)})`}>
              <rect
                className={row < 0 ? 'conversion' : 'job'}
                y={-rows.height / 2}
                width={Math.max(x(cycles) - 0.8, 1.5)}
                height={rows.height}
                opacity={start > frame.cycle ? 0.3 : 1}
              />
              {row >= 0 && x(cycles) > 34 && (
                <FitText
                  className="job-name"
                  text={`job ${job}`}
                  size={size}
                  room={x(cycles) - 4}
                  x={x(cycles) - 5}
                  y={size * 0.35}
                  textAnchor="end"
                />
              )}
            </g>
          ))
        }
      </LaneTimes>
    </svg>
  );
}
