import * as vscode from 'vscode';
import { Checks } from './editor/check/checks';
import { Testing } from './editor/check/testing';
import { registerCommands } from './editor/commands';
import { ContextKeys } from './editor/context-keys';
import { Watcher } from './editor/debug/watcher';
import { Decorator } from './editor/decorator';
import { Diagnostics } from './editor/diagnostics';
import { EngineClient } from './editor/engine/client';
import { Hovers } from './editor/hovers';
import { Lenses } from './editor/lenses';
import { inBackground, log } from './editor/log';
import { CasePresenter } from './editor/panel/case-presenter';
import { Panel } from './editor/panel/panel';
import { restorePanel } from './editor/panel/restore';
import { Spotlight } from './editor/spotlight';
import { Tracker } from './editor/tracker';
import { setBundle } from './i18n/translate';

export function activate(context: vscode.ExtensionContext): void {
  setBundle(vscode.l10n.bundle ?? {});
  const { extensionUri } = context;
  const engine = new EngineClient(extensionUri);
  const tracker = new Tracker(engine);
  const spotlight = new Spotlight(tracker);
  const panel = new Panel(extensionUri);
  const presenter = new CasePresenter(panel, spotlight, tracker, engine);

  const checks = new Checks();
  const watcher = new Watcher(extensionUri, panel, tracker);
  const services = { extensionUri, checks, watcher, engine, tracker, spotlight, panel, presenter };

  context.subscriptions.push(
    log,
    engine,
    tracker,
    spotlight,
    panel,
    presenter,
    checks,
    watcher,
    new Testing(services),
    new Lenses(tracker, checks),
    new Decorator(spotlight, engine),
    new Hovers(tracker, spotlight, engine),
    new Diagnostics(tracker),
    new ContextKeys(tracker, spotlight),
    panel.onDidRestore((state) => inBackground(restorePanel(services, state))),
    ...registerCommands(services),
  );
}
