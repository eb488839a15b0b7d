import * as vscode from 'vscode';
import type { Request } from '../../check/outcome';
import type { Json } from '../../puzzles/inputs';
import { insertStandardInput, insertTestCall } from '../../writer/test-call';
import { showLine, workspaceEditOf } from '../documents';
import { codeOf } from './runner';

export async function insertAsTest(
  { uri }: vscode.TextDocument,
  entry: string,
  request: Request,
  expected: Json,
): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { language } = codeOf(document);
  const text = document.getText();
  const edits =
    'args' in request
      ? insertTestCall(text, language, { entry, args: request.args, expected })
      : insertStandardInput(text, language, request.stdin, expected);
  const line = document.positionAt(edits.at(-1)!.start).line + 1;
  await vscode.workspace.applyEdit(workspaceEditOf(document, edits));
  await showLine(uri, line);
}
