// The list of designs on the app's side: each one's arrangement of views.

import type { Moment } from '../state/moment';
import type { Layout } from '../workbench/layout';
import { converterLayout } from './converter/layout';
import { ecmLayout } from './ecm/layout';
import { fapLayout } from './fap/layout';

export function layoutOf(moment: Moment): Layout {
  const { details } = moment.report;
  switch (details.design) {
    case 'fap':
      return fapLayout(moment, details);
    case 'converter':
      return converterLayout(moment, details);
    case 'ecm':
      return ecmLayout(moment, details);
  }
}
