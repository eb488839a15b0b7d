import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import * as vscode from 'vscode';
import { findPython } from '../../scripts/compilers';
import {
  lensesOf,
  open,
  openFile,
  replace,
  run,
  seesLenses,
  seesPanel,
  seesProblems,
  tabs,
  useEditor,
} from '../support/host';
import { solutionWith } from '../support/solutions';
import { eventually } from '../support/wait';

describe('settings', () => {
  useEditor();

  it('turn lenses, diagnostics and hovers off, for one language', async () => {
    const text =
      'print(solution(m=3, n=5, board=["CCBDE", "AAADE", "AAABF", "CCBBF"]))  # Friends 4 Block';
    const [python, other] = [
      (await open(text, 'python')).document,
      (await open(text, 'ruby')).document,
    ];
    const hoversOf = (document) =>
      run('vscode.executeHoverProvider', document.uri, new vscode.Position(0, 34));
    const setAll = async (value) => {
      for (const feature of ['codeLens', 'diagnostics', 'decorations']) {
        await vscode.workspace
          .getConfiguration('gridlens', python)
          .update(`${feature}.enabled`, value, vscode.ConfigurationTarget.Global, true);
      }
    };
    await seesProblems(python, ['size-mismatch: 3']);
    await setAll(false);
    try {
      await seesLenses(python, []);
      await seesProblems(python, []);
      await seesLenses(other, ['1: 14 blocks cleared in 2 rounds']);
      await seesProblems(other, ['size-mismatch: 3']);
      assert.deepEqual([(await hoversOf(python)).length, (await hoversOf(other)).length], [0, 1]);
    } finally {
      await setAll(undefined);
    }
  });

  it('pick the Python: a path from the workspace folder, or else the selected one', async () => {
    const workspace = vscode.workspace.workspaceFolders[0].uri.fsPath;
    execFileSync(findPython(), ['-m', 'venv', '--without-pip', '가상 환경'], { cwd: workspace });
    const python = path.join(
      '가상 환경',
      process.platform === 'win32' ? 'Scripts' : 'bin',
      'python',
    );
    async function passesOnlyThere() {
      const guard = 'import sys\nassert sys.prefix.endswith("가상 환경")\n';
      const { document } = await open(guard + solutionWith('friends.py').text);
      await run('gridlens.checkSolution');
      const titles = (await lensesOf(document)).map(({ command }) => command.title);
      assert.match(titles.join(), /Passed \d+ boards/);
    }

    const settings = vscode.workspace.getConfiguration('gridlens.check');
    await settings.update('pythonPath', python, true);
    await passesOnlyThere().finally(() => settings.update('pythonPath', undefined, true));

    const { environments } = await vscode.extensions.getExtension('ms-python.python').activate();
    await environments.updateActiveEnvironmentPath(path.join(workspace, python));
    await passesOnlyThere().finally(() =>
      environments.updateActiveEnvironmentPath('no-such-python'),
    );
  });

  it('check a checked file again on save, and open nothing', async () => {
    const text = '# Friends 4 Block\ndef solution(m, n, board):\n    return (';
    const setOnSave = (value) =>
      vscode.workspace
        .getConfiguration('gridlens.check')
        .update('onSave', value, vscode.ConfigurationTarget.Global);
    const titlesOf = async (document) =>
      (await lensesOf(document)).map(({ command }) => command.title).join();
    const save = async (document, old, code) => {
      await replace(document, old, code);
      assert.ok(await document.save());
    };
    const panels = () => tabs().filter(({ label }) => label === 'Gridlens');
    const unchecked = (await openFile('unchecked.py', text)).document;
    await replace(unchecked, 'return (', 'return 1 / 0');
    const { document } = await openFile('checked.py', text);
    await run('gridlens.checkSolution', document.uri);
    await seesPanel();
    await vscode.window.tabGroups.close(panels());
    await setOnSave(true);
    try {
      assert.ok(unchecked.isDirty && (await unchecked.save()));
      await save(document, 'return (', 'while True: pass');
      await eventually(async () => assert.match(await titlesOf(document), /Checking/));
      await save(document, 'while True: pass', 'return 1 / 0');
      await eventually(async () => assert.match(await titlesOf(document), /✗.*crash/i));
      assert.doesNotMatch(await titlesOf(unchecked), /✗/);
      assert.deepEqual(panels(), []);
      assert.equal(vscode.window.activeTextEditor.document, document);
    } finally {
      await setOnSave(undefined);
    }
  });
});
