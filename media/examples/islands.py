# Number of Islands (LeetCode 200)
# Count the regions of "1". Land joins up, down, left and right.


class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                grid[r][c] = "0"
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    sink(r + dr, c + dc)
                return 1
            return 0

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))


grid = [
    ["1", "1", "0", "0", "1"],
    ["1", "0", "0", "1", "1"],
    ["0", "0", "1", "0", "0"],
    ["1", "0", "1", "1", "0"],
]
print(Solution().numIslands(grid))  # 4
