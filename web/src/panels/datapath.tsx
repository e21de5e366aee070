import type { Moment } from '../run/moment';
import { selectorOf, showFile } from '../state/view';
import { Datapath } from '../views/datapath/Datapath';
import type { PanelSpec } from './layout';

/** `subject` says which hardware it is. */
export function datapathPanel(moment: Moment, subject: string): PanelSpec {
  return {
    id: 'datapath',
    title: 'Datapath',
    heading: <span>{subject}</span>,
    render: () => <Datapath moment={moment} onSelect={selectorOf(moment)} onOpen={showFile} />,
  };
}
