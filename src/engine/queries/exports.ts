import { matrixCsv, neighboursCsv, vectorLines } from '../../analysis/export/tables';
import { keyLabels } from '../../analysis/map/key-terms';
import { parseQuery } from '../../analysis/query';
import { related } from '../../analysis/related';
import { mapInSteps } from '../../math/steps';
import type { Related } from '../../protocol/answers';
import type { ExportRequest } from '../../protocol/requests';
import type { Job } from '../threads/cooperative';
import { handOver } from '../threads/rpc';
import { stageOf, type Session } from './session';

const KEY_TERMS = { neighbours: 300, matrix: 100 };

const notATerm = (text: string): Error => new Error(`“${text}” is not a term of this workspace.`);

export async function exportOf(
  session: Session,
  job: Job,
  { kind, measure: name, terms, count }: ExportRequest,
): Promise<Uint8Array> {
  if (kind === 'vale') {
    const { preferred } = await session.currentLists(job.signal);
    return Buffer.from((await import('../../analysis/export/vale')).valeRule(preferred));
  }
  const snapshot = await session.awaitSnapshot(kind === 'vectors' ? 'embedding' : stageOf(name), job.signal);
  if (kind === 'vectors') {
    const bytes = Buffer.concat(await job.run(mapInSteps(vectorLines(snapshot), (lines) => Buffer.from(lines))));
    // A small buffer lies in Node's shared pool, which cannot be moved.
    return handOver(bytes, bytes.length > Buffer.poolSize ? [bytes.buffer] : []);
  }
  const measure = await job.run(session.measure(snapshot, name));
  const texts = terms ?? (await job.run(keyLabels(snapshot, KEY_TERMS[kind])));
  const unknown = terms?.find((text) => parseQuery(snapshot, text).terms.length === 0);
  if (unknown) throw notATerm(unknown);
  if (kind === 'neighbours') {
    const lists: Related[] = [];
    for (const text of texts) lists.push(await job.run(related(snapshot, text, measure, count)));
    return Buffer.from(neighboursCsv(lists));
  }
  const ids = texts.map((text) => {
    const query = parseQuery(snapshot, text);
    if (query.whole < 0 || query.terms[0] !== query.whole) throw notATerm(text);
    return query.whole;
  });
  const rows: number[][] = [];
  for (const a of ids) rows.push(await job.run(mapInSteps(ids, (b) => measure.pair(a, b))));
  return Buffer.from(matrixCsv(texts, rows));
}
