// Choosing the design, the curve and a preset.

import { groups } from 'd3-array';
import type { ReactElement } from 'react';
import type { CurveEntry, CurveKind, DesignEntry, Preset } from '../../../wasm/core';
import { isLocked, modeOf } from '../../state/course';
import { applyPreset, chooseCurve, chooseDesign, curveOf, presetOf } from '../../state/hardware';
import { useStore } from '../../state/store';

/** The value of the option that asks for a curve of the user's own. */
const DEFINE = '';

const CURVE_GROUPS: Record<CurveKind, string> = {
  namedBinary: 'Binary',
  namedPrime: 'Prime',
  montgomery: 'Montgomery',
  ownBinary: 'Binary, further',
  ownPrime: 'Own',
};

/** The curves that some design runs on, in groups. Only a toy has no name in a standard. */
function groupCurves(curves: CurveEntry[], designs: DesignEntry[]): [string, CurveEntry[]][] {
  const offered = curves.filter(({ name }) => designs.some((design) => design.curves.includes(name)));
  const real = offered.filter(({ sec }) => sec !== undefined);
  const toys = offered.filter(({ sec }) => sec === undefined);
  return [...groups(real, ({ kind }) => CURVE_GROUPS[kind]), ['Toys', toys]];
}

function DesignChooser({ designs, design }: { designs: DesignEntry[]; design: string }): ReactElement {
  const known = designs.some(({ about }) => about.name === design);
  return (
    <label>
      <span>Design</span>
      <select value={design} onChange={({ target }) => chooseDesign(target.value)}>
        {!known && <option>{design}</option>}
        {designs.map(({ about }) => (
          <option key={about.name} value={about.name}>
            {about.title}
          </option>
        ))}
      </select>
    </label>
  );
}

function CurveChooser({ onDefine }: { onDefine: () => void }): ReactElement {
  const { designs = [], curves = [] } = useStore((store) => store.catalog) ?? {};
  const grouped = groupCurves(curves, designs);
  const curve = useStore(curveOf);
  const known = grouped.some(([, members]) => members.some(({ name }) => name === curve));
  return (
    <label>
      <span>Curve</span>
      <select
        value={curve}
        onChange={({ target }) => (target.value === DEFINE ? onDefine() : chooseCurve(target.value))}
      >
        {!known && <option value={curve}>{curve.includes('=') ? 'Own' : curve}</option>}
        {grouped.map(([label, members]) => (
          <optgroup key={label} label={label}>
            {members.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
        <option value={DEFINE}>Define…</option>
      </select>
    </label>
  );
}

function PresetChooser({ presets, design }: { presets: Preset[]; design: string }): ReactElement {
  const current = useStore(presetOf);
  const choose = (index: number): void => {
    const chosen = presets[index];
    if (chosen) applyPreset(design, chosen);
  };
  return (
    <label>
      <span>Preset</span>
      <select value={current} onChange={({ target }) => choose(Number(target.value))}>
        {current < 0 && <option value={-1}>Your own</option>}
        {presets.map(({ title }, index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Choosers({ onDefine }: { onDefine: () => void }): ReactElement {
  const designs = useStore((store) => store.catalog?.designs) ?? [];
  const design = useStore((store) => store.project?.design ?? '');
  const locked = useStore((store) => isLocked(store, 'design') || modeOf(store) === 'learn');
  const presets = designs.find(({ about }) => about.name === design)?.presets ?? [];
  return (
    <fieldset className="choosers" aria-label="Hardware" disabled={locked}>
      <DesignChooser designs={designs} design={design} />
      <CurveChooser onDefine={onDefine} />
      <PresetChooser presets={presets} design={design} />
    </fieldset>
  );
}
