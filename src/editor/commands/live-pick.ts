import { window, type QuickPickItem } from 'vscode';
import type { Kindred } from '../kindred';

export interface LivePick<Item> {
  title: string;
  placeholder: string;
  value?: string;
  /** The items for what has been typed, best first. */
  find(text: string): Promise<Item[]>;
}

/** A quick pick that asks the engine as the user types. One question is open at a time, so fast typing builds no queue. */
export function livePick<Item extends QuickPickItem>(
  kindred: Kindred,
  { find, ...options }: LivePick<Item>,
): Promise<Item | undefined> {
  const pick = Object.assign(window.createQuickPick<Item>(), options);
  let updating: Promise<void> | undefined;
  let isOpen = true;

  async function catchUp(): Promise<void> {
    pick.busy = true;
    for (let asked; isOpen && asked !== pick.value;) {
      const items = (await kindred.quietly(find((asked = pick.value)))) ?? [];
      // Without alwaysShow, the editor would hide the items whose labels do not hold what was typed.
      if (isOpen) pick.items = items.map((item) => ({ ...item, alwaysShow: true }));
    }
    if (isOpen) pick.busy = false;
    updating = undefined;
  }
  const update = (): void => void (updating ??= catchUp());

  return new Promise((resolve) => {
    const refreshing = kindred.onNewAnswers(update);
    pick.onDidChangeValue(update);
    pick.onDidAccept(async () => {
      // Enter may come before the list for the last letters does.
      const wasBehind = updating !== undefined;
      await updating;
      const item = wasBehind ? pick.items[0] : pick.selectedItems[0];
      if (!item) return;
      resolve(item);
      pick.hide();
    });
    pick.onDidHide(() => {
      isOpen = false;
      resolve(undefined);
      refreshing.dispose();
      pick.dispose();
    });
    pick.show();
    update();
  });
}
