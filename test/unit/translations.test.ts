import assert from 'node:assert/strict';
import bundle from '../../l10n/bundle.l10n.ko.json';
import manifest from '../../package.json';
import english from '../../package.nls.json';
import korean from '../../package.nls.ko.json';
import { gridlens } from '../support/cli';
import { messagesInSource } from '../support/messages';

const sorted = (items) => [...new Set(items)].sort();
const placeholders = (text) => sorted(text.match(/\{\d\}|\(command:.*?\)/g) ?? []);

describe('Korean', () => {
  it('has every message of the source, and no other', () =>
    assert.deepEqual(sorted(Object.keys(bundle)), sorted(messagesInSource())));

  it('has every string of the manifest', () => {
    const used = sorted(JSON.stringify(manifest).match(/(?<="%)[\w.]+(?=%")/g));
    assert.deepEqual(sorted(Object.keys(english)), used);
    assert.deepEqual(sorted(Object.keys(korean)), used);
  });

  it('is Korean, with the same placeholders and links', () => {
    const pairs = [
      ...Object.entries(bundle),
      ...Object.keys(english).map((key) => [english[key], korean[key]]),
    ];
    for (const [original, translated] of pairs) {
      assert.deepEqual(placeholders(translated), placeholders(original), original);
      if (!original.startsWith('Gridlens: ')) assert.match(translated, /[가-힣]/, original);
    }
  });

  it('is what the CLI speaks, by the flag or the locale', () => {
    const input = '["AAB", "AAB"]';
    assert.match(gridlens(['solve', '-', '--lang', 'ko'], { input }).stdout, /블록 4개/);
    assert.match(
      gridlens(['solve', '-'], { input, env: { LC_ALL: 'ko_KR.UTF-8' } }).stdout,
      /블록 4개/,
    );
  });
});
