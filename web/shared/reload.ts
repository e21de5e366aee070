import type { Preset, Project } from '../wasm/core.js';

/** The curves that a preset loads, as a project lists them. */
export function reloadOf(preset: Preset): Project['reload'] {
  return preset.reload?.map((curve) => ({ curve }));
}
