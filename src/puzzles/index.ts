import { msg, UserError } from '../i18n/message';
import { game2048 } from './2048';
import { candyCrush } from './candy-crush';
import { distinctIslands } from './distinct-islands';
import { distinctIslands2 } from './distinct-islands-2';
import { friends4Block } from './friends-4-block';
import { islands } from './islands';
import { puyoPuyo } from './puyo-puyo';
import type { Puzzle } from './puzzle';
import { puzzlePieces } from './puzzle-pieces';

export const PUZZLES: readonly Puzzle[] = [
  puzzlePieces,
  friends4Block,
  puyoPuyo,
  candyCrush,
  islands,
  distinctIslands,
  distinctIslands2,
  game2048,
];

export function findPuzzle(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

export function getPuzzle(id: string): Puzzle {
  const puzzle = findPuzzle(id);
  if (puzzle) return puzzle;
  const ids = PUZZLES.map((known) => known.id).join(', ');
  throw new UserError(msg('There is no puzzle “{0}”. The puzzles are: {1}.', id, ids));
}
