// The package's entry for Node programs: the core, ready to call.

// The core's declarations name types from these two libraries, which a Node project may not have listed.
/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

import { loadCore } from './install';

// These paths end up in the package's declarations, where Node's resolution needs the extensions.
export type { Form } from '../shared/form.js';
export { library } from '../shared/hdl.js';
export type * from '../wasm/core.js';
export {
  Bench,
  catalog,
  form,
  injectFault,
  Leakage,
  Marker,
  newProject,
  quantities,
  readKey,
  readLink,
  readProject,
  Session,
  sample,
  verify,
  writeLink,
  writeProject,
} from '../wasm/core.js';

loadCore();
