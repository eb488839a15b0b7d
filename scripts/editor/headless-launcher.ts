// Stands in for the VS Code executable under @vscode/test-electron: it takes the same flags, and
// runs the tests in code-server's extension host with a headless browser as the window.
import { format } from 'node:util';
import { launchBrowser } from './browser';
import { fewBuiltIns } from './built-ins';
import { CodeServer, LIGHT_SETTINGS } from './code-server';
import { packExtension } from './pack';
import { runScript } from './tools';

const START_UP_CHATTER =
  /^(?:Resolv\w+ connection|Creating a socket|\w+ .*builtin extensions|\[(?:reconnection|Service))/;
const TIME_LIMIT_MS = 8 * 60_000;
/** Nobody looks at this window, so it draws as little as it can. */
const UNWATCHED_SETTINGS = {
  'debug.internalConsoleOptions': 'neverOpen',
  'debug.openDebug': 'neverOpen',
  'debug.toolBarLocation': 'hidden',
  'editor.maxTokenizationLineLength': 0,
  'workbench.activityBar.location': 'hidden',
  'workbench.editor.editorActionsLocation': 'hidden',
  'workbench.editor.showTabs': 'none',
  'workbench.statusBar.visible': false,
};

runScript(async () => {
  const args = process.argv.slice(2);
  const payload = args.flatMap((arg) => {
    const flag = /^--(extension(?:Development|Tests)Path)=(.+)/.exec(arg);
    return flag ? [[flag[1], flag[2]] as const] : [];
  });
  const browser = await launchBrowser();
  // A window takes one extension under development from its address, so the others are installed.
  const [developed, ...others] = payload.filter(
    ([option]) => option === 'extensionDevelopmentPath',
  );
  const extensions = await Promise.all(others.map(([, folder]) => packExtension(folder)));
  const server = await CodeServer.start({
    extensions,
    settings: { ...LIGHT_SETTINGS, ...UNWATCHED_SETTINGS },
    args: fewBuiltIns('ipynb'),
  });
  try {
    const page = await browser.newPage({ viewport: { width: 900, height: 500 } });
    await page.exposeFunction('codeAutomationLog', (_type: string, parts: unknown[]) => {
      const line = format(...parts);
      if (!START_UP_CHATTER.test(line)) console.log(line);
    });
    process.exitCode = await new Promise<number>((resolve, reject) => {
      setTimeout(
        () => reject(new Error('The tests in the editor never finished.')),
        TIME_LIMIT_MS,
      ).unref();
      page
        .exposeFunction('codeAutomationExit', resolve)
        .then(() =>
          page.goto(
            server.address(args[0], [
              developed,
              ...payload.filter(([option]) => option === 'extensionTestsPath'),
            ]),
          ),
        )
        .catch(reject);
    });
  } finally {
    await browser.close();
    await server.stop();
  }
});
