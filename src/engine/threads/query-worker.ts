import { parentPort } from 'node:worker_threads';
import type { Host } from '../../protocol/host';
import type { Handlers, Wire } from '../../protocol/requests';
import { createService } from '../service';
import { connect } from './rpc';

const wire = {};
const { commands, ask } = createService(connect<Host, object>(parentPort!, wire), __dirname);
const open = new Map<number, AbortController>();

Object.assign(wire, {
  ...commands,
  async ask(id, name, given) {
    const cancellation = new AbortController();
    open.set(id, cancellation);
    try {
      return await (ask(cancellation.signal)[name] as (...given: unknown[]) => unknown)(...given);
    } finally {
      open.delete(id);
    }
  },
  cancel: (id) => open.get(id)?.abort(new Error('The question was cancelled.')),
} satisfies Handlers<Wire>);
