// The reduction's crossbar: the product's words on top, wired to the term that is being added.

import type { ReactElement } from 'react';
import type { Product, RsdDetails } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';
import { SignedStrip } from './SignedStrip';

interface Props {
  details: RsdDetails;
  product: Product;
  size: Size;
}

export function Routing({
  details: { terms, width: digits },
  product,
  size: { width, height },
}: Props): ReactElement {
  const count = terms[0]?.words.length ?? 1;
  const distinct = terms.filter((term, index) => term.name !== terms[index - 1]?.name);
  const current = terms[product.term ?? 1];
  const reached =
    product.term === undefined
      ? product.digits
        ? distinct.length
        : 0
      : distinct.findIndex(({ name }) => name === current?.name);
  // The list of all terms stands below the crossbar, or beside it in a low panel.
  const below = height > width * 0.4;
  const bar = below ? { width, height: Math.min(height * 0.5, 340) } : { width: width * 0.6, height };
  const list = below
    ? { x: width * 0.1, y: bar.height, width: width * 0.8, height: height - bar.height }
    : { x: bar.width, y: 0, width: width - bar.width, height };
  const font = Math.max(9, Math.min(bar.width / 56, bar.height / 12, 16));
  const cell = (bar.width - 16) / (2 * count + 1);
  const tall = font * 2.9;
  const top = font * 1.6;
  const bottom = bar.height - font * 4.6;
  const x = (word: number): number => 8 + (2 * count - word) * cell;
  const spelled = (word: number): string | undefined =>
    word === 2 * count
      ? product.digits?.[0]
      : product.digits?.slice(1 + ((2 * count - 1 - word) * digits) / count).slice(0, digits / count);
  const box = (
    name: string,
    column: number,
    y: number,
    source: number | undefined,
    lit: boolean,
  ): ReactElement => {
    const strip = source === undefined ? undefined : spelled(source);
    return (
      <g
        key={column}
        className={classes('operation', lit ? 'tone-multiplier done' : 'tone-memory')}
        transform={`translate(${x(column)} ${y})`}
      >
        <rect className="body" x={1} width={cell - 2} height={tall} rx={3} />
        <text x={cell / 2} y={strip ? font * 1.2 : tall / 2 + font * 0.35}>
          {name}
        </text>
        {strip && <SignedStrip digits={strip} x={3} y={font * 1.6} width={cell - 6} height={font} />}
      </g>
    );
  };
  const pitch = Math.min((list.height - 6) / distinct.length, 34);
  const small = Math.max(8.5, Math.min(pitch * 0.6, 15));
  const column = (list.width - small * 4.4 - 8) / count;
  return (
    <svg
      className="routing"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
      textAnchor="middle"
    >
      <title>The words of the product, and the terms that are made of them</title>
      <text className="muted" x={10} y={font * 1.1} textAnchor="start">
        {`The product: words of ${digits / count} digits, and its extra digit e`}
      </text>
      {Array.from({ length: 2 * count + 1 }, (_, word) =>
        box(
          word === 2 * count ? 'e' : `A${word}`,
          word,
          top,
          word,
          current?.words.some(([, source]) => source === word) ?? false,
        ),
      )}
      {current?.words.map(([name, origin], index) => {
        const source = origin ?? undefined;
        const from = x(source ?? 0) + cell / 2;
        const to = x(count - 1 - index) + cell / 2;
        const middle = (top + tall + bottom) / 2;
        return (
          <g key={String(index)}>
            {source !== undefined && (
              <path
                className="route"
                d={`M${from} ${top + tall}C${from} ${middle} ${to} ${middle} ${to} ${bottom}`}
              />
            )}
            {box(
              name,
              count - 1 - index,
              bottom,
              name.endsWith('e') ? undefined : source,
              source !== undefined,
            )}
          </g>
        );
      })}
      <text
        x={x(count - 1) - 8}
        y={bottom + tall / 2 + font * 0.35}
        textAnchor="end"
        fontWeight={600}
        fontSize={font * 1.2}
      >
        {`${product.term === undefined ? 'For example, ' : ''}${current?.subtracts ? '−' : '+'} ${current?.name}`}
      </text>
      {distinct.map(({ name, subtracts, words }, row) => (
        <g
          key={name}
          className={classes(
            'operation tone-multiplier',
            row < reached && 'done',
            row === reached && product.term !== undefined && 'active',
          )}
          transform={`translate(${list.x + small * 4.4} ${list.y + (list.height - pitch * distinct.length) / 2 + row * pitch})`}
          fontSize={small}
          data-term={name}
        >
          <text x={-5} y={pitch / 2 + small * 0.35} textAnchor="end">
            {`${row === 0 ? '' : subtracts ? '− ' : '+ '}${terms.filter((term) => term.name === name).length > 1 ? '2' : ''}${name}`}
          </text>
          <rect className="body" y={1} width={column * count} height={pitch - 2} rx={2} />
          {words.map(([word], index) => (
            <text
              key={String(index)}
              className="inside"
              x={(index + 0.5) * column}
              y={pitch / 2 + small * 0.35}
            >
              {word === '0' ? '·' : word}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}
