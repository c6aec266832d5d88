import { parentPort } from 'node:worker_threads';
import type { Host } from '../../protocol/host';
import { createService } from '../service';
import { connect } from './rpc';

const service = {};
const host = connect<Host, object>(parentPort!, service);
Object.assign(service, createService(host, __dirname));
