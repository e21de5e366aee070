// The registers by name and value. A row expands to the whole value in both bases.

import { type ReactElement, useState } from 'react';
import type { Breakpoint } from '../../wasm/core';
import { BreakpointToggle } from '../panels/BreakpointToggle';
import {
  bitsOf,
  decimalOf,
  polynomialOf,
  type Reading,
  readSignal,
  shortHex,
  stripOf,
  TOY_WIDTH,
} from '../run/values';
import type { Moment } from '../state/moment';
import { classes } from './marks';
import './registers.css';

function Value({ reading, wide }: { reading: Reading; wide: boolean }): ReactElement {
  const { signal, hex, polynomial, signed } = reading;
  const [path, units] = stripOf(reading);
  if (hex === null) return <span className="value muted">not written yet</span>;
  if (signal.width <= TOY_WIDTH && signal.format !== 'digits') {
    return (
      <span className="value">
        <span className="mono">{decimalOf(reading) ?? bitsOf(hex, signal.width)}</span>
        {polynomial !== null && <span className="polynomial">{polynomialOf(polynomial)}</span>}
      </span>
    );
  }
  return (
    <span className="value">
      <span className="mono">{shortHex(signed ?? hex, wide ? 43 : 9)}</span>
      <svg className="strip" viewBox={`0 0 ${units} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path className="bits" d={path} />
      </svg>
    </span>
  );
}

function Details({
  reading: { signal, held, polynomial },
  basis,
}: {
  reading: Reading;
  basis: string;
}): ReactElement {
  const breakpoint: Breakpoint = { kind: 'change', signal: signal.name };
  return (
    <div className="details">
      <dl>
        <dt>In the Verilog</dt>
        <dd className="mono">{`${signal.name}, ${signal.width} ${signal.width === 1 ? 'bit' : 'bits'}`}</dd>
        <dt>{polynomial === null ? 'Hex' : `As it is held (${basis})`}</dt>
        <dd className="mono">{held ?? 'not written yet'}</dd>
        {polynomial !== null && <dt>{signal.format === 'digits' ? 'Modulo p' : 'In polynomial basis'}</dt>}
        {polynomial !== null && (
          <dd className="mono">
            {signal.width <= TOY_WIDTH && signal.format === 'element'
              ? `${polynomial} = ${polynomialOf(polynomial)}`
              : polynomial}
          </dd>
        )}
      </dl>
      <BreakpointToggle breakpoint={breakpoint}>Stop when it changes</BreakpointToggle>
    </div>
  );
}

export function Registers({
  moment,
  all,
  wide,
}: {
  moment: Moment;
  all: boolean;
  wide: boolean;
}): ReactElement {
  const { report, frame, basis, running, selected } = moment;
  const [open, setOpen] = useState<string>();
  const rows = all ? report.signals.map(({ name }) => [name, name] as const) : report.drawing.registers;
  return (
    <ul className={classes('registers scroller tone-memory', all && 'all')}>
      {rows.map(([name, label]) => {
        const reading = readSignal(report, frame, name, basis);
        const content = frame.scene.contents[name];
        const writer = running ? content?.operation : undefined;
        const tone = moment.routine?.operations[writer ?? -1]?.tone;
        const press = (): void => {
          setOpen(open === name ? undefined : name);
          if (writer !== undefined && (open === name) === (writer === selected)) moment.select(writer);
        };
        return (
          reading && (
            <li
              key={name}
              className={classes(
                tone && `tone-${tone}`,
                content?.live === false && 'dead',
                writer !== undefined && writer === selected && 'selected',
              )}
            >
              <button type="button" aria-expanded={open === name} data-signal={name} onClick={press}>
                <span className="label mono">{label}</span>
                {!all && <span className="name">{reading.hex !== null && content?.name}</span>}
                <Value reading={reading} wide={wide} />
                {!all && (
                  <span className="access">
                    {[content?.read && 'read', content?.written && 'write']
                      .filter(Boolean)
                      .join('+')
                      .replace('read+write', 'r+w')}
                  </span>
                )}
              </button>
              {open === name && <Details reading={reading} basis={report.basis} />}
            </li>
          )
        );
      })}
    </ul>
  );
}
