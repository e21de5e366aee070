import { type ReactElement, useEffect, useRef, useState } from 'react';
import { count } from '../../../shared/format';
import { explain, refusal } from '../../../shared/problems';
import type { TraceFormat } from '../../../wasm/core';
import { core } from '../../core/client';
import { asProblem, type Run } from '../../state/store';
import { Dialog } from '../../ui/Dialog';
import { saveFile } from '../../ui/save';

/** A browser has to hold the whole file before it can save it. */
const LIMIT = 500e6;

async function saveTrace(
  { id, report: { summary, last } }: Run,
  format: TraceFormat,
  signal: AbortSignal,
  onProgress: (cycle: number) => void,
): Promise<void> {
  const trace = await core.openTrace(id, format);
  try {
    const pieces: Blob[] = [];
    let bytes = 0;
    let cycle: number | undefined = 0;
    while (cycle !== undefined) {
      onProgress(cycle);
      const { piece, next } = await core.readTrace(trace);
      if (signal.aborted) return;
      pieces.push(piece);
      bytes += piece.size;
      cycle = next;
      // The first few pieces say too little about the whole.
      const expectedBytes = (bytes / (cycle ?? last)) * last;
      if (pieces.length > 4 && expectedBytes > LIMIT) {
        throw refusal(
          'trace',
          'This trace would be larger than 500 MB.',
          'Save the project and use "tauscope trace", which streams to disk.',
        );
      }
    }
    saveFile(
      `tauscope-${summary.design}-${summary.curve.toLowerCase()}.${format}`,
      pieces,
      format === 'csv' ? 'text/csv' : 'application/octet-stream',
    );
  } finally {
    await core.closeTrace(trace);
  }
}

export default function TraceDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactElement {
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState('');
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);
  const save = (format: TraceFormat): void => {
    job.current = new AbortController();
    setFailure('');
    saveTrace(run, format, job.current.signal, setProgress)
      .catch((thrown) => setFailure(explain(asProblem(thrown))))
      .finally(() => setProgress(undefined));
  };
  const { signals, last } = run.report;
  return (
    <Dialog title="Download a trace" onClose={onClose}>
      <p>
        All {signals.length} signals in cycles 0 to {count(last)}, under their Verilog names and as the RTL
        holds them. VCD opens in a waveform viewer; CSV has a row for each cycle.
      </p>
      {failure && (
        <p className="problem" role="alert">
          {failure}
        </p>
      )}
      {progress === undefined ? (
        <footer>
          <button type="button" onClick={() => save('csv')}>
            Download CSV
          </button>
          <button type="button" className="primary" onClick={() => save('vcd')}>
            Download VCD
          </button>
        </footer>
      ) : (
        <footer>
          <progress aria-label="Cycles written" value={progress} max={last} />
          <button type="button" onClick={() => job.current?.abort()}>
            Cancel
          </button>
        </footer>
      )}
    </Dialog>
  );
}
