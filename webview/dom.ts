// Every node is made here, and text only ever goes in as a text node, so nothing from the workspace can become markup.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function fill<Made extends Element>(node: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? '' : String(value));
  }
  replace(node, ...children);
  return node;
}

export const element = (tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement =>
  fill(document.createElement(tag), attributes, children);

export const shape = (tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function replace(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Lets a long identifier wrap between its parts. */
export const breakable = (text: string): HTMLElement =>
  element(
    'span',
    {},
    ...text
      .split(/(?<=[_./])(?=\p{L})|(?<=\p{Ll})(?=\p{Lu})/u)
      .flatMap((part, nth) => [nth > 0 && element('wbr'), part]),
  );

export const icon = (name: string): HTMLElement =>
  element('span', { class: `codicon codicon-${name}`, 'aria-hidden': 'true' });

export const note = (text: string): HTMLElement => element('p', { class: 'note', role: 'status' }, text);

export const link = (text: string, onclick: () => void): HTMLElement =>
  element('button', { class: 'link', onclick }, breakable(text));

/** The policy forbids style attributes, but not styles that are set as properties. */
export function styled(node: HTMLElement, styles: Record<string, string>): HTMLElement {
  for (const [property, value] of Object.entries(styles)) node.style.setProperty(property, value);
  return node;
}

export const bar = (share: number): HTMLElement =>
  element(
    'span',
    { class: 'bar', 'aria-hidden': 'true' },
    styled(element('span'), { width: `${Math.max(2, Math.round(100 * share))}%` }),
  );
