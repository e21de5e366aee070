// The app's static files, on the loopback address.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { refusal } from '../../shared/problems';
import { APP } from '../install';
import { wholeNumber } from '../options';

export const DEFAULT_PORT = 4163;
const HOST = '127.0.0.1';

async function listen(port: number): Promise<number> {
  // sirv lists the folder once and answers only with those files.
  const files = sirv(APP, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const server = createServer((request, response) => files(request, response)).listen(port, HOST);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

export async function serve(given: string | undefined): Promise<void> {
  const wanted = given === undefined ? DEFAULT_PORT : wholeNumber('port', given, { most: 65535 });
  const port = await listen(wanted).catch((error: NodeJS.ErrnoException) => {
    if (given === undefined) return listen(0);
    const cause =
      error.code === 'EADDRINUSE'
        ? `Port ${wanted} is in use.`
        : `Port ${wanted} cannot be opened (${error.code}).`;
    throw refusal('port', cause, 'Choose another, or leave out --port.');
  });
  console.log(`Tauscope is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
}
