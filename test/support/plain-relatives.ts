// The related puzzles' rules, as directly as they can be written, sharing nothing with src/.
import { drop, plainRegions, shapeKey, turnedKey } from './plain-solvers';

export function plainPuyo(rows) {
  const field = rows.map((row) => [...row]);
  for (let rounds = 0; ; rounds++) {
    const colours = [...new Set(field.flat())].filter((colour) => colour !== '.');
    const cleared = colours
      .flatMap((colour) => plainRegions(field, colour))
      .filter((group) => group.length >= 4)
      .flat();
    if (cleared.length === 0) return rounds;
    for (const [r, c] of cleared) field[r][c] = '.';
    drop(field, '.');
  }
}

export function plainCandy(rows) {
  const board = rows.map((row) => [...row]);
  for (;;) {
    const crushed = [];
    board.forEach((row, r) =>
      row.forEach((candy, c) => {
        if (candy && candy === row[c + 1] && candy === row[c + 2])
          crushed.push([r, c], [r, c + 1], [r, c + 2]);
        if (candy && candy === board[r + 1]?.[c] && candy === board[r + 2]?.[c])
          crushed.push([r, c], [r + 1, c], [r + 2, c]);
      }),
    );
    if (crushed.length === 0) return board;
    for (const [r, c] of crushed) board[r][c] = 0;
    drop(board, 0);
  }
}

const mirroredKey = (cells) =>
  [turnedKey(cells), turnedKey(cells.map(([r, c]) => [r, -c]))].sort()[0];

export const plainIslands = (grid) => plainRegions(grid, 1).length;
export const plainDistinct = (grid) => new Set(plainRegions(grid, 1).map(shapeKey)).size;
export const plainDistinct2 = (grid) => new Set(plainRegions(grid, 1).map(mirroredKey)).size;

function slideLeft(row) {
  const tiles = row.filter(Boolean);
  for (let i = 0; i < tiles.length; i++)
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, 2 * tiles[i]);
  return row.map((_, i) => tiles[i] ?? 0);
}
const transposed = (board) => board[0].map((_, c) => board.map((row) => row[c]));
export const PLAIN_MOVES = {
  left: (board) => board.map(slideLeft),
  right: (board) => board.map((row) => slideLeft(row.toReversed()).reverse()),
  up: (board) => transposed(PLAIN_MOVES.left(transposed(board))),
  down: (board) => transposed(PLAIN_MOVES.right(transposed(board))),
};

export function plain2048(board, moves = 5) {
  if (moves === 0) return Math.max(...board.flat());
  return Math.max(...Object.values(PLAIN_MOVES).map((move) => plain2048(move(board), moves - 1)));
}
