// Running a campaign of traces on several threads. The core says which batches there are, and does all the sums.

import type { Batch, Bench, Campaign, Findings, Project, Suspect } from '../wasm/core';

/** What one thread can do about the campaign that it has opened last. */
export interface Station {
  open(project: Project, campaign: Campaign): void;
  batch(first: number): Batch | undefined;
  measureBatch(batch: Batch): Float64Array;
  add(batch: Batch, sums: Float64Array): void;
  findings(): Findings;
  statistics(): Float64Array;
  suspects(cycle: number): Suspect[];
  checkExport(): void;
  samples(batch: Batch): Float32Array;
  npz(samples: Float32Array): Uint8Array;
}

/** `Core` is passed in, so that the page can load this module without the core's glue. */
export function station(Core: typeof Bench): Station {
  let opened: Bench | undefined;
  const bench = (): Bench => {
    if (!opened) throw new Error('No campaign is open.');
    return opened;
  };
  return {
    open(project, campaign) {
      const next = new Core(project, campaign);
      opened?.free();
      opened = next;
    },
    batch: (first) => bench().batch(first),
    measureBatch: (batch) => bench().measure(batch),
    add: (batch, sums) => bench().add(batch, sums),
    findings: () => bench().findings(),
    statistics: () => bench().statistics(),
    suspects: (cycle) => bench().suspects(cycle),
    checkExport: () => bench().checkExport(),
    samples: (batch) => bench().samples(batch),
    npz: (samples) => bench().npz(samples),
  };
}

/** A station in this thread or in another. */
export type Reachable = {
  [Name in keyof Station]: (
    ...inputs: Parameters<Station[Name]>
  ) => ReturnType<Station[Name]> | Promise<ReturnType<Station[Name]>>;
};

export interface Crew {
  /** It keeps the tally and makes no traces, so it always answers at once. */
  lead: Reachable;
  makers: Reachable[];
}

/** The lead goes first, so that a refusal comes before the others have begun. */
async function open({ lead, makers }: Crew, project: Project, campaign: Campaign): Promise<void> {
  await lead.open(project, campaign);
  await Promise.all(makers.map((maker) => maker.open(project, campaign)));
}

/** Deals the batches out in turn, and gives their results in order. So the count of threads changes no digit. */
async function* results<T>(
  { lead, makers }: Crew,
  work: (maker: Reachable, batch: Batch) => T | Promise<T>,
): AsyncGenerator<[Batch, T]> {
  // Each maker has a second batch waiting, and need not idle while its result is fetched.
  const free = [...makers, ...makers];
  const underWay: { maker: Reachable; batch: Batch; result: Promise<T> }[] = [];
  let next = await lead.batch(0);
  for (;;) {
    while (next && free[0]) {
      const maker = free[0];
      const result = Promise.resolve(work(maker, next));
      // A failure is thrown when its turn comes, and not before.
      result.catch(() => {});
      underWay.push({ maker, batch: next, result });
      free.shift();
      next = await lead.batch(next.first + next.count);
    }
    const oldest = underWay.shift();
    if (!oldest) return;
    yield [oldest.batch, await oldest.result];
    free.push(oldest.maker);
  }
}

/** Told how many traces are done. */
type OnProgress = (traces: number) => void | Promise<void>;

export async function runCampaign(
  crew: Crew,
  project: Project,
  campaign: Campaign,
  onProgress: OnProgress,
): Promise<Findings> {
  await open(crew, project, campaign);
  for await (const [batch, sums] of results(crew, (maker, batch) => maker.measureBatch(batch))) {
    await crew.lead.add(batch, sums);
    await onProgress(batch.first + batch.count);
  }
  return crew.lead.findings();
}

/** A campaign keeps no traces, so for a file they are made again. They come out the same. */
export async function exportTraces(
  crew: Crew,
  project: Project,
  campaign: Campaign & { traces: number },
  onProgress: OnProgress,
): Promise<Uint8Array> {
  await open(crew, project, campaign);
  await crew.lead.checkExport();
  const [first, end] = (await crew.lead.findings()).window;
  const all = new Float32Array(campaign.traces * (end - first));
  for await (const [batch, samples] of results(crew, (maker, batch) => maker.samples(batch))) {
    all.set(samples, batch.first * (end - first));
    await onProgress(batch.first + batch.count);
  }
  return crew.lead.npz(all);
}
