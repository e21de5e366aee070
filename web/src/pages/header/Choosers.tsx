// Choosing the design, the curve and a preset.

import type { ReactElement } from 'react';
import type { Config, CurveEntry, DesignEntry, Preset } from '../../../wasm/core';
import { isLocked, modeOf } from '../../state/course';
import { applyPreset, chooseCurve, chooseDesign } from '../../state/hardware';
import type { Store } from '../../state/store';
import { useStore } from '../../state/store';

/** The value of the option that asks for a curve of the user's own. */
const DEFINE = '';

const CURVE_GROUPS: Record<string, (curve: CurveEntry) => boolean> = {
  'NIST, binary': ({ sec, prime }) => sec !== undefined && !prime,
  'NIST, prime': ({ sec, prime }) => sec !== undefined && prime,
  Toys: ({ sec }) => sec === undefined,
};

/** The curve under its catalog name, once the core has read it. */
function curveOf({ project, form, pending }: Store): string | undefined {
  return pending ? project?.curve : (form?.curve ?? project?.curve);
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

function CurveChooser({ curves, onDefine }: { curves: CurveEntry[]; onDefine: () => void }): ReactElement {
  const curve = useStore(curveOf);
  const known = curves.some(({ name }) => name === curve);
  return (
    <label>
      <span>Curve</span>
      <select
        value={curve}
        onChange={({ target }) => (target.value === DEFINE ? onDefine() : chooseCurve(target.value))}
      >
        {!known && <option value={curve}>{curve?.includes('=') ? 'Own' : curve}</option>}
        {Object.entries(CURVE_GROUPS).map(([label, belongs]) => (
          <optgroup key={label} label={label}>
            {curves.filter(belongs).map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
        <option value={DEFINE}>Define…</option>
      </select>
    </label>
  );
}

function isOnPreset(store: Store, { curve, parameters, scalar }: Preset): boolean {
  const { project } = store;
  const canonical = (config: Config = {}): string => Object.entries(config).sort().join();
  const sameHardware = curve === curveOf(store) && canonical(parameters) === canonical(project?.parameters);
  return sameHardware && scalar === project?.scalar && !project?.point;
}

function PresetChooser({ presets, design }: { presets: Preset[]; design: string }): ReactElement {
  const current = useStore((store) => presets.findIndex((preset) => isOnPreset(store, preset)));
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
  const { designs = [], curves = [] } = useStore((store) => store.catalog) ?? {};
  const design = useStore((store) => store.project?.design ?? '');
  const locked = useStore((store) => isLocked(store, 'design') || modeOf(store) === 'learn');
  const presets = designs.find(({ about }) => about.name === design)?.presets ?? [];
  return (
    <fieldset className="choosers" aria-label="Hardware" disabled={locked}>
      <DesignChooser designs={designs} design={design} />
      <CurveChooser curves={curves} onDefine={onDefine} />
      <PresetChooser presets={presets} design={design} />
    </fieldset>
  );
}
