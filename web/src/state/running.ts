// Running the project. Only the newest run ever reaches the screen.

import { flushSync } from 'react-dom';
import type { Form } from '../../shared/form';
import type { Project, Report } from '../../wasm/core';
import { core, fetchFrames, openRun } from '../core/client';
import type { Place } from '../run/places';
import { correspondingCycle, featuredCycle } from '../run/places';
import { releaseWrites, replaceEntry, whenLinkIsReady } from './history';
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

/** Shows a project's form. A curve that the design refuses has none, and opening it says why. */
async function showForm(id: number, project: Project): Promise<Form | undefined> {
  const form = await core.form(project).catch(() => undefined);
  if (id === newest) useStore.setState({ form, formFor: project });
  return form;
}

/** A project without the parameters for which its form has no field, if it has any such. */
function fittedToForm(project: Project, form: Form): Project | undefined {
  const given = Object.entries(project.parameters ?? {});
  const kept = given.filter(([name]) => form.parameters.some((field) => field.name === name));
  return kept.length < given.length ? { ...project, parameters: Object.fromEntries(kept) } : undefined;
}

/**
 * Makes `project` the user's, and runs it. If it is refused, the last good run stays on screen.
 * On a `newCurve` it loses the parameters that do not exist there, since nobody could reach them to mend them.
 */
export async function adopt(project: Project, place: Place, newCurve = false): Promise<void> {
  const id = ++newest;
  const isBusy = useStore.getState().pending;
  useStore.setState({ project, pending: true, fatal: undefined });
  try {
    const comingForm = showForm(id, project);
    // An idle worker starts at once, while the page draws the change. With a busy one, the form's answer is awaited:
    // by then a newer change may have made this run needless.
    if (isBusy || newCurve) {
      const form = await comingForm;
      if (id !== newest) return;
      const fitted = newCurve && form && fittedToForm(project, form);
      if (fitted) {
        replaceEntry(fitted);
        return await adopt(fitted, place);
      }
    }
    const report = await openRun(id, project);
    if (!report) return;
    const cursor = Math.min(place(report), report.last);
    const [frames] = await Promise.all([fetchFrames(id, [cursor]), prepare?.(report)]);
    if (id === newest) await whenLinkIsReady({ ...(useStore.getState().project ?? project), cursor });
    const { run: old, project: latest = project, playing } = useStore.getState();
    if (id !== newest) return await core.close(id);

    const placed = { ...latest, cursor };
    // The views are drawn before the address keeps the browser busy. Both change at one stroke, so that no result is
    // ever seen with another's link.
    flushSync(() =>
      useStore.setState({
        project: placed,
        run: { id, project, report },
        frame: frames[0],
        problems: [],
        pending: false,
        stoppedBy: undefined,
      }),
    );
    releaseWrites();
    replaceEntry(placed);
    if (playing) play();
    if (old) await core.close(old.id);
  } catch (thrown) {
    const problems = await Promise.all(asProblems(thrown).map((problem) => explainKey(project, problem)));
    if (id !== newest) return;
    useStore.setState({ problems, pending: false });
    releaseWrites();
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
