import type { ReactElement } from 'react';
import type { Knob, Parameter } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import { FitText } from '../FitText';
import { pressable } from '../pressing';
import { baselineAt } from '../Svg';

const FONT = 12;

/** What it takes to change a machine on its drawing. */
export interface Tuning {
  parameters: Parameter[];
  onSet: (parameter: string, value: number) => void;
}

interface Props {
  knob: Knob;
  value: number;
  tuning: Tuning | undefined;
}

/** A count of the machine, between a button for one fewer and a button for one more. */
export function KnobMark({ knob: { parameter, label, rect }, value, tuning }: Props): ReactElement {
  const { x, y, width, height } = rect;
  const baseline = baselineAt(y + height / 2, FONT);
  const domain = tuning?.parameters.find(({ name }) => name === parameter)?.domain;
  const button = (next: number, left: number): ReactElement => {
    const isAllowed = domain?.kind === 'range' && domain.min <= next && next <= domain.max;
    const name = `${next < value ? 'Fewer' : 'More'} ${label.toLowerCase()}`;
    return (
      <g
        className={classes('step', !isAllowed && 'spent')}
        {...(isAllowed ? pressable(name, undefined, () => tuning?.onSet(parameter, next)) : {})}
      >
        <rect x={left} y={y} width={height} height={height} rx={6} />
        <text x={left + height / 2} y={baseline} fontSize={14} textAnchor="middle">
          {next < value ? '−' : '+'}
        </text>
      </g>
    );
  };
  return (
    <g className="knob">
      <rect {...rect} rx={6} />
      {button(value - 1, x)}
      <FitText
        text={`${label}: ${value}`}
        size={FONT}
        room={width - 2 * height - 6}
        x={x + width / 2}
        y={baseline}
        textAnchor="middle"
      />
      {button(value + 1, x + width - height)}
    </g>
  );
}
