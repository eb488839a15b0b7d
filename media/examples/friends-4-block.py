# 프렌즈4블록 (Friends 4 Block)
# Every 2x2 square of one letter clears at once, blocks fall, and this repeats.
# This solution passes both samples below, but it has a bug.


def solution(m, n, board):
    grid = [list(row) for row in board]
    cleared = 0
    while True:
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                block = grid[r][c]
                if block != "X" and block == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                    marked |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not marked:
            return cleared
        cleared += len(marked)
        for c in range(n):
            kept = [grid[r][c] for r in range(m) if (r, c) not in marked]
            for r, block in enumerate(["X"] * (m - len(kept)) + kept):
                grid[r][c] = block


print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))  # 14

board = [
    "TTTANT",
    "RRFACC",
    "RRRFCC",
    "TRRRAA",
    "TTMMMF",
    "TMMTTJ",
]
print(solution(6, 6, board))  # 15
