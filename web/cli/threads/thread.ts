// A thread that makes the traces of a campaign.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { station } from '../../shared/campaigns';
import { Bench } from '../../wasm/core';
import { loadCore } from '../install';

loadCore();
if (parentPort) expose(station(Bench), nodeEndpoint(parentPort));
