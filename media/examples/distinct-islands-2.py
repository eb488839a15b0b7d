# Number of Distinct Islands II (LeetCode 711)
# Count the shapes of the islands. A shape may be moved, turned and mirrored.


class Solution:
    def numDistinctIslands2(self, grid):
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
        shapes = set()
        while land:
            island = [land.pop()]
            for r, c in island:
                for neighbour in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                    if neighbour in land:
                        land.remove(neighbour)
                        island.append(neighbour)
            shapes.add(min(map(at_origin, orientations(island))))
        return len(shapes)


def at_origin(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return tuple(sorted((r - top, c - left) for r, c in cells))


def orientations(cells):
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        yield cells
        yield [(r, -c) for r, c in cells]


grid = [
    [1, 1, 0, 1, 1, 0],
    [1, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 1],
    [1, 1, 0, 1, 0, 1],
    [1, 0, 0, 1, 0, 0],
]
print(Solution().numDistinctIslands2(grid))  # 2
