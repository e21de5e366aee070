import { type ReactElement, useEffect, useRef } from 'react';
import type { Moment } from '../run/moment';
import { setParameter } from '../state/project';
import { presentForm, useStore } from '../state/store';
import { selectorOf, showFile, useSetting } from '../state/view';
import { Checkbox } from '../ui/Checkbox';
import type { Size } from '../ui/size';
import { Datapath } from '../views/datapath/Datapath';
import type { PanelSpec } from './layout';

/** The units that are at work, in the order of interest. The memory and the control nearly always are. */
const WORKING = [
  '.block.active:is(.tone-multiplier, .tone-divider)',
  '.block.active:is(.tone-adder, .tone-squarer)',
  '.block.active.tone-converter',
  '.block.active',
];

/** On a phone the drawing is wider than its frame. This scrolls to a unit that works, unless one is in sight. */
function showWorkingUnit(frame: Element): void {
  const bounds = frame.getBoundingClientRect();
  const found = WORKING.map((selector) => [...frame.querySelectorAll(selector)]);
  const units = found.find((some) => some.length > 0)?.map((unit) => unit.getBoundingClientRect()) ?? [];
  const isInSight = ({ left, right, top, bottom }: DOMRect): boolean =>
    left >= bounds.left && right <= bounds.right && top >= bounds.top && bottom <= bounds.bottom;
  const [first] = units;
  if (!first || units.some(isInSight)) return;
  const across = (first.left + first.right - bounds.left - bounds.right) / 2;
  const down = (first.top + first.bottom - bounds.top - bounds.bottom) / 2;
  frame.scrollBy(across, down);
}

/** Whether the critical path is drawn, and how to change that. Only a core that was routed has one. */
function usePath({ report }: Moment): [boolean, (isShown: boolean) => void] {
  const [setting, set] = useSetting('critical-path', 'hidden');
  return [
    setting === 'shown' && report.criticalPath.length > 0,
    (isShown) => set(isShown ? 'shown' : 'hidden'),
  ];
}

function Heading({ moment, subject }: { moment: Moment; subject: string }): ReactElement {
  const [showsPath, showPath] = usePath(moment);
  const { criticalPath, drawing, summary } = moment.report;
  const titles = criticalPath.map((id) => drawing.blocks.find((block) => block.id === id)?.title);
  const nanoseconds = (1000 / summary.clock.megahertz).toFixed(1);
  const way = titles.length > 1 ? titles.join(' → ') : `within ${titles[0]}`;
  return (
    <>
      <span>{showsPath ? `${nanoseconds} ns, routed: ${way}` : subject}</span>
      {criticalPath.length > 0 && (
        <Checkbox checked={showsPath} onChange={showPath}>
          Critical path
        </Checkbox>
      )}
    </>
  );
}

function FollowedDatapath({ moment, size }: { moment: Moment; size: Size }): ReactElement {
  const { width } = size;
  const [showsPath] = usePath(moment);
  const parameters = useStore(presentForm)?.parameters ?? [];
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Measuring costs a layout in every cycle, so a drawing that has room is left alone.
    if (frame.current && moment.frame && width < 760) showWorkingUnit(frame.current);
  }, [moment.frame, width]);
  return (
    <div ref={frame} className="datapath-frame">
      <Datapath
        moment={moment}
        room={size}
        showsPath={showsPath}
        tuning={{ parameters, onSet: setParameter }}
        onSelect={selectorOf(moment)}
        onOpen={showFile}
      />
    </div>
  );
}

/** `subject` says which hardware it is. */
export function datapathPanel(moment: Moment, subject: string): PanelSpec {
  return {
    id: 'datapath',
    title: 'Datapath',
    heading: <Heading moment={moment} subject={subject} />,
    render: (size) => <FollowedDatapath moment={moment} size={size} />,
  };
}
