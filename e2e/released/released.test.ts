// What a release did, every later one does. Each recording was made from its release's own build.
// A later release may add parameters, signals, ports, registers, keys and exports, but takes none away.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { group } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { isSampled } from '../support/full';
import { execute, inFolder, ROOT } from '../support/system';
import * as observe from './observe.mjs';
import second from './second.json';
import first from './v1.json';

const ENTRY = join(ROOT, 'dist/cli/library.js');
const tauscope = await import(pathToFileURL(ENTRY).href);

const RELEASES = [first, second];
const presets = RELEASES.flatMap((release) => release.presets);
const commands = RELEASES.flatMap((release) => release.commands);
const flagLists = RELEASES.flatMap((release) => Object.entries(release.flags));
const schedules = RELEASES.flatMap((release) => release.schedules);

/** The items of a recorded list that are now missing. */
function lost(recorded: string, present: string[], separator = ' ') {
  return recorded.split(separator).filter((item) => item !== '' && !present.includes(item));
}

describe.each(presets)('$title', (preset) => {
  test('has the same result, cycles, signals and operations', () => {
    const session = observe.completed(tauscope, preset.project);
    const summary = session.summary();
    expect(summary).toMatchObject(preset.summary);
    expect(summary.digits?.join(' ')).toBe(preset.digits);

    const names = preset.signals.split(' ');
    expect(lost(preset.signals, Object.keys(session.state(0).signals))).toEqual([]);
    const cycles = observe.sampledCycles(session.cycles());
    const states = cycles.map((cycle) => [cycle, observe.stateDigest(session, cycle, names)]);
    expect(Object.fromEntries(states)).toEqual(preset.states);
    expect(observe.operationDigests(session)).toMatchObject(preset.operations);
    session.free();
  });

  test('has the same link', () => {
    expect(tauscope.readLink(preset.link)).toEqual(JSON.parse(JSON.stringify(preset.project)));
    expect(tauscope.writeLink(preset.project)).toBe(preset.link);
  });

  test.runIf(isSampled(presets.indexOf(preset)))('has the same ports and registers', () =>
    inFolder(async (folder) => {
      const session = observe.completed(tauscope, preset.project);
      const sources = writeBundle(session, folder, tauscope.library);
      const { files } = session.bundle(tauscope.library);
      session.free();
      expect(observe.ports(folder, sources, Object.keys(preset.ports))).toEqual(preset.ports);
      expect(lost(preset.registers, observe.registerDefinitions(files), ', ')).toEqual([]);
    }),
  );
});

// Several releases have recorded the same command. It is run once, and held to them all.
for (const [line, recorded] of group(commands, ({ command }) => command.join(' '))) {
  test(`tauscope ${line} keeps its JSON keys`, () => {
    const present = observe.keyPaths(JSON.parse(observe.printed(ROOT, recorded[0].command)));
    expect(recorded.flatMap(({ keys }) => lost(keys, present, ', '))).toEqual([]);
  });
}

for (const [name, recorded] of group(flagLists, ([command]) => command)) {
  test(`tauscope ${name} keeps its flags`, () => {
    const present = observe.flags(ROOT, name);
    expect(recorded.flatMap(([, flags]) => lost(flags, present))).toEqual([]);
  });
}

test.each(schedules)('tauscope $command keeps its schedule and checksum', ({ command, listing }) => {
  expect(observe.printed(ROOT, command).replace(/^#.*\n/gm, '')).toBe(listing);
});

test('the package keeps its exports', () => {
  for (const { exports } of RELEASES) expect(lost(exports, observe.exported(tauscope))).toEqual([]);
});

test('the package keeps the names of its types', () =>
  inFolder(async (folder) => {
    const names = [...new Set(RELEASES.flatMap(({ types }) => types.split(' ')))].join(', ');
    writeFileSync(join(folder, 'program.mts'), `export type { ${names} } from ${JSON.stringify(ENTRY)};`);
    const tsc = [join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext'];
    expect(await execute([...tsc, 'program.mts'], folder)).toMatchObject({ status: 0, stdout: '' });
  }));
