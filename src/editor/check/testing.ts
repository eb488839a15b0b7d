import * as vscode from 'vscode';
import { agrees, verdictOf } from '../../analysis/analyse';
import { failureOf } from '../../check/outcome';
import type { Counterexample, NotRun } from '../../check/result';
import { describeOutcome, headlineOf, remarksOn } from '../../check/wording';
import { describeError } from '../../i18n/message';
import { t, translate } from '../../i18n/translate';
import { getPuzzle } from '../../puzzles';
import { asLanguage } from '../../writer/language';
import { Disposables } from '../disposables';
import { keyOf, nameOf, rangeOf } from '../documents';
import type { Services } from '../services';
import { signalOf } from '../signals';
import type { Snapshot, TrackedCase } from '../tracker';
import { checkAndReport } from './commands';
import { codeOf, loadChecker, optionsFor, ownLine } from './runner';

const CHECK_ID = 'check';

/** Publishes each open solution's cases, and its check, in the Testing view. */
export class Testing extends Disposables {
  /** Made on first need, since any controller adds the Testing view to the activity bar. */
  private controller?: vscode.TestController;

  constructor(private readonly services: Services) {
    super();
    this.own(services.tracker.onDidAnalyse((snapshot) => this.publish(snapshot)));
    this.own(
      vscode.workspace.onDidCloseTextDocument((document) =>
        this.controller?.items.delete(keyOf(document)),
      ),
    );
  }

  private publish({ document, cases, entries }: Snapshot): void {
    const entry = entries.at(0);
    if (!entry || !asLanguage(document.languageId))
      return this.controller?.items.delete(keyOf(document));
    const controller = (this.controller ??= this.createController());
    const file =
      controller.items.get(keyOf(document)) ??
      controller.createTestItem(keyOf(document), nameOf(document), document.uri);
    controller.items.add(file);
    const item = (id: string, label: string, range: vscode.Range): vscode.TestItem =>
      Object.assign(file.children.get(id) ?? controller.createTestItem(id, label, document.uri), {
        label,
        range,
      });
    file.children.replace([
      item(CHECK_ID, t('Check solution'), rangeOf(document, entry)),
      ...cases
        .filter(({ puzzle }) => puzzle === entry.puzzle)
        .map(({ id, input: [{ rows, cols }], places, solution }) =>
          item(
            String(id),
            `${rows}×${cols}: ${translate(solution.summary)}`,
            rangeOf(document, places[0]),
          ),
        ),
    ]);
  }

  private createController(): vscode.TestController {
    const controller = this.own(vscode.tests.createTestController('gridlens', 'Gridlens'));
    controller.createRunProfile(
      t('Run'),
      vscode.TestRunProfileKind.Run,
      (request, token) => this.run(controller, request, token),
      true,
    );
    return controller;
  }

  private async run(
    controller: vscode.TestController,
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const run = controller.createTestRun(request);
    const isWanted = (item: vscode.TestItem): boolean => {
      const listed = (items?: readonly vscode.TestItem[]): boolean | undefined =>
        items?.some((other) => other === item || other === item.parent);
      return (listed(request.include) ?? true) && !listed(request.exclude);
    };
    for (const [, file] of [...controller.items]) {
      const items = [...file.children].map(([, item]) => item).filter(isWanted);
      if (items.length === 0 || token.isCancellationRequested) continue;
      items.forEach((item) => run.started(item));
      await this.runFile(run, file.uri!, items, token).catch((error: unknown) => {
        if (token.isCancellationRequested) return;
        items.forEach((item) =>
          run.errored(item, new vscode.TestMessage(translate(describeError(error)))),
        );
      });
    }
    run.end();
  }

  private async runFile(
    run: vscode.TestRun,
    uri: vscode.Uri,
    items: vscode.TestItem[],
    token: vscode.CancellationToken,
  ): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    const snapshot = await this.services.tracker.latest(document);
    const puzzle = snapshot?.entries.at(0)?.puzzle;
    if (!puzzle) return;
    const itemOf = (id: string | number): vscode.TestItem | undefined =>
      items.find((item) => item.id === String(id));
    const cases = snapshot.cases.filter(({ id }) => itemOf(id));
    if (cases.length > 0) {
      const { runOn } = loadChecker(this.services.extensionUri);
      const runs = await runOn(
        { ...codeOf(document), puzzle },
        cases.map(({ input }) => input),
        optionsFor(document, signalOf(token)),
      );
      cases.forEach((found, i) =>
        reportCase(run, itemOf(found.id)!, document, found, Array.isArray(runs) ? runs[i] : runs),
      );
    }

    const check = itemOf(CHECK_ID);
    const result =
      check && (await checkAndReport(this.services, snapshot, getPuzzle(puzzle), token))?.result;
    if (!result) return;
    const words = [headlineOf(result), ...remarksOn(result)].map(translate).join('\n');
    if (result.verdict === 'passed') run.passed(check);
    else
      run[result.verdict === 'cannot-run' ? 'errored' : 'failed'](
        check,
        new vscode.TestMessage(words),
      );
  }
}

function reportCase(
  run: vscode.TestRun,
  item: vscode.TestItem,
  document: vscode.TextDocument,
  found: TrackedCase,
  result: Counterexample | NotRun,
): void {
  if ('verdict' in result)
    return run.errored(
      item,
      new vscode.TestMessage(`${translate(result.message)}\n${result.details ?? ''}`),
    );
  const { expected, outcome } = result;
  if (outcome.output) run.appendOutput(outcome.output.replace(/\r?\n/g, '\r\n'), undefined, item);
  if (!failureOf(outcome, expected)) {
    return agrees(found) === false
      ? run.failed(item, new vscode.TestMessage(translate(verdictOf(found))))
      : run.passed(item);
  }
  const words = translate(describeOutcome(result));
  if (outcome.kind === 'returned')
    return run.failed(
      item,
      vscode.TestMessage.diff(words, JSON.stringify(expected), JSON.stringify(outcome.value)),
    );
  const message = new vscode.TestMessage(
    outcome.kind === 'crashed' ? `${words}\n${outcome.error}` : words,
  );
  const line = outcome.kind === 'crashed' && ownLine(document, outcome.line);
  if (line) message.location = new vscode.Location(document.uri, new vscode.Position(line - 1, 0));
  run.failed(item, message);
}
