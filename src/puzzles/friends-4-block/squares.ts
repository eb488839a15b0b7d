import type { Grid } from '../../grid/grid';
import type { Stacks } from '../../grid/stacks';
import { isEmpty } from '../block-cells';

/** For cells of 1, 2 and 4 bytes: every bit of a word but each cell's highest. */
const LOW_BITS: Record<number, number> = { 1: 0x7f7f7f7f, 2: 0x7fff7fff, 4: 0x7fffffff };

/** Marks every 2×2 square of one block, testing as many levels at once as fit a 32-bit word. */
export function markSquares(stacks: Stacks): void {
  const { cells, stride, heights, changedFrom } = stacks;
  const words = new DataView(cells.buffer);
  const cellBytes = cells.BYTES_PER_ELEMENT;
  const cellBits = 8 * cellBytes;
  const columnBytes = stride * cellBytes;
  const levelsPerWord = 4 / cellBytes;
  const lowBits = LOW_BITS[cellBytes];

  for (let col = 0; col + 1 < stacks.cols; col++) {
    // A new square must hold a cell that moved.
    const bottom = Math.max(0, Math.min(changedFrom[col], changedFrom[col + 1]) - 1);
    const top = Math.min(heights[col], heights[col + 1]) - 1;
    let byte = (col * stride + bottom) * cellBytes;
    for (let level = bottom; level < top; level += levelsPerWord, byte += 4) {
      const own = words.getInt32(byte, true);
      const differences =
        (own ^ words.getInt32(byte + cellBytes, true)) |
        (own ^ words.getInt32(byte + columnBytes, true)) |
        (own ^ words.getInt32(byte + columnBytes + cellBytes, true));
      // The high bit of each cell whose three neighbours all equal it.
      let squares = ~(((differences & lowBits) + lowBits) | differences | lowBits);
      while (squares !== 0) {
        const bit = 31 - Math.clz32(squares);
        squares ^= 1 << bit;
        const squareLevel = level + ((bit / cellBits) | 0);
        if (cells[col * stride + squareLevel] === 0) continue;
        stacks.mark(col, squareLevel, 2);
        stacks.mark(col + 1, squareLevel, 2);
      }
    }
  }
}

export function outlineSquares({ rows, cols, cells, symbols }: Grid): Int32Array {
  const outlines: number[] = [];
  for (let row = 0; row + 1 < rows; row++) {
    for (let col = 0, cell = row * cols; col + 1 < cols; col++, cell++) {
      const code = cells[cell];
      const isSquare =
        code === cells[cell + 1] && code === cells[cell + cols] && code === cells[cell + cols + 1];
      if (isSquare && !isEmpty(symbols[code])) outlines.push(row, col, 2, 2);
    }
  }
  return Int32Array.from(outlines);
}
