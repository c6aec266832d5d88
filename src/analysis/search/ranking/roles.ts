// The files that are seldom what a search is for, as their paths tell.
import { posix } from 'node:path';
import { memo } from '../../../math/memo';
import { formatOf } from '../../../text/formats';
import { stemOf } from '../../../text/loose';
import { isTestPath } from '../../../text/paths';
import type { Index } from '../../snapshot';
import type { Query } from '../query';

const inFolder = (names: string): RegExp => new RegExp(`(?:^|/)[_.]*(?:${names})_*/`, 'i');

/** Each role, with the words that ask for it. */
const ASIDES = [
  {
    words: 'test spec mock fixture fuzz',
    paths: [
      { test: isTestPath },
      inFolder(String.raw`\w*[-_.]tests?|test[-_]?(?:utils?|helpers?|suite)|mocks?|fuzz\w*`),
    ],
  },
  {
    words: 'example sample demo tutorial usage',
    paths: [inFolder(String.raw`(?:\w+[-_])?(?:examples?|samples?|demos?)|playground|debug`), /\.stories\.\w+$/],
  },
  { words: 'benchmark bench', paths: [inFolder(String.raw`bench\w*`), /[._]bench(?:mark)?\.\w+$/] },
  {
    words: 'generated vendor legacy deprecated compat compatibility',
    paths: [
      inFolder('generated|gen|vendor|third.?party|legacy|deprecated|compat'),
      /[._](?:pb2?|generated|gen|g|designer)\.\w+$/i,
    ],
  },
  {
    words: 'changelog change release history version',
    paths: [/(?:^|\/)(?:change(?:log|s)|history|news|releases?)(?:[-_.][^/]*)?\.(?:md|rst|txt)$/i],
  },
].map(({ words, paths }) => ({ stems: words.split(' ').map(stemOf), paths }));

const VERSION_FOLDER = /^(.*?\/)??(v(?:ersion)?[-_]?(\d+)(?:\.(\d+))?(?:\.\w+)?)\//i;
const HEADER = /\.(?:h|hh|hpp|d\.[cm]?ts|pyi)$/;
const bareName = (path: string): string => posix.basename(path).replace(/\..*/, '');

interface Role {
  isCode: boolean;
  aside?: (typeof ASIDES)[number];
  /** The name of its folder, if a later version stands beside that. */
  oldVersion?: string;
  /** It only announces what another file of its name carries out. */
  isHeader: boolean;
}

const rolesOf = memo(({ files }: Index) => {
  const versionOf = (path: string) => {
    const [, parent = '', name, major, minor = 0] = VERSION_FOLDER.exec(path) ?? [];
    return name ? { parent, name: name.toLowerCase(), number: 1e4 * Number(major) + Number(minor) } : undefined;
  };
  const latest = new Map<string, number>();
  const implemented = new Set<string>();
  for (const { path } of files) {
    const version = versionOf(path);
    if (version) latest.set(version.parent, Math.max(latest.get(version.parent) ?? 0, version.number));
    if (/\.(?:c|cc|cpp|m|mm|[cm]?js|py)$/.test(path)) implemented.add(bareName(path));
  }
  return memo(
    (file: number): Role => {
      const { path } = files[file];
      const version = versionOf(path);
      return {
        isCode: formatOf(path)?.isCode === true,
        aside: ASIDES.find(({ paths }) => paths.some((pattern) => pattern.test(path))),
        oldVersion: version && version.number < latest.get(version.parent)! ? version.name : undefined,
        isHeader: HEADER.test(path) && implemented.has(bareName(path)),
      };
    },
    Math.max(1, files.length),
  );
});

/** An old version is half aside. What is asked for by its role goes before the rest. */
const OLD_VERSION = 0.5;
const ASKED_FOR = -0.3;

export interface Standing {
  isCode: boolean;
  /** 1 for a test, example or the like that was not asked for. */
  aside: number;
  isHeader: boolean;
}

/** A vault's folder of `examples` is like any other, so prose is aside only as far as the workspace is code. */
export function standingsFor(index: Index, { sought }: Query): (file: number) => Standing {
  const [roles, stems] = [rolesOf(index), new Set(sought.flatMap(({ stem, word }) => [stem, word.toLowerCase()]))];
  const codeShare = codeShareOf(index);
  return (file) => {
    const { isCode, aside, oldVersion, isHeader } = roles(file);
    const byRole = !aside ? 0 : aside.stems.some((stem) => stems.has(stem)) ? ASKED_FOR : 1;
    const byAge = oldVersion && !stems.has(oldVersion) ? OLD_VERSION : 0;
    return { isCode, isHeader, aside: byRole * (isCode ? 1 : codeShare) || byAge };
  };
}

export const codeShareOf = memo(
  ({ files }: Index) => files.filter(({ path }) => formatOf(path)?.isCode).length / files.length,
);
