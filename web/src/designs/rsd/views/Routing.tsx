// The reduction's crossbar: the product's words on top, wired to the term that is being added.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { Product, Rect, Routed, RsdDetails } from '../../../../wasm/core';
import type { Stage } from '../../../run/moment';
import { stageAt } from '../../../run/moment';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { baselineAt, Svg, translate } from '../../../views/Svg';
import { SignedStrip } from './SignedStrip';

interface Props {
  details: RsdDetails;
  product: Product;
  size: Size;
}

/** Before the reduction reaches its terms, the second is shown as an example. */
function shownTerm({ details, product }: Props): Routed | undefined {
  return details.terms[product.term ?? 1];
}

function wordsOfTerm({ terms }: RsdDetails): number {
  return terms[0]?.words.length ?? 1;
}

/** The digits of one of the product's words, once it is known. The highest word is the one extra digit. */
function digitsOfWord({ details, product }: Props, word: number): string | undefined {
  const words = 2 * wordsOfTerm(details);
  if (word === words) return product.digits?.[0];
  const length = (2 * details.width) / words;
  const start = 1 + (words - 1 - word) * length;
  return product.digits?.slice(start, start + length);
}

interface WordProps {
  name: string;
  digits: string | undefined;
  lit: boolean;
  rect: Rect;
  font: number;
}

function Word({ name, digits, lit, rect: { x, y, width, height }, font }: WordProps): ReactElement {
  return (
    <g
      className={classes('operation', lit ? 'tone-multiplier done' : 'tone-memory')}
      transform={translate(x, y)}
    >
      <rect className="body" x={1} width={width - 2} height={height} rx={3} />
      <text x={width / 2} y={digits ? font * 1.2 : baselineAt(height / 2, font)}>
        {name}
      </text>
      {digits && <SignedStrip digits={digits} x={3} y={font * 1.6} width={width - 6} height={font} />}
    </g>
  );
}

function Crossbar({ font, ...props }: Props & { font: number }): ReactElement {
  const { details, product, size } = props;
  const term = shownTerm(props);
  const words = wordsOfTerm(details);
  const extra = 2 * words;
  const cell = (size.width - 16) / (extra + 1);
  const tall = font * 2.9;
  const top = font * 1.6;
  const bottom = size.height - font * 4.6;
  const x = (word: number): number => 8 + (extra - word) * cell;
  const rectOf = (word: number, y: number): Rect => ({ x: x(word), y, width: cell, height: tall });
  const wire = (source: number, sink: number): string => {
    const from = x(source) + cell / 2;
    const to = x(sink) + cell / 2;
    const middle = (top + tall + bottom) / 2;
    return `M${from} ${top + tall}C${from} ${middle} ${to} ${middle} ${to} ${bottom}`;
  };
  const lead = product.term === undefined ? 'For example, ' : '';
  return (
    <>
      <text className="muted" x={10} y={font * 1.1} textAnchor="start">
        {`The product: words of ${details.width / words} digits, and its extra digit e`}
      </text>
      {range(extra + 1).map((word) => (
        <Word
          key={word}
          name={word === extra ? 'e' : `A${word}`}
          digits={digitsOfWord(props, word)}
          lit={term?.words.some(([, source]) => source === word) ?? false}
          rect={rectOf(word, top)}
          font={font}
        />
      ))}
      {term?.words.map(([name, source], index) => {
        const word = words - 1 - index;
        const digits = source === null || name.endsWith('e') ? undefined : digitsOfWord(props, source);
        return (
          <g key={word}>
            {source !== null && <path className="route" d={wire(source, word)} />}
            <Word name={name} digits={digits} lit={source !== null} rect={rectOf(word, bottom)} font={font} />
          </g>
        );
      })}
      <text
        x={x(words - 1) - 8}
        y={baselineAt(bottom + tall / 2, font)}
        textAnchor="end"
        fontWeight={600}
        fontSize={font * 1.2}
      >
        {`${lead}${term?.subtracts ? '−' : '+'} ${term?.name}`}
      </text>
    </>
  );
}

/** All the terms, with those that have been added. One that is added twice has one row. */
function TermList({ rect, ...props }: Props & { rect: Rect }): ReactElement[] {
  const { details, product } = props;
  const distinct = details.terms.filter(({ name }, index) => name !== details.terms[index - 1]?.name);
  const current = distinct.findIndex(({ name }) => name === shownTerm(props)?.name);
  const stageOf = (row: number): Stage => {
    if (product.term !== undefined) return stageAt(current, row);
    return product.digits ? 'done' : 'pending';
  };
  const labelOf = ({ name, subtracts }: Routed, row: number): string => {
    const sign = subtracts ? '− ' : '+ ';
    const twice = details.terms.filter((term) => term.name === name).length > 1;
    return `${row === 0 ? '' : sign}${twice ? '2' : ''}${name}`;
  };

  const pitch = Math.min((rect.height - 6) / distinct.length, 34);
  const font = clamp(pitch * 0.6, 11, 15);
  const labels = font * 4.4;
  const width = rect.width - labels - 8;
  const cell = width / wordsOfTerm(details);
  const top = rect.y + (rect.height - pitch * distinct.length) / 2;
  const baseline = baselineAt(pitch / 2, font);
  return distinct.map((term, row) => (
    <g
      key={term.name}
      className={classes('operation tone-multiplier', stageOf(row))}
      transform={translate(rect.x + labels, top + row * pitch)}
      fontSize={font}
      data-term={term.name}
    >
      <text x={-5} y={baseline} textAnchor="end">
        {labelOf(term, row)}
      </text>
      <rect className="body" y={1} width={width} height={pitch - 2} rx={2} />
      {term.words.map(([word], index) => (
        <text key={String(index)} className="inside" x={(index + 0.5) * cell} y={baseline}>
          {word === '0' ? '·' : word}
        </text>
      ))}
    </g>
  ));
}

export function Routing(props: Props): ReactElement {
  const { width, height } = props.size;
  // The list of all terms stands below the crossbar, or beside it in a low panel.
  const below = height > width * 0.4;
  const crossbar = below ? { width, height: Math.min(height * 0.5, 340) } : { width: width * 0.6, height };
  const list = below
    ? { x: width * 0.1, y: crossbar.height, width: width * 0.8, height: height - crossbar.height }
    : { x: crossbar.width, y: 0, width: width - crossbar.width, height };
  const font = clamp(Math.min(crossbar.width / 56, crossbar.height / 12), 11, 16);
  return (
    <Svg
      className="routing"
      title="The words of the product, and the terms that are made of them"
      size={props.size}
      fontSize={font}
      textAnchor="middle"
    >
      <Crossbar {...props} size={crossbar} font={font} />
      <TermList {...props} rect={list} />
    </Svg>
  );
}
