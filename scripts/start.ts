import { execSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { version } from '../package.json';
import { CodeServer } from './editor/code-server';
import { findDesktopEditor } from './editor/desktop';
import { findOnPath, hasDisplay, runScript, scratchFolder } from './editor/tools';

const root = path.resolve(__dirname, '..');

async function openDesktop(executable: string, folder: string, file: string): Promise<void> {
  const args = [`--extensionDevelopmentPath=${root}`, folder, file];
  // On Windows `code` is a batch file, which only a shell can start.
  const shell = executable.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  await once(spawn(quote(executable), args.map(quote), { stdio: 'inherit', shell }), 'exit');
}

async function serve(folder: string, file: string): Promise<void> {
  execSync('npm run -s package', { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
  const password = randomBytes(12).toString('hex');
  const server = await CodeServer.start({
    password,
    extensions: [path.join(root, `gridlens-${version}.vsix`)],
  });
  console.log(
    `\nOpen      ${server.address(folder, [['openFile', file]])}\nPassword  ${password}\n\nPress Ctrl+C to stop.`,
  );
  await Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
  await server.stop();
}

runScript(async () => {
  const folder = scratchFolder('examples');
  fs.cpSync(path.join(root, 'media', 'examples'), folder, { recursive: true });
  console.log(`The examples are copied to ${folder}.`);
  const file = path.join(folder, 'friends-4-block.py');
  const installed =
    hasDisplay() && !process.env.GRIDLENS_EDITOR ? findOnPath('code', 'codium') : undefined;
  const desktop = installed ?? (await findDesktopEditor());
  await (desktop ? openDesktop(desktop, folder, file) : serve(folder, file));
});
