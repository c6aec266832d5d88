/** Windows and macOS take names in any letter case. */
export const ignoresCase = (): boolean => process.platform === 'win32' || process.platform === 'darwin';

/** The one form of a path that macOS may give decomposed, and that people type composed and in any case. */
export const foldPath = (path: string): string => (ignoresCase() ? path.toLowerCase() : path).normalize();

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|testdata|fixtures?|e2e|benches)\//i;
const TEST_NAME = /(?:^|\/)(?:test_[^/]*|tests?|conftest)\.\w+$|[._-](?:test|spec|cy)\.\w+$|[a-z](?:Tests?|Spec)\.\w+$/;

/** Whether the path of a source file marks it as a test. */
export const isTestPath = (path: string): boolean => TEST_FOLDER.test(path) || TEST_NAME.test(path);
