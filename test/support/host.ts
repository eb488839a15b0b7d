import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './wait';

export const run = vscode.commands.executeCommand;

export async function open(content, language = 'python') {
  // The editor reuses untitled names, and may fill a new document from a closed one's late backup.
  const document = await eventually(async () => {
    const opened = await vscode.workspace.openTextDocument({ content, language });
    assert.ok(opened.getText() === content, 'The new document has another text.');
    return opened;
  });
  return vscode.window.showTextDocument(document, vscode.ViewColumn.One);
}

export async function openFile(name, content) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(content));
  return vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
}

export function rangeOf(document, text) {
  const start = document.getText().indexOf(text);
  assert.ok(start >= 0, `The document has no ${text}`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + text.length));
}

/** Not a workspace edit, which the editor would first diff: that takes seconds on a large board. */
export async function replace(document, old, text) {
  const editor = await eventually(
    () =>
      vscode.window.visibleTextEditors.find((one) => one.document === document) ??
      assert.fail('No editor shows the document.'),
  );
  assert.ok(await editor.edit((edit) => edit.replace(rangeOf(document, old), text)));
}

export async function lensesOf(document) {
  const lenses = await run('vscode.executeCodeLensProvider', document.uri);
  return lenses.filter(({ command }) => command?.command.startsWith('gridlens.'));
}

/** Waits for the lenses to be these, each written as `line: title`. */
export function seesLenses(document, expected) {
  return eventually(async () => {
    const lenses = await lensesOf(document);
    assert.deepEqual(
      lenses.map(({ range, command }) => `${range.start.line + 1}: ${command.title}`),
      expected,
    );
  });
}

export const diagnosticsOf = (document) =>
  vscode.languages.getDiagnostics(document.uri).filter(({ source }) => source === 'Gridlens');

/** Waits for the diagnostics to be these, each written as `code: text under it`. */
export function seesProblems(document, expected) {
  return eventually(() => {
    assert.deepEqual(
      diagnosticsOf(document).map(({ code, range }) => `${code}: ${document.getText(range)}`),
      expected,
    );
  });
}

export const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
export const seesPanel = () =>
  eventually(() => assert.ok(tabs().some(({ label }) => label === 'Gridlens')));

export function closeAll() {
  return eventually(async () => {
    await run('workbench.action.revertAndCloseActiveEditor');
    assert.equal(tabs().length, 0);
  });
}

/** Each test starts with the extension active and ends with no editor open. */
export function useEditor() {
  before(() => vscode.extensions.getExtension('gridlens.gridlens').activate());
  afterEach(closeAll);
}

/** Waits for a line in the Gridlens output channel. */
export async function seesInLog(pattern) {
  await run(
    (await vscode.commands.getCommands()).find((id) => /output\.show\..*gridlens/i.test(id)),
  );
  await eventually(() => {
    const output = vscode.workspace.textDocuments.find(({ uri }) =>
      /^output:.*gridlens/i.test(uri.toString()),
    );
    assert.match(output.getText(), pattern);
  });
  await run('workbench.action.closePanel');
}
