import { isAbsolute } from 'node:path';
import { ConfigurationTarget, window, workspace, type Disposable, type TextDocument } from 'vscode';
import type { MeasureChoice } from '../protocol/webviews';
import { backgroundName, type BackgroundSetting } from '../protocol/workspace';
import type { Kindred } from './kindred';

type HoverMode = 'everywhere' | 'prose' | 'off';

/** From the manifest, so that this thread loads none of the measures' code. The first is the default. */
export function measures({ context }: Kindred): MeasureChoice[] {
  const setting: Record<string, string[]> =
    context.extension.packageJSON.contributes.configuration.properties['kindred.measure'];
  return setting.enum.map((name, nth) => ({
    name,
    title: setting.enumItemLabels[nth],
    finds: setting.enumDescriptions[nth],
  }));
}

export function chosenMeasure(kindred: Kindred): MeasureChoice {
  const [all, chosen] = [measures(kindred), workspace.getConfiguration('kindred').get('measure')];
  return all.find(({ name }) => name === chosen) ?? all[0];
}

export const hoverMode = (document?: TextDocument): HoverMode =>
  workspace.getConfiguration('kindred', document).get('hover', 'everywhere');

/** In a workspace that is not trusted, only an absolute path in the user's own settings may lead outside it. */
export function backgroundSetting(): BackgroundSetting {
  const settings = workspace.getConfiguration('kindred');
  const name = backgroundName(settings.get('background'));
  const isUsers =
    settings.inspect('background')?.workspaceValue === undefined && (isAbsolute(name) || name.startsWith('~'));
  return { name, isConfined: !workspace.isTrusted && !isUsers };
}

export const onSetting = (names: string[], listener: () => void): Disposable =>
  workspace.onDidChangeConfiguration((event) => names.some((name) => event.affectsConfiguration(name)) && listener());

/** The places that can hold a setting, the strongest first. */
const LEVELS = [
  ['workspaceFolderLanguageValue', ConfigurationTarget.WorkspaceFolder, true],
  ['workspaceLanguageValue', ConfigurationTarget.Workspace, true],
  ['globalLanguageValue', ConfigurationTarget.Global, true],
  ['workspaceFolderValue', ConfigurationTarget.WorkspaceFolder, false],
  ['workspaceValue', ConfigurationTarget.Workspace, false],
  ['globalValue', ConfigurationTarget.Global, false],
] as const;

function levelInForce(name: string, document?: TextDocument): { target: ConfigurationTarget; language?: string } {
  const values = workspace.getConfiguration('kindred', document).inspect(name);
  const [, target, isForLanguage] = LEVELS.find(([level]) => values?.[level] !== undefined) ?? LEVELS.at(-1)!;
  return { target, language: isForLanguage ? document?.languageId : undefined };
}

/** Writes where the setting is in force, so that the change shows. */
export async function setSetting(name: 'measure' | 'hover', value: string, document?: TextDocument): Promise<void> {
  const { target, language } = levelInForce(name, document);
  await workspace.getConfiguration('kindred', document).update(name, value, target, language !== undefined);
}

export function settingCommands(kindred: Kindred): void {
  kindred.command('chooseMeasure', async (given?: unknown) => {
    const items = measures(kindred).map(({ name, title, finds }) => ({
      name,
      label: title,
      description: name === chosenMeasure(kindred).name ? 'in use' : '',
      detail: finds,
    }));
    const choice =
      items.find(({ name }) => name === given) ??
      (await window.showQuickPick(items, { title: 'Choose Measure', placeHolder: 'How should terms be related?' }));
    if (choice) await setSetting('measure', choice.name);
  });

  kindred.command('toggleHover', async () => {
    const { globalState } = kindred.context;
    const document = window.activeTextEditor?.document;
    const [mode, { language }] = [hoverMode(document), levelInForce('hover', document)];
    const key = language ? `hoverWhenOn.${language}` : 'hoverWhenOn';
    if (mode !== 'off') await globalState.update(key, mode);
    await setSetting('hover', mode === 'off' ? globalState.get(key, 'everywhere') : 'off', document);
    const scope = language ? ` for ${language}` : '';
    window.setStatusBarMessage(`Kindred's hover is ${mode === 'off' ? 'on' : 'off'}${scope}`, 3000);
  });
}
