import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import {
  closeAll,
  lensesOf,
  open,
  openFile,
  rangeOf,
  replace,
  run,
  seesInLog,
  seesLenses,
  seesPanel,
  seesProblems,
  tabs,
  useEditor,
} from '../support/host';
import { friendsCall, lettered } from '../support/large-boards';
import { readNote } from '../support/processes';
import { solutionWith } from '../support/solutions';
import { eventually } from '../support/wait';

const SMALL = friendsCall(['AA', 'AA']);
const SCORE = '1: 4 blocks cleared in 1 round';
const LARGE = friendsCall(lettered(400, 'A'));
const LARGE_SCORE = '1: 160000 blocks cleared in 1 round';
/** Each of its thousand rounds clears a square in every two columns, and all above them fall. */
const CASCADE = Array.from({ length: 2000 }, (_, row) =>
  ['AABB', 'CCDD'][Math.floor(Math.abs(row - 999.5)) % 2].repeat(10),
).join('\n');
const MARKER = '# gridlens: puyo-puyo\n';

const setText = (document, text) => replace(document, document.getText(), text);
/** So that it stays in mid-solve, however fast it is and however slow the editor. */
const withholdAnswer = (worker) => worker.removeAllListeners('message');

describe('the worker thread', () => {
  useEditor();
  let started, ended, onStart;
  const watch = (worker) => {
    started.push(worker);
    worker.once('exit', () => ended++);
    onStart?.(worker);
  };
  beforeEach(() => {
    [started, ended, onStart] = [[], 0, undefined];
    process.on('worker', watch);
  });
  afterEach(async () => {
    await closeAll();
    // One at a time, and still watching: a thread that is ended in mid-call gets a successor.
    for (const worker of started) await worker.terminate();
    process.off('worker', watch);
  });

  it('starts only for a large board, and comes back when it is killed', async () => {
    const { document } = await open(SMALL);
    await seesLenses(document, [SCORE]);
    assert.equal(started.length, 0);
    onStart = (worker) => started.length === 1 && worker.terminate();
    await setText(document, LARGE);
    await seesLenses(document, [LARGE_SCORE]);
    assert.equal(started.length, 2);
    await seesInLog(/The worker thread stopped/);
  });

  it('says so when it dies twice, and small boards still solve', async () => {
    onStart = (worker) => worker.terminate();
    const { document } = await open(LARGE);
    await seesInLog(/Solving in the background failed twice: exit status/);
    await setText(document, SMALL);
    await seesLenses(document, [SCORE]);
  });

  it('shows no old score or problem meanwhile, and is stopped by the next edit', async () => {
    const { document } = await open(`${MARKER}RR\nRR\n# 9`);
    await seesProblems(document, ['outside-constraints: RR', 'wrong-expected: 9']);
    await lensesOf(document);
    onStart = withholdAnswer;
    await replace(document, 'R\nR', CASCADE.slice(1, -1));
    await seesProblems(document, []);
    await eventually(async () => {
      const lenses = await run('vscode.executeCodeLensProvider', document.uri);
      assert.deepEqual(
        lenses.map(({ command }) => command.title),
        ['Solving…'],
      );
    });
    await eventually(() => assert.equal(started.length, 1));
    await setText(document, SMALL);
    await seesLenses(document, [SCORE]);
    await eventually(() => assert.equal(ended, 1));
  });

  it('is stopped when the file closes in mid-solve', async () => {
    onStart = withholdAnswer;
    await open(LARGE);
    await eventually(() => assert.equal(started.length, 1));
    await closeAll();
    await eventually(() => assert.equal(ended, 1));
  });

  it('serves the next panel when one closes in mid-solve', async () => {
    const { document } = await open(MARKER + CASCADE);
    await run('gridlens.previewSolution');
    await seesPanel();
    await vscode.window.tabGroups.close(tabs().find(({ label }) => label === 'Gridlens'));
    await setText(document, LARGE);
    await run('gridlens.previewSolution');
    await seesPanel();
    const [hover] = await run(
      'vscode.executeHoverProvider',
      document.uri,
      rangeOf(document, 'AA').start,
    );
    assert.match(hover.contents[0].value, /cleared.*round.*1/);
  });

  it('keeps up with a thousand rapid edits, on either side of the size that needs it', async () => {
    const filler = `\n${' '.repeat(100)}`;
    const editor = await open(SMALL + filler);
    const { document } = editor;
    await run('gridlens.previewSolution');
    editor.selection = new vscode.Selection(1, 0, 1, 0);
    // In bursts, as an edit through the API must wait for the one before it.
    for (let burst = 0; burst < 50; burst++) {
      const cell = new vscode.Range(0, 17, 0, 18);
      assert.ok(await editor.edit((edit) => edit.replace(cell, burst % 2 ? 'A' : 'B')));
      await Promise.all(Array.from({ length: 19 }, () => run('editor.action.copyLinesDownAction')));
    }
    await seesLenses(document, [SCORE]);
    assert.equal(document.getText(), SMALL + filler.repeat(951));
    assert.ok(document.version > 1000);
    await eventually(() =>
      assert.equal(started.length - ended, 1, `${started.length} started, ${ended} ended`),
    );
  });
});

describe('a check that meets trouble', () => {
  useEditor();
  const right = solutionWith('friends.py').text;
  const finishedOn = async (document) =>
    (await lensesOf(document)).map(({ command }) => command.title).join();

  it('says that the temporary folder cannot be written', async () => {
    const { document } = await open(right);
    const name = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    const usual = os.tmpdir();
    process.env[name] = path.join(__filename, 'folder');
    try {
      await run('gridlens.checkSolution');
    } finally {
      process.env[name] = usual;
    }
    assert.match(await finishedOn(document), /cannot write to the temporary folder/);
    await seesInLog(/cannot write to the temporary folder .*folder: /);
  });

  it('does not blame the solution for a killed child', async () => {
    const note = path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'pid.json');
    const { document } = await open(`${right}
import os, time
solve = solution
def solution(m, n, board):
    if not os.path.exists(${JSON.stringify(note)}):
        with open(${JSON.stringify(note)}, "w") as file:
            file.write(str(os.getpid()))
        time.sleep(300)
    return solve(m, n, board)
`);
    const settings = vscode.workspace.getConfiguration('gridlens.check');
    await settings.update('timeLimit', 300, true);
    const checked = run('gridlens.checkSolution');
    process.kill(await readNote(note), 'SIGKILL');
    await checked.finally(() => settings.update('timeLimit', undefined, true));
    assert.match(await finishedOn(document), /Passed \d+ boards/);
    await seesInLog(/did not happen again.*stopped by the system/);
  });

  it('runs nothing that a file’s name or a board says', async () => {
    const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
    const trap = "$(touch ran) `touch ran`; touch ran & '";
    const { document } = await openFile(
      `${trap}.py`,
      `${right}\nboard = ${JSON.stringify([trap, trap])}\n`,
    );
    await run('gridlens.checkSolution');
    assert.match(await finishedOn(document), /Passed \d+ boards/);
    assert.deepEqual(
      [folder, process.cwd()].filter((place) => fs.existsSync(path.join(place, 'ran'))),
      [],
    );
  });
});
