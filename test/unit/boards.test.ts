import assert from 'node:assert/strict';
import { readFixture } from '../support/paths';
import { summarise } from '../support/summary';

const SAVED_AS = {
  'as written': (text) => text,
  'with CRLF and a BOM': (text) => '\ufeff' + text.replaceAll('\n', '\r\n'),
  'with trailing spaces and no last newline': (text) => text.replaceAll('\n', '  \n').trimEnd(),
  'indented by tabs': (text) => text.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2)),
};

describe('boards as people write them', () => {
  for (const [file, right] of Object.entries(JSON.parse(readFixture('boards.json')))) {
    it(file, () => {
      for (const [form, save] of Object.entries(SAVED_AS)) {
        const found = summarise(save(readFixture('boards', file)), { path: file });
        assert.deepEqual(found.cases, right.cases, form);
        if (right.problems) assert.deepEqual(found.problems, right.problems, form);
      }
    });
  }
});
