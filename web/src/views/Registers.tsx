// The registers by name and value. A row expands to the whole value in both bases.

import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { amount } from '../../shared/format';
import type { Content } from '../../wasm/core';
import type { Moment } from '../run/moment';
import type { SignalValue } from '../run/values';
import { bitsOf, decimalOf, polynomialOf, readSignal, shortHex, TOY_WIDTH } from '../run/values';
import { classes } from '../ui/classes';
import { stripOf } from './strips';
import './registers.css';

/** A toy's element as one would write it. */
function spelled({ isResidue }: SignalValue, hex: string): string {
  return isResidue ? String(BigInt(`0x${hex}`)) : polynomialOf(hex);
}

function Value({ value, wide }: { value: SignalValue; wide: boolean }): ReactElement {
  const { signal, hex, polynomial, signed } = value;
  if (hex === null) return <span className="value muted">not written yet</span>;
  if (signal.width <= TOY_WIDTH && signal.format !== 'digits') {
    return (
      <span className="value">
        <span className="mono">{decimalOf(value) ?? bitsOf(hex, signal.width)}</span>
        {polynomial !== null && <span className="polynomial">{spelled(value, polynomial)}</span>}
      </span>
    );
  }
  const { path, units } = stripOf(value);
  return (
    <span className="value">
      <span className="mono">{shortHex(signed ?? hex, wide ? 43 : 9)}</span>
      <svg className="strip" viewBox={`0 0 ${units} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path className="bits" d={path} />
      </svg>
    </span>
  );
}

function WholeValue({ value, basis }: { value: SignalValue; basis: string }): ReactElement {
  const { signal, held, polynomial } = value;
  const isToyElement = signal.width <= TOY_WIDTH && signal.format === 'element';
  return (
    <dl>
      <dt>In the Verilog</dt>
      <dd className="mono">{`${signal.name}, ${amount(signal.width, 'bit')}`}</dd>
      <dt>{polynomial === null ? 'Hex' : `As it is held (${basis})`}</dt>
      <dd className="mono">{held ?? 'not written yet'}</dd>
      {polynomial !== null && (
        <>
          <dt>{value.isResidue ? 'Modulo p' : 'In polynomial basis'}</dt>
          <dd className="mono">
            {isToyElement ? `${polynomial} = ${spelled(value, polynomial)}` : polynomial}
          </dd>
        </>
      )}
    </dl>
  );
}

function accessOf(content: Content | undefined): string {
  if (content?.read) return content.written ? 'r+w' : 'read';
  return content?.written ? 'write' : '';
}

interface Props {
  moment: Moment;
  /** Whether to list every signal, and not only the design's main registers. */
  all: boolean;
  wide: boolean;
  /** Toggles the selection of an operation. */
  onSelect: (operation: number) => void;
  /** What an expanded row offers to do with its signal. */
  actions: (signal: string) => ReactNode;
}

export function Registers({ moment, all, wide, onSelect, actions }: Props): ReactElement {
  const { report, frame, basis, running, selected } = moment;
  const [expandedName, setExpandedName] = useState<string>();
  const rows = all ? report.signals.map(({ name }) => [name, name] as const) : report.drawing.registers;
  return (
    <ul className={classes('registers scroller tone-memory', all && 'all')}>
      {rows.map(([name, label]) => {
        const value = readSignal(report, frame, name, basis);
        if (!value) return null;
        const content = frame.scene.contents[name];
        const writer = running ? content?.operation : undefined;
        const tone = moment.routine?.operations[writer ?? -1]?.tone;
        const expanded = name === expandedName;
        const writerSelected = writer !== undefined && writer === selected;
        // Expanding a row selects the operation that wrote it, and closing it deselects that.
        const press = (): void => {
          setExpandedName(expanded ? undefined : name);
          if (writer !== undefined && expanded === writerSelected) onSelect(writer);
        };
        return (
          <li
            key={name}
            className={classes(
              tone && `tone-${tone}`,
              content?.live === false && 'dead',
              writerSelected && 'selected',
            )}
          >
            <button type="button" aria-expanded={expanded} data-signal={name} onClick={press}>
              <span className="label mono">{label}</span>
              {!all && <span className="name">{value.hex !== null && content?.name}</span>}
              <Value value={value} wide={wide} />
              {!all && <span className="access">{accessOf(content)}</span>}
            </button>
            {expanded && (
              <div className="details">
                <WholeValue value={value} basis={report.basis} />
                {actions(name)}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
