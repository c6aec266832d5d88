import { parentPort } from 'node:worker_threads';
import { createBuilder } from './builder';
import { connect } from './rpc';

connect(parentPort!, createBuilder());
