import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { open, run, seesLenses, seesProblems, useEditor } from '../support/host';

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
});
