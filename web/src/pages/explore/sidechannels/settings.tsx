// The settings of a campaign. The link holds them, and the experiments share them.

import type { ReactElement } from 'react';
import { count } from '../../../../shared/format';
import type { Campaign, Offer, Project, Test } from '../../../../wasm/core';
import { useSetting } from '../../../state/view';
import { Checkbox } from '../../../ui/Checkbox';
import { NumberField } from '../../../ui/NumberField';
import { Segments } from '../../../ui/Segments';

export interface ExperimentProps {
  project: Project;
  offer: Offer;
}

export type Counted = Campaign & { traces: number };

export const USUAL_TRACES = 1000;

/** A whole number, or none. A link may hold any text in its place. */
export function useCount(name: string): [number | undefined, (value: number | undefined) => void] {
  const [text, set] = useSetting(name, '');
  return [
    /^\d{1,10}$/.test(text) ? Math.min(Number(text), 1e9) : undefined,
    (value) => set(String(value ?? '')),
  ];
}

interface CountProps {
  name: string;
  label: string;
  /** What holds if it is left empty. */
  usual: number | undefined;
}

export function CountSetting({ name, label, usual }: CountProps): ReactElement {
  const [value, set] = useCount(name);
  return <NumberField label={label} value={value} placeholder={String(usual ?? '')} onChange={set} />;
}

/** The chosen units that this hardware has. None means all. */
function useUnits({ units }: Offer): [string[], (ids: string[]) => void] {
  const [text, set] = useSetting('units', '');
  const listed = text.split(' ');
  return [units.map(({ id }) => id).filter((id) => listed.includes(id)), (ids) => set(ids.join(' '))];
}

export function UnitsSetting({ offer }: { offer: Offer }): ReactElement {
  const [chosen, choose] = useUnits(offer);
  const toggle = (id: string, isOn: boolean): void =>
    choose(isOn ? [...chosen, id] : chosen.filter((other) => other !== id));
  const titles = offer.units.filter(({ id }) => chosen.includes(id)).map(({ title }) => title);
  return (
    <details className="units">
      <summary>Units: {titles.join(', ') || 'all'}</summary>
      <div className="toolbar">
        {offer.units.map(({ id, title, bits }) => (
          <Checkbox key={id} checked={chosen.includes(id)} onChange={(isOn) => toggle(id, isOn)}>
            {title} ({count(bits)} bits)
          </Checkbox>
        ))}
      </div>
    </details>
  );
}

function useModel(): ['distance' | 'weight', (model: string) => void] {
  const [model, set] = useSetting('model', 'distance');
  return [model === 'weight' ? model : 'distance', set];
}

const MODELS = [
  { value: 'distance', label: 'Bits that change' },
  { value: 'weight', label: 'Bits that are 1' },
];

/** What every experiment with a probe has. `noise` is that of the campaign, once it is known. */
export function ProbeSettings({ noise }: { noise: number | undefined }): ReactElement {
  const [model, setModel] = useModel();
  return (
    <>
      <CountSetting name="noise" label="Noise σ" usual={noise} />
      <CountSetting name="key-bits" label="Key bits" usual={32} />
      <CountSetting name="seed" label="Seed" usual={1} />
      <Segments label="What is counted" value={model} options={MODELS} onChange={setModel} />
    </>
  );
}

export function useCampaignSettings(test: Test, offer: Offer): Counted {
  const [traces = USUAL_TRACES] = useCount('traces');
  const [noise] = useCount('noise');
  const [bits] = useCount('key-bits');
  const [seed] = useCount('seed');
  const [model] = useModel();
  const [units] = useUnits(offer);
  return { test, traces, noise, bits, seed, model, units };
}
