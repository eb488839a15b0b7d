import { msg } from '../i18n/message';
import type { Mistake, Model } from './checking';
import { dropColumn, type Matrix, sweepOnce } from './matrix';

/** The ways in which blocks fail to fall, in any puzzle. `playing` models a solution that uses one. */
export function gravityMistakes<T>(
  empty: T,
  playing: (fall: (board: Matrix<T>) => void) => Model,
): Mistake[] {
  return [
    {
      id: 'one-sweep-gravity',
      hint: msg(
        'Your blocks seem to fall in one sweep from the top, which leaves some in mid-air. Each must fall all the way.',
      ),
      models: [playing((board) => sweepOnce(board, empty))],
    },
    {
      id: 'top-row-stuck',
      hint: msg('Blocks in row 0 seem never to fall. Check where your gravity loop stops.'),
      models: [playing((board) => board[0].forEach((_, col) => dropColumn(board, col, empty, 1)))],
    },
  ];
}
