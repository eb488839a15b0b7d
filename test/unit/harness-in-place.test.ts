import assert from 'node:assert/strict';
import { withPrograms } from '../../src/check/with-programs';

/** Each changes its second argument, reassigns or copies its first, and may return anything. */
const SOLUTIONS = {
  python: `class Solution:
    def turn(self, other, rows):
        rows[:] = zip(*rows[::-1])
        rows = None
        return other`,
  javascript: 'var turn = (other, rows) => { rows.splice(0, 2, [3, 1], [4, 2]); return other; };',
  java: `class Solution {
    public void turn(int other, int[][] rows) {
      rows[0] = new int[] {3, 1};
      rows[1] = new int[] {4, 2};
      rows = null;
    }
  }`,
  cpp: `class Solution {
   public:
    void turn(int other, vector<vector<int>>& rows) { rows = {{3, 1}, {4, 2}}; }
  };`,
};

describe('an answer that is changed in place', () => {
  for (const [language, text] of Object.entries(SOLUTIONS)) {
    it(`is the argument after the call, in ${language}`, async () => {
      const outcome = await withPrograms({}, async (build) => {
        const submission = { text, language, style: 'method', entry: 'turn', changedArgument: 1 };
        const program = await build(submission);
        return program.run({ args: JSON.parse('[7, [[1, 2], [3, 4]]]') }, 10_000);
      });
      assert.equal(JSON.stringify(outcome.value ?? outcome), '[[3,1],[4,2]]');
    });
  }

  it('may come from a C++ function that has the name of one in std', async () => {
    const text = 'void rotate(vector<vector<int>>& rows) { rows = {{3, 1}, {4, 2}}; }';
    const outcome = await withPrograms({}, async (build) => {
      const call = { style: 'method', entry: 'rotate', changedArgument: 0 };
      const program = await build({ text, language: 'cpp', ...call });
      return program.run({ args: JSON.parse('[[[1, 2], [3, 4]]]') }, 10_000);
    });
    assert.equal(JSON.stringify(outcome.value ?? outcome), '[[3,1],[4,2]]');
  });
});
