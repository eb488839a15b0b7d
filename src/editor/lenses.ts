import * as vscode from 'vscode';
import { verdictOf } from '../analysis/analyse';
import { headlineOf } from '../check/wording';
import { t, translate } from '../i18n/translate';
import { getPuzzle } from '../puzzles';
import { anchorOf } from '../reader/case';
import { asLanguage } from '../writer/language';
import type { Checks } from './check/checks';
import { Disposables } from './disposables';
import { inertInLabel } from './inert';
import { isEnabled, onDidToggle } from './settings';
import type { Snapshot, Tracker } from './tracker';

const DEBUGGABLE = /^(python|javascript|typescript)$/;

export class Lenses extends Disposables implements vscode.CodeLensProvider {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChangeCodeLenses = this.changed.event;

  constructor(
    private readonly tracker: Tracker,
    private readonly checks: Checks,
  ) {
    super();
    this.own(vscode.languages.registerCodeLensProvider('*', this));
    this.own(onDidToggle('codeLens', () => this.changed.fire()));
    this.own(checks.onDidChange(() => this.changed.fire()));
    // Refreshing asks every extension for its lenses again, so ordinary files must not cause it.
    this.own(
      tracker.onDidAnalyse(({ cases, entries }) => {
        if (cases.length + entries.length > 0) this.changed.fire();
      }),
    );
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    if (!isEnabled('codeLens', document)) return [];
    const snapshot = await this.tracker.analyse(document);
    return snapshot ? lensesOf(snapshot, this.checks) : [];
  }
}

function lensesOf(
  { document, cases, entries, undecided }: Snapshot,
  checks: Checks,
): vscode.CodeLens[] {
  // A cached lens can outlive its board, so it passes a place and the command looks again.
  const lens = (
    offset: number,
    title: string,
    command: string,
    tooltip?: string,
  ): vscode.CodeLens => {
    const position = document.positionAt(offset);
    const args = [document.uri, position];
    return new vscode.CodeLens(new vscode.Range(position, position), {
      title,
      command,
      tooltip,
      arguments: args,
    });
  };
  return [
    ...cases.map((solved) =>
      lens(
        anchorOf(solved),
        translate(verdictOf(solved)),
        'gridlens.solveBoard',
        t('{0}: show the solution step by step', getPuzzle(solved.puzzle).title),
      ),
    ),
    ...cases
      .filter(
        ({ puzzle }) =>
          DEBUGGABLE.test(document.languageId) && entries.some((entry) => entry.puzzle === puzzle),
      )
      .map((found) => lens(anchorOf(found), t('Debug this board'), 'gridlens.debugBoard')),
    ...(asLanguage(document.languageId) ? entries : []).flatMap(({ start }) =>
      checkActions(document, checks).map(([title, command]) => lens(start, title, command)),
    ),
    ...(cases.length === 0 ? entries : []).map(({ start }) =>
      lens(start, t('Show the official samples'), 'gridlens.showSamples'),
    ),
    ...(document.isUntitled ? undecided : []).map(({ start }) =>
      lens(start, t('Solve as…'), 'gridlens.solveAs'),
    ),
  ];
}

function checkActions(
  document: vscode.TextDocument,
  checks: Checks,
): [title: string, command: string][] {
  if (checks.isRunningOn(document))
    return [[`$(loading~spin)\u00a0${t('Checking… (click to cancel)')}`, 'gridlens.cancelCheck']];
  const result = checks.verdictOn(document)?.result;
  const check: [string, string] = [
    `$(beaker)\u00a0${t('Check solution')}`,
    'gridlens.checkSolution',
  ];
  if (!result) return [check];

  const headline = inertInLabel(translate(headlineOf(result)));
  return [
    check,
    [`${result.verdict === 'passed' ? '✓' : '✗'} ${headline}`, 'gridlens.showCheckResult'],
  ];
}
