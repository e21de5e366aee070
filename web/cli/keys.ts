// The keys among a command's options.

import { inputsOf, isKey } from '../shared/keys';
import { problemsOf, refusal } from '../shared/problems';
import { catalog, form, type Key, type Project, readKey } from '../wasm/core';
import { read } from './files';

export interface KeyOptions {
  curve?: string;
  scalar?: string;
  point?: string;
  key?: string[];
}

type Field = 'key' | 'scalar' | 'point';

/** No number or point has a slash or such an ending. */
const KEY_FILE = /[\\/]|\.(pem|key|pub|der|p8|jwk|json|crt|cer|csr)$/i;

/** The key that an option gives, as text or as a file. `--key` always gives one. */
function keyOf(field: Field, given: string): Key | undefined {
  if (isKey(given)) return readKey(field, given);
  return field === 'key' || KEY_FILE.test(given) ? readKey(field, read(field, given)) : undefined;
}

/** Refuses a key whose curve the design lacks, in the key's name, since the user named no curve. */
function checkDesign(project: Project, field: Field, curve: string): void {
  try {
    form({ ...project, curve });
  } catch (thrown) {
    if (problemsOf(thrown)?.[0]?.field !== 'curve') throw thrown;
    const having = catalog().designs.filter(({ curves }) => curves.includes(curve));
    const names = having.map(({ about }) => about.name).join(' or ');
    const mend = names ? `Choose the design ${names}.` : 'No design has it: give a key on another curve.';
    throw refusal(field, `The key is for ${curve}, which the design ${project.design} does not have.`, mend);
  }
}

/** Takes the keys. They must agree with one another and with --curve, and a private and a public one are ECDH. */
export function withKeys(project: Project, options: KeyOptions): Project {
  const given: [Field, string | undefined][] = [
    ...(options.key ?? []).map((key): [Field, string] => ['key', key]),
    ['scalar', options.scalar],
    ['point', options.point],
  ];
  const taken = { scalar: options.scalar !== undefined, point: options.point !== undefined };
  let keyed = project;
  let curve = options.curve;
  for (const [field, text] of given) {
    const key = text === undefined ? undefined : keyOf(field, text);
    if (!key) continue;
    const inputs = inputsOf(key, field);
    if (curve !== undefined && form({ ...project, curve }).curve !== key.curve) {
      const cause = `The key is for ${key.curve}, not for ${curve}.`;
      throw refusal(field, cause, 'Leave out --curve, or give keys of one curve.');
    }
    checkDesign(project, field, key.curve);
    const gives = inputs.scalar ? 'scalar' : 'point';
    if (field === 'key' && taken[gives]) {
      const mend = 'Leave one out. ECDH takes one private and one public key.';
      throw refusal(field, `The key gives the ${gives}, and so does another option.`, mend);
    }
    taken[gives] = true;
    keyed = { ...keyed, ...inputs };
    curve = key.curve;
  }
  return keyed;
}
