import type { FoldedDetails } from '../../../wasm/core';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { datapathPanel, digitsPanel, graphPanel, registersPanel, schedulePanel } from '../../panels/machine';
import type { Moment } from '../../state/moment';
import { ChartView } from '../../views/chart/ChartView';
import { Conversions } from './views/Conversions';
import { Partials } from './views/Partials';
import './views/folded.css';

export function foldedLayout(moment: Moment, details: FoldedDetails): Layout {
  const { report, routine, frame } = moment;
  const { curve, config, facts } = report.summary;
  const shape: [number, number] = [Number(config.block), Number(config.word)];
  const { live } = frame.scene;
  const grid: PanelSpec = {
    id: 'grid',
    title: 'Partial products',
    tab: 'Partials',
    heading: <span>{facts[0]?.text} Each cell carries its low word on.</span>,
    render: (size) =>
      live?.design === 'folded' ? (
        <Partials grid={live} details={details} shape={shape} size={size} />
      ) : (
        <p className="placeholder">The first product comes after k is recoded and P is converted.</p>
      ),
  };
  const conversion: PanelSpec = {
    id: 'conversion',
    title: 'Conversion',
    heading: (
      <span>{`The field's ${details.degree} bits move to the top of ${config.capacity}, and fill whole words of ${config.word}.`}</span>
    ),
    render: (size) => <Conversions details={details} size={size} />,
  };
  const shapes: PanelSpec = {
    id: 'shapes',
    title: details.shapes.title,
    tab: 'Shapes',
    footer: <span>{details.shapes.note}</span>,
    render: (size) => <ChartView chart={details.shapes} size={size} />,
  };
  const { title, note, columns, rows } = details.gates;
  const gates: PanelSpec = {
    id: 'gates',
    title,
    tab: 'Gates',
    footer: <span>{note}</span>,
    render: () => (
      <div className="scroller">
        <table className="data gates">
          <thead>
            <tr>
              {columns.map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={columns[column + 1]}>{cell.toLocaleString('en-US')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    ),
  };
  const running = routine && { ...moment, routine };
  return {
    main: [
      slot(298, datapathPanel(moment, `${curve} · ${shape.join(' × ')} bits · capacity ${config.capacity}`)),
      slot(196, grid, conversion, ...(running ? [schedulePanel(running, false)] : [])),
      slot(86, digitsPanel(moment, details.koblitz ? 'τNAF' : 'NAF', 'left')),
    ],
    side: [
      slot(385, ...(running ? [graphPanel(running)] : []), shapes, gates),
      slot(265, registersPanel(moment)),
    ],
  };
}
