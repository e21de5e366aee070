// Starting the app, and starting the simulator again if it dies.

import { core, startCore } from '../core/client';
import { featuredCycle } from '../run/places';
import { onNavigation, pushEntry } from './history';
import { abandonPlayback } from './player';
import { abandonRun, adopt, rerun, storedPlace } from './running';
import { asProblem, notify, useStore } from './store';

/** Opens the first design with all its defaults. */
export async function openExample(): Promise<void> {
  const { catalog, fatal } = useStore.getState();
  const project = await core.newProject(catalog?.designs[0]?.about.name ?? '');
  // A link that could not be read stays in the history.
  if (fatal) pushEntry(project);
  await adopt(project, featuredCycle);
}

async function openLocation(): Promise<void> {
  abandonPlayback();
  abandonRun();
  try {
    if (location.hash.length <= 1) return await openExample();
    const project = await core.readLink(location.hash);
    await adopt(project, storedPlace(project));
  } catch (thrown) {
    useStore.setState({ fatal: asProblem(thrown), project: undefined });
  }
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
  onNavigation(openLocation);
  await openLocation();
}
