import { element, replace } from '../dom';
import { searchField } from '../toolkit';

const CHOICES = 8;

/** A text field with a list of completions under it. */
export function searchBox(
  complete: (text: string, count: number) => Promise<string[]>,
  onPick: (term: string) => void,
): { box: HTMLElement; focus(): void } {
  const field = searchField('Look up a term');
  const list = element('ul', { class: 'completions', role: 'listbox', 'aria-label': 'Completions', hidden: true });
  // ARIA references cannot cross into the field's shadow tree, so the active choice is read out from here.
  const announcer = element('span', { class: 'unseen', 'aria-live': 'assertive' });
  let choices: string[] = [];
  let active = -1;

  function show(found: string[], nth = -1): void {
    [choices, active] = [found, nth];
    list.hidden = choices.length === 0;
    announcer.textContent = choices[active] ?? '';
    // A press must not take the focus, or the list would close before the click lands.
    const onmousedown = (event: Event): void => event.preventDefault();
    replace(
      list,
      ...choices.map((term, at) =>
        element(
          'li',
          { role: 'option', 'aria-selected': String(at === active), onmousedown, onclick: () => pick(term) },
          term,
        ),
      ),
    );
  }

  function pick(term: string): void {
    field.value = '';
    show([]);
    if (term) onPick(term);
  }

  field.addEventListener('input', async () => {
    const text = field.value;
    const found = text.trim() ? await complete(text, CHOICES).catch(() => []) : [];
    if (field.value === text) show(found);
  });
  field.addEventListener('blur', () => show([]));
  field.addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    if (event.key === 'Enter') pick(choices[active] ?? field.value.trim());
    else if (event.key === 'Escape') show([]);
    else if (event.key === 'ArrowDown') show(choices, Math.min(active + 1, choices.length - 1));
    else if (event.key === 'ArrowUp') show(choices, Math.max(active - 1, -1));
    else return;
    event.preventDefault();
  });
  return {
    box: element('div', { class: 'search-box', role: 'search' }, field, list, announcer),
    focus: () => field.focus(),
  };
}
