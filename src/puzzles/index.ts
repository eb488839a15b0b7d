import { msg, UserError } from '../i18n/message';
import { friends4Block } from './friends-4-block';
import type { Puzzle } from './puzzle';
import { puzzlePieces } from './puzzle-pieces';

export const PUZZLES: readonly Puzzle[] = [puzzlePieces, friends4Block];

export function findPuzzle(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

export function getPuzzle(id: string): Puzzle {
  const puzzle = findPuzzle(id);
  if (puzzle) return puzzle;
  const ids = PUZZLES.map((known) => known.id).join(', ');
  throw new UserError(msg('There is no puzzle “{0}”. The puzzles are: {1}.', id, ids));
}
