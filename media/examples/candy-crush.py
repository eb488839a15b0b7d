# Candy Crush (LeetCode 723)
# Straight runs of three or more clear together, then all falls. Return the final board.


class Solution:
    def candyCrush(self, board):
        m, n = len(board), len(board[0])
        while True:
            crushed = set()
            for dr, dc in ((0, 1), (1, 0)):
                for r in range(m - 2 * dr):
                    for c in range(n - 2 * dc):
                        if board[r][c] == board[r + dr][c + dc] == board[r + 2 * dr][c + 2 * dc] != 0:
                            crushed |= {(r + i * dr, c + i * dc) for i in range(3)}
            if not crushed:
                return board
            for c in range(n):
                kept = [board[r][c] for r in range(m) if (r, c) not in crushed]
                for r, candy in enumerate([0] * (m - len(kept)) + kept):
                    board[r][c] = candy


assert Solution().candyCrush([[1, 2, 3], [4, 4, 4], [1, 2, 5]]) == [[0, 0, 0], [1, 2, 3], [1, 2, 5]]

board = [
    [3, 1, 2, 5],
    [2, 4, 1, 3],
    [3, 4, 2, 2],
    [3, 4, 4, 4],
    [1, 1, 5, 2],
]
print(Solution().candyCrush(board))
