// The core's longer work, in a worker beside the workbench's: bundles, samples and the Explore pages.

import { expose } from 'comlink';
import { station } from '../../shared/campaigns';
import * as wasm from '../../wasm/core';
import { editCosts } from './costs';
import { load } from './loading';

let optimizer: wasm.Optimizer | undefined;
let leakage: wasm.Leakage | undefined;
const markers = new Map<string, wasm.Marker>();

function withRun<T>(project: wasm.Project, action: (session: wasm.Session) => T): T {
  const session = new wasm.Session(project);
  try {
    while (!session.compute(1 << 24));
    return action(session);
  } finally {
    session.free();
  }
}

const api = {
  load,
  newProject: wasm.newProject,
  sample: wasm.sample,
  breakdown: wasm.breakdown,
  readText: wasm.readText,
  readKey: wasm.readKey,
  fileLimit: wasm.fileLimit,
  readHandIn: wasm.readHandIn,
  personalStart: wasm.personalStart,
  verify: wasm.verify,
  gallery: wasm.gallery,
  board: wasm.board,
  advice: wasm.advice,
  exportBoard: wasm.exportBoard,
  room: wasm.room,
  tighten: wasm.tighten,
  readSchedules: wasm.readSchedules,
  candidates: wasm.candidates,
  measure: wasm.measure,
  fits: wasm.fits,
  boardFits: wasm.boardFits,
  papers: wasm.papers,
  ours: wasm.ours,
  analysis: wasm.analysis,
  exerciseForm: wasm.exerciseForm,
  gauges: wasm.gauges,
  editCosts,
  campaignOffer: wasm.campaignOffer,
  planComparison: wasm.planComparison,
  injectFault: wasm.injectFault,
  ...station(wasm.Bench),

  /** The values of quantities. Those of one project share its run. */
  figures(subjects: [string, wasm.Project][]): string[] {
    const asked = subjects.map(([name, project]) => ({ name, key: JSON.stringify(project), value: '' }));
    for (const key of new Set(asked.map((subject) => subject.key))) {
      const sharing = asked.filter((subject) => subject.key === key);
      const names = sharing.map(({ name }) => name);
      const values = wasm.quantities(JSON.parse(key), names);
      for (const [index, subject] of sharing.entries()) subject.value = values[index] ?? '';
    }
    return asked.map(({ value }) => value);
  },
  grade(exercise: wasm.Exercise, handIn: wasm.Project): wasm.Grade {
    const marker = new wasm.Marker(exercise);
    try {
      return marker.grade(handIn);
    } finally {
      marker.free();
    }
  },
  /** The same for many hand-ins, whose worker ends with them. Each exercise is checked only once. */
  gradeOneOfMany(exercise: wasm.Exercise, handIn: wasm.Project): wasm.Grade {
    const key = JSON.stringify(exercise);
    const marker = markers.get(key) ?? new wasm.Marker(exercise);
    markers.set(key, marker);
    return marker.grade(handIn);
  },

  bundle: (project: wasm.Project, library: wasm.Library): { bundle: wasm.Bundle; zip: Uint8Array } =>
    withRun(project, (session) => ({ bundle: session.bundle(library), zip: session.zip(library) })),

  /** Goes on with this worker's one recording of toggles, which the first call starts. Gives the share that is done. */
  record(project: wasm.Project, cycles: number, forReading: boolean): number {
    leakage ??= new wasm.Leakage(project);
    return forReading ? leakage.prepare(cycles) : leakage.advance(cycles);
  },
  toggles: (): Uint16Array | undefined => leakage?.toggles(),
  readings: (): wasm.Reading[] | undefined => leakage?.read(),

  /** Goes on with this worker's one search, which the first call starts. */
  optimize(project: wasm.Project, states: number): wasm.Progress {
    optimizer ??= new wasm.Optimizer(project);
    return optimizer.advance(states);
  },
};

export type Tools = typeof api;

expose(api);
