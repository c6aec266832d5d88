import { window } from 'vscode';
import type { Preference } from '../../protocol/term-lists';
import { inQuickPick } from '../escaping';

/** Lets the user pick one of two spellings, and then correct it. Gives nothing if either step is cancelled. */
export async function askPreference(a: string, b: string): Promise<Preference | undefined> {
  const choices = [
    [a, b],
    [b, a],
  ].map(([side, other]) => ({
    side,
    other,
    label: inQuickPick(side),
    description: inQuickPick(`instead of ${other}`),
  }));
  const choice = await window.showQuickPick(choices, {
    title: 'Pick the Preferred Term',
    placeHolder: 'Uses of the other in prose will get a hint',
  });
  if (!choice) return undefined;
  const { side, other } = choice;
  const typed = await window.showInputBox({
    title: 'Spell the Preferred Term',
    prompt: 'Quick fixes will write it this way.',
    value: side,
    validateInput: (text) => (text.trim() ? undefined : 'Type a term.'),
  });
  if (typed === undefined) return undefined;
  const use = typed.trim().replace(/\s+/g, ' ');
  // Typing the other side is a change of mind, and a term cannot be preferred to itself.
  if (use === other) return { use, insteadOf: [side] };
  return { use, insteadOf: use.toLowerCase() === side.toLowerCase() ? [other] : [other, side] };
}
