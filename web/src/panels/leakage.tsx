// The leakage's place among the views, and under the timeline.

import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { explain } from '../../shared/problems';
import type { Reading, Report } from '../../wasm/core';
import type { Moment } from '../run/moment';
import { seek } from '../state/player';
import { useRecorder, useRecording } from '../state/recording';
import { useView } from '../state/store';
import { setView, useZoom } from '../state/view';
import { Busy } from '../ui/Busy';
import { Checkbox } from '../ui/Checkbox';
import { IconButton } from '../ui/Icon';
import type { Size } from '../ui/size';
import { useSize } from '../ui/size';
import { LeakageOverview } from '../views/leakage/Overview';
import { LeakageTrace } from '../views/leakage/Trace';
import type { Layout, PanelSpec } from './layout';
import { slot } from './layout';

const NO_READINGS: Reading[] = [];

function useTraceZoom(): [number, (steps: number) => void] {
  return useZoom('leakageZoom', -7, 12);
}

function useReadsKey(): boolean {
  return useView('leakage') === 'key';
}

/** What was read of the key, while that is asked for. */
function useReadings(): Reading[] {
  const { readings = NO_READINGS } = useRecording();
  return useReadsKey() ? readings : NO_READINGS;
}

function Controls(): ReactElement {
  const [, zoomBy] = useTraceZoom();
  return (
    <>
      <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(-1)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(1)} />
      <Checkbox
        checked={useReadsKey()}
        onChange={(checked) => setView({ leakage: checked ? 'key' : 'trace' })}
      >
        Read the key
      </Checkbox>
    </>
  );
}

/** The number that the first method to succeed has read. */
function RecoveredKey(): ReactElement | null {
  const reading = useReadings().find(({ right, total, key }) => key && total > 0 && right === total);
  if (!reading) return null;
  return (
    <span className="recovered" data-testid="recovered">
      Recovered {reading.guess.title.toLowerCase()}: <b className="mono">k = 0x{reading.key}</b>
    </span>
  );
}

function RecordedTrace({ moment, size }: { moment: Moment; size: Size }): ReactElement {
  const { toggles, progress, problem } = useRecording();
  const readings = useReadings();
  const [zoom] = useTraceZoom();
  if (problem) return <p className="placeholder">{explain(problem)}</p>;
  if (!toggles || progress !== undefined) {
    // If only the reading is given up, the toggles stay.
    const cancel = (): void => setView({ leakage: toggles && 'trace', focus: undefined });
    return (
      <p className="placeholder">
        <Busy text="Counting the toggles" share={progress ?? 0} onCancel={cancel} />
      </p>
    );
  }
  return (
    <LeakageTrace
      moment={moment}
      toggles={toggles}
      readings={readings}
      zoom={zoom}
      size={size}
      onSeek={seek}
    />
  );
}

/** The strip under the timeline. It is there whenever the leakage is shown, so it runs the recorder. */
export function LeakageStrip({ report }: { report: Report }): ReactElement {
  useRecorder(useReadsKey());
  const { toggles } = useRecording();
  const readings = useReadings();
  const [measure, size] = useSize();
  return (
    <div
      ref={measure}
      className="lane"
      title="Register bits toggled in each cycle: a model, not a measurement"
    >
      <LeakageOverview report={report} toggles={toggles} readings={readings} width={size?.width ?? 0} />
    </div>
  );
}

export function leakagePanel(moment: Moment): PanelSpec {
  return {
    id: 'leakage',
    title: 'Leakage',
    heading: <Controls />,
    footer: <RecoveredKey />,
    render: (size) => <RecordedTrace moment={moment} size={size} />,
  };
}

/** The leakage takes the room of the views below the sentence. The first of those stay as its tabs. */
export function withLeakage({ main: [first, ...below], side }: Layout, moment: Moment): Layout {
  if (!first) return { main: [], side };
  const share = sum(below, (other) => other.share);
  const tabs = below[0]?.panels ?? [];
  return { main: [first, slot(share, leakagePanel(moment), ...tabs)], side };
}
