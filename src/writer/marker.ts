import { lineStart } from '../reader/lines';
import type { TextEdit } from '../reader/problem';

const HASH_COMMENTS = ['python', 'ruby', 'r', 'shellscript', 'yaml', 'perl', 'julia'];

export function commentIn(languageId: string, text: string): string {
  if (languageId === 'plaintext') return text;
  if (['markdown', 'html'].includes(languageId)) return `<!-- ${text} -->`;
  return `${HASH_COMMENTS.includes(languageId) ? '#' : '//'} ${text}`;
}

/** Inserts a `gridlens: <id>` line above the line that holds `offset`. */
export function markerEdit(
  text: string,
  offset: number,
  languageId: string,
  puzzle: string,
): TextEdit {
  const start = lineStart(text, offset);
  const indent = /^[ \t]*/.exec(text.slice(start, offset))![0];
  return { start, end: start, text: `${indent}${commentIn(languageId, `gridlens: ${puzzle}`)}\n` };
}
