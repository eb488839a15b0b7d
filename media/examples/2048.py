# 2048 (Easy) (Baekjoon 12100)
# Find the largest tile that five moves can make. A tile merges at most once a move.

# 3
# 2 2 2
# 4 4 4
# 8 8 8
# expected 16

# 4
# 2 0 2 4
# 0 8 0 0
# 16 0 4 0
# 0 32 2 0

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def slide_left(row):
    merged, can_merge = [], False
    for tile in filter(None, row):
        if can_merge and merged[-1] == tile:
            merged[-1] *= 2
            can_merge = False
        else:
            merged.append(tile)
            can_merge = True
    return merged + [0] * (n - len(merged))


def best(board, moves):
    if moves == 0:
        return max(map(max, board))
    largest = 0
    for _ in range(4):
        largest = max(largest, best([slide_left(row) for row in board], moves - 1))
        board = list(zip(*board[::-1]))
    return largest


print(best(board, 5))
