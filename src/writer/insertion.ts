import { lineStart } from '../reader/lines';
import type { TextEdit } from '../reader/problem';

/** A line that starts something new at the top level, and is not the rest of what is above it. */
const NEW_STATEMENT =
  /^(?![\s)\]{}]|(?:else|elif|except|catch|finally)\b|(?:public|private|protected):)./;
/** Their variables stand only in a class. */
const NO_TOP_LEVEL = /^(?:java|csharp)$/;

/** Inserts declarations at the first place, from `offset` on, where they break no code. */
export function insertLines(
  text: string,
  offset: number,
  lines: readonly string[],
  languageId: string,
  unit: string,
): TextEdit {
  const classEnd = NO_TOP_LEVEL.test(languageId) ? text.lastIndexOf('}') : -1;
  const start = classEnd < 0 ? endOfStatement(text, offset) : classEnd;
  const indent = classEnd < 0 ? '' : unit;
  const opening = start === lineStart(text, start) ? '' : '\n';
  return { start, end: start, text: opening + lines.map((line) => `${indent}${line}\n`).join('') };
}

/** Where the line after the top-level statement at `offset` starts. */
function endOfStatement(text: string, offset: number): number {
  const from = lineStart(text, offset);
  const [own, ...later] = text.slice(from).split(/(?<=\n)/);
  let at = from + own.length;
  let end = own.trim() ? at : from;
  let previous = own;
  for (const line of later) {
    if (NEW_STATEMENT.test(line) && !previous.startsWith('@')) break;
    at += line.length;
    if (line.trim()) [end, previous] = [at, line];
  }
  return end;
}
