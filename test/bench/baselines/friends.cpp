// The plain algorithm. It reads rows, and prints the answer and its own milliseconds.
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

static int solve(std::vector<std::string> board) {
  const int rows = board.size(), cols = board[0].size();
  for (int total = 0;;) {
    std::vector<std::vector<char>> marked(rows, std::vector<char>(cols));
    for (int r = 0; r + 1 < rows; r++) {
      for (int c = 0; c + 1 < cols; c++) {
        const char block = board[r][c];
        if (block && block == board[r][c + 1] && block == board[r + 1][c] &&
            block == board[r + 1][c + 1]) {
          marked[r][c] = marked[r][c + 1] = marked[r + 1][c] = marked[r + 1][c + 1] = 1;
        }
      }
    }
    int cleared = 0;
    for (int c = 0; c < cols; c++) {
      int floor = rows - 1;
      for (int r = rows - 1; r >= 0; r--) {
        if (marked[r][c]) cleared++;
        else board[floor--][c] = board[r][c];
      }
      while (floor >= 0) board[floor--][c] = 0;
    }
    if (cleared == 0) return total;
    total += cleared;
  }
}

int main() {
  std::vector<std::string> board;
  for (std::string row; std::cin >> row;) board.push_back(row);
  const auto start = std::chrono::steady_clock::now();
  const int answer = solve(board);
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::cout << answer << ' ' << taken.count() << '\n';
}
