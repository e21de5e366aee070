// The curves of a run: what the host writes to load each, which of that the core holds, and what came of its job.

import type { ReactElement } from 'react';
import { count } from '../../../../shared/format';
import type { Moment } from '../../../run/moment';
import { readSignal, shortHex } from '../../../run/values';
import type { CurveJob } from './jobs';

interface Props {
  moment: Moment;
  jobs: CurveJob[];
  width: number;
  onSeek: (cycle: number) => void;
}

/** The address that the host writes to in this cycle, if it writes. */
function writtenAddress({ report, frame }: Moment): number | undefined {
  const read = (name: string): number => Number(readSignal(report, frame, name, 'hardware')?.held);
  return read('curve_write_i') === 1 ? read('curve_address_i') : undefined;
}

function resultText({ result, start, cycles }: CurveJob, cycle: number, characters: number): string {
  if (cycle < start + cycles) return cycle < start ? '' : 'running';
  if (typeof result === 'object') return shortHex(result.x, characters);
  return result ?? 'refused';
}

export function Curves({ moment, jobs, width, onSeek }: Props): ReactElement {
  const { cycle } = moment.frame;
  const address = writtenAddress(moment);
  const newest = jobs.findLastIndex(({ load = 0 }) => load <= cycle);
  // While a curve is loaded, the parts that have yet to be written are still those of the curve before.
  const stateOf = (row: number, part: number): string | undefined => {
    if (row === newest && part === address) return 'written';
    const holder = address !== undefined && part >= address ? newest - 1 : newest;
    return row === holder ? 'held' : undefined;
  };
  const characters = Math.max(5, Math.floor((width - 390) / 30));
  return (
    <div className="scroller">
      <table className="data curves">
        <thead>
          <tr>
            <th>Curve</th>
            {jobs[0]?.details.parts.map(([name], part) => (
              <th key={name} title={`Address ${part}`}>
                {name}
              </th>
            ))}
            <th>Product</th>
            <th>Cycles</th>
            <th>x of kP</th>
          </tr>
        </thead>
        <tbody>
          {jobs.map((job, row) => (
            <tr key={job.start} aria-current={row === newest}>
              <th scope="row">
                <button
                  type="button"
                  className="link"
                  title="Go to its start"
                  onClick={() => onSeek(job.load ?? 0)}
                >
                  {job.curve}
                </button>
              </th>
              {job.details.parts.map(([name, text], part) => (
                <td key={name} className="mono" data-state={stateOf(row, part)} title={text}>
                  {shortHex(text, characters)}
                </td>
              ))}
              <td>{count(job.details.productCycles)}</td>
              <td>{count(job.cycles)}</td>
              <td className="mono">{resultText(job, cycle, characters)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
