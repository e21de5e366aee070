// A static host for the built app, whose answers a test can change or hold back.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ROOT } from '../support/system';

export const APP = join(ROOT, 'dist/app');

type Handler = (request: IncomingMessage, response: ServerResponse, serveFile: () => void) => unknown;

export async function startHost(handle: Handler) {
  const files = sirv(APP);
  const server = createServer((request, response) => {
    handle(request, response, () => files(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}/`,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
