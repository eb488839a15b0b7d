import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { useOwnWorkbench } from '../support/use-workbench';

describe('in Restricted Mode', () => {
  let editor;
  useOwnWorkbench(
    { asksForTrust: true, settings: { 'security.workspace.trust.startupPrompt': 'never' } },
    (started) => (editor = started),
  );

  it('solves, and runs none of the person’s code', async () => {
    const trace = path.join(editor.folder, 'ran');
    await editor.open(
      'untrusted.py',
      `open(${JSON.stringify(trace)}, "w")\ndef solution(m, n, board): ...\nboard = ["AA", "AA"]\n`,
    );
    await editor.lens('4 blocks').click();
    await editor.sees('4 blocks cleared');
    for (const action of ['Run examples', 'Check solution', 'Replay', 'Debug this board']) {
      await editor.command('Notifications: Clear All Notifications');
      await editor.notification('trusted workspace').waitFor({ state: 'hidden' });
      await editor.lens(action).click();
      // The editor drops a toast that comes too soon after three others, but lists it here.
      await editor.command('Notifications: Show Notifications');
      await editor.notification('needs a trusted workspace').waitFor();
    }
    await editor.screenshot('restricted');
    assert.equal(fs.existsSync(trace), false);
  });
});
