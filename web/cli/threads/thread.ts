// A thread that measures the points of a sweep, or makes the traces of a campaign.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { station } from '../../shared/campaigns';
import { Bench, measure } from '../../wasm/core';
import { loadCore } from '../install';

const thread = { ...station(Bench), measure };
export type Thread = typeof thread;

loadCore();
if (parentPort) expose(thread, nodeEndpoint(parentPort));
