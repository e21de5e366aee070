// A tour of the workbench, which brings in its parts one by one.

import { type ReactElement, useEffect } from 'react';
import { useStore } from '../../state/store';
import { setView } from '../../state/view';
import './welcome.css';

/** `part` is a CSS selector. On a narrow screen, which has one view at a time, `tab` is shown. */
const STOPS = [
  {
    part: '.panel-datapath',
    tab: 'datapath',
    text: 'This is the machine that you have just watched. A block lights up while it works, and every value is that of a register in the Verilog.',
  },
  {
    part: '.transport, .sentence',
    tab: 'datapath',
    text: 'These move the one cursor that all views follow, and a sentence says what each cycle does. Press Play, or step with the arrow keys.',
  },
  {
    part: '.panel-digits',
    tab: 'digits',
    text: 'The machine works through the digits of k. Click one to go there.',
  },
  {
    part: '.panel-schedule',
    tab: 'schedule',
    text: 'Each point operation is a few field operations. The schedule gives each a unit and a cycle.',
  },
  {
    part: '.column + .column > *',
    tab: 'registers',
    text: 'Here are a product as it forms, and the registers. Rest the pointer on any term or symbol, and it explains itself.',
  },
  {
    part: '.sidebar',
    tab: 'inputs',
    text: 'Change the scalar or the hardware, and everything runs again. Try a second multiplier.',
  },
  {
    part: '.header',
    tab: 'datapath',
    text: 'Choose another design or a real curve, take a lesson under Learn, or download the Verilog that you see.',
  },
];

function goTo(tour: number | undefined): void {
  useStore.setState({ tour });
}

export default function Tour({ stop }: { stop: number }): ReactElement {
  const { part, tab, text } = STOPS[stop] ?? {};
  const later = STOPS.slice(stop + 1).map((other) => other.part);
  useEffect(() => {
    if (document.querySelector('.tabs')?.checkVisibility()) setView({ focus: tab });
  }, [tab]);
  return (
    <section className="card tour" aria-label="Tour">
      <style>{`${part} { outline: 3px solid var(--select); outline-offset: -1px; border-radius: 8px; }`}</style>
      {later.length > 0 && <style>{`${later.join()} { visibility: hidden; }`}</style>}
      <p role="status">{text}</p>
      <span className="muted">{`${stop + 1} of ${STOPS.length}`}</span>
      {later.length > 0 && (
        <button type="button" onClick={() => goTo(undefined)}>
          End the tour
        </button>
      )}
      <button type="button" className="primary" onClick={() => goTo(later.length > 0 ? stop + 1 : undefined)}>
        {later.length > 0 ? 'Next' : 'Done'}
      </button>
    </section>
  );
}
