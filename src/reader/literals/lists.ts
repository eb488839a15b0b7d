import { isContainerWord } from '../vocabulary';
import type { LiteralBuilder } from './builder';
import { Cursor } from './cursor';
import type { Literal } from './literal';
import { CLOSERS, type RowKind, RowReader } from './rows';

/** `v.push_back(`, `v.add(` and their kin, or Go's `v = append(v, `. */
const APPENDER = /(\w{1,40})(?:\.(?:push_back|emplace_back|append|add|push)\(| = append\(\1,)/iy;
const APPENDER_NAMES = /^(?:push_back|emplace_back|append|add|push)$/i;
const MAX_LOOK_BEHIND = 60;

/** Reads the grid that an opening bracket starts, if it starts one. */
export class ListReader {
  private readonly cursor: Cursor;
  private readonly rows: RowReader;

  constructor(
    private readonly text: string,
    private readonly builder: LiteralBuilder,
    private readonly allowWords: boolean,
    private readonly known?: ReadonlyMap<number, Literal>,
  ) {
    this.cursor = new Cursor(text);
    this.rows = new RowReader(this.cursor, builder);
  }

  /** How far the last attempt read. */
  get reach(): number {
    return this.cursor.at;
  }

  readAt(bracket: number): Literal | undefined {
    const { text } = this;
    this.cursor.startAt(bracket);
    const known = this.known?.get(bracket);
    if (known) return known;
    this.builder.reset();
    this.rows.wordiness = 0;
    const word = text.slice(wordStart(text, bracket), bracket);
    if (text[bracket] === '(' && word && !isContainerWord(word)) {
      return APPENDER_NAMES.test(word) ? this.readAppended(bracket - word.length) : undefined;
    }
    // One row in round brackets is a parenthesis, and one after a name is a subscript.
    const isSubscript =
      text[bracket] === '[' && (word !== '' || /[\])]/.test(text.charAt(bracket - 1)));
    return this.readList(bracket, text[bracket] === '(' || isSubscript ? 2 : 1);
  }

  private readList(start: number, minRows: number): Literal | undefined {
    const { cursor, builder } = this;
    const closer = CLOSERS[this.text[start]]!;
    let kind: RowKind | undefined;
    cursor.at++;
    for (cursor.skipSeparator(); !cursor.takeText(closer); cursor.skipSeparator()) {
      const next = this.rows.read();
      if (!next || (kind && (next === 'list') !== (kind === 'list'))) return undefined;
      kind = next;
    }
    if (builder.rowCount < (kind === 'unquoted' ? 2 : minRows)) return undefined;
    if (this.rows.wordiness > 0 && !this.allowWords) return undefined;
    const literal = builder.finish(start, cursor.at, 'list');
    return kind === 'unquoted' && literal && isListOfNumbers(this.text, literal)
      ? undefined
      : literal;
  }

  private readAppended(methodStart: number): Literal | undefined {
    const { cursor, text } = this;
    const start = wordStart(text, methodStart - (text[methodStart - 1] === '.' ? 1 : ' = '.length));
    APPENDER.lastIndex = start;
    const match = APPENDER.exec(text);
    if (!match) return undefined;
    let end = start;
    for (cursor.at = start; cursor.takeText(match[0]); cursor.skipGap()) {
      cursor.skipGap();
      if (!this.rows.read()) return undefined;
      cursor.skipGap();
      if (!cursor.takeText(')')) return undefined;
      end = cursor.at;
      cursor.takeText(';');
    }
    if (this.builder.rowCount < 2 || this.rows.wordiness > 0) return undefined;
    return this.builder.finish(start, end, 'appended', match[1]);
  }
}

/** `[110, 101]` is a list of numbers; only a leading zero shows that such digits are rows. */
function isListOfNumbers(text: string, { rows }: Literal): boolean {
  return rows.every((row) => text[row.start] === '1');
}

function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && end - start < MAX_LOOK_BEHIND && isWordCode(text.charCodeAt(start - 1)))
    start--;
  return start;
}

function isWordCode(code: number): boolean {
  const letter = code | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (code >= 0x30 && code <= 0x39) || code === 0x5f;
}
