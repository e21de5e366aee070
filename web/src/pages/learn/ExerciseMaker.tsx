// Makes an exercise of the present state.

import type { ReactElement, ReactNode } from 'react';
import type { Exercise } from '../../../wasm/core';
import { amend } from '../../state/actions';
import { hardwareOf, useAnswer, useProject } from '../../state/answers';
import { bare } from '../../state/course';
import { IconButton } from '../../ui/Icon';
import { Segments } from '../../ui/Segments';
import { NumberField, Problems } from '../explore/parts';
import { Handing } from './Handing';

const KINDS = [
  { value: 'goal', label: 'A goal to reach' },
  { value: 'question', label: 'A value to type' },
];

interface RowsProps<T> {
  name: string;
  rows: T[];
  fresh: T;
  onChange: (rows: T[]) => void;
  children: (row: T, change: (part: Partial<T>) => void, number: number) => ReactNode;
}

function Rows<T>({ name, rows, fresh, onChange, children }: RowsProps<T>): ReactElement {
  return (
    <>
      {rows.map((row, index) => (
        <div key={String(index)} className="row">
          {children(row, (part) => onChange(rows.with(index, { ...row, ...part })), index + 1)}
          <IconButton
            icon="close"
            label={`Remove ${name} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <button type="button" className="link" onClick={() => onChange([...rows, fresh])}>
        Add a {name}
      </button>
    </>
  );
}

export function ExerciseMaker(): ReactElement {
  const project = useProject();
  const start = bare(project);
  const exercise: Exercise = {
    title: 'An exercise',
    task: '',
    quantity: 'cycles',
    locked: ['scalar', 'point'],
    hideOptimize: false,
    ...project.exercise,
    start,
  };
  const { quantity, tiers = [], constraints = [], locked = [] } = exercise;
  const change = (part: Partial<Exercise>): void => amend({ exercise: { ...exercise, ...part } });
  const inputs = { ...hardwareOf(project), scalar: project.scalar, point: project.point, view: {} };
  const { value: form } = useAnswer(inputs, (core, asked) => core.exerciseForm(asked));
  const checked = useAnswer(
    { ...exercise, title: '', task: '', hint: '', start: inputs },
    async (core, asked) => {
      await core.grade(asked, asked.start);
      return (await core.figures([[asked.quantity, asked.start]]))[0];
    },
  );
  const now = Number(checked.value) || 0;
  const chooser = (label: string, value: string, onChange: (name: string) => void): ReactElement => (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {!form?.quantities.some(([name]) => name === value) && <option>{value}</option>}
      {form?.quantities.map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
  const lockable = [
    ...(form?.lockable ?? []),
    ...locked.filter((name) => !form?.lockable.some(([other]) => other === name)).map((name) => [name, name]),
  ];
  return (
    <div className="dock-body maker">
      <p className="hint">Students start from the state on screen. You can still change it.</p>
      <label className="entry">
        Title
        <input value={exercise.title} onChange={({ target }) => change({ title: target.value })} />
      </label>
      <label className="entry">
        Task
        <textarea rows={2} value={exercise.task} onChange={({ target }) => change({ task: target.value })} />
      </label>
      <label className="entry">
        Hint
        <input value={exercise.hint ?? ''} onChange={({ target }) => change({ hint: target.value })} />
      </label>
      <Segments
        label="Kind"
        value={tiers.length > 0 ? 'goal' : 'question'}
        options={KINDS}
        onChange={(kind) =>
          change({
            tiers: kind === 'goal' ? [{ limit: Math.max(0, now - 1), score: 1 }] : [],
            constraints: [],
          })
        }
      />
      {chooser('What is measured', quantity, (name) => change({ quantity: name }))}
      <Problems problems={checked.problems} />
      {checked.problems.length === 0 && (
        <p className="hint plain-text">{`At the start: ${checked.pending ? '…' : checked.value}`}</p>
      )}
      {tiers.length > 0 && (
        <>
          <Rows
            name="tier"
            rows={tiers}
            fresh={{
              limit: Math.max(0, (tiers.at(-1)?.limit ?? now) - 1),
              score: (tiers.at(-1)?.score ?? 0) + 1,
            }}
            onChange={(rows) => change({ tiers: rows })}
          >
            {({ limit, score }, set, number) => (
              <>
                At most{' '}
                <NumberField
                  bare
                  label={`Limit of tier ${number}`}
                  value={limit}
                  onChange={(next = 0) => set({ limit: next })}
                />
                scores{' '}
                <NumberField
                  bare
                  label={`Score of tier ${number}`}
                  value={score}
                  onChange={(next = 0) => set({ score: next })}
                />
              </>
            )}
          </Rows>
          <Rows
            name="constraint"
            rows={constraints}
            fresh={{ quantity: 'luts', limit: 10_000 }}
            onChange={(rows) => change({ constraints: rows })}
          >
            {(row, set, number) => (
              <>
                {chooser(`Constraint ${number}`, row.quantity, (name) => set({ quantity: name }))}≤{' '}
                <NumberField
                  bare
                  label={`Limit of constraint ${number}`}
                  value={row.limit}
                  onChange={(next = 0) => set({ limit: next })}
                />
              </>
            )}
          </Rows>
          <fieldset>
            <legend>Locked, with the design and the curve</legend>
            {lockable.map(([name = '', label]) => (
              <label key={name} className="check">
                <input
                  type="checkbox"
                  checked={locked.includes(name)}
                  onChange={({ target }) =>
                    change({
                      locked: target.checked ? [...locked, name] : locked.filter((other) => other !== name),
                    })
                  }
                />
                {label}
              </label>
            ))}
          </fieldset>
          <label className="check">
            <input
              type="checkbox"
              checked={exercise.hideOptimize}
              onChange={({ target }) => change({ hideOptimize: target.checked })}
            />
            Hide Optimize
          </label>
        </>
      )}
      <Handing
        what="exercise"
        name={exercise.title}
        project={checked.pending || checked.problems.length > 0 ? undefined : { ...start, exercise }}
      />
      <p className="hint">
        Keep the file. <code>tauscope check --exercise FILE DIR</code> marks a folder of hand-ins against it.
      </p>
    </div>
  );
}
