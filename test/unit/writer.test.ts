import assert from 'node:assert/strict';
import { analyse } from '../../src/analysis/analyse';
import { subjectOf } from '../../src/analysis/subject';
import { rowsOf, sameGrid } from '../../src/grid/grid';
import { Random } from '../../src/grid/random';
import { PUZZLES } from '../../src/puzzles';
import { inventInput } from '../../src/puzzles/invent';
import { scanLiterals } from '../../src/reader/literals/scan';
import { applyEdits, cellEdit } from '../../src/writer/cell-edit';
import { formatLiteral } from '../../src/writer/format';
import { insertLines } from '../../src/writer/insertion';
import { writeCase } from '../../src/writer/new-case';
import { SPELLINGS } from '../support/spellings';

const firstLiteral = (text) => scanLiterals(text).literals[0];
const format = (text, language = 'python') =>
  applyEdits(text, formatLiteral(text, firstLiteral(text), language, '  '));
const painted = (text, cell, symbol) =>
  applyEdits(text, [cellEdit(text, firstLiteral(text), cell, symbol)]);

describe('formatting a board', () => {
  it('puts one row on a line', () =>
    assert.equal(format('  b = ["AB", "CD"]  # 0'), '  b = [\n    "AB",\n    "CD"\n  ]  # 0'));
  it('keeps it commented out', () =>
    assert.equal(format('// {{1,0},{0,1},}'), '// {\n//   {1,0},\n//   {0,1},\n// }'));
  it('keeps comments', () =>
    assert.equal(
      format('["AB", /* x */ "CD", # y\n"EF"]'),
      '[\n  "AB", /* x */\n  "CD", # y\n"EF"\n]',
    ));
  it('joins a row that is spread out', () =>
    assert.equal(
      format(
        JSON.stringify(
          [
            [1, 0],
            [0, 1],
          ],
          null,
          2,
        ),
        'json',
      ),
      '[\n  [1, 0],\n  [0, 1]\n]',
    ));
  it('gives Go its last comma', () =>
    assert.match(format('[]string{"AB", "CD"}', 'go'), /"CD",\n\}$/));
  it('leaves a table alone', () =>
    assert.throws(() => format('| 2 | ["AB", "CD"] |'), /in a table or a string/));

  it('never changes the grid, and changes nothing the second time', () => {
    for (const [name, spell] of Object.entries(SPELLINGS)) {
      if (/escaped|CSV/.test(name)) continue;
      const text = spell([[...'011'], [...'010'], [...'001']]);
      const once = format(text);
      assert.ok(sameGrid(firstLiteral(once).grid, firstLiteral(text).grid), name);
      assert.equal(format(once), once, name);
    }
  });
});

describe('painting a cell', () => {
  it('changes only its characters', () =>
    assert.equal(painted('["🧩B", "CD"]', 1, 'Z'), '["🧩Z", "CD"]'));
  it('swaps 0 and 1', () => assert.equal(painted('[[0, 1], [1, 0]]', 1), '[[0, 0], [1, 0]]'));
  it('keeps booleans', () =>
    assert.equal(painted('[[False, True], [true, false]]', 0), '[[True, True], [true, false]]'));
  it('widens a number', () =>
    assert.equal(painted('2 2\n4 4\n8 8\n', 0, '16'), '16 2\n4 4\n8 8\n'));
  it('refuses to run cells together', () =>
    assert.throws(() => painted('["22", "44"]', 0, '16'), /does not fit/));
});

describe('a new board', () => {
  const languages = [
    'python',
    'javascript',
    'java',
    'cpp',
    'c',
    'csharp',
    'go',
    'kotlin',
    'rust',
    'swift',
    'json',
    'markdown',
    'plaintext',
  ];

  for (const puzzle of PUZZLES) {
    it(`of ${puzzle.id} is legal and eventful, and reads back in every language`, () => {
      const inputs = [1, 2, 3].map((seed) => inventInput(puzzle, new Random(seed)));
      assert.equal(new Set(inputs.map((input) => subjectOf(puzzle.id, input).digest)).size, 3);
      for (const language of languages) {
        let text = `gridlens: ${puzzle.id}\n`;
        for (const input of inputs)
          text += `${writeCase(text, puzzle, input, language, '\t').join('\n')}\n\n`;
        const { cases, problems } = analyse(text);
        assert.deepEqual(
          cases.map(({ input }) => input.map(rowsOf)),
          inputs.map((input) => input.map(rowsOf)),
          text,
        );
        assert.deepEqual(
          [problems, cases.filter(({ solution }) => solution.isIdle)],
          [[], []],
          text,
        );
      }
    });
  }
});

describe('where a new board goes', () => {
  // `|` is the cursor, and NEW the line that is inserted.
  for (const [language, expected] of [
    ['python', '|NEW\n'],
    ['python', 'a = 1|\nNEW\nb = 2'],
    ['python', 'a = 1\n\n|NEW\n\nb = 2'],
    ['python', 'def f():\n  for |i in x:\n    a()\n\n  b()\nNEW\n\nprint(f())'],
    ['python', 'def f():\r\n  a()\r\n|\r\n  b()\r\nNEW\n'],
    ['python', '@ca|che\ndef f():\n  pass\nNEW\nf()'],
    ['python', 'if a:|\n  b()\nelse:\n  c()\nNEW\nd()'],
    ['javascript', 'function f() {\n  a(|);\n}\nNEW\nf();'],
    ['cpp', 'class S|olution\n{\npublic:\n  int f();\n};\nNEW\nint main() {}'],
    ['java', 'import a;|\nclass S {\n  int f() {}\n  NEW\n}\n'],
  ]) {
    it(JSON.stringify(expected), () => {
      const marked = expected.replace(/ *NEW\n/, '');
      const text = marked.replace('|', '');
      const edit = insertLines(text, marked.indexOf('|'), ['NEW'], language, '  ');
      assert.equal(applyEdits(text, [edit]), expected.replace('|', ''));
    });
  }

  it('starts a line after a last line with no end', () => {
    assert.equal(applyEdits('a', [insertLines('a', 0, ['NEW'], 'python', '')]), 'a\nNEW\n');
  });
});
