/**
 * The README as the editor shows it for the installed extension. That page resolves no relative address, so pictures and
 * links to the manual are left out, and so is how to build from a clone.
 */
export const extensionPage = (readme) =>
  readme
    .replace(/^```sh\n[^]*?^```\n\n[^]*?\n\n/m, '')
    .replace(/^## Manual\n[^]*/m, '')
    .replace(/^!\[.*\n\n/gm, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');
