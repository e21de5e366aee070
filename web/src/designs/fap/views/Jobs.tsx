// Independent jobs over time: a row for each converter, and one for each processor.

import { range, sum } from 'd3-array';
import type { ReactElement } from 'react';
import type { Moment } from '../../../run/moment';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { baselineAt, Svg, translate } from '../../../views/Svg';
import type { LaneActions } from './Lanes';
import { LaneNames, LaneTimes, middleOf } from './Lanes';

const NAMES = 92;
const LOADS = 70;

interface Props extends LaneActions {
  moment: Moment;
  size: Size;
}

export function Jobs({ moment, size, onFollow, onSeek }: Props): ReactElement {
  const { width, height } = size;
  const { report, frame } = moment;
  const { jobs, lanes, last, summary } = report;
  const converters = summary.digits ? Number(summary.config.converters) : 0;
  const pitch = Math.min((height - 20) / (lanes.length + converters), 64);
  const rows = { top: 3 + pitch * converters, pitch, height: Math.min(pitch * 0.72, 26) };
  const font = Math.min(11, pitch * 0.7);

  // Each row's uses, from its job's start or ahead of it. The converters' rows have negative numbers.
  const uses = jobs.flatMap(({ start, cycles, lane, converter, headStart }, job) => {
    const processing = { job, start, cycles, row: lane };
    if (!converter) return [processing];
    const [index, converting] = converter;
    return [processing, { job, start: start - headStart, cycles: converting, row: index - converters }];
  });
  const load = (row: number): number => sum(uses, (use) => (use.row === row ? use.cycles : 0)) / last;
  return (
    <Svg className="lanes" title="Jobs on the converters and the processors" size={size}>
      <LaneNames report={report} rows={rows} width={width} onFollow={onFollow} />
      {range(-converters, lanes.length).map((row) => (
        <g key={row} className="inert" transform={translate(0, middleOf(rows, row) + 4)}>
          {row < 0 && (
            <text x={11} fontSize={11.5} fontWeight={600}>
              converter {row + converters}
            </text>
          )}
          <text className="muted" x={width - 10} fontSize={11} textAnchor="end">
            {Math.round(load(row) * 100)}% busy
          </text>
        </g>
      ))}
      <LaneTimes
        moment={moment}
        rows={rows}
        left={NAMES}
        width={width - NAMES - LOADS}
        axis={3}
        onSeek={onSeek}
      >
        {(x) =>
          uses.map(({ job, start, cycles, row }) => (
            <g key={`${job} ${row}`} transform={translate(x(start), middleOf(rows, row))}>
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
                  size={font}
                  room={x(cycles) - 4}
                  x={x(cycles) - 5}
                  y={baselineAt(0, font)}
                  textAnchor="end"
                />
              )}
            </g>
          ))
        }
      </LaneTimes>
    </Svg>
  );
}
