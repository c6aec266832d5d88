import { parentPort } from 'node:worker_threads';
import { createBuilder } from './builder';
import { connect } from './threads';

connect(parentPort!, createBuilder());
