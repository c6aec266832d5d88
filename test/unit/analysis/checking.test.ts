import { HtmlRenderer, Parser } from 'commonmark';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { applied } from '../../../src/analysis/terminology/checking/fixes';
import { focusOn } from '../../fixtures/engine';
import { indexed } from '../../fixtures/indexing';
import { PREFERRED, SENTENCES } from '../../fixtures/wording';

/** A function that checks a text as the editor does. */
async function checkerOf(preferred) {
  const index = await indexed({ 'a.md': 'Text.', 'kindred.terms.json': JSON.stringify({ preferred }) });
  return (text, name = 'a.md') => index.violationsIn(focusOn(index, { name, text }).uri);
}
const rule = (pair) => [{ insteadOf: [pair.split(' > ')[0]], use: pair.split(' > ')[1] }];

/** The fixed text, with each hint that has no fix in guillemets. */
const shown = (text, hints) =>
  applied(
    text,
    hints.map((hint) => (hint.whyNoFix ? { ...hint, whyNoFix: undefined, replacement: `«${hint.found}»` } : hint)),
  );

test.each(SENTENCES)('%s: %j', async (pair, text, expected = text) =>
  expect(shown(text, await (await checkerOf(rule(pair)))(text))).toBe(expected),
);

test('a chain of rules ends in its last term', async () => {
  const text = 'The addon and the plugin work.';
  const check = await checkerOf([...rule('addon > plugin'), ...rule('plugin > extension')]);
  expect(shown(text, await check(text))).toBe('The extension and the extension work.');
});

test('a fix that would bring up another is not offered', async () => {
  const check = await checkerOf([...rule('list > tray'), ...rule('status bar > status-bar')]);
  const text = 'They are status bar lists here.\n\nThey are lists.';
  expect(shown(text, await check(text))).toBe('They are «status bar» «lists» here.\n\nThey are trays.');
});

describe('markup', () => {
  let check;
  beforeAll(async () => void (check = await checkerOf(PREFERRED)));

  test.each([
    ['a.md', 'Use <code>an addon here</code>, <kbd>an addon key</kbd>.\n\n<pre>\nan addon\n\nan addon\n</pre>'],
    ['a.md', 'Run `the\naddon now` or ``an ` addon``.'],
    ['a.md', '- Item\n\n      an addon here\n\n1. Step\n   ```\n   an addon\n   ```\n\n~~~js\n// an addon\n~~~'],
    ['a.md', '{% highlight js %}\nan addon here\n\nan addon\n{% endhighlight %}'],
    ['a.md', '{{< highlight go >}}\nan addon here\n{{< /highlight >}}\n\n{{ an addon }} {% an addon %}'],
    ['a.md', 'So $f(addon)$ and $$ an addon $$ hold.'],
    [
      'a.md',
      'See .addon, addon.js, a.addon, addon(), src/addon, --addon, #addon, @addon, addon_x, myaddon, [Map::Addon](#x), the AddOn class, addon=1, <addon> too.',
    ],
    [
      'a.md',
      "import Addon from './x'\n\nSee [x](addon.md), [[addon]], [[An addon|x]], ![x](addon.png) and https://a.test/x?addon too.",
    ],
    ['a.md', '\n---\ntitle: An addon here\naddon: true\n---\nText.'],
    ['a.md', '| Field | Type |\n|---|---|\n| addon | text |\n| `addon` | text |\n\n- addon\n- addon: its name'],
    ['a.md', 'The password: addon-secret1 and [x]\n\n[x]: addon.md "an addon"'],
    [
      'a.mdx',
      'Hello {addon} and {items.map((addon) => addon)}.\n\n<Tabs\n  values={[an, addon]}\n  label="an addon"\n/>',
    ],
    [
      'a.html',
      '<p class="addon" title="an addon">See <code>an addon</code></p><script>an addon</script><!-- an addon --><span translate="no">an addon</span>',
    ],
    ['a.org', '#+BEGIN_SRC sh\nan addon here.\n#+END_SRC\n\nUse =an addon= or ~an addon~.\n\n: an addon.'],
    ['a.rst', '>>> an addon.\nan addon.\n\nUse ``an addon``, `an addon`_ and addon_.\n\n.. code:: sh\n\n   an addon.'],
    ['a.adoc', '----\nan addon.\n----\n\nUse `an addon`.'],
    ['a.tex', '\\label{an addon} $an addon$ % an addon.\n\\begin{verbatim}\nan addon.\n\\end{verbatim}'],
    ['a.js', '// An addon is here.'],
    ['LICENSE.txt', 'An addon is here.'],
    ['a.md', 'An addon here. <!-- kindred-disable-line -->\n\n<!-- kindred-disable-next-line -->\nAn addon here.'],
    ['a.md', '<!-- kindred-disable -->\n\nAn addon here.\n\nAn addon here.'],
  ])('nothing is pointed out in %s: %j', async (name, text) => expect(await check(text, name)).toEqual([]));

  test.each([
    [
      'a.md',
      'See [the addon](x.md), [an addon][x] and a [plugin](y.md).\n\n[x]: x.md',
      'See [the add-on](x.md), [an add-on][x] and an [extension](y.md).\n\n[x]: x.md',
    ],
    ['a.md', 'See [addon] and [addon][].\n\n[addon]: x.md', 'See [«addon»] and [«addon»][].\n\n[addon]: x.md'],
    ['a.md', 'See [addon] here.\n\n[add-on]: x.md', 'See [«addon»] here.\n\n[add-on]: x.md'],
    [
      'a.md',
      '# The addon\n\n## Your addon {#x}\n\n[Up](#the-addon)',
      '# The «addon»\n\n## Your add-on {#x}\n\n[Up](#the-addon)',
    ],
    [
      'a.md',
      '\ufeffYou can log\r\nin now.\r\n\r\n> [!NOTE]\r\n> The data\r\n> base is up.',
      '\ufeffYou can sign\r\nin now.\r\n\r\n> [!NOTE]\r\n> The database is up.',
    ],
    [
      'a.md',
      '> An addon, he wrote.\n\nShe said "an addon". Click **Addon**.',
      '> An «addon», he wrote.\n\nShe said "an «addon»". Click **«Addon»**.',
    ],
    [
      'a.md',
      '<div>\nAn addon here.\n</div>\n\n| x |\n|-|\n| An addon here |',
      '<div>\nAn add-on here.\n</div>\n\n| x |\n|-|\n| An add-on here |',
    ],
    [
      'a.md',
      '`<!-- kindred-disable -->` An addon.\n\n<!-- kindred-disable -->\n\nAn addon.\n\n<!-- kindred-enable -->\n\nAn addon.',
      '`<!-- kindred-disable -->` An add-on.\n\n<!-- kindred-disable -->\n\nAn addon.\n\n<!-- kindred-enable -->\n\nAn add-on.',
    ],
    ['a.md', 'It costs $5 for an addon and $9 for two.', 'It costs $5 for an add-on and $9 for two.'],
    [
      'a.html',
      '<h1>An addon</h1><p>An <a href="addon">addon</a> works.</p>',
      '<h1>An «addon»</h1><p>An <a href="addon">add-on</a> works.</p>',
    ],
    ['a.rst', 'An addon\n========\n\nAn addon works.', 'An «addon»\n========\n\nAn add-on works.'],
    ['a.txt', 'An addon works.\n\nname   an addon   size', 'An add-on works.\n\nname   an «addon»   size'],
  ])('in %s, %j is fixed as far as that is safe', async (name, text, expected) =>
    expect(shown(text, await check(text, name))).toBe(expected),
  );

  test('after a fix, a page renders the same but for those words, and a second fix changes nothing', async () => {
    const pieces = [
      ...'addon|an addon|a plugin|data base|data\nbase|cpp|the|works|Addons'
        .split('|')
        .flatMap((words) => [words, ` ${words} `]),
      ...[
        ' ',
        '\n',
        '\n\n',
        '\r\n',
        '    ',
        '- ',
        '> ',
        '# ',
        '1. ',
        '*',
        '**',
        '_',
        '`',
        '```\n',
        '[',
        ']',
        '](x)',
        '][]',
        '\\',
        '&amp;',
      ],
      ...[
        '<b>',
        '</b>',
        '<code>',
        '</code>',
        '<div>\n',
        '<!--',
        '-->',
        '\n[addon]: x\n',
        '\n[add-on]: y\n',
        '\n===\n',
        '. ',
      ],
    ];
    const render = (text) => new HtmlRenderer().render(new Parser().parse(text));
    // Tags with their addresses, and code, must be the very same.
    const markup = (html) => html.match(/<code>[^]*?<\/code>|<(?!img)[^<>]*>/g);
    const words = (html) =>
      html
        .replace(/add-?on/gi, 'addon')
        .replace(/(?<![a-z])an?\b/g, 'a')
        .replace(/plugin|extension/g, 'plugin')
        .replace(/data\s*base/g, 'database')
        .replace(/cpp|C\+\+/g, 'cpp');
    let fixed = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' }), async (parts) => {
        const text = parts.join('');
        const changed = applied(text, await check(text));
        fixed += Number(changed !== text);
        expect(markup(render(changed))).toEqual(markup(render(text)));
        expect(words(render(changed))).toBe(words(render(text)));
        expect(applied(changed, await check(changed))).toBe(changed);
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(fixed).toBeGreaterThan(300);
  });
});
