// Configurations that are synthesized besides the presets, so that the area estimates see each parameter vary.

import type { Config } from '../../web/wasm/core';
import type { Case } from '../support/core';

const of = (design: string, ...shapes: [string, Config][]): Case[] =>
  shapes.map(([curve, parameters]) => ({ design, curve, parameters }));

export const SAMPLES = [
  ...[2, 3, 5, 6, 7].flatMap((stages) => of('ecm', ['B-163', { stages }])),
  ...of(
    'ecm',
    ['K-5', { stages: 2 }],
    ['B-11', { stages: 6, lut: 4 }],
    ['K-13', { stages: 1, threshold: 13 }],
    ['K-17', { stages: 8, threshold: 2 }],
    ['K-17', { stages: 3, forwarding: false }],
    ['K-163', { threshold: 3 }],
    ['K-163', { threshold: 21, stages: 5 }],
    ['K-233', { stages: 3, lut: 4 }],
    ['B-283', {}],
  ),
  ...of(
    'fap',
    ['K-163', { digit: 1 }],
    ['K-163', { digit: 28 }],
    ['K-163', { digit: 4, multipliers: 3 }],
    ['B-163', { digit: 2, multipliers: 3 }],
    ['B-163', { digit: 41 }],
    ['B-163', { digit: 3, processors: 2, split: 'independent' }],
    ['K-233', { digit: 8, processors: 2, split: 'window' }],
    ['K-283', { digit: 4 }],
    ['B-409', { digit: 6 }],
    ['B-571', { digit: 2 }],
    ['B-11', { digit: 11, multipliers: 4 }],
    ['K-13', { processors: 4, split: 'independent', converters: 3 }],
  ),
  ...of(
    'folded',
    ['B-163', { block: 163, word: 16 }],
    ['B-163', { block: 21, word: 1 }],
    ['B-163', { block: 48, word: 48 }],
    ['K-233', { block: 59, word: 8 }],
    ['B-283', { block: 283, word: 2 }],
    ['K-17', { block: 17, word: 17 }],
    ['K-7', { block: 8, word: 3, capacity: 64 }],
    ['B-11', { block: 1, word: 1 }],
  ),
  ...of(
    'rsd',
    ['P-8', {}],
    ['P-8', { block: 16, validate: true }],
    ['P-8', { interval: 3, balanced: true }],
    ['P-16', { block: 16 }],
    ['P-16', { block: 32, interval: 2 }],
    ['P-16', { validate: true }],
    ['P-192', { block: 8 }],
    ['P-256', { block: 8 }],
    ['P-256', { block: 16 }],
  ),
  ...of(
    'converter',
    ['K-163', { algorithm: 'lazy' }],
    ['K-163', { algorithm: 'double-lazy', adders: 'ripple' }],
    ['K-163', { stages: 2, adders: 'ripple' }],
    ['K-163', { stages: 3 }],
    ['K-163', {}],
    ['K-283', { algorithm: 'lazy', adders: 'ripple' }],
    ['K-409', {}],
    ['K-571', { stages: 2 }],
    ['K-17', { algorithm: 'double-lazy' }],
    ['K-7', {}],
  ),
];
