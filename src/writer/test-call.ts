import type { Json } from '../puzzles/inputs';
import type { TextEdit } from '../reader/problem';
import type { Language } from './language';
import { commentIn } from './marker';
import { cppTypeOf, writeValue } from './values';

export interface TestCall {
  readonly entry: string;
  readonly args: readonly Json[];
  readonly expected: Json;
}

const MAIN = /^([ \t]*)(?:\w+\s+)+main\s*\([^)]*\)[^{;]*\{/m;
const JAVA_CLASS = /^([ \t]*)(?:\w+\s+)*class\s+([\p{L}\w$]+)[^{]*\{/gmu;

/** The edits that add a line which calls the solution and prints its answer. */
export function insertTestCall(text: string, language: Language, call: TestCall): TextEdit[] {
  const remark =
    typeof call.expected === 'object'
      ? ''
      : `  ${commentIn(language, `expected ${JSON.stringify(call.expected)}`)}`;
  if (language === 'java') return insertInJava(text, call, remark);
  if (language === 'cpp') return insertInCpp(text, call, remark);
  const written = callExpression(text, language, call);
  return [
    append(
      text,
      (language === 'python' ? `print(${written})` : `console.log(${written});`) + remark,
    ),
  ];
}

/** A whole program has nothing to call, so its input is kept in a comment. */
export function insertStandardInput(
  text: string,
  language: Language,
  stdin: string,
  expected: Json,
): TextEdit[] {
  const lines = [...stdin.trimEnd().split('\n'), `expected ${JSON.stringify(expected)}`];
  return [append(text, lines.map((line) => commentIn(language, line)).join('\n'))];
}

export function callExpression(
  text: string,
  language: string,
  { entry, args }: Omit<TestCall, 'expected'>,
): string {
  const instance = language === 'python' || language === 'cpp' ? 'Solution().' : 'new Solution().';
  return `${/\bclass\s+Solution\b/.test(text) ? instance : ''}${entry}(${argumentList(args, language)})`;
}

function argumentList(args: readonly Json[], language: string): string {
  return args.map((value) => writeValue(value, language)).join(', ');
}

function insertInJava(
  text: string,
  { entry, args, expected }: TestCall,
  remark: string,
): TextEdit[] {
  const definition = text.search(new RegExp(String.raw`\b${entry}\s*\([^)]*\)[^{;]*\{`));
  const classes = [...text.matchAll(JAVA_CLASS)];
  const entryIndent = /[ \t]*/.exec(text.slice(text.lastIndexOf('\n', definition) + 1))![0];
  // The class around the method, not a helper class that ends above it.
  const earlier = classes.filter(({ index }) => index < definition);
  const owner = earlier.findLast((found) => found[1].length < entryIndent.length) ?? earlier.at(0);
  const call = `new ${owner?.[2] ?? 'Solution'}().${entry}(${argumentList(args, 'java')})`;
  const shown = Array.isArray(expected)
    ? `java.util.Arrays.deepToString(new Object[] {${call}})`
    : call;
  const line = `System.out.println(${shown});${remark}`;
  const main = MAIN.exec(text);
  if (main) return [after(main, [line])];
  return owner
    ? [after(owner, ['public static void main(String[] args) {', `    ${line}`, '}', ''])]
    : [append(text, line)];
}

function insertInCpp(
  text: string,
  { entry, args, expected }: TestCall,
  remark: string,
): TextEdit[] {
  // Named, because a method may take its grid by reference.
  const lists = args.flatMap((value, i) =>
    Array.isArray(value) ? `${cppTypeOf(value)} grid${i} = ${writeValue(value, 'cpp')};` : [],
  );
  const names = args.map((value, i) =>
    Array.isArray(value) ? `grid${i}` : writeValue(value, 'cpp'),
  );
  const call = `${/\bclass\s+Solution\b/.test(text) ? 'Solution().' : ''}${entry}(${names.join(', ')})`;
  const lines = [
    ...lists,
    Array.isArray(expected) ? `auto answer = ${call};` : `std::cout << ${call} << "\\n";${remark}`,
  ];
  const indented = lines.map((line) => `    ${line}`);
  const main = MAIN.exec(text);
  const include = /#\s*include\s*<(?:iostream|bits\/stdc\+\+\.h)>/.test(text)
    ? []
    : [{ start: 0, end: 0, text: '#include <iostream>\n' }];
  return [
    ...include,
    main
      ? after(main, ['{', ...indented, '}'])
      : append(text, ['int main() {', ...indented, '}'].join('\n')),
  ];
}

/** Inserts lines just inside the brace that a match ends with. */
function after(match: RegExpExecArray, lines: readonly string[]): TextEdit {
  const start = match.index + match[0].length;
  const text = lines.map((line) => (line ? `\n${match[1]}    ${line}` : '\n')).join('');
  // Code that follows on the same line must not end up behind a comment.
  return {
    start,
    end: start,
    text: /^[ \t]*\r?\n/.test(match.input.slice(start)) ? text : `${text}\n`,
  };
}

function append(text: string, lines: string): TextEdit {
  return {
    start: text.length,
    end: text.length,
    text: `${text.endsWith('\n') ? '\n' : '\n\n'}${lines}\n`,
  };
}
