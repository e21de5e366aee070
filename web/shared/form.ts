import type { form } from '../wasm/core.js';

/** The inputs of a design on a curve, under the name that the package has released. */
export type Form = ReturnType<typeof form>;
