import { ConfigurationTarget, window, workspace, type Disposable, type TextDocument } from 'vscode';
import { isMeasureName, MEASURE_NAMES, MEASURES, type MeasureName } from '../measures/names';
import type { Kindred } from './kindred';

type HoverMode = 'everywhere' | 'prose' | 'off';

export function chosenMeasure(): MeasureName {
  const name = workspace.getConfiguration('kindred').get('measure');
  return isMeasureName(name) ? name : 'blend';
}

export const hoverMode = (document?: TextDocument): HoverMode =>
  workspace.getConfiguration('kindred', document).get('hover', 'everywhere');

export const onSetting = (names: string[], listener: () => void): Disposable =>
  workspace.onDidChangeConfiguration((event) => names.some((name) => event.affectsConfiguration(name)) && listener());

/** Writes where the setting is in force, so that the change shows. That is the workspace only if the user put it there. */
export async function setSetting(name: 'measure' | 'hover', value: string): Promise<void> {
  const settings = workspace.getConfiguration('kindred');
  const isInWorkspace = settings.inspect(name)?.workspaceValue !== undefined;
  await settings.update(name, value, isInWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global);
}

export function settingCommands(kindred: Kindred): void {
  kindred.command('chooseMeasure', async (given?: unknown) => {
    const items = MEASURE_NAMES.map((name) => ({
      name,
      label: MEASURES[name].title,
      description: name === chosenMeasure() ? 'in use' : '',
      detail: MEASURES[name].finds,
    }));
    const name = isMeasureName(given)
      ? given
      : (await window.showQuickPick(items, { title: 'Choose Measure', placeHolder: 'How should terms be related?' }))
          ?.name;
    if (name) await setSetting('measure', name);
  });

  kindred.command('toggleHover', async () => {
    const { globalState } = kindred.context;
    const mode = hoverMode();
    if (mode !== 'off') await globalState.update('hoverWhenOn', mode);
    await setSetting('hover', mode === 'off' ? globalState.get('hoverWhenOn', 'everywhere') : 'off');
    window.setStatusBarMessage(`Kindred's hover is ${mode === 'off' ? 'on' : 'off'}`, 3000);
  });
}
