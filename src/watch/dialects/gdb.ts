import type { Json } from '../../puzzles/inputs';
import type { Contents } from '../debuggee';
import { scalarOf } from '../scalars';

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.\.\.|[{},=]|(?:(?!\.\.\.)[^"'{},=])+/g;

/** Reads a value as gdb prints it: `std::vector of length 2, capacity 2 = {{1, 0}, "AB"}`. */
export function parseGdbValue(printed: string): Contents {
  if (/<error|_M_impl|Python Exception/.test(printed))
    throw new Error('gdb cannot print this value.');
  const text = printed.replace(
    /std::(?:vector(?:<bool>)? of length \d+, capacity \d+|\w+ with \d+ elements?)( = )?/g,
    (_, hasItems) => (hasItems ? '' : '{}'),
  );
  const open: Json[][] = [[]];
  let [word, isPartial] = ['', false];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '...') isPartial = true;
    else if (!'{},='.includes(token)) word += token;
    else {
      // What stands before `=` or `{` is a field's name, an index or a type.
      if (word.trim() && ',}'.includes(token)) open.at(-1)!.push(scalarOf(word.trim()));
      word = '';
      if (token === '{') open.push([]);
      if (token === '}') open.at(-2)!.push(open.pop()!);
    }
  }
  const [items] = open[0];
  if (!Array.isArray(items)) throw new Error('gdb printed no list.');
  return { items, isPartial, isBag: /^[^{]*std::(?!vector|array)\w+ w/.test(printed) };
}
