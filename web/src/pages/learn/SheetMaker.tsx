// Puts several exercises together as one sheet.

import type { ReactElement } from 'react';
import { withOpenTask } from '../../../shared/worksheets';
import type { Project, Worksheet } from '../../../wasm/core';
import { type Action, amend, useProject } from '../../state/project';
import { IconButton } from '../../ui/Icon';
import { PatientButton } from '../../ui/PatientButton';
import { Handing } from './Handing';

interface Props {
  /** The exercise that is being set, unless it cannot be marked. */
  task: Project | undefined;
  waiting: boolean;
}

export function SheetMaker({ task, waiting }: Props): ReactElement {
  const { title = 'A sheet', tasks = [] } = useProject().worksheet ?? {};
  const change = (part: Partial<Worksheet>, action?: Action): void => {
    const worksheet = { title, tasks, ...part };
    amend({ worksheet: worksheet.tasks.length > 0 ? worksheet : undefined }, action);
  };
  // A title is what tells the exercises of a hand-in apart.
  const namesake = tasks.findIndex(({ exercise }) => exercise?.title === task?.exercise?.title);
  const add = (): void =>
    task && change({ tasks: namesake < 0 ? [...tasks, task] : tasks.with(namesake, task) });
  return (
    <>
      <PatientButton disabled={!task} waiting={waiting} onPress={add}>
        {namesake < 0 ? 'Add it to a sheet' : `Replace exercise ${namesake + 1}, which has this title`}
      </PatientButton>
      {tasks.length > 0 && (
        <>
          <label className="entry">
            Sheet
            <input
              value={title}
              onChange={({ target }) => change({ title: target.value }, { gesture: 'sheet' })}
            />
          </label>
          <ol className="slides">
            {tasks.map(({ exercise }, index) => (
              <li key={String(index)} className="row">
                <span className="plain-text push-away">{`${index + 1}. ${exercise?.title}`}</span>
                <IconButton
                  icon="close"
                  label={`Remove exercise ${index + 1}`}
                  onClick={() => change({ tasks: tasks.toSpliced(index, 1) })}
                />
              </li>
            ))}
          </ol>
          <Handing what="sheet" name={title} project={withOpenTask({ title, tasks }, 0)} />
        </>
      )}
    </>
  );
}
