// What an exercise with a goal asks for: its tiers, its constraints, and what is locked.

import type { ReactElement, ReactNode } from 'react';
import type { Exercise, ExerciseForm, ScoreTier } from '../../../wasm/core';
import { Checkbox } from '../../ui/Checkbox';
import { IconButton } from '../../ui/Icon';
import { NumberField } from '../../ui/NumberField';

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

interface ChooserProps {
  label: string;
  form: ExerciseForm | undefined;
  value: string;
  onChange: (name: string) => void;
}

export function QuantitySelect({ label, form, value, onChange }: ChooserProps): ReactElement {
  const quantities = form?.quantities ?? [];
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {!quantities.some(([name]) => name === value) && <option>{value}</option>}
      {quantities.map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** A tier that asks for a little more than the last one, or than the start, and gives one more point. */
export function nextTier(tiers: ScoreTier[], atStart: number): ScoreTier {
  const { limit = atStart, score = 0 } = tiers.at(-1) ?? {};
  return { limit: Math.max(0, limit - 1), score: score + 1 };
}

interface Props {
  exercise: Exercise;
  form: ExerciseForm | undefined;
  /** The quantity's value in the state that students start from. */
  atStart: number;
  onChange: (part: Partial<Exercise>) => void;
}

function Locks({ exercise: { locked = [] }, form, onChange }: Props): ReactElement {
  // What is locked stays listed even if this hardware lacks it, so that it can be unlocked.
  const labels = new Map(form?.lockable);
  const names = new Set([...labels.keys(), ...locked]);
  const lock = (name: string, on: boolean): void =>
    onChange({ locked: on ? [...locked, name] : locked.filter((other) => other !== name) });
  return (
    <fieldset>
      <legend>Locked, with the design and the curve</legend>
      {[...names].map((name) => (
        <Checkbox key={name} checked={locked.includes(name)} onChange={(on) => lock(name, on)}>
          {labels.get(name) ?? name}
        </Checkbox>
      ))}
    </fieldset>
  );
}

export function GoalFields(props: Props): ReactElement {
  const { exercise, form, atStart, onChange } = props;
  const { tiers = [], constraints = [] } = exercise;
  return (
    <>
      <Rows
        name="tier"
        rows={tiers}
        fresh={nextTier(tiers, atStart)}
        onChange={(rows) => onChange({ tiers: rows })}
      >
        {(tier, set, number) => (
          <>
            At most{' '}
            <NumberField
              bare
              label={`Limit of tier ${number}`}
              value={tier.limit}
              onChange={(limit = 0) => set({ limit })}
            />
            scores{' '}
            <NumberField
              bare
              label={`Score of tier ${number}`}
              value={tier.score}
              onChange={(score = 0) => set({ score })}
            />
          </>
        )}
      </Rows>
      <Rows
        name="constraint"
        rows={constraints}
        fresh={{ quantity: 'luts', limit: 10_000 }}
        onChange={(rows) => onChange({ constraints: rows })}
      >
        {(constraint, set, number) => (
          <>
            <QuantitySelect
              label={`Constraint ${number}`}
              form={form}
              value={constraint.quantity}
              onChange={(name) => set({ quantity: name })}
            />
            ≤{' '}
            <NumberField
              bare
              label={`Limit of constraint ${number}`}
              value={constraint.limit}
              onChange={(limit = 0) => set({ limit })}
            />
          </>
        )}
      </Rows>
      <Locks {...props} />
      <Checkbox checked={exercise.hideOptimize} onChange={(hideOptimize) => onChange({ hideOptimize })}>
        Hide Optimize
      </Checkbox>
    </>
  );
}
