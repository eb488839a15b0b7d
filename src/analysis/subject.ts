import { createHash } from 'node:crypto';
import type { Input } from '../puzzles/puzzle';

/** Something to solve or explain. Equal digests mean the same puzzle and the same grids. */
export interface Subject {
  readonly puzzle: string;
  readonly input: Input;
  readonly digest: string;
}

export function subjectOf(puzzle: string, input: Input): Subject {
  const hash = createHash('sha1').update(puzzle);
  for (const { rows, cols, symbols, cells } of input) {
    hash.update(JSON.stringify([rows, cols, symbols])).update(cells);
  }
  return { puzzle, input, digest: hash.digest('base64') };
}
