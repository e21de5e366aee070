import type { ReactElement } from 'react';
import { redo, undo } from '../../state/project';
import { useStore } from '../../state/store';
import { type Trail, useTrail } from '../../state/trail';
import { changedParts, nameParts } from '../../state/work';
import { IconButton } from '../../ui/Icon';

/** What a step to one side of the trail would change. There is nothing where the trail ends. */
function useNextChange(side: keyof Trail): string | undefined {
  const next = useTrail((trail) => trail[side].at(-1));
  return useStore(({ project }) => next && project && (nameParts(changedParts(project, next)) || 'the view'));
}

export function UndoButtons(): ReactElement {
  const undone = useNextChange('past');
  const redone = useNextChange('future');
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        title={undone ? `Undo the change of ${undone} (Ctrl Z)` : 'Nothing to undo'}
        disabled={undone === undefined}
        onClick={undo}
      />
      <IconButton
        icon="redo"
        label="Redo"
        title={redone ? `Redo the change of ${redone} (Ctrl Shift Z)` : 'Nothing to redo'}
        disabled={redone === undefined}
        onClick={redo}
      />
    </>
  );
}
