# 퍼즐 조각 채우기 (Puzzle Pieces)
# Fill the holes (0) of game_board with the pieces (1) of table. Pieces turn but never flip.

game_board = [
    [1, 1, 0, 0, 1, 0],
    [0, 0, 1, 0, 1, 0],
    [0, 1, 1, 0, 0, 1],
    [1, 1, 0, 1, 1, 1],
    [1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 0],
]
table = [
    [1, 0, 0, 1, 1, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 1, 1, 0, 1, 1],
    [0, 0, 1, 0, 0, 0],
    [1, 1, 0, 1, 1, 0],
    [0, 1, 0, 0, 0, 0],
]


def regions(grid, value):
    left = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}
    while left:
        region = [left.pop()]
        for r, c in region:
            for neighbour in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if neighbour in left:
                    left.remove(neighbour)
                    region.append(neighbour)
        yield region


def shape(cells):
    turns = []
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        top, left = min(r for r, _ in cells), min(c for _, c in cells)
        turns.append(sorted((r - top, c - left) for r, c in cells))
    return min(turns)


def solution(game_board, table):
    pieces = [shape(piece) for piece in regions(table, 1)]
    filled = 0
    for hole in map(shape, regions(game_board, 0)):
        if hole in pieces:
            pieces.remove(hole)
            filled += len(hole)
    return filled


print(solution(game_board, table))  # 14
print(solution([[0, 0, 0], [1, 1, 0], [1, 1, 1]], [[1, 1, 1], [1, 0, 0], [0, 0, 0]]))  # 0
