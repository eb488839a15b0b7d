import { buildGrid, type Grid, symbolAt } from './grid';

export function mapGrid(grid: Grid, change: (symbol: string, cell: number) => string): Grid {
  return buildGrid(grid.rows, grid.cols, (row, col) =>
    change(symbolAt(grid, row, col), row * grid.cols + col),
  );
}

export function renameSymbol(grid: Grid, from: string, to: string): Grid {
  return mapGrid(grid, (symbol) => (symbol === from ? to : symbol));
}

/** A quarter turn clockwise. */
export function turnGrid(grid: Grid): Grid {
  return buildGrid(grid.cols, grid.rows, (row, col) => symbolAt(grid, grid.rows - 1 - col, row));
}

export function addBorder(grid: Grid, borderAt: (row: number, col: number) => string): Grid {
  return buildGrid(grid.rows + 2, grid.cols + 2, (row, col) => {
    const isInside = row > 0 && col > 0 && row <= grid.rows && col <= grid.cols;
    return isInside ? symbolAt(grid, row - 1, col - 1) : borderAt(row, col);
  });
}

/** A run of rows or columns. */
export type Band = readonly [first: number, count: number];

export function removeBands(grid: Grid, [top, rows]: Band, [left, cols]: Band): Grid {
  return buildGrid(grid.rows - rows, grid.cols - cols, (row, col) =>
    symbolAt(grid, row < top ? row : row + rows, col < left ? col : col + cols),
  );
}
