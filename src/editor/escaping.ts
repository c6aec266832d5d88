// Each surface of the editor gives meaning to some characters. Text from the workspace goes through one of these.

export const inMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** Quick picks draw `$(name)` as an icon. */
export const inQuickPick = (text: string): string => text.replace(/\$\((?=[A-Za-z\d-]+(?:~[A-Za-z]+)?\))/g, '\\$&');

/** Notifications and the messages of views draw `[text](target)` as a link, to a command too. */
export const inMessage = (text: string): string => text.replaceAll('](', '] (');

/** `encodeURIComponent` leaves the brackets that would end a Markdown link. */
export const inLinkTarget = (text: string): string =>
  encodeURIComponent(text).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));

/** The editor decodes a command link's arguments twice, so a percent sign travels as a JSON escape. */
export const commandLink = (label: string, command: string, ...given: unknown[]): string =>
  `[${inMarkdown(label)}](command:${command}?${inLinkTarget(JSON.stringify(given).replaceAll('%', '\\u0025'))})`;
