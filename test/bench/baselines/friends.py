"""The usual solution. It reads rows, and prints the answer and its own milliseconds."""

import sys
import time


def solve(rows):
    board = [list(row) for row in rows]
    m, n, total = len(board), len(board[0]), 0
    while True:
        marks = set()
        for r in range(m - 1):
            for c in range(n - 1):
                block = board[r][c]
                if block and block == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    marks |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not marks:
            return total
        total += len(marks)
        for r, c in marks:
            board[r][c] = ""
        moved = True
        while moved:
            moved = False
            for r in range(m - 1):
                for c in range(n):
                    if board[r][c] and not board[r + 1][c]:
                        board[r][c], board[r + 1][c] = "", board[r][c]
                        moved = True


given = sys.stdin.read().split()
start = time.perf_counter()
print(solve(given), 1000 * (time.perf_counter() - start))
