// The C driver, compiled against the Verilated AXI wrapper.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeBundle } from './bundle';
import { type Case, complete } from './core';
import { inFolder, ROOT, succeed } from './system';

const STATUS = [
  'ok',
  'wrong core',
  'bad scalar',
  'bad encoding',
  'not on curve',
  'not in subgroup',
  'infinity',
  'refused',
  'timeout',
  'bad nonce',
  'bad signature',
  'no curve',
  'unknown curve',
  'curve too large',
  'bad field',
  'bad curve',
  'bad order',
  'unfit formulas',
];

/** Builds the driver and the hardware, and runs the commands of driver_host.cpp. */
export function drive(job: Case, commands: string[], optimization = '-Og') {
  return inFolder(async (folder) => {
    const sources = writeBundle(complete({ ...job, prefix: 'acme' }), folder);
    const strict = ['-std=c99', '-pedantic', '-Wall', '-Wextra', '-Wconversion', '-Werror'];
    await succeed(['cc', '-O2', ...strict, '-c', 'driver/acme_driver.c', '-o', 'driver.o'], folder);
    // It needs no library, not even memcpy. Some systems' compilers add a guard of the stack by themselves.
    expect(await succeed(['nm', '-u', 'driver.o'], folder)).not.toMatch(/U (?!_+stack_chk)/);
    writeFileSync(
      join(folder, 'key.vlt'),
      '`verilator_config\npublic_flat_rd -module "acme_axi" -var "k_q"\n',
    );
    const build = [
      '--cc',
      '--exe',
      '--build',
      '-fno-expand',
      '--prefix',
      'Vdevice',
      '--top-module',
      'acme_axi',
      '-CFLAGS',
      '-I../driver',
    ];
    const host = [join(ROOT, 'e2e/rtl/driver_host.cpp'), join(folder, 'driver.o')];
    await succeed(
      [
        'verilator',
        ...build,
        '-MAKEFLAGS',
        `OPT_FAST=${optimization} OPT_GLOBAL=-O0`,
        'key.vlt',
        ...sources,
        ...host,
      ],
      folder,
    );
    writeFileSync(join(folder, 'commands'), commands.join('\n'));
    const lines = (await succeed(['sh', '-c', 'obj_dir/Vdevice < commands'], folder)).trim().split('\n');
    expect(lines.map((line) => line.split(' ')[2])).toEqual(commands.map(() => 'cleared'));
    // Each driver has only the statuses that it can give, and this one follows those that all have.
    const takesRandom = readFileSync(join(folder, 'bundle.json'), 'utf8').includes('randomWidth');
    const statuses = takesRandom ? STATUS.toSpliced(STATUS.indexOf('no curve'), 1, 'no randomness') : STATUS;
    return lines.map((line) => ({
      status: statuses[Number(line.split(' ')[0])],
      output: line.split(' ')[1],
    }));
  });
}
