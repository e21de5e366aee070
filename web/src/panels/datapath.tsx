import type { ReactElement } from 'react';
import type { Moment } from '../run/moment';
import { setParameter } from '../state/project';
import { presentForm, useStore } from '../state/store';
import { selectorOf, showFile, useSetting } from '../state/view';
import { Checkbox } from '../ui/Checkbox';
import type { Size } from '../ui/size';
import { Datapath } from '../views/datapath/Datapath';
import { DatapathFrame } from '../views/datapath/Frame';
import type { PanelSpec } from './layout';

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
  const [showsPath] = usePath(moment);
  const parameters = useStore(presentForm)?.parameters ?? [];
  return (
    <DatapathFrame scene={moment.frame.scene} width={size.width}>
      <Datapath
        moment={moment}
        room={size}
        showsPath={showsPath}
        tuning={{ parameters, onSet: setParameter }}
        onSelect={selectorOf(moment)}
        onOpen={showFile}
      />
    </DatapathFrame>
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
