import { setTimeout as delay } from 'node:timers/promises';
import { commands, ConfigurationTarget, Uri, workspace } from 'vscode';

export const uriOf = (path, root = 0) => Uri.joinPath(workspace.workspaceFolders[root].uri, path);
export const write = (path, text) => workspace.fs.writeFile(uriOf(path), Buffer.from(text));
export const read = async (path) => Buffer.from(await workspace.fs.readFile(uriOf(path))).toString();
export const set = (name, value) =>
  workspace.getConfiguration('kindred').update(name, value, ConfigurationTarget.Global);

let opened = 0;

/** A new document that is not indexed. */
export async function open(extension, text) {
  const path = `ignored/${opened++}.${extension}`;
  await write(path, text);
  return workspace.openTextDocument(uriOf(path));
}

/** Tries a check until it passes, as most of the editor reacts in its own time. */
export async function eventually(check) {
  for (let tries = 300; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await delay(100);
    }
  }
}

/** Kindred's hover in the first `word` of a document, if there is one. */
export async function hoverOn(document, word) {
  const position = document.positionAt(document.getText().indexOf(word) + 1);
  const hovers = await commands.executeCommand('vscode.executeHoverProvider', document.uri, position);
  const own = hovers.find(({ contents }) => contents[0].value?.startsWith('Related'));
  if (!own) return undefined;
  const markdown = own.contents[0].value;
  const terms = [...markdown.matchAll(/\(command:kindred\.showRelatedTerms\?(.*?)\)/g)].map(
    ([, given]) => JSON.parse(decodeURIComponent(given))[0],
  );
  return { markdown, terms, text: document.getText(own.range) };
}

export const placesOf = async (kindred, term) => (await kindred.ask().concordance(term, 10)).map(({ path }) => path);
