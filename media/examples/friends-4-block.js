// 프렌즈4블록 (Friends 4 Block)
// This solution passes the sample, but it has a bug.

const board = [
  'CCBDE',
  'AAADE',
  'AAABF',
  'CCBBF',
];
console.log(solution(4, 5, board)); // 14

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  for (let cleared = 0; ; ) {
    const marked = new Set();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const square = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (grid[r][c] && square.every(([y, x]) => grid[y][x] === grid[r][c])) {
          for (const [y, x] of square) marked.add(y * n + x);
        }
      }
    }
    if (marked.size === 0) return cleared;
    cleared += marked.size;
    for (const cell of marked) grid[Math.floor(cell / n)][cell % n] = null;
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n; c++) {
        if (!grid[r + 1][c]) [grid[r][c], grid[r + 1][c]] = [null, grid[r][c]];
      }
    }
  }
}
