import type * as vscode from 'vscode';
import { msg, UserError } from '../../i18n/message';
import type { Puzzle } from '../../puzzles/puzzle';
import { entryAt, puzzleAt } from '../commands/examples';
import type { Focus } from '../commands/focus';
import type { Services } from '../services';
import type { Snapshot } from '../tracker';
import type { Verdict } from './checks';
import { showReport } from './report';
import { codeOf, loadChecker, requireTrust } from './runner';

export async function checkSolution(services: Services, focus: Focus | undefined): Promise<void> {
  if (!focus) throw new UserError(msg('Open the file that holds your solution first.'));
  requireTrust();
  codeOf(focus.document);
  const puzzle = await puzzleAt(focus);
  if (!puzzle) return;
  if (!entryAt(focus)) services.tracker.assume(focus.document, puzzle.id);
  const snapshot = await services.tracker.latest(focus.document);
  if (snapshot) await checkAndReport(services, snapshot, puzzle);
}

export async function checkAndReport(
  services: Services,
  { document, cases }: Snapshot,
  puzzle: Puzzle,
  token?: vscode.CancellationToken,
): Promise<Verdict | undefined> {
  const { check } = loadChecker(services.extensionUri);
  const attempt = { ...codeOf(document), puzzle: puzzle.id };
  const inputs = cases.filter((found) => found.puzzle === puzzle.id).map(({ input }) => input);
  const about = { document, puzzle: puzzle.id };
  const verdict = await services.checks.run(
    about,
    (options) => check(attempt, inputs, options),
    token,
  );
  if (verdict) showReport(services, verdict);
  return verdict;
}

export async function showCheckResult(services: Services, focus: Focus | undefined): Promise<void> {
  const verdict = focus && services.checks.verdictOn(focus.document);
  return verdict ? showReport(services, verdict) : checkSolution(services, focus);
}
