// Running the project. Only the newest run ever reaches the screen.

import type { Form } from '../../shared/form';
import type { Project, Report } from '../../wasm/core';
import { core, fetchFrames } from '../core/client';
import type { Place } from '../run/places';
import { correspondingCycle, featuredCycle } from '../run/places';
import { replaceEntry, whenLinked } from './history';
import { explainKey } from './keys';
import { play } from './player';
import { asProblems, notify, useStore } from './store';

let newest = 0;

/** Fetches what the page needs to show a run. */
export type Preparation = (report: Report) => Promise<unknown>;
let prepare: Preparation | undefined;

/** Makes every run wait for this before it is shown. */
export function prepareRunsWith(preparation: Preparation): void {
  prepare = preparation;
}

/** The parameters of a project for which its form has a field. */
function parametersInForm({ parameters = {} }: Project, form: Form): Project['parameters'] {
  const hasField = (name: string): boolean => form.parameters.some((field) => field.name === name);
  return Object.fromEntries(Object.entries(parameters).filter(([name]) => hasField(name)));
}

/**
 * Makes `project` the user's, and runs it. If it is refused, the last good run stays on screen.
 * On a `newCurve` it loses the parameters that do not exist there, since nobody could reach them to mend them.
 */
export async function adopt(project: Project, place: Place, newCurve = false): Promise<void> {
  const id = ++newest;
  useStore.setState({ project, pending: true, fatal: undefined });
  try {
    // A curve that the design refuses has no form. Opening it says why.
    const form = await core.form(project).catch(() => undefined);
    if (id !== newest) return;
    const parameters = newCurve && form ? parametersInForm(project, form) : project.parameters;
    if (Object.keys(parameters ?? {}).length < Object.keys(project.parameters ?? {}).length) {
      const fitted = { ...project, parameters };
      replaceEntry(fitted);
      return await adopt(fitted, place);
    }
    useStore.setState({ form, formFor: project });
    const report = await core.open(id, project);
    if (!report) return;
    const cursor = Math.min(place(report), report.last);
    const [frames] = await Promise.all([fetchFrames(id, [cursor]), prepare?.(report)]);
    if (id === newest) await whenLinked({ ...(useStore.getState().project ?? project), cursor });
    const { run: old, project: latest = project, playing } = useStore.getState();
    if (id !== newest) return await core.close(id);

    const placed = { ...latest, cursor };
    useStore.setState({
      project: placed,
      run: { id, project, report },
      frame: frames[0],
      problems: [],
      pending: false,
      stoppedBy: undefined,
    });
    replaceEntry(placed);
    if (playing) play();
    if (old) await core.close(old.id);
  } catch (thrown) {
    const problems = await Promise.all(asProblems(thrown).map((problem) => explainKey(project, problem)));
    if (id === newest) useStore.setState({ problems, pending: false });
  }
}

export function storedPlace(project: Project): Place {
  return () => project.cursor ?? 0;
}

export function samePlace(report: Report): number {
  const { run, frame } = useStore.getState();
  return run && frame ? correspondingCycle(run.report, frame.cycle, report) : featuredCycle(report);
}

/** Keeps the run that is being computed from being shown. Its answer tells whether another has begun since. */
export function abandonRun(): () => boolean {
  const id = ++newest;
  return () => id !== newest;
}

/** Gives up the run that is being computed. The project stays as it was given, and the last run on screen. */
export function cancelRun(): void {
  abandonRun();
  core.cancel().catch(notify);
  useStore.setState({
    pending: false,
    problems: [{ field: 'run', cause: 'The run was cancelled.', mend: 'Change an input, or run it again.' }],
  });
}

export function rerun(): void {
  const { project } = useStore.getState();
  if (project) adopt(project, storedPlace(project));
}
