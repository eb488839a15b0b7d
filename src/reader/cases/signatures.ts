import { PUZZLES } from '../../puzzles';
import type { Span } from '../place';
import { isSyntaxWord } from '../vocabulary';

/** The definition of a function that a judge would call. The span is its name's. */
export interface Signature extends Span {
  readonly name: string;
  readonly parameters: readonly string[];
}

export const ENTRY_NAMES = [...new Set(PUZZLES.map((puzzle) => puzzle.entry.toLowerCase()))].filter(
  Boolean,
);

export const isEntryName = (name: string): boolean => ENTRY_NAMES.includes(name.toLowerCase());

/** An entry's name and a bracketed list, with an arrow function's `=` or a type's `<…>` between. */
const headOf = (names: string): RegExp =>
  new RegExp(
    String.raw`\b(${names})\b( ?(?::[^=\n]{1,40})?= ?(?:function ?)?| ?= ?lambda | )?\(?(?<=\(|lambda )([^()"'{}\n]{0,120}(?:\n[^()"'{}\n]{0,120}){0,8})`,
    'gi',
  );
const ENTRY_HEAD = headOf(ENTRY_NAMES.join('|'));
export const ANY_HEAD = headOf(
  String.raw`(?!(?:if|for|while|switch|catch|function|main)\b)[a-z_]\w{0,60}`,
);
const DEFINING_WORD =
  /(?:\b(?:def|function|fun|func|fn|int|long|void|Integer|auto)|[\w\]]>|\[\])[ \t]+$/;
const BODY = /^\)\s*(?::[^={;\n]{1,40})?(?:\{|=>)/;

export function findSignatures(text: string, head = ENTRY_HEAD): Signature[] {
  const signatures: Signature[] = [];
  head.lastIndex = 0;
  for (let match; (match = head.exec(text));) {
    const { 0: whole, 1: name, 2: joint = '', 3: list, index: start } = match;
    const end = start + whole.length;
    head.lastIndex = start + name.length;
    const isLambda = joint.includes('lambda');
    const isDefinition =
      isLambda ||
      DEFINING_WORD.test(text.slice(Math.max(0, start - 20), start)) ||
      BODY.test(text.slice(end, end + 60));
    const parameters = isDefinition ? parameterNames(isLambda ? list.split(':')[0] : list) : [];
    if (parameters.length > 0) {
      signatures.push({ name, start, end: start + name.length, parameters });
    }
  }
  return signatures;
}

function parameterNames(list: string): string[] {
  return (
    list
      .replace(/\/\/.*|#.*|\/\*.*?\*\//g, '')
      .split(',')
      .flatMap((parameter) => {
        const words =
          parameter
            .replace(/::/g, ' ')
            .split(/[:=]/)[0]
            .match(/[\p{L}_][\p{L}\w]*/gu) ?? [];
        const names = words.filter((word) => !isSyntaxWord(word));
        return (names.length > 0 ? names : words).slice(-1);
      })
      // C passes an array's lengths beside it.
      .filter((name) => name !== 'self' && !/._(?:len|rows|cols)$/.test(name))
  );
}
