// A paper's own analysis of its hardware, under assumptions that can be changed.

import type { ReactElement } from 'react';
import type { Config, Parameter, Setting } from '../../../wasm/core';
import { ANALYSIS } from '../../designs';
import { useAnswer } from '../../state/answers';
import { setExplore, useProject } from '../../state/project';
import { NumberField } from '../../ui/NumberField';
import { Problems } from '../../ui/Problems';
import { Segments } from '../../ui/Segments';
import { ChartCard } from './parts/ChartCard';
import { SheetCard } from './parts/SheetCard';

function Assumption({
  parameter: { name, label, domain, default: standard },
  given,
}: {
  parameter: Parameter;
  given: Config;
}): ReactElement {
  const { [name]: value = standard, ...others } = given;
  const change = (next: Setting | undefined): void =>
    setExplore({ assumptions: next === undefined ? others : { ...others, [name]: next } });
  if (domain.kind === 'range') return <NumberField label={label} value={Number(value)} onChange={change} />;
  return (
    <div className="labelled">
      <span>{label}</span>
      <Segments label={label} value={String(value)} options={domain.choices} onChange={change} />
    </div>
  );
}

export function AnalysisPage(): ReactElement {
  const given = useProject().explore?.assumptions ?? {};
  const { value, problems, pending } = useAnswer(given, (core, assumptions) => core.analysis(assumptions));
  const labelOf = (field: string): string =>
    value?.parameters.find(({ name }) => name === field)?.label ?? field;
  const faults = value?.problems.map((problem) => ({
    ...problem,
    cause: `${labelOf(problem.field)}: ${problem.cause}`,
  }));
  return (
    <div className="page analysis-page" aria-busy={pending}>
      <section className="card box" aria-label="Assumptions">
        <header className="toolbar">
          <h2>{ANALYSIS.title}</h2>
          <span className="hint">{ANALYSIS.note}</span>
          <button
            type="button"
            className="push"
            disabled={Object.keys(given).length === 0}
            onClick={() => setExplore({ assumptions: undefined })}
          >
            As in the paper
          </button>
        </header>
        <div className="assumptions">
          {value?.parameters.map((parameter) => (
            <Assumption key={parameter.name} parameter={parameter} given={given} />
          ))}
        </div>
        <Problems problems={[...problems, ...(faults ?? [])]} />
      </section>
      {value?.charts.slice(0, 2).map((chart) => (
        <ChartCard key={chart.title} chart={chart} />
      ))}
      {value?.sheets.map((sheet) => (
        <SheetCard key={sheet.title} sheet={sheet} />
      ))}
      {value?.charts.slice(2).map((chart) => (
        <ChartCard key={chart.title} chart={chart} />
      ))}
    </div>
  );
}
