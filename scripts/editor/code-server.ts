import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { condaPrograms, run, scratchFolder } from './tools';

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'files.autoSave': 'off',
};

/** For tests: these turn off work that the editor does at each edit, and that no test looks at. */
export const LIGHT_SETTINGS = {
  'breadcrumbs.enabled': false,
  'editor.colorDecorators': false,
  'editor.cursorBlinking': 'solid',
  'editor.folding': false,
  'editor.links': false,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.selectionHighlight': false,
  'editor.stickyScroll.enabled': false,
  'editor.unicodeHighlight.ambiguousCharacters': false,
  'editor.unicodeHighlight.invisibleCharacters': false,
  'editor.wordBasedSuggestions': 'off',
  'remote.autoForwardPorts': false,
  'window.commandCenter': false,
  'workbench.editor.languageDetection': false,
  'workbench.layoutControl.enabled': false,
  'workbench.localHistory.enabled': false,
  // Opening one script would otherwise start two servers and load a whole project.
  'typescript.disableAutomaticTypeAcquisition': true,
  'typescript.tsserver.useSyntaxServer': 'always',
};

export const codeServerPrograms = (): string =>
  condaPrograms([`code-server=${process.env.GRIDLENS_CODE_SERVER ?? '4.114.0'}`]);

export interface ServerOptions {
  /** .vsix files to install. */
  readonly extensions?: readonly string[];
  /** Where they are installed, for servers that share them. By default each has its own. */
  readonly extensionsFolder?: string;
  readonly keybindings?: readonly object[];
  readonly settings?: Record<string, unknown>;
  /** Without one, anyone on this machine can use the server and its terminal. */
  readonly password?: string;
  readonly asksForTrust?: boolean;
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Runs before the server starts, with its user data folder. */
  readonly prepare?: (userData: string) => void;
}

/** A real VS Code that needs no display: code-server, with a profile of its own. */
export class CodeServer {
  private constructor(
    readonly url: string,
    readonly home: string,
    private readonly child: ChildProcess,
  ) {}

  static async start(options: ServerOptions = {}): Promise<CodeServer> {
    if (process.platform === 'win32')
      throw new Error('code-server does not run on Windows. Run this in WSL.');
    const programs = codeServerPrograms();
    const executable = path.join(programs, 'code-server');
    const home = scratchFolder('editor');
    const userData = path.join(home, 'data');
    fs.mkdirSync(path.join(userData, 'User'), { recursive: true });
    fs.writeFileSync(
      path.join(userData, 'User', 'settings.json'),
      JSON.stringify({ ...QUIET_SETTINGS, ...options.settings }),
    );
    fs.writeFileSync(
      path.join(userData, 'User', 'keybindings.json'),
      JSON.stringify(options.keybindings ?? []),
    );
    fs.writeFileSync(path.join(home, 'config.yaml'), '');
    const profile = [
      '--config',
      path.join(home, 'config.yaml'),
      '--user-data-dir',
      userData,
      '--extensions-dir',
      options.extensionsFolder ?? path.join(home, 'extensions'),
    ];
    // Its own Node must come first: on Node 20 the editor opens but runs no extension.
    const env = {
      ...process.env,
      ...options.env,
      PATH: programs + path.delimiter + process.env.PATH,
      EXTENSIONS_GALLERY: '{}',
      PASSWORD: options.password,
    };
    const installs = (options.extensions ?? []).flatMap((vsix) => ['--install-extension', vsix]);
    if (installs.length > 0) run(executable, [...profile, ...installs], env);
    options.prepare?.(userData);

    const args = [
      ...profile,
      ...['--bind-addr', '127.0.0.1:0', '--auth', options.password ? 'password' : 'none'],
      ...['--disable-telemetry', '--disable-update-check'],
      ...(options.asksForTrust ? [] : ['--disable-workspace-trust']),
      ...(options.args ?? []),
    ];
    const child = spawn(executable, args, {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const server = new CodeServer(await addressOf(child), home, child);
    process.once('exit', () => server.kill());
    return server;
  }

  /** The address that opens `folder`. `payload` maps VS Code's start-up options to local paths. */
  address(
    folder: string,
    payload: readonly (readonly [option: string, file: string])[] = [],
  ): string {
    const url = new URL(this.url);
    const remote = payload.map(([option, file]) => [
      option,
      `vscode-remote://${url.host}${encodeURI(file)}`,
    ]);
    url.searchParams.set('folder', folder);
    if (remote.length > 0) url.searchParams.set('payload', JSON.stringify(remote));
    return url.href;
  }

  async stop(): Promise<void> {
    const exited = this.kill() && once(this.child, 'exit');
    await exited;
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private kill(): boolean {
    return (
      this.child.exitCode === null &&
      this.child.signalCode === null &&
      process.kill(-this.child.pid!, 'SIGKILL')
    );
  }
}

function addressOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const listen = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-4000);
      const address = /HTTP server listening on (http\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout!.on('data', listen);
    child.stderr!.on('data', listen);
    child.once('error', reject);
    child.once('exit', () => reject(new Error(`code-server stopped:\n${output}`)));
  });
}
