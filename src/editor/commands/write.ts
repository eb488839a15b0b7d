import { randomInt } from 'node:crypto';
import * as vscode from 'vscode';
import { subjectOf } from '../../analysis/subject';
import { Random } from '../../grid/random';
import { msg, UserError } from '../../i18n/message';
import { t } from '../../i18n/translate';
import { inventInput } from '../../puzzles/invent';
import type { TextEdit } from '../../reader/problem';
import { applyEdits } from '../../writer/cell-edit';
import { formatLiteral } from '../../writer/format';
import { insertLines } from '../../writer/insertion';
import { commentIn } from '../../writer/marker';
import { writeCase } from '../../writer/new-case';
import { editorsOf, keyOf, pathOf, textChanged, workspaceEditOf } from '../documents';
import type { Services } from '../services';
import { puzzleAt } from './examples';
import { type Focus, requireFresh } from './focus';
import { gridsAt } from './grids';
import { caseAtFocus, chooseCase, showCase } from './solve';

/** Inserts a random case below the code at the cursor, and shows it. */
export async function newBoard(services: Services, focus: Focus | undefined): Promise<void> {
  const puzzle = await puzzleAt(focus);
  if (!puzzle) return;
  if (focus) requireFresh(focus);
  const document =
    focus?.document ?? (await vscode.workspace.openTextDocument({ language: 'python' }));
  const editor = await vscode.window.showTextDocument(
    document,
    editorsOf(document).at(0)?.viewColumn,
  );
  const { languageId, version } = document;
  const text = document.getText();
  const around = focus && caseAtFocus(focus);
  const offset = around?.span.end ?? document.offsetAt(editor.selection.end);
  const unit = indentUnitOf(document);
  const insertion = (lines: string[]): TextEdit =>
    insertLines(text, offset, lines, languageId, unit);

  const input = inventInput(puzzle, new Random(randomInt(2 ** 31)));
  const { digest } = subjectOf(puzzle.id, input);
  const lines = writeCase(text, puzzle, input, languageId, unit);
  // A marker is written only where the case would not be recognised without one.
  const { cases } = await services.engine.call('analyse', [
    keyOf(document),
    applyEdits(text, [insertion(lines)]),
    { path: pathOf(document) },
  ]);
  if (!cases.some((found) => found.digest === digest) && !languageId.startsWith('json')) {
    lines.unshift(commentIn(languageId, `gridlens: ${puzzle.id}`));
  }
  if (document.version !== version) throw textChanged();
  await vscode.workspace.applyEdit(workspaceEditOf(document, [insertion(lines)]));
  const inserted = (await services.tracker.latest(document))?.cases.find(
    (found) => found.digest === digest,
  );
  if (inserted) showCase(services, document, inserted);
}

/** Lays out the case, or else the grids, at the cursor. */
export async function formatBoard(_: Services, focus: Focus | undefined): Promise<void> {
  const places = focus ? (caseAtFocus(focus)?.places ?? gridsAt(focus, true)) : [];
  if (!focus || places.length === 0)
    throw new UserError(msg('Select a grid, or put the cursor in one.'));
  const { document } = focus;
  const text = document.getText();
  const distinct = [...new Map(places.map((place) => [place.start, place])).values()];
  const edits = distinct.flatMap((place) =>
    formatLiteral(text, place, document.languageId, indentUnitOf(document)),
  );
  if (edits.length > 0) await vscode.workspace.applyEdit(workspaceEditOf(document, edits));
  else vscode.window.setStatusBarMessage(t('The board already has one row a line.'), 3000);
}

export async function editBoard(services: Services, focus: Focus | undefined): Promise<void> {
  const found = await chooseCase(focus);
  if (!focus || !found) return;
  showCase(services, focus.document, found);
  services.presenter.setEditing(true);
}

function indentUnitOf(document: vscode.TextDocument): string {
  const { insertSpaces = true, tabSize = 4 } = editorsOf(document).at(0)?.options ?? {};
  return insertSpaces ? ' '.repeat(Number(tabSize)) : '\t';
}
