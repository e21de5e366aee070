// The package's entry for Node programs: the core, ready to call. The build makes its types from these exports.

import { loadCore } from './install';

export { library } from '../shared/hdl';
export type * from '../wasm/core';
export {
  catalog,
  form,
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
} from '../wasm/core';

loadCore();
