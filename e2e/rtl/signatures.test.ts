// NIST's cases of signature verification, through the C driver on a Verilated core. TAUSCOPE_SIGVER names their file.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { form, order, title } from '../support/core';
import { drive } from '../support/driver';

const FILE = process.env.TAUSCOPE_SIGVER ?? '';

/** A command of the driver for each case on a curve, and whether its signature holds. */
function casesOn(curve: string) {
  const padded = (hex: string, bits: number) =>
    BigInt(`0x${hex}`)
      .toString(16)
      .padStart(2 * Math.ceil(bits / 8), '0');
  const coordinate = (hex: string) => padded(hex, form(curve).width);
  const scalar = (hex: string) => padded(hex, order(curve).toString(2).length);
  const sections = readFileSync(FILE, 'utf8').matchAll(new RegExp(`^\\[${curve},SHA-(\\d+)\\]([^[]*)`, 'gm'));
  const fields = /Msg = (\w+)\s+Qx = (\w+)\s+Qy = (\w+)\s+R = (\w+)\s+S = (\w+)\s+Result = ([PF])/g;
  return [...sections].flatMap(([, bits, body]) =>
    [...body.matchAll(fields)].map(([, message, x, y, r, s, result]) => {
      const digest = createHash(`sha${bits}`).update(message, 'hex').digest('hex');
      const command = `verify 04${coordinate(x)}${coordinate(y)} ${digest} ${scalar(r)}${scalar(s)}`;
      return { command, status: result === 'P' ? 'ok' : 'bad signature' };
    }),
  );
}

for (const job of [{ curve: 'B-163' }, { design: 'rsd', curve: 'P-192' }]) {
  test.runIf(FILE)(`SigVer.rsp passes on ${title(job)}`, async () => {
    const cases = casesOn(job.curve);
    expect(cases).toHaveLength(75);
    const commands = cases.map(({ command }) => command);
    const results = await drive(job, commands, '-O1');
    expect(results.map(({ status }) => status)).toEqual(cases.map(({ status }) => status));
  });
}
