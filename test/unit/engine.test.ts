import assert from 'node:assert/strict';
import { once } from 'node:events';
import fc from 'fast-check';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { analyse } from '../../src/analysis/analyse';
import { Engine, OverBudget } from '../../src/analysis/engine';
import { passesPrefilter } from '../../src/reader/recognition/prefilter';
import { holds, itHoldsAtLength, matrix } from '../support/arbitraries';
import { checkerboard, friendsCall, lettered } from '../support/large-boards';
import { applyEdit, boardFiles, edits } from '../support/mutations';
import { root } from '../support/paths';
import { slowUnless } from '../support/slow';
import { brief } from '../support/summary';
const FRIENDS = 'def solution(m, n, board): ...\n';

describe('the engine', () => {
  itHoldsAtLength(
    'gives after any edits what a fresh analysis gives',
    500,
    fc.property(boardFiles, fc.array(edits, { maxLength: 4 }), (text, changes) => {
      const engine = new Engine();
      engine.analyse('file', text, {});
      for (const change of changes) {
        text = applyEdit(text, change);
        assert.deepEqual(engine.analyse('file', text, {}), analyse(text));
      }
    }),
  );

  const lines = [1, 2, 3].map((seed) => friendsCall(lettered(5, 'AB', seed)));
  const kept = (before, after) =>
    after.cases.map(({ input, solution }, i) => [
      input.at(-1) === before.cases[i].input.at(-1),
      solution === before.cases[i].solution,
    ]);

  it('reads and solves again only the case that changed', () => {
    const engine = new Engine();
    const before = engine.analyse('file', lines.join('\n'), {});
    const after = engine.analyse(
      'file',
      lines.with(1, `print(${lines[1].replace('A', 'C')})`).join('\n'),
      {},
    );
    assert.deepEqual(kept(before, after), [
      [true, true],
      [false, false],
      [true, true],
    ]);
  });

  it('remembers few documents, and none that is closed', () => {
    const engine = new Engine();
    const again = (key) => engine.analyse(key, lines[0], {});
    const first = Object.fromEntries([...'abcdef'].map((key) => [key, again(key)]));
    engine.forget('e');
    assert.deepEqual(
      [...'fea'].map((key) => kept(first[key], again(key))[0][1]),
      [true, false, false],
    );
  });

  it('refuses a long text, or a short one that is hard to solve, when it has a budget', () => {
    const engine = new Engine(50_000);
    const tiles = JSON.stringify(matrix(20, 20, () => 2));
    assert.equal(engine.analyse('a', friendsCall(lettered(30)), {}).cases.length, 1);
    assert.throws(() => engine.analyse('a', friendsCall(lettered(300)), {}), OverBudget);
    assert.throws(() => engine.analyse('a', tiles, { puzzle: '2048' }), OverBudget);
  });

  const huge = {
    'friends-4-block': () => FRIENDS + friendsCall(lettered(2000)),
    // The most regions that a board can have.
    'puzzle-pieces': () =>
      `solution(${[0, 1].map(() => JSON.stringify(checkerboard(2000, [0, 1])))})`,
  };
  for (const [puzzle, textOf] of Object.entries(huge)) {
    it(`solves and explains 2,000×2,000 ${puzzle} in 512 MB, buffers included${slowUnless(puzzle === 'friends-4-block')}`, async () => {
      const worker = new Worker(path.join(root, 'dist', 'worker.js'), {
        resourceLimits: { maxOldGenerationSizeMb: 128 },
      });
      const call = async (method, ...args) => {
        worker.postMessage({ method, args });
        return (await once(worker, 'message'))[0];
      };
      try {
        const text = textOf();
        const before = process.memoryUsage.rss();
        const [found] = (await call('analyse', 'file', text, {})).cases;
        const last = await call('step', found, Infinity);
        assert.deepEqual([found.puzzle, last.score], [puzzle, found.solution.answer]);
        assert.ok(last.score > 1e6);
        const growth = (process.memoryUsage.rss() - before) / 2 ** 20;
        assert.ok(growth < 512, `${growth} MB`);
      } finally {
        await worker.terminate();
      }
    });
  }
});

describe('the cheap test before reading', () => {
  const CODE = 'import os\nwords = ["ab", "cd"]\nkeyboard = resolution(1, 2, ["A", "B"])\n';

  it('rules out ordinary code and data', () => {
    assert.deepEqual(
      [CODE, '{"name": ["AA", "AA"]}'].map((text) => passesPrefilter(text, {})),
      [false, false],
    );
  });

  it('never hides a case', () => {
    const withoutNames = (text) =>
      text.replace(/solution|board|프렌즈|퍼즐|17679|84021|gridlens/gi, 'f');
    let ruledOut = 0;
    holds(
      fc.property(boardFiles, fc.constantFrom('', CODE), fc.boolean(), (file, opening, isBare) => {
        const text = opening + (isBare ? withoutNames(file) : file);
        if (passesPrefilter(text, {})) return;
        ruledOut++;
        // The word makes it read in full, and is no evidence.
        assert.equal(brief(`${text}\n# the board`), '');
      }),
      1000,
    );
    assert.ok(ruledOut > 100);
  });
});
