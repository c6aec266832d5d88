export const TERM_FILE = 'kindred.terms.json';
