// Järvinen and Skyttä's analysis of the FAP, under assumptions that can be changed.

import type { ReactElement } from 'react';
import type { Config, Parameter, Setting } from '../../../wasm/core';
import { Plot } from '../../panels/ChartCard';
import { setExplore } from '../../state/actions';
import { useAnswer, useProject } from '../../state/answers';
import { Segments } from '../../ui/Segments';
import { NumberField, Problems, SheetCard } from './parts';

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
  const faults = value?.problems.map((problem) => ({
    ...problem,
    cause: `${value.parameters.find(({ name }) => name === problem.field)?.label ?? problem.field}: ${problem.cause}`,
  }));
  return (
    <div className="page analysis-page" aria-busy={pending}>
      <section className="card box" aria-label="Assumptions">
        <header className="toolbar">
          <h2>Järvinen and Skyttä's model of the FAP</h2>
          <span className="hint">
            Everything here is estimated by the paper's formulas, unless it is marked as published. Areas are
            Stratix II ALMs.
          </span>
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
        <Plot key={chart.title} chart={chart} />
      ))}
      {value?.sheets.map((sheet) => (
        <SheetCard key={sheet.title} sheet={sheet} />
      ))}
      {value?.charts.slice(2).map((chart) => (
        <Plot key={chart.title} chart={chart} />
      ))}
    </div>
  );
}
