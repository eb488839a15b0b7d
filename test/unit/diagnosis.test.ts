import assert from 'node:assert/strict';
import { translate } from '../../src/base/i18n/translate';
import { check } from '../../src/check';
import { NEVER_ENDS } from '../../src/puzzles/mistake';
import { getPuzzle } from '../../src/puzzles/registry';
import { KNOWN_BUGS, UNLISTED_BUGS } from '../support/bugs';
import { changedPlain, checkModel, plainSourceOf } from '../support/catalogue';
import { inputOf } from '../support/inputs';
import { slowUnless } from '../support/slow';
import { solutionWith, UNHURRIED } from '../support/solutions';

/** The most cells in a counterexample, for the puzzles whose every mistake shows on a tiny board. */
const MOST_CELLS = { 'friends-4-block': 25, 'puzzle-pieces': 25, 'key-collision': 144 };

const checkChanged = (id, changes) =>
  checkModel(getPuzzle(id), changedPlain(getPuzzle(id), changes));

function assertNamed(result, puzzle, mistake) {
  assert.equal(result.likelyMistake, mistake);
  const { input, request } = result.counterexample;
  assert.equal(getPuzzle(puzzle).schema.validate(input), undefined);
  const mostCells = MOST_CELLS[mistake] ?? MOST_CELLS[puzzle];
  if (mostCells) assert.ok(input.at(-1).cells.length <= mostCells, JSON.stringify(request));
}

for (const [puzzle, bugs] of Object.entries(KNOWN_BUGS)) {
  describe(`diagnosing a solution to ${puzzle}`, () => {
    it('is tried for every mistake', () =>
      assert.deepEqual(
        getPuzzle(puzzle).mistakes.filter(({ id }) => !(id in bugs)),
        [],
      ));

    for (const [mistake, changes] of Object.entries(bugs))
      it(`names ${mistake}`, async () =>
        assertNamed(await checkChanged(puzzle, changes), puzzle, mistake));

    for (const [bug, { changes, hint }] of Object.entries(UNLISTED_BUGS[puzzle] ?? {})) {
      it(`names none when ${bug}`, async () => {
        const result = await checkChanged(puzzle, changes);
        assert.deepEqual([result.verdict, result.likelyMistake], ['wrong-answer', undefined]);
        if (hint) assert.match(translate(result.hint), hint);
        else assert.equal(result.hint && translate(result.hint), undefined);
      });
    }
  });
}

describe('diagnosing a real process', () => {
  for (const [puzzle, mistake, verdict, file, ...changes] of [
    ['friends-4-block', 'empty-matches', 'timed-out', 'friends.py', 'board[i][j] != 0 and ', ''],
    ['friends-4-block', 'top-row-stuck', 'wrong-answer', '../faults/top-row-sinks-one.py'],
    ['puzzle-pieces', 'three-turns', 'wrong-answer', 'pieces.py', 'in range(4)', 'in range(3)'],
    ['distinct-islands', 'path-without-backtrack', 'wrong-answer', '../faults/ambiguous-path.py'],
  ]) {
    it(`names ${mistake} in ${file}${slowUnless(verdict !== 'timed-out')}`, async () => {
      const timeLimitMs = verdict === 'timed-out' ? 2000 : undefined;
      const result = await check({ ...solutionWith(file, ...changes), puzzle }, [], {
        ...UNHURRIED,
        timeLimitMs,
      });
      assert.equal(result.verdict, verdict);
      assertNamed(result, puzzle, mistake);
    });
  }
});

describe('endless recursion @slow', () => {
  it('is named by a model that never ends, though it ends in a crash', async () => {
    const text = plainSourceOf(getPuzzle('flood-fill')).replace('old === color', 'false');
    const result = await check(
      { text, language: 'javascript', puzzle: 'flood-fill' },
      [],
      UNHURRIED,
    );
    assert.deepEqual([result.verdict, result.likelyMistake], ['crashed', 'same-colour-loop']);
  });
});

describe('a mistake’s model', () => {
  for (const [puzzle, id, boards, mistaken] of [
    ['friends-4-block', 'one-sweep-gravity', ['AA/BB/BB/AA/BB/BB'], 8],
    ['friends-4-block', 'top-row-kept', ['BB/BB/AA/AA/BB'], 12],
    ['friends-4-block', 'rows-for-columns', ['AAAAA/ABBBB/BBBBB/AAAAA'], 14],
    ['friends-4-block', 'empty-matches', ['AA/AA'], NEVER_ENDS],
    ['puzzle-pieces', 'crop-takes-neighbours', ['000/011/010', '111/100/100'], 0],
    ['puzzle-pieces', 'square-padding', ['111/000/111', '111/000/000'], 0],
    ['puzzle-pieces', 'partial-fit', ['111/101/101', '000/100/000'], 1],
  ]) {
    it(`answers as ${id} did in learners’ code`, () => {
      const { models } = getPuzzle(puzzle).mistakes.find((mistake) => mistake.id === id);
      assert.equal(models[0](inputOf(puzzle, ...boards)), mistaken);
    });
  }
});
