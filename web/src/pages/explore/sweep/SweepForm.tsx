// What is swept, or what is asked.

import type { ReactElement } from 'react';
import type { Question } from '../../../../wasm/core';
import { setExplore } from '../../../state/project';
import { useStore } from '../../../state/store';
import { Checkbox } from '../../../ui/Checkbox';
import { useDraft } from '../../../ui/draft';
import { IconButton } from '../../../ui/Icon';
import { NumberField } from '../../../ui/NumberField';

function Axis({
  name,
  label,
  axes,
}: {
  name: string;
  label: string;
  axes: Record<string, string>;
}): ReactElement {
  const { [name]: values = '', ...others } = axes;
  const draft = useDraft(values, (text) => setExplore({ axes: { ...axes, [name]: text } }), 900);
  return (
    <span className="axis">
      <label className="labelled">
        <span>{label}</span>
        <input
          placeholder="all"
          title="Values like 1..4, 8, 16. Empty means all that are worth trying."
          spellCheck={false}
          {...draft}
        />
      </label>
      <IconButton
        icon="close"
        label={`Do not vary ${label}`}
        disabled={Object.keys(others).length === 0}
        onClick={() => setExplore({ axes: others })}
      />
    </span>
  );
}

export function Axes({ axes }: { axes: Record<string, string> }): ReactElement {
  const parameters = useStore((store) => store.form?.parameters);
  const all = [...(parameters ?? []), { name: 'curve', label: 'Curve' }];
  return (
    <>
      {Object.keys(axes).map((name) => (
        <Axis
          key={name}
          name={name}
          label={all.find((other) => other.name === name)?.label ?? name}
          axes={axes}
        />
      ))}
      <select
        aria-label="Vary another parameter"
        value=""
        onChange={({ target }) => setExplore({ axes: { ...axes, [target.value]: '' } })}
      >
        <option value="">Also vary…</option>
        {all
          .filter(({ name }) => !(name in axes))
          .map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
      </select>
    </>
  );
}

export function Ask({ question }: { question: Question }): ReactElement {
  const change = (part: Partial<Question>): void => setExplore({ question: { ...question, ...part } });
  const smallest = question.goal === 'smallest';
  const patience = question.microseconds ? 'Microseconds, at most' : 'Cycles, at most';
  return (
    <>
      <select
        aria-label="Goal"
        value={question.goal}
        onChange={() => change({ goal: smallest ? 'fastest' : 'smallest' })}
      >
        <option value="smallest">The smallest core</option>
        <option value="fastest">The fastest core</option>
      </select>
      <NumberField
        label={smallest ? patience : 'LUTs, at most'}
        value={question.limit}
        onChange={(limit = question.limit) => change({ limit })}
      />
      {smallest && (
        <Checkbox
          className="labelled"
          checked={question.microseconds}
          onChange={(microseconds) => change({ microseconds })}
        >
          In microseconds
        </Checkbox>
      )}
      <Checkbox
        className="labelled"
        checked={question.fixedTime}
        onChange={(fixedTime) => change({ fixedTime })}
      >
        Fixed time only
      </Checkbox>
      <Checkbox
        className="labelled"
        checked={question.fixedBase}
        onChange={(fixedBase) => change({ fixedBase })}
      >
        A fixed base point will do
      </Checkbox>
    </>
  );
}
