// The rules as directly as they can be written, sharing nothing with src/.

export function plainFriends(rows) {
  const board = rows.map((row) => [...row].map((cell) => ('.-#*_ '.includes(cell) ? null : cell)));
  const [m, n] = [board.length, board[0].length];
  for (let total = 0; ;) {
    const marks = new Set();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const v = board[r][c];
        if (
          v !== null &&
          v === board[r][c + 1] &&
          v === board[r + 1][c] &&
          v === board[r + 1][c + 1]
        ) {
          marks
            .add(r * n + c)
            .add(r * n + c + 1)
            .add((r + 1) * n + c)
            .add((r + 1) * n + c + 1);
        }
      }
    }
    if (marks.size === 0) return total;
    total += marks.size;
    for (const mark of marks) board[Math.floor(mark / n)][mark % n] = null;
    drop(board, null);
  }
}

export function drop(board, empty) {
  for (let c = 0; c < board[0].length; c++) {
    let floor = board.length - 1;
    for (let r = floor; r >= 0; r--) {
      const value = board[r][c];
      board[r][c] = empty;
      if (value !== empty) board[floor--][c] = value;
    }
  }
}

export function plainRegions(grid, value) {
  const seen = grid.map((row) => row.map(() => false));
  const found = [];
  grid.forEach((row, r) =>
    row.forEach((cell, c) => {
      if (cell !== value || seen[r][c]) return;
      const region = [[r, c]];
      seen[r][c] = true;
      for (const [y, x] of region) {
        for (const [ny, nx] of [
          [y + 1, x],
          [y - 1, x],
          [y, x + 1],
          [y, x - 1],
        ]) {
          if (grid[ny]?.[nx] !== value || seen[ny][nx]) continue;
          seen[ny][nx] = true;
          region.push([ny, nx]);
        }
      }
      found.push(region);
    }),
  );
  return found;
}

export function shapeKey(cells) {
  const top = cells.reduce((least, [r]) => Math.min(least, r), Infinity);
  const left = cells.reduce((least, [, c]) => Math.min(least, c), Infinity);
  return cells
    .map(([r, c]) => `${r - top},${c - left}`)
    .sort()
    .join(' ');
}

export const turn = (cells) => cells.map(([r, c]) => [c, -r]);

export function turnedKey(cells) {
  return [0, 1, 2, 3].map(() => shapeKey((cells = turn(cells)))).sort()[0];
}

export function plainPieces(gameBoard, table) {
  const stock = new Map();
  for (const key of plainRegions(table, 1).map(turnedKey))
    stock.set(key, (stock.get(key) ?? 0) + 1);
  let filled = 0;
  for (const hole of plainRegions(gameBoard, 0)) {
    const key = turnedKey(hole);
    if (!stock.get(key)) continue;
    stock.set(key, stock.get(key) - 1);
    filled += hole.length;
  }
  return filled;
}
