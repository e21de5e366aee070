// Starting the app, and starting the simulator again if it dies.

import { flushSync } from 'react-dom';
import type { Project } from '../../wasm/core';
import { core, startCore } from '../core/client';
import { featuredCycle } from '../run/places';
import { isForeignAddress, isUnlinked, onNavigation, pushEntry, readAddress } from './history';
import { keepWork, readKept } from './keeping';
import { abandonPlayback } from './player';
import { leave } from './project';
import { abandonRun, adopt, rerun, storedPlace } from './running';
import { asProblem, notify, useStore } from './store';
import { record, useTrail } from './trail';
import { INPUTS } from './work';

/** The first preset of the first design. */
async function example(): Promise<Project> {
  const [design] = useStore.getState().catalog?.designs ?? [];
  const project = await core.newProject(design?.about.name ?? '');
  const { curve = project.curve, parameters } = design?.presets[0] ?? {};
  return { ...project, curve, parameters };
}

/** Opens the example, in place of a link that could not be read. Back returns to that. */
export async function openExample(): Promise<void> {
  const project = await example();
  pushEntry(project);
  await adopt(project, featuredCycle);
}

/** Opens what the address holds. `known` is its project, if the browser has kept that; `kept` is the tab's last one. */
async function openLocation(known?: Project, kept?: Project): Promise<void> {
  abandonPlayback();
  const isOvertaken = abandonRun();
  // The result on screen is not that of this address.
  useStore.setState({ pending: true });
  const isBare = location.hash.length <= 1;
  // Back and Forward are meant to change the inputs, which are plain to see.
  const action = isForeignAddress()
    ? { lead: 'Opening this address replaced', asked: INPUTS.slice(0, 2) }
    : { lead: 'Going through the history replaced', asked: INPUTS };
  const present = (): Project | undefined => useStore.getState().project ?? kept;
  try {
    const project = isBare ? await example() : await readAddress(known);
    if (isOvertaken()) return;
    const before = present();
    if (before) leave(before, project, action);
    await adopt(project, isBare ? featuredCycle : storedPlace(project));
  } catch (thrown) {
    const before = present();
    if (before) record(before, undefined);
    useStore.setState({ fatal: asProblem(thrown), project: undefined, replacement: undefined });
  }
}

/** Opens the first project, with what the browser has kept of this tab, or else of the last visit. */
function resume(): Promise<void> {
  const tab = readKept('sessionStorage');
  const visit = readKept('localStorage');
  const { hash } = location;
  if (tab) useTrail.setState({ past: tab.past, future: tab.future });
  else if (visit?.project && hash.length <= 1) {
    useTrail.setState({ past: [...visit.past, visit.project] });
    useStore.setState({ resumable: true });
  }
  // What the tab has kept may be a few keystrokes ahead of its link.
  if (tab?.address === hash && tab.project) return openLocation(tab.project);
  const isLastVisit = isUnlinked(hash) && visit?.address === hash && isForeignAddress();
  return openLocation(isLastVisit ? visit.project : undefined, tab?.project);
}

/** The time of the latest restart. */
let restarted = Number.NEGATIVE_INFINITY;

/** After the worker's death. A project that kills it again at once is kept, but not run a third time. */
async function restart(): Promise<void> {
  const again = performance.now() - restarted < 5000;
  restarted = performance.now();
  abandonRun();
  abandonPlayback();
  const notice = {
    field: 'worker',
    cause: 'The simulator stopped unexpectedly, and was restarted.',
    mend: 'Your work is kept.',
  };
  const problems = again
    ? [{ field: 'run', cause: 'The simulator has stopped again.', mend: 'Change an input, or run it again.' }]
    : [];
  useStore.setState({ notice, problems, pending: !again, run: undefined, frame: undefined });
  try {
    await startCore(restart);
    if (!again) rerun();
  } catch (thrown) {
    notify(thrown);
  }
}

export async function start(): Promise<void> {
  try {
    if (typeof WebAssembly !== 'object')
      throw new Error('This browser has no WebAssembly, or has it switched off.');
    await startCore(restart, (loaded) => useStore.setState({ loaded }));
    useStore.setState({ catalog: await core.catalog() });
  } catch (thrown) {
    const cause = `The simulator could not be loaded. ${thrown instanceof Error ? thrown.message : ''}`;
    useStore.setState({
      fatal: { field: 'app', cause, mend: 'It needs a current browser, with WebAssembly and workers.' },
    });
    return;
  }
  // The address has changed already, so the ✓ goes at once.
  onNavigation(() => flushSync(() => void openLocation()));
  const opening = resume();
  keepWork();
  await opening;
}
