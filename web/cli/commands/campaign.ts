// `leakage --test`: many noisy traces, and the statistics on them.

import { type Crew, exportTraces, runCampaign } from '../../shared/campaigns';
import { CAVEAT, comparisonSheet, verdictOf } from '../../shared/findings';
import { count, figure } from '../../shared/format';
import { refusal } from '../../shared/problems';
import { formatSheet } from '../../shared/sheets';
import type { Campaign, Findings, Model, Project, Test, Vary } from '../../wasm/core';
import { Bench, planComparison } from '../../wasm/core';
import { protect } from '../files';
import { optionalNumber } from '../options';
import { type Json, percentage, print } from '../print';
import { withCrew } from '../threads/pool';
import { type Output, write } from '../writing';

export interface CampaignOptions {
  test?: Test | 'table';
  traces?: string;
  noise?: string;
  bits?: string;
  skip?: string;
  seed?: string;
  vary?: Vary;
  model?: Model;
  unit?: string[];
  from?: string;
  to?: string;
}

type Options = CampaignOptions & Json & Partial<Output>;
type Counted = Campaign & { traces: number };

/** The tests in which each option means something. */
const TRACING = ['tvla', 'cpa', 'address', 'table'];
const USES: Record<Exclude<keyof CampaignOptions, 'test'>, string[]> = {
  traces: [...TRACING, 'timing', 'faults'],
  seed: [...TRACING, 'timing', 'faults'],
  noise: TRACING,
  bits: TRACING,
  model: TRACING,
  skip: ['tvla', 'cpa', 'address'],
  unit: ['tvla', 'cpa'],
  vary: ['tvla'],
  from: ['tvla'],
  to: ['tvla'],
};

/** Refuses an option that would change nothing, since whoever gave it expects otherwise. */
export function refuseUnused(options: CampaignOptions & { random?: string }): void {
  if (options.test && options.random !== undefined)
    throw refusal(
      'random',
      'A test draws new random bits for each trace.',
      'Leave it out, or choose a --seed.',
    );
  const given = new Map(Object.entries(options));
  for (const [name, tests] of Object.entries(USES)) {
    if (!given.has(name) || tests.includes(options.test ?? '')) continue;
    const cause = options.test ? `--test ${options.test} has no use for it.` : 'It needs a test.';
    throw refusal(
      name,
      cause,
      `Leave it out, or give --test ${tests.join(', ').replace(/, (\w+)$/, ' or $1')}.`,
    );
  }
}

function noiseOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw refusal('noise', `"${text}" is not a number.`, 'Give a standard deviation in bits, like 8 or 0.5.');
}

function campaignOf(options: CampaignOptions, usualTraces: number): Counted {
  return {
    traces: optionalNumber('traces', options.traces) ?? usualTraces,
    noise: noiseOf(options.noise),
    bits: optionalNumber('bits', options.bits),
    skip: optionalNumber('skip', options.skip),
    seed: optionalNumber('seed', options.seed, { most: 2 ** 32 - 1 }),
    from: optionalNumber('from', options.from),
    to: optionalNumber('to', options.to),
    vary: options.vary,
    model: options.model,
    units: options.unit,
  };
}

function asJson({ noise, window: [first, end], latest, sufficed }: Findings, test: Test): object {
  const { traces, key, ...found } = latest;
  if (found.timing || found.faults) return { traces, ...found };
  return { traces, noise, from: first, to: end - 1, ...found, ...(key && { [test]: { ...key, sufficed } }) };
}

function lines(findings: Findings): string[] {
  const { noise, window, latest } = findings;
  const sentence = verdictOf(findings)?.sentence ?? '';
  if (latest.timing || latest.faults) return [`${sentence} (Simulated.)`];
  const bits = latest.key?.bits ?? [];
  const read = [
    `Read  ${bits.map(({ guess }) => guess).join('')}`,
    `Key   ${bits.map(({ actual }) => actual).join('')}`,
  ];
  const measured = `Cycles ${count(window[0])} to ${count(window[1] - 1)}, with a noise of σ = ${figure(noise)} bits.`;
  return [CAVEAT, measured, sentence, ...(latest.key ? read : [])];
}

async function table(project: Project, options: Options): Promise<void> {
  if (options.out !== undefined) throw refusal('out', 'The table keeps no traces.', 'Leave it out.');
  const plan = planComparison(project, campaignOf(options, 200));
  const planned = plan.defences.flatMap((defence) => plan.attacks.map((attack) => ({ defence, attack })));
  const cells: Findings[] = [];
  await withCrew(async (crew) => {
    const report = (): void => percentage('Attacking', cells.length / planned.length);
    for (const { defence, attack } of planned)
      cells.push(await runCampaign(crew, defence.project, attack.campaign, report));
  });

  const rows = plan.defences.map(({ title, project: { parameters }, cycles, area }, row) => {
    const attacks = plan.attacks.map(({ title, campaign: { test = 'cpa' } }, column) => {
      const findings = cells[row * plan.attacks.length + column];
      return { title, ...(findings && asJson(findings, test)) };
    });
    return { title, parameters, cycles, area, attacks };
  });
  print(options, { table: rows }, [CAVEAT, formatSheet(comparisonSheet(plan, cells), 'text')]);
}

export async function campaign(project: Project, test: Test | 'table', options: Options): Promise<void> {
  if (test === 'table') return table(project, options);
  const settings = { ...campaignOf(options, 1000), test };
  const { out } = options;
  if (out !== undefined) {
    if (!options.force) protect(out);
    new Bench(project, settings).checkExport();
  }

  const reporter = (doing: string) => (traces: number) => percentage(doing, traces / settings.traces);
  const measure = async (crew: Crew): Promise<Findings> => {
    const findings = await runCampaign(crew, project, settings, reporter('Measuring'));
    if (out === undefined) return findings;
    const file = await exportTraces(crew, project, settings, reporter('Exporting'));
    await write([{ path: out, pieces: [file] }]);
    return findings;
  };
  const findings = await withCrew(measure);
  print(options, asJson(findings, test), lines(findings));
}
