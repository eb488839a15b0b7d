import { createHash } from 'node:crypto';
import type { Explanation } from '../explanation/explanation';
import { PlainExplanation } from '../explanation/plain';
import { getPuzzle } from '../puzzles';
import type { Input } from '../puzzles/puzzle';

/** Something to solve or explain. Equal digests mean the same puzzle and the same grids. */
export interface Subject {
  /** Absent for grids that are only looked at. */
  readonly puzzle?: string;
  /** What such grids are called. */
  readonly names?: readonly string[];
  readonly input: Input;
  readonly digest: string;
}

export function subjectOf(
  puzzle: string | undefined,
  input: Input,
  names?: readonly string[],
): Subject {
  const hash = createHash('sha1').update(JSON.stringify([puzzle, names]));
  for (const { rows, cols, symbols, cells } of input) {
    hash.update(JSON.stringify([rows, cols, symbols])).update(cells);
  }
  return { puzzle, names, input, digest: hash.digest('base64') };
}

export function explain({ puzzle, input, names }: Subject): Explanation {
  return puzzle ? getPuzzle(puzzle).explain(input) : new PlainExplanation(input, names);
}
