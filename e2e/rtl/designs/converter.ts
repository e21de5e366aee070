import { casesOf, every, exceptional, ordinary, type RtlCases } from '../../support/cases';

const converter = casesOf('converter');

const FORMS = [
  { algorithm: 'lazy' },
  { algorithm: 'double-lazy' },
  { stages: 1 },
  { stages: 2 },
  { stages: 3 },
];
const everySeventh = every(13).filter((_, k) => k % 7 === 6);

export const cases: RtlCases = {
  corners: [converter('K-5', { stages: 3, adders: 'ripple' }), converter('K-571', { algorithm: 'lazy' })],
  simulated: [
    converter('K-571', { stages: 3 }),
    converter('K-163', { adders: 'ripple' }),
    converter('K-571', { algorithm: 'lazy' }),
  ],
  lockstep: {
    iverilog: FORMS.flatMap((form) => [
      converter('K-5', form, every(5)),
      converter('K-7', { ...form, adders: 'ripple' }, every(7)),
      converter('K-11', form, every(11)),
      converter('K-13', form, everySeventh),
      converter('K-163', form, [...exceptional('K-163'), '0x3dcdb1d798c27449684a7c45c5e9eaf416d2523ae']),
      converter('K-233', form, [...exceptional('K-233'), String(200n << 225n)]),
      converter('K-571', form, ordinary('K-571')),
    ]),
    verilator: [
      converter('K-17', { stages: 8 }, everySeventh),
      converter('K-7', { stages: 4 }, every(7)),
      converter('K-283', { stages: 3 }, exceptional('K-283')),
      converter('K-163', { algorithm: 'double-lazy' }, exceptional('K-163')),
    ],
  },
};
