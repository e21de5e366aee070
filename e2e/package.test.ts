// The package as others install it, and the build's size limits.

import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BUDGET, isWithinBudget, weigh } from '../scripts/lib/budget.mjs';
import { IS_FULL } from './support/full';
import { inFolder, ROOT, startServer, succeed } from './support/system';

async function installAndUse(folder: string, source: string, ...flags: string[]) {
  const home = join(folder, 'user');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  await succeed(['npm', 'install', '--no-audit', '--no-fund', ...flags, source], home);
  const tauscope = ['npx', '--no', '--', 'tauscope'];
  expect(JSON.parse(await succeed([...tauscope, 'run', 'fap', '--json'], home)).matchesReference).toBe(true);
  const p256 = JSON.parse(await succeed([...tauscope, 'run', 'custom', '--curve', 'P-256', '--json'], home));
  expect([p256.curve, p256.matchesReference]).toEqual(['P-256', true]);
  // This needs the threads' own file too.
  const swept = await succeed(
    [...tauscope, 'sweep', 'custom', '--curve', 'P-8', '--vary', 'adders=1,2', '--json'],
    home,
  );
  expect(JSON.parse(swept).points).toHaveLength(2);
  await succeed([...tauscope, 'rtl', 'fap', '--out', 'core'], home);
  expect(readdirSync(join(home, 'core/rtl'))).toContain('tauscope_core.v');
  // The program is also TypeScript, and what it marks must be a type error.
  const program = `import { library, newProject, Session } from 'tauscope';
    const session = new Session({ ...newProject('rsd'), curve: 'P-8', scalar: '1' });
    while (!session.compute(1000));
    // @ts-expect-error
    session.summary().cicles;
    console.log(JSON.stringify([session.summary().result, session.bundle(library).name]));`;
  for (const name of ['program.mjs', 'program.mts']) writeFileSync(join(home, name), program);
  expect(await succeed([process.execPath, 'program.mjs'], home)).toBe(
    '[{"x":"01","y":"40"},"tauscope-rsd-p-8"]\n',
  );
  const tsc = [join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext'];
  await succeed([...tsc, 'program.mts'], home);
  // A Node project lists its libraries, and the browser's is not among them.
  writeFileSync(join(home, 'types.mts'), "export type { Session } from 'tauscope';");
  await succeed([...tsc, '--lib', 'es2023', 'types.mts'], home);
  const { url, stop } = await startServer(join(home, 'node_modules/.bin/tauscope'));
  expect(
    await fetch(url)
      .then((response) => response.text())
      .finally(stop),
  ).toContain('Tauscope');
}

test('the tarball installs and works', () =>
  inFolder(async (folder) => {
    // From a copy, since `npm pack` in the project would build anew while other tests use dist/.
    for (const name of ['dist', 'package.json', 'LICENSE'])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    await succeed(['npm', 'pkg', 'delete', 'scripts.prepare'], folder);
    const tarball = (await succeed(['npm', 'pack', '--silent'], folder)).trim();
    await installAndUse(folder, join(folder, tarball), '--offline');
  }));

// This compiles the core from nothing, which takes minutes, so it belongs to `npm run test:full`.
if (IS_FULL) {
  test('the last commit installs from its git URL and works', () =>
    inFolder((folder) => installAndUse(folder, `git+file://${ROOT}`)));
}

test('the budget counts the WASM file and the heaviest design, and not what loads on demand', () =>
  inFolder(async (folder) => {
    const files = {
      '.vite/manifest.json': JSON.stringify({
        'index.html': { file: 'assets/index.js', imports: ['shared'], dynamicImports: ['later'] },
        shared: { file: 'assets/shared.js' },
        later: { file: 'assets/later.js' },
        'src/designs/light/layout.tsx': { file: 'assets/light.js', imports: ['shared'] },
        'src/designs/heavy/layout.tsx': { file: 'assets/heavy.js', imports: ['shared'] },
      }),
      'index.html': '',
      'icon.svg': '',
      'assets/index.js': '',
      'assets/shared.js': randomBytes(10_000),
      'assets/later.js': randomBytes(100_000),
      'assets/light.js': randomBytes(2_000),
      'assets/heavy.js': randomBytes(5_000),
      'assets/worker-1.js': randomBytes(20_000),
      'assets/core_bg-1.wasm': randomBytes(40_000),
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const { drawn, playable } = weigh(folder);
    expect(Math.round(drawn / 1000)).toBe(10);
    expect(Math.round(playable / 1000)).toBe(75);
  }));

test('a build that passes either limit is over its budget', () => {
  expect(isWithinBudget(BUDGET)).toBe(true);
  expect(isWithinBudget({ ...BUDGET, drawn: BUDGET.drawn + 1 })).toBe(false);
  expect(isWithinBudget({ ...BUDGET, playable: BUDGET.playable + 1 })).toBe(false);
});
