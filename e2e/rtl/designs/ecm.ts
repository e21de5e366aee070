import type { Config } from '../../../web/wasm/core';
import { casesOf, exceptional, type RtlCases } from '../../support/cases';

const ecm = casesOf('ecm');
const run = (curve: string, parameters: Config = {}) => ecm(curve, parameters, exceptional(curve));

const STAGES = [1, 2, 3, 4, 5, 6, 7, 8];
const pipelines = (curve: string) => STAGES.map((stages) => run(curve, { stages }));
const unforwarded = (curve: string) =>
  STAGES.slice(1).map((stages) => run(curve, { stages, forwarding: false, lut: 4 }));

export const cases: RtlCases = {
  corners: [
    ecm('K-5', { stages: 8, threshold: 11, forwarding: false }),
    ecm('K-13', { stages: 1, threshold: 1, lut: 4, validate: true }),
    ecm('B-163', { stages: 5 }),
  ],
  simulated: [
    ecm('K-17', { stages: 1, threshold: 17, lut: 4, validate: true }),
    ecm('B-11', { stages: 8, threshold: 1, forwarding: false, validate: true }),
  ],
  simulatedInFull: [ecm('B-571', { validate: true })],
  lockstep: {
    iverilog: [
      ...pipelines('K-5'),
      ...unforwarded('K-5'),
      run('B-7', { validate: true }),
      run('K-5', { stages: 8, threshold: 11, validate: true }),
      run('K-13', { stages: 2, threshold: 1, lut: 4, validate: true }),
      run('K-17', { stages: 7, threshold: 9, forwarding: false }),
    ],
    verilator: [...pipelines('K-17'), run('B-163')],
    full: [
      ...pipelines('B-163'),
      ...unforwarded('B-163'),
      run('K-233', { validate: true }),
      run('B-571', { stages: 6 }),
    ],
  },
  rescheduled: [
    ecm('B-7', { stages: 2 }),
    ecm('B-7', { stages: 5 }),
    ecm('K-7', { stages: 3, forwarding: false }),
  ],
  ecdh: [ecm('K-163')],
};
