import fs from 'node:fs';
import path from 'node:path';
import { codeServerPrograms } from './code-server';
import { temporaryFolder } from './tools';

/** The languages that Gridlens runs, a debugger, and the editor's usual looks. */
const NEEDED = [
  'cpp',
  'java',
  'javascript',
  'python',
  'typescript-basics',
  'ms-vscode.js-debug',
  'theme-defaults',
  'theme-seti',
];

/** Gives code-server's flags for a window without Git, Emmet and some eighty other built-ins. */
export function fewBuiltIns(...others: string[]): string[] {
  const all = path.join(codeServerPrograms(), '../share/code-server/lib/vscode/extensions');
  const few = temporaryFolder('built-ins');
  for (const name of [...NEEDED, ...others])
    fs.symlinkSync(path.join(all, name), path.join(few, name));
  return ['--builtin-extensions-dir', few];
}
