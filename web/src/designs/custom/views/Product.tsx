// A Montgomery product as it forms. Each row is a step: a digit of a, times every limb of b. The multiplier holds only
// a window of columns, which moves up a digit in each step. What the window leaves behind comes back into it, scaled.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import type { Columns, Forming } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { Svg } from '../../../views/Svg';

const MARGIN = 6;
const HEAD = 33;
/** Below the rows: the columns, the folds, and their labels. */
const FOOT = 118;
const BARS = 38;

interface Props {
  columns: Columns;
  product: Forming | undefined;
  /** What each column holds, lowest first. */
  sums: bigint[];
  size: Size;
}

interface Geometry {
  /** The left edge of the place with a weight of 2^(radix·place). The lowest is at the right, as in a long product. */
  leftOf: (place: number) => number;
  cell: number;
  row: number;
}

function Rows({
  columns: { limbs, digit },
  done,
  leftOf,
  cell,
  row,
}: Geometry & { columns: Columns; done: number }): ReactElement[] {
  return range(limbs).map((limbOfA) => {
    const step = Math.floor(limbOfA / digit) + 1;
    return (
      <g key={limbOfA} className={classes('partial', step < done && 'added', step === done && 'newest')}>
        {range(limbs).map((limbOfB) => (
          <rect
            key={limbOfB}
            x={leftOf(limbOfA + limbOfB) + 0.5}
            y={HEAD + limbOfA * row + 0.5}
            width={cell - 1}
            height={row - 1}
          />
        ))}
      </g>
    );
  });
}

/** Each column as a bar, whose height is the bits that it holds. */
function Sums({
  columns,
  sums,
  lowest,
  top,
  leftOf,
  cell,
}: Geometry & Pick<Props, 'columns' | 'sums'> & { lowest: number; top: number }): ReactElement[] {
  return sums.map((sum, column) => {
    const bits = sum === 0n ? 0 : (sum < 0n ? -sum : sum).toString(2).length;
    const height = (BARS * bits) / columns.bits;
    const x = leftOf(lowest + column) + 0.5;
    return (
      <g key={String(column)} className={classes('column', column < columns.digit && 'falling')}>
        <title>{`Column ${column}: ${sum}`}</title>
        <rect className="room" x={x} y={top} width={cell - 1} height={BARS} />
        <rect className="held" x={x} y={top + BARS - height} width={cell - 1} height={height} />
      </g>
    );
  });
}

function progressOf(product: Forming | undefined, steps: number): string {
  if (!product) return 'The columns are idle.';
  if (product.whole) return `${product.text}: whole but for its carries`;
  return `${product.text}: ${product.steps} of ${steps} steps have arrived`;
}

export function Product({ columns, product, sums, size }: Props): ReactElement {
  const { limbs, digit, radix, folds } = columns;
  const steps = Math.ceil(limbs / digit);
  const places = steps * digit + sums.length;
  const room = size.width - 2 * MARGIN;
  const cell = room / places;
  const row = Math.min(cell * 1.6, 44, Math.max((size.height - HEAD - FOOT) / limbs, 2));
  const geometry = { cell, row, leftOf: (place: number) => size.width - MARGIN - (place + 1) * cell };
  const { leftOf } = geometry;

  const lowest = (product?.shifts ?? 0) * digit;
  const top = HEAD + limbs * row + 8;
  const rail = top + BARS + 12;
  const middleOf = (column: number): number => leftOf(lowest + column) + cell / 2;
  const landings = range(limbs).filter((column) => folds[column] !== 'nothing');
  const products = folds.filter((kind) => kind === 'product').length;
  const cost =
    products === 0
      ? 'p is sparse, so shifts do that.'
      : 'A filled dot takes DSP blocks, and a ring only shifts.';
  const notes = [
    'The bars are the columns, by the bits that they hold.',
    `What falls off at the right returns, times 2^−${2 * radix * digit} mod p.`,
    cost,
  ];
  return (
    <Svg className="product tone-multiplier" title="A Montgomery product as it forms" size={size}>
      <FitText text={progressOf(product, steps)} size={12} room={room} x={MARGIN} y={12} bold />
      <FitText
        className="muted"
        text={`A row is a limb of a times the ${limbs} limbs of b.`}
        size={11}
        room={room}
        x={MARGIN}
        y={25}
      />
      <rect
        className="window"
        x={leftOf(lowest + sums.length - 1)}
        y={HEAD - 1}
        width={sums.length * cell}
        height={top + BARS - HEAD + 3}
        rx={3}
      />
      <Rows columns={columns} done={product?.steps ?? 0} {...geometry} />
      <Sums columns={columns} sums={sums} lowest={lowest} top={top} {...geometry} />
      <g className="fold">
        <path d={`M${middleOf(0)} ${top + BARS}V${rail}H${middleOf(landings.at(-1) ?? 0)}`} />
        {landings.map((column) => (
          <g key={column}>
            <path d={`M${middleOf(column)} ${rail}V${top + BARS + 2}`} />
            <circle
              className={folds[column]}
              cx={middleOf(column)}
              cy={rail}
              r={Math.min(cell / 2 - 0.5, 3.5)}
            />
          </g>
        ))}
      </g>
      {notes.map((text, line) => (
        <FitText
          key={text}
          className="muted"
          text={text}
          size={11}
          room={room}
          x={MARGIN}
          y={rail + 19 + 14 * line}
        />
      ))}
    </Svg>
  );
}
