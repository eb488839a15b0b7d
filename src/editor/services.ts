import type * as vscode from 'vscode';
import type { Checks } from './check/checks';
import type { Watcher } from './debug/watcher';
import type { EngineClient } from './engine/client';
import type { CasePresenter } from './panel/case-presenter';
import type { Panel } from './panel/panel';
import type { Spotlight } from './spotlight';
import type { Tracker } from './tracker';

/** The long-lived parts that commands work with. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly engine: EngineClient;
  readonly tracker: Tracker;
  readonly spotlight: Spotlight;
  readonly panel: Panel;
  readonly checks: Checks;
  readonly watcher: Watcher;
  readonly presenter: CasePresenter;
}
