import type { Moment } from '../run/moment';
import { seek } from '../state/player';
import { Digits } from '../views/Digits';
import type { PanelSpec } from './layout';

/** `recoding` names the signed digits, if k has any, and `end` is the one from which they are used. */
export function digitsPanel(moment: Moment, recoding = 'τNAF', end?: string): PanelSpec {
  const { digits, summary } = moment.report;
  const weight = digits.filter(({ value }) => value !== 0).length;
  const heading = summary.digits
    ? `${recoding}: ${digits.length} digits, ${weight} nonzero, used from the ${end ?? 'right'}`
    : `binary: ${digits.length} bits, ${weight} set, used from the ${end ?? 'left'}`;
  return {
    id: 'digits',
    title: 'Digits of k',
    tab: 'Digits',
    heading: <span>{heading}</span>,
    render: (size) => <Digits moment={moment} size={size} onSeek={seek} />,
  };
}
