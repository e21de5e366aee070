// What the workbench needs of the core, off the main thread.
// Every run has an id, so that no answer can be taken for another run's.

import { expose, transfer } from 'comlink';
import { refusal } from '../../shared/problems';
import * as wasm from '../../wasm/core';
import { load } from './loading';

/** The cycles computed before the worker looks whether a newer run has been asked for. */
const SLICE = 50_000;

const sessions = new Map<number, wasm.Session>();
const traces = new Map<number, wasm.Trace>();
let newest = 0;
let computed = 0;
let lastTrace = 0;

function session(id: number): wasm.Session {
  const found = sessions.get(id);
  if (!found) throw refusal('run', 'It has been replaced by a newer one.', 'Try again.');
  return found;
}

/** A timer would wait for 4 ms each time. */
function yieldToMessages(resume: (event: unknown) => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (event) => {
    port1.close();
    resume(event);
  };
  port2.postMessage(undefined);
}

function moved(bytes: Uint8Array): Uint8Array {
  return transfer(bytes, [bytes.buffer]);
}

const api = {
  load,
  catalog: wasm.catalog,
  form: wasm.form,
  fileLimit: wasm.fileLimit,
  newProject: wasm.newProject,
  readText: wasm.readText,
  readLink: wasm.readLink,
  readHandIn: wasm.readHandIn,
  writeLink: wasm.writeLink,
  readProject: wasm.readProject,
  writeProject: wasm.writeProject,
  realSum: wasm.realSum,
  personalStart: wasm.personalStart,

  /** Runs a project to its end, for its report. Gives nothing if a newer run came meanwhile. */
  async open(id: number, project: wasm.Project): Promise<Uint8Array | undefined> {
    newest = id;
    computed = 0;
    const opened = new wasm.Session(project);
    try {
      while (!opened.compute(SLICE)) {
        if (newest === id) computed = opened.cycles();
        await new Promise((resume) => yieldToMessages(resume));
        if (newest !== id) return undefined;
      }
      if (newest !== id) return undefined;
      sessions.set(id, opened);
      return moved(opened.reportBytes());
    } finally {
      if (!sessions.has(id)) opened.free();
    }
  },
  /** Gives up the run that is being opened. */
  cancel(): void {
    newest = -1;
  },
  /** The cycles of that run so far. */
  progress: (): number => computed,

  close(id: number): void {
    sessions.get(id)?.free();
    sessions.delete(id);
  },

  frames: (id: number, cycles: number[]): Uint8Array => moved(session(id).frames(cycles)),
  step: (id: number, from: number, stride: wasm.Stride, forward: boolean): number =>
    session(id).step(from, stride, forward),
  nextStop: (id: number, from: number, to: number, breakpoints: wasm.Breakpoint[]): wasm.Stop | undefined =>
    session(id).nextStop(from, to, breakpoints),
  openTrace(id: number, format: wasm.TraceFormat): number {
    traces.set(++lastTrace, session(id).trace(format));
    return lastTrace;
  },
  /** A trace's next piece, and the cycle that follows it unless it is the last. */
  readTrace(trace: number): { piece: Blob; next: number | undefined } {
    const source = traces.get(trace);
    return { piece: new Blob([(source?.read() ?? '') as BlobPart]), next: source?.position() };
  },
  closeTrace(trace: number): void {
    traces.get(trace)?.free();
    traces.delete(trace);
  },
};

export type Api = typeof api;
expose(api);
