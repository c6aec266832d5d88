/** Windows and macOS take names in any letter case. */
export const ignoresCase = (): boolean => process.platform === 'win32' || process.platform === 'darwin';

/** The one form of a path that macOS may give decomposed, and that people type composed and in any case. */
export const foldPath = (path: string): string => (ignoresCase() ? path.toLowerCase() : path).normalize();
