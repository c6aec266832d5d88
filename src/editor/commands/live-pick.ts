import { window, type QuickPickItem } from 'vscode';
import { Latest } from '../cancellation';
import type { Kindred } from '../kindred';

interface LivePick<Item> {
  title: string;
  placeholder: string;
  value?: string;
  /** The items for what has been typed, best first. */
  find(text: string, signal: AbortSignal): Promise<Item[]>;
  onHighlight?(item?: Item): void;
}

/** A quick pick that asks the engine as the user types. A note is a row that is only there to be read. */
export function livePick<Item extends QuickPickItem & { isNote?: boolean }>(
  kindred: Kindred,
  { find, onHighlight, ...options }: LivePick<Item>,
): Promise<Item | undefined> {
  // The editor would sort the items by how their labels match. The typings lack this property, but every version has it.
  const pick = Object.assign(window.createQuickPick<Item>(), options, { sortByLabel: false });
  const latest = new Latest();
  let listedFor: string | undefined;
  let updating: Promise<void>;

  const firstChoice = (): Item | undefined => pick.items.find(({ isNote }) => !isNote);

  async function list(): Promise<void> {
    const [text, signal] = [pick.value, latest.restart()];
    pick.busy = true;
    const found = (await kindred.quietly(find(text, signal))) ?? [];
    if (signal.aborted) return;
    const active = text === listedFor ? pick.activeItems.at(0) : undefined;
    // Without alwaysShow, the editor would hide the items whose labels do not hold what was typed.
    const items = found.map((item) => ({ ...item, alwaysShow: true }));
    const alike = items.filter(({ label }) => label === active?.label);
    pick.items = items;
    const kept = alike.find(({ detail }) => detail === active?.detail) ?? alike.at(0) ?? firstChoice();
    if (kept) pick.activeItems = [kept];
    [listedFor, pick.busy] = [text, false];
  }
  const update = (): void => void (updating = list());

  return new Promise((resolve) => {
    const refreshing = kindred.onNewAnswers(update);
    pick.onDidChangeValue(update);
    pick.onDidChangeActive(([item]) => onHighlight?.(item));
    pick.onDidAccept(async () => {
      // Enter may come before the list for the last letters does.
      const wasBehind = listedFor !== pick.value;
      for (let awaited; wasBehind && awaited !== updating;) await (awaited = updating);
      const item = wasBehind ? firstChoice() : pick.selectedItems[0];
      if (!item || item.isNote) return;
      resolve(item);
      pick.hide();
    });
    pick.onDidHide(() => {
      latest.restart();
      resolve(undefined);
      refreshing.dispose();
      pick.dispose();
    });
    pick.show();
    update();
  });
}
