import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the packages that these bundled files come from, after those of the background table. */
export function notices(root, inputs) {
  const folders = new Set(
    inputs.map((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean),
  );
  const sections = [...folders].sort().map((folder) => {
    const read = (...names) => readFileSync(join(root, folder, ...names), 'utf8').trim();
    const { name, version, license } = JSON.parse(read('package.json'));
    const files = readdirSync(join(root, folder)).filter((file) => /^(?:licen[cs]e|notice|thirdparty)/i.test(file));
    // The stop word lists each have their own author and licence.
    const texts = [...files, ...(name === 'stopword' ? ['dist/3rd-party.txt'] : [])].map((file) => read(file));
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return `${[readFileSync(join(root, 'src/measures/background/NOTICE.txt'), 'utf8').trim(), 'Kindred bundles these packages.', ...sections].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
