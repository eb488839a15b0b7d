import assert from 'node:assert/strict';
import { analyse } from '../../src/analysis/analyse';
import { Identities } from '../../src/analysis/identities';

const call = (letter) => `solution(2, 2, ["${letter}A", "AA"])\n`;

describe('a case’s identity', () => {
  it('survives insertions above it, being broken, and its neighbour’s removal', () => {
    const identities = new Identities();
    let text = '';
    const replace = (old, inserted) => {
      identities.applyChange({
        offset: text.indexOf(old),
        removed: old.length,
        inserted: inserted.length,
      });
      text = text.replace(old, inserted);
      return identities.assign(analyse(text).cases).map(({ id }) => id);
    };
    assert.deepEqual(replace('', call('A') + call('B')), [1, 2]);
    assert.deepEqual(replace('', call('C')), [3, 1, 2]);
    assert.deepEqual(replace('"BA"', '"B'), [3, 1]);
    assert.deepEqual(replace('"B', '"BB"'), [3, 1, 2]);
    assert.deepEqual(replace(call('A'), ''), [3, 2]);
    assert.deepEqual(replace(text, text.replaceAll(', ', ',')), [3, 2]);
  });
});
