// The toolkit is no longer maintained. Only this file imports it, so only this file changes when it is replaced.
import * as toolkit from '@vscode/webview-ui-toolkit';
import { element, icon, replace, type Child } from './dom';

toolkit
  .provideVSCodeDesignSystem()
  .register(
    toolkit.vsCodeButton(),
    toolkit.vsCodeCheckbox(),
    toolkit.vsCodeDropdown(),
    toolkit.vsCodeOption(),
    toolkit.vsCodePanels(),
    toolkit.vsCodePanelTab(),
    toolkit.vsCodePanelView(),
    toolkit.vsCodeTextField(),
  );

type Button = HTMLElement & { disabled: boolean };
type Field = HTMLElement & { value: string };

export const iconButton = (name: string, label: string, onclick: () => void): Button =>
  element('vscode-button', { appearance: 'icon', 'aria-label': label, title: label, onclick }, icon(name)) as Button;

/** The label is there for screen readers; the placeholder shows it. */
export const searchField = (label: string): Field =>
  element(
    'vscode-text-field',
    { placeholder: label, class: 'search' },
    element('span', { class: 'unseen' }, label),
    element('span', { slot: 'start', class: 'codicon codicon-search' }),
  ) as Field;

export function dropdown(label: string, onPick: (name: string) => void): Field {
  const onchange = (): void => onPick(field.value);
  const field = element('vscode-dropdown', { 'aria-label': label, title: label, onchange }) as Field;
  return field;
}

export const setOptions = (field: Field, options: { name: string; title: string }[], chosen: string): void =>
  replace(
    field,
    ...options.map(({ name, title }) => element('vscode-option', { value: name, selected: name === chosen }, title)),
  );

export function checkbox(label: string, checked: boolean, onToggle: (checked: boolean) => void): HTMLElement {
  const box = element('vscode-checkbox', { checked, onchange: () => onToggle(box.checked) }, label) as HTMLElement & {
    checked: boolean;
  };
  return box;
}

export function tabs<Id extends string>(
  pages: { id: Id; title: string; content: Child }[],
  onPick: (id: Id) => void,
): HTMLElement & { activeid: Id } {
  const heads = pages.map(({ id, title }) => element('vscode-panel-tab', { id }, title));
  const views = pages.map(({ id, content }) => element('vscode-panel-view', { id: `${id}-view` }, content));
  const panels = element(
    'vscode-panels',
    { onchange: () => onPick(panels.activeid) },
    ...heads,
    ...views,
  ) as HTMLElement & { activeid: Id };
  return panels;
}
