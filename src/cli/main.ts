import { parseArgs } from 'node:util';
import korean from '../../l10n/bundle.l10n.ko.json';
import { version } from '../../package.json';
import { describeError, msg, UserError } from '../i18n/message';
import { setBundle, t, translate } from '../i18n/translate';
import { getPuzzle, PUZZLES } from '../puzzles';
import { solveFiles } from './solve';
import { ExitStatus, print } from './terminal';

const OPTIONS = {
  puzzle: { type: 'string' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

function usage(): string {
  return [
    'gridlens solve FILE... [--puzzle ID] [--json] [--lang en|ko]',
    `  ${t('Finds the boards in each file and solves them.')}`,
    '',
    t('A FILE of - is standard input.'),
    t('Puzzles: {0}', PUZZLES.map((puzzle) => puzzle.id).join(', ')),
  ].join('\n');
}

function setLanguage(language: string): void {
  setBundle(/^ko/i.test(language) ? korean : {});
}

async function run(args: string[]): Promise<ExitStatus> {
  setLanguage(Intl.DateTimeFormat().resolvedOptions().locale);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command, ...files] = positionals;
  if (values.lang !== undefined) {
    if (!/^(en|ko)(?![a-z])/i.test(values.lang))
      throw new UserError(msg('--lang is en or ko, not “{0}”.', values.lang));
    setLanguage(values.lang);
  }
  if (values.help || values.version) {
    print(values.help ? usage() : version);
    return ExitStatus.Fine;
  }
  if (values.puzzle !== undefined) getPuzzle(values.puzzle);
  if (command === 'solve' && files.length > 0) return solveFiles(files, values);
  throw new UserError(msg('Give a command and a file.\n\n{0}', usage()));
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

run(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    print(`gridlens: ${translate(describeError(error))}`, process.stderr);
    process.exitCode = ExitStatus.Unusable;
  },
);
