import type { Claim } from '../case';
import type { Value } from '../context/field';
import { lineStart } from '../lines';
import type { Span } from '../place';

const WINDOW = 200;
const OPERAND = String.raw`(\d{1,15}(?![\w.]|\s*[-+*/])|[a-z_]\w*(?![\w.([]))`;
const RECEIVER = String.raw`(?:new \w+\(\)\.|\w+(?:\(\))?(?:\.|::|->)){0,3}`;
const ASSERTER = String.raw`(?:assert[\w.!]*|\w*equals?|(?:expect|assert)_eq)\s*\(\s*(?:t,\s*)?`;

/** `… == 14`, `…).toBe(14)`, `… shouldBe 14` */
const COMPARED_AFTER = new RegExp(
  String.raw`^\)?\s*(?:===?|shouldBe|(?:\.(?:to|be|should\(?\)?|deep))*\.(?:toBe|to\w*Equal|isEqualTo|equal|eq|be)\()\s*${OPERAND}`,
  'di',
);
/** Matches backwards from a place, which is far quicker than a search that must end there. */
const endingAt = (pattern: string): RegExp => new RegExp(`(?<=${pattern}${RECEIVER})`, 'diy');
/** `14 == …`, `assertEquals(14, …` */
const COMPARED_BEFORE = endingAt(String.raw`(?:\b${OPERAND}\s*===?|${ASSERTER}${OPERAND}\s*,)\s*`);
/** `assert_eq!(…, 14)`, and `print(…, 14)`, which shows the two side by side. */
const PAIRING_CALL = endingAt(String.raw`(?:${ASSERTER}|(?:print|console\.log)\(\s*)`);
const SECOND_ARGUMENT = new RegExp(String.raw`^\s*,\s*${OPERAND}\s*[,)]`, 'di');
const STORED_IN = endingAt(String.raw`(\w+)\s*:?=\s*`);

const COMMENT_MARK = String.raw`(?:#+|\/\/+|\/\*+)`;
const LABEL = String.raw`(?:expect\w*|answer|ans|results?|returns?|output|prints?|want|should be|정답|답|결과|출력|리턴|기댓값|기대값|예상)`;
const REMARK = String.raw`${COMMENT_MARK}[ \t]*(?:[-=]*>|→|=+)?[ \t]*(?:${LABEL}[은는값]?[ \t]*){0,2}(?::|=+>?|->|is)?[ \t]*(\d{1,15})개?[ \t]*(?:\*\/[ \t]*)?(?:\r|$)`;
const REMARK_ON_LINE = new RegExp(String.raw`^[^\n[{#/]*${REMARK}`, 'dim');
const REMARK_BELOW = new RegExp(String.raw`^[^\n[{]*\n[ \t]*${REMARK}`, 'dim');
/** `…}, "output": 14`, and the judge's own `기댓값 〉 14`. */
const LABELLED_AFTER = new RegExp(
  String.raw`^[\s}\]),]*["']?${LABEL}["']?[ \t]*[:〉\u232a]\s*(\d{1,15})(?![\w.])`,
  'di',
);
/** `예제 출력 1` or `Output:` above the number, as a judge's page has it, or `-> 14` on a line. */
const OUTPUT_HEADING = String.raw`(?:(?:예제|sample) ?${LABEL} ?\d{0,2}(?: ?(?:복사|copy))?|${LABEL})[ \t:]*[\r\n]`;
const UNDER_HEADING = new RegExp(
  String.raw`^\s*(?:${COMMENT_MARK}[ \t]*)?(?:${OUTPUT_HEADING}\s*(?:${COMMENT_MARK})?|[-=]+>|→)[ \t]*(\d{1,15})[ \t]*(?:\r|$)`,
  'dim',
);
const DOCTEST_OUTPUT = /^[^\n]*\n[ \t]*(\d{1,15})[ \t]*(?:\r|$)/dm;
const NUMBERED_HEADING = new RegExp(String.raw`(?:^|\n)[ \t]*${COMMENT_MARK}[ \t]*(\d+)\s*$`);

/** The value that an assertion compares a call with, there or through a variable just after. */
export function findAssertedValue(text: string, call: Span): Value | undefined {
  const direct = findComparison(text, call);
  if (direct) return direct;
  const variable = atEnd(STORED_IN, textBefore(text, call.start))?.[1];
  const use = variable && new RegExp(String.raw`\b${variable}\b`).exec(textAfter(text, call.end));
  if (!use) return undefined;
  const start = call.end + use.index;
  return findComparison(text, { start, end: start + use[0].length });
}

function findComparison(text: string, { start, end }: Span): Value | undefined {
  const [before, after] = [textBefore(text, start), textAfter(text, end)];
  return (
    operandOf(COMPARED_AFTER.exec(after), end) ??
    operandOf(atEnd(PAIRING_CALL, before) ? SECOND_ARGUMENT.exec(after) : null, end) ??
    operandOf(atEnd(COMPARED_BEFORE, before), start - before.length)
  );
}

/** A number in a comment on a case's last line, or alone on the next. */
export function findRemarkedAnswer(text: string, { start, end }: Span): Claim<number> | undefined {
  const after = textAfter(text, end);
  const onLine =
    fromStart(REMARK_ON_LINE, after) ??
    LABELLED_AFTER.exec(after) ??
    fromStart(UNDER_HEADING, after);
  const match = onLine ?? fromStart(REMARK_BELOW, after) ?? doctestOutput(text, start, after);
  const value = operandOf(match, end);
  if (value?.kind !== 'number') return undefined;
  return !onLine && headingAbove(text, start) === value.value - 1 ? undefined : value;
}

function doctestOutput(text: string, start: number, after: string): RegExpExecArray | null {
  return />>> [^\n]*$/.test(textBefore(text, start)) ? fromStart(DOCTEST_OUTPUT, after) : null;
}

/** Comments that count 1, 2, 3 above successive cases are headings, not answers. */
function headingAbove(text: string, start: number): number {
  const before = textBefore(text, start);
  return Number(NUMBERED_HEADING.exec(before.slice(0, lineStart(before, before.length)))?.[1]);
}

function atEnd(pattern: RegExp, text: string): RegExpExecArray | null {
  pattern.lastIndex = text.length;
  return pattern.exec(text);
}

function fromStart(pattern: RegExp, text: string): RegExpExecArray | null {
  const match = pattern.exec(text);
  return match?.index === 0 ? match : null;
}

function operandOf(match: RegExpExecArray | null, offset: number): Value | undefined {
  const range = match?.indices?.slice(1).find((group) => group !== undefined);
  if (!match || !range) return undefined;
  const written = match.input.slice(...range);
  if (!/^\d/.test(written)) return { kind: 'variable', name: written };
  return {
    kind: 'number',
    value: Number(written),
    start: offset + range[0],
    end: offset + range[1],
  };
}

const textBefore = (text: string, offset: number): string =>
  text.slice(Math.max(0, offset - WINDOW / 2), offset);
const textAfter = (text: string, offset: number): string => text.slice(offset, offset + WINDOW);
