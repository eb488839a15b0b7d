import path from 'node:path';
import { analyse } from '../analysis/analyse';
import { check } from '../check';
import type { CheckOptions } from '../check/conduct';
import type { CheckResult } from '../check/result';
import { headlineOf, remarksOn } from '../check/wording';
import { describeError, msg, UserError } from '../i18n/message';
import { t, translate } from '../i18n/translate';
import { getPuzzle } from '../puzzles';
import { detectLanguage, type Language } from '../writer/language';
import { readSource } from './source';
import { ExitStatus, print, printBoards, printJson } from './terminal';

export interface CheckFileOptions extends CheckOptions {
  readonly puzzle?: string;
  readonly json?: boolean;
}

interface Checked {
  readonly puzzle?: string;
  readonly result: CheckResult;
}

export async function checkFile(file: string, options: CheckFileOptions): Promise<ExitStatus> {
  const checked = await runCheck(file, options).catch((error: unknown): Checked => {
    if (!(error instanceof UserError)) throw error;
    return {
      puzzle: options.puzzle,
      result: { verdict: 'cannot-run', message: describeError(error) },
    };
  });
  if (options.json) printJson({ file, puzzle: checked.puzzle, ...toJson(checked.result) });
  else printForPeople(file, checked);
  const { verdict } = checked.result;
  return verdict === 'passed'
    ? ExitStatus.Fine
    : verdict === 'cannot-run'
      ? ExitStatus.Unusable
      : ExitStatus.Failed;
}

async function readCode(
  file: string,
): Promise<{ text: string; language: Language; folder?: string; path: string }> {
  const { text } = await readSource(file);
  const fullPath = file === '-' ? '' : path.resolve(file);
  const language = detectLanguage(fullPath, text);
  if (!language)
    throw new UserError(msg('Gridlens can run Python, JavaScript, TypeScript, Java and C++.'));
  return { text, language, path: fullPath, folder: fullPath ? path.dirname(fullPath) : undefined };
}

async function runCheck(file: string, options: CheckFileOptions): Promise<Checked> {
  const code = await readCode(file);
  const { entries, cases } = analyse(code.text, { path: code.path, puzzle: options.puzzle });
  const puzzle = options.puzzle ?? (entries.at(0) ?? cases.at(0))?.puzzle;
  if (!puzzle)
    throw new UserError(
      msg('Gridlens cannot tell which puzzle this solves. Name it with --puzzle.'),
    );
  const inputs = cases.filter((found) => found.puzzle === puzzle).map(({ input }) => input);
  return { puzzle, result: await check({ ...code, puzzle }, inputs, options) };
}

function toJson(result: CheckResult): object {
  if (result.verdict === 'passed') return result;
  if (result.verdict === 'cannot-run') {
    return {
      verdict: result.verdict,
      message: [translate(result.message), result.details].filter(Boolean).join('\n'),
      line: result.line,
    };
  }
  const { verdict, boardsTried, seed, likelyMistake, hint, isMinimal } = result;
  const { request, expected, outcome } = result.counterexample;
  const counterexample = {
    ...request,
    expected,
    ...(outcome.kind === 'returned' && { actual: outcome.value }),
    ...(outcome.kind === 'crashed' && { error: outcome.error, line: outcome.line }),
    output: outcome.output || undefined,
  };
  return {
    verdict,
    boardsTried,
    seed,
    counterexample,
    minimal: isMinimal,
    likelyMistake,
    hint: hint && translate(hint),
  };
}

function printForPeople(file: string, { puzzle, result }: Checked): void {
  const at = (line?: number): string => (line ? `${file}:${line}` : file);
  if (result.verdict === 'cannot-run') {
    return print(
      `${at(result.line)}: ${translate(result.message)}\n${result.details ?? ''}`.trim(),
      process.stderr,
    );
  }
  print(`${file}: ${translate(headlineOf(result))}`);
  for (const remark of remarksOn(result)) print(translate(remark));
  if (result.verdict === 'passed') return;
  const { input, request, expected, outcome } = result.counterexample;
  print('');
  if (puzzle) printBoards(getPuzzle(puzzle), input);
  print(
    `\n${t('Input')}:\n${'args' in request ? request.args.map((arg) => JSON.stringify(arg)).join(', ') : request.stdin.trimEnd()}`,
  );
  print(`${t('Right answer')}: ${JSON.stringify(expected)}`);
  if (outcome.kind === 'returned') print(`${t('Your answer')}: ${JSON.stringify(outcome.value)}`);
  if (outcome.kind === 'crashed') print(`${at(outcome.line)}: ${outcome.error}`);
  if (outcome.output) print(`${t('What your code printed')}:\n${outcome.output.trimEnd()}`);
}
