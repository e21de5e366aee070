// One of a design's parameters, as a slider or as buttons.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import type { Domain, Parameter } from '../../../wasm/core';
import { setParameter } from '../../state/project';
import { useStore } from '../../state/store';
import { useDraft } from '../../ui/draft';
import type { Segment } from '../../ui/Segments';
import { Segments } from '../../ui/Segments';
import { Field } from './Field';

/** A range up to this size is shown as buttons. */
const FEW = 8;
/** Buttons with more letters than this go below their label. */
const INLINE_LETTERS = 17;

function optionsOf(domain: Domain): Segment<string | number>[] {
  if (domain.kind === 'choices') return domain.choices;
  return range(domain.min, domain.max + 1).map((value) => ({ value, label: String(value) }));
}

export function ParameterField({
  parameter: { name, label, help, domain, default: standard },
}: {
  parameter: Parameter;
}): ReactElement {
  const value = useStore((store) => store.project?.parameters?.[name]) ?? standard;
  const commit = (text: string, gesture?: string): void =>
    setParameter(name, /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || undefined, { gesture });
  const draft = useDraft(String(value), commit);
  const slider = useDraft(String(value), (text) => commit(text, `the slider of ${name}`), 60);
  const common = { name, label, help, inline: true, reset: () => setParameter(name) };

  if (domain.kind === 'range' && domain.max - domain.min >= FEW) {
    // While the slider is being dragged, the number follows it.
    const shown = slider.value === String(value) ? draft.value : slider.value;
    const width = `calc(${String(domain.max).length}ch + 14px)`;
    return (
      <Field {...common}>
        {(described) => (
          <div className="range">
            <input
              type="range"
              min={domain.min}
              max={domain.max}
              aria-label={`${label}, slider`}
              {...slider}
            />
            <input inputMode="numeric" {...described} {...draft} value={shown} style={{ width }} />
          </div>
        )}
      </Field>
    );
  }
  const options = optionsOf(domain);
  const letters = options.map((option) => option.label).join(' ').length;
  return (
    <Field {...common} inline={letters <= INLINE_LETTERS}>
      {(described) => (
        <Segments
          label={label}
          value={String(value)}
          options={options}
          describedBy={described['aria-describedby']}
          onChange={(next) => setParameter(name, next)}
        />
      )}
    </Field>
  );
}
