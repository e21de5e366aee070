// Every point of a toy curve, and the step of the group law that leads to kP.

import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import type { CurvePlot } from '../../wasm/core';
import { edit } from '../state/actions';
import type { Size } from '../ui/size';
import { classes, FitText } from './marks';
import './field.css';

type Pair = [number, number];

export default function Points({
  plot: { size: field, points, multiples, multiple, line },
  size: { width, height },
}: {
  plot: CurvePlot;
  size: Size;
}): ReactElement {
  const beside = width > 1.15 * height;
  const font = Math.max(10.5, Math.min(15, Math.min(width, height) / 32));
  const left = font * 3.4;
  const top = font * 1.2;
  const side = Math.min(
    width - left - (beside ? font * 13 : font * 2),
    height - top - font * (beside ? 2 : 8.4),
  );
  const x = scaleLinear([-1, field], [0, side]);
  const y = scaleLinear([-1, field], [side, 0]);
  const radius = Math.max(2, Math.min(side / field / 2.6, 7));
  const name = (k: number): string => (k === 1 ? 'P' : `${k}P`);
  const base = multiples[0];
  const before = multiples[multiple - 2];
  const sum = multiples[multiple - 1];
  const opposite = before && multiples[multiples.length - multiple];
  const marked: [string, Pair | undefined, string][] = [
    ['P', base, 'tone-multiplier'],
    [name(multiple - 1), multiple > 2 ? before : undefined, 'tone-multiplier'],
    [`−${name(multiple)}`, opposite, 'tone-control'],
    [name(multiple), multiple > 1 ? sum : undefined, 'tone-adder'],
  ];
  const key: [string, string][] = [
    ['', `${points.length} points, and infinity`],
    ['point multiple', `${multiples.length} multiples of P`],
    ['point', `${points.length - multiples.length} others`],
    ['line', multiple === 2 ? 'tangent at P' : `line through P and ${name(multiple - 1)}`],
    ['', 'kP is infinity'],
  ];
  const shown = key.filter(
    (_, row) => [true, true, points.length > multiples.length, line.length > 0, multiple === 0][row],
  );
  return (
    <svg className="points" width={width} height={height} viewBox={`0 0 ${width} ${height}`} fontSize={font}>
      <title>The points of the curve. Click a multiple of P to compute it</title>
      <g
        transform={`translate(${left + Math.max(0, (width - left - side - (beside ? font * 14 : font * 2)) / 2)} ${top})`}
      >
        <rect className="track" width={side} height={side} rx={4} />
        {[0, 1, 2, 3]
          .map((quarter) => Math.round((quarter * field) / 4))
          .concat(field - 1)
          .map((tick) => (
            <g key={tick}>
              <text className="muted" x={x(tick)} y={side + font * 1.2} textAnchor="middle">
                {tick === 0 ? 'x = 0' : tick}
              </text>
              <text className="muted" x={-4} y={y(tick) + font * 0.35} textAnchor="end">
                {tick === 0 ? 'y = 0' : tick}
              </text>
            </g>
          ))}
        {line.map(([across, up]) => (
          <rect
            key={across}
            className="line"
            x={x(across) - radius * 0.45}
            y={y(up) - radius * 0.45}
            width={radius * 0.9}
            height={radius * 0.9}
          />
        ))}
        {sum && opposite && <path className="mirror" d={`M${x(sum[0])} ${y(opposite[1])}V${y(sum[1])}`} />}
        {points.map(([across, up]) => {
          const k = 1 + multiples.findIndex((other) => other[0] === across && other[1] === up);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: typing k does the same from the keyboard.
            <circle
              key={`${across} ${up}`}
              className={classes('point', k > 0 && 'multiple')}
              cx={x(across)}
              cy={y(up)}
              r={radius}
              onClick={() => k > 0 && edit({ scalar: String(k) })}
            >
              <title>{`${k > 0 ? `${name(k)} = ` : ''}(${across}, ${up})`}</title>
            </circle>
          );
        })}
        {marked.map(
          ([label, point, tone], index) =>
            point && (
              <g
                key={tone + label}
                className={`marked inert ${tone}`}
                transform={`translate(${x(point[0])} ${y(point[1])})`}
              >
                <circle r={radius + 2.5} />
                <text
                  x={(index % 2 === 0 ? 1 : -1) * (radius + 5)}
                  y={font * (index < 2 ? -0.3 : 0.9)}
                  textAnchor={index % 2 === 0 ? 'start' : 'end'}
                  fontSize={font * 1.15}
                >
                  {label}
                </text>
              </g>
            ),
        )}
        {shown.map(([kind, text], row) => (
          <g
            key={text}
            transform={
              beside
                ? `translate(${side + font * 1.6} ${font * (1 + 1.6 * row)})`
                : `translate(0 ${side + font * (2.9 + 1.4 * row)})`
            }
          >
            {kind === 'line' && <rect className="line" x={-2} y={-font * 0.5} width={4} height={4} />}
            {kind.startsWith('point') && <circle className={kind} cy={-font * 0.35} r={4} />}
            <FitText
              text={text}
              size={font}
              room={beside ? font * 10.4 : side}
              x={kind ? 9 : -4}
              bold={!kind}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}
