import { createBirpc, type BirpcReturn } from 'birpc';
import { note, replace, type Child } from './dom';

export const editor = acquireVsCodeApi<object>();

export const connect = <Host extends object, Page extends object>(page: Page): BirpcReturn<Host, Page> =>
  createBirpc<Host, Page>(page, {
    post: (message) => editor.postMessage(message),
    on: (listener) => window.addEventListener('message', ({ data }) => listener(data)),
    timeout: -1,
  });

const latest = new WeakMap<Element, unknown>();

/** Fills a part of the page when its answer comes, unless it has been asked for something else since. */
export async function load(part: Element, loading: Promise<Child[]>): Promise<void> {
  latest.set(part, loading);
  part.setAttribute('aria-busy', 'true');
  const children = await loading.catch((error: Error) => error.name !== 'AbortError' && [note(error.message)]);
  if (!children || latest.get(part) !== loading) return;
  const focused = part.contains(document.activeElement) ? document.activeElement!.textContent : undefined;
  replace(part, ...children);
  part.removeAttribute('aria-busy');
  // The keyboard stays where it was, or goes to the top of the new content.
  const controls = focused === undefined ? [] : [...part.querySelectorAll<HTMLElement>('button')];
  (controls.find(({ textContent }) => textContent === focused) ?? controls[0])?.focus();
}
