import path from 'node:path';
import { debuggerPrograms } from '../../scripts/debuggers';
import { fewBuiltIns } from '../../scripts/editor/built-ins';
import { FIRST_EXAMPLE, serveExamples } from '../../scripts/editor/examples';
import { temporaryFolder } from '../../scripts/editor/tools';
import { packFixture } from './fixture-extensions';
import { SCREENSHOTS, vsix, Workbench } from './workbench';

const SHARED_SETTINGS = {
  // Long enough that a solution which never ends is still running when a test stops it.
  'gridlens.check.timeLimit': 300,
  'debug.internalConsoleOptions': 'neverOpen',
  'debug.openDebug': 'neverOpen',
};

let shared, extensionsFolder;

/** Gives a suite the workbench that all share, as starting one takes longer than most tests. */
export function useWorkbench(assign) {
  use(
    (root) => (shared ??= startShared(root)),
    assign,
    (workbench) => workbench.closeAll(),
  );
}

/** For options that hold for a whole server, such as its language. */
export function useOwnWorkbench(options, assign) {
  use(
    () => start(options),
    assign,
    (workbench) => workbench.stop(),
  );
}

function use(acquire, assign, release) {
  let workbench;
  before(async function () {
    this.timeout(15 * 60_000);
    workbench = await acquire(this.test.parent.parent);
    assign(workbench);
  });
  afterEach(async function () {
    if (this.currentTest.state !== 'failed') return;
    const name = `failed-${this.currentTest.title.replace(/\W+/g, '-')}.png`;
    await workbench.page.screenshot({ path: path.join(SCREENSHOTS, name) });
  });
  after(() => workbench && release(workbench));
}

/** The first to start installs the extensions for all. */
async function start(options) {
  const extensions = extensionsFolder
    ? []
    : [vsix, await packFixture('debuggers'), await packFixture('korean')];
  extensionsFolder ??= temporaryFolder('extensions');
  const args = [...fewBuiltIns(), ...(options.args ?? [])];
  return Workbench.start({
    ...options,
    args,
    takesScreenshots: Boolean(process.env.GRIDLENS_SCREENSHOTS),
    extensions,
    extensionsFolder,
  });
}

/** It is served as `npm start` serves it, at the address that that prints. */
async function startShared(root) {
  const workbench = await start({
    serve: serveExamples,
    settings: SHARED_SETTINGS,
    env: { FIXTURE_DEBUGGERS: debuggerPrograms() },
  });
  root.afterAll(() => workbench.stop());
  await workbench.page.locator('.tab.active', { hasText: FIRST_EXAMPLE }).waitFor();
  await workbench.closeAll();
  return workbench;
}
