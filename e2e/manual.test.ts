// The manual's commands run and print what it shows, its examples open, and its links lead somewhere.

import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { PYTHON } from '../scripts/lib/system.mjs';
import { core } from './support/core';
import { IS_FULL } from './support/full';
import { lessons } from './support/lessons';
import { blocksOf, missingFrom, pages, sessionOf, withoutBlocks } from './support/manual';
import { CLI, execute, inFolder, ROOT, succeed } from './support/system';

/** Makes a folder one in which Tauscope is installed, and gives the way to run a line of shell there. */
function shellIn(folder: string) {
  const bin = join(folder, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/tauscope'));
  symlinkSync(CLI, join(bin, 'tauscope'));
  const path = [bin, dirname(PYTHON), process.env.PATH].join(':');
  return (command: string) =>
    execute(['env', `PATH=${path}`, 'bash', '-o', 'pipefail', '-c', `exec 2>&1; ${command}`], folder);
}

/** Saves a page's files and runs its commands, from the top. */
async function follow(text: string, folder: string) {
  const shell = shellIn(folder);
  for (const { language, note, body } of blocksOf(text)) {
    const [, name] = note.match(/^file=(.*)/) ?? [];
    if (name) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), body);
    }
    if (language !== 'console' || (note === 'slow' && !IS_FULL)) continue;
    for (const { command, shown, fails } of sessionOf(body)) {
      const { status, stdout } = await shell(command);
      const outcome = { fails: status !== 0, missing: missingFrom(stdout, shown) };
      expect.soft(outcome, `${command}\n${stdout.slice(0, 2000)}`).toEqual({ fails, missing: [] });
    }
  }
}

for (const { path, text } of pages.filter(({ text }) => text.includes('```console'))) {
  test(`${path} can be followed`, () => inFolder((folder) => follow(text, folder)));
}

test('a line that was not printed, or not in its place, is missed', () => {
  const printed = 'Cycles   289 (simulated)\nTime  3 µs';
  expect(missingFrom(printed, ['Cycles 289 …', 'Time …'])).toEqual([]);
  expect(missingFrom(printed, ['Cycles 28', 'Time 3 µs', 'Cycles …'])).toEqual(['Cycles 28', 'Cycles …']);
});

/** The commands outside `console` blocks, which are not run. */
const unrun = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^ +(tauscope (\w+).*)/gm)].map(([, line, command]) => ({ path, line, command })),
);

test('a command is not run only if it has blanks, or needs what a test cannot have', () => {
  const whole = unrun.filter(({ line }) => !/\[|DESIGN|…/.test(line));
  expect(whole.map(({ line }) => line)).toEqual([
    // The solver HiGHS writes this file.
    'tauscope run --preset p256-fastest --schedule step.sol',
    // The database's files are not ours to ship. `.ci/run` runs them where it finds a copy.
    'tauscope run fap --curve K-163 --formula madd-2008-bl',
  ]);
});

test('the options of those commands exist', async () => {
  for (const command of new Set(unrun.map(({ command }) => command))) {
    const help = await succeed([process.execPath, CLI, command, '--help']);
    const options = unrun
      .filter((own) => own.command === command)
      .flatMap(({ line }) => line.match(/--[\w-]+/g) ?? []);
    expect(
      options.filter((option) => !new RegExp(`${option}(?![\\w-])`).test(help)),
      command,
    ).toEqual([]);
  }
});

test('each example of a project opens, and names a lesson that exists', () => {
  const examples = pages.flatMap(({ text }) => blocksOf(text)).filter(({ language }) => language === 'json');
  const named = examples.flatMap(({ body }) => core.readProject(Buffer.from(body)).view?.learn ?? []);
  expect(named).not.toEqual([]);
  expect(lessons.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (path: string) => {
    const slugger = new GithubSlugger();
    const text = withoutBlocks(pages.find((page) => page.path === path)?.text ?? '');
    return [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugger.slug(heading));
  };
  const broken = pages.flatMap(({ path, text }) => {
    const prose = withoutBlocks(text).replace(/`[^`\n]*`/g, 'code');
    const links = [...prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)];
    const isBroken = ([, file, anchor]: string[]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(join(ROOT, target)) || (anchor !== '' && !anchorsOf(target).includes(anchor));
    };
    return links.filter(isBroken).map(([link]) => `${path}: ${link}`);
  });
  expect(broken).toEqual([]);
});
