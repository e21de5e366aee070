// Starting the app, and starting the simulator again if it dies.

import { flushSync } from 'react-dom';
import type { Project } from '../../wasm/core';
import { core, startCore } from '../core/client';
import { featuredCycle } from '../run/places';
import { EMBEDDED } from './course';
import { isForeignAddress, isUnlinked, onNavigation, pushEntry, readAddress } from './history';
import { keepWork, readKept } from './keeping';
import { abandonPlayback } from './player';
import { leave } from './project';
import { abandonRun, adopt, rerun, storedPlace } from './running';
import { asProblem, notify, useStore } from './store';
import { record, useTrail } from './trail';
import { isFirstVisit } from './visits';
import { INPUTS } from './work';

/** A preset as a project. Without an id, it is the first preset of the first design. */
export async function presetProject(id?: string): Promise<Project> {
  const designs = useStore.getState().catalog?.designs ?? [];
  const presets = designs.flatMap(({ about, presets }) =>
    presets.map((preset) => ({ ...preset, design: about.name })),
  );
  const preset = presets.find((other) => other.id === id) ?? presets[0];
  const project = await core.newProject(preset?.design ?? '');
  const { curve = project.curve, parameters, scalar } = preset ?? {};
  return { ...project, curve, parameters, scalar };
}

/** What the workbench opens on. */
export async function example(): Promise<Project> {
  return { ...(await presetProject()), view: { settings: { views: 'two' } } };
}

/** What the first visit opens on: a toy, at a speed that shows each step. */
async function story(): Promise<Project> {
  return { ...(await presetProject('textbook')), view: { speed: 62 } };
}

/** Goes back to the first visit's picture. */
export function showWelcome(): Promise<void> {
  history.pushState({ welcome: true }, '', location.pathname + location.search);
  return openLocation();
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
  const welcome = isBare && !EMBEDDED && Boolean(history.state?.welcome || isFirstVisit());
  // Back and Forward are meant to change the inputs, which are plain to see.
  const action = isForeignAddress()
    ? { lead: 'Opening this address replaced', asked: INPUTS.slice(0, 2) }
    : { lead: 'Going through the history replaced', asked: INPUTS };
  const present = (): Project | undefined => useStore.getState().project ?? kept;
  try {
    const opening = welcome ? story : example;
    const project = isBare ? await opening() : await readAddress(known);
    if (isOvertaken()) return;
    const before = present();
    if (before) leave(before, project, action);
    // The picture and the workbench never show each other's run.
    if (welcome || useStore.getState().welcome)
      useStore.setState({
        welcome,
        run: undefined,
        frame: undefined,
        replacement: undefined,
        tour: undefined,
      });
    await adopt(project, isBare && !welcome ? featuredCycle : storedPlace(project));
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
