import { createBirpc, type BirpcReturn } from 'birpc';
import { Uri, type WebviewPanel } from 'vscode';
import type { Kindred } from '../kindred';

/** Loads `dist/NAME.js` into a panel, under a policy that allows nothing else, and connects to it. */
export function loadWebview<Page extends object, Host extends object>(
  kindred: Kindred,
  panel: WebviewPanel,
  name: string,
  host: Host,
): BirpcReturn<Page, Host> {
  const { webview } = panel;
  const dist = Uri.joinPath(kindred.context.extensionUri, 'dist');
  const url = (file: string): string => webview.asWebviewUri(Uri.joinPath(dist, file)).toString();
  const nonce = crypto.randomUUID();
  panel.iconPath = Uri.joinPath(kindred.context.extensionUri, 'media', 'icon.png');
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  // The toolkit reads the nonce for its own styles from the meta element.
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; font-src ${webview.cspSource}">
        <meta property="csp-nonce" content="${nonce}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="stylesheet" nonce="${nonce}" href="${url(`${name}.css`)}">
      </head>
      <body><script nonce="${nonce}" src="${url(`${name}.js`)}"></script></body>
    </html>`;

  let isOpen = true;
  panel.onDidDispose(() => (isOpen = false));
  return createBirpc<Page, Host>(host, {
    // Messages travel as JSON, in which an Error is an empty object.
    post: (message: { e?: Error }) =>
      isOpen &&
      webview.postMessage({ ...message, e: message.e && { name: message.e.name, message: message.e.message } }),
    on: (listener) => webview.onDidReceiveMessage(listener),
    timeout: -1,
  });
}
