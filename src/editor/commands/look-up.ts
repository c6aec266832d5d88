import { commands } from 'vscode';
import { subjectAtCursor } from '../cursor';
import { inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { livePick } from './live-pick';
import { chosenMeasure } from '../settings';

const CHOICES = 20;

/** Asks for a term, with completion. Before anything is typed, it offers the neighbours of `near`, or common terms. */
export async function pickTerm(kindred: Kindred, title: string, near?: string): Promise<string | undefined> {
  async function find(typed: string, signal: AbortSignal) {
    const [text, api] = [typed.trim(), kindred.ask(signal)];
    const neighbours =
      !text && near
        ? (await api.related(near, chosenMeasure(kindred).name, CHOICES)).related.map(({ term }) => term)
        : [];
    const terms = neighbours.length > 0 ? neighbours : await api.complete(text, CHOICES);
    const asTyped = text && !terms.some((term) => term.toLowerCase() === text.toLowerCase()) ? [text] : [];
    return [...terms, ...asTyped].map((term) => ({ term, label: inQuickPick(term) }));
  }
  return (await livePick(kindred, { title, placeholder: 'A word, identifier or phrase', find }))?.term;
}

export function lookUp(kindred: Kindred): void {
  kindred.command('lookUpTerm', async () => {
    const term = await pickTerm(kindred, 'Look Up Term', (await subjectAtCursor(kindred))?.term);
    if (term) await commands.executeCommand('kindred.showRelatedTerms', term);
  });
}
