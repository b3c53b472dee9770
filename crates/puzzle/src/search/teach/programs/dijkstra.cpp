// HDU 1242 by Dijkstra's algorithm, as in a textbook.
// This form is right whatever each step costs.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const char START = 'r', GOAL = 'a';
const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};
const int NEVER = 1000000000;

struct Node {
  int ticks, r, c;
  // A priority_queue gives its largest first.
  bool operator<(const Node &other) const { return ticks > other.ticks; }
};

int rows, cols;
vector<string> grid;

bool is_open(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
  return grid[r][c] != '#';
}

int search() {
  vector<vector<int>> best(rows, vector<int>(cols, NEVER));
  priority_queue<Node> waiting;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == START) {
        best[r][c] = 0;
        waiting.push({0, r, c}); // at: Start
      }
  while (!waiting.empty()) {
    Node now = waiting.top(); // at: Take
    waiting.pop();
    if (now.ticks > best[now.r][now.c]) continue; // at: Skip
    if (grid[now.r][now.c] == GOAL) return now.ticks; // at: Finish
    for (int d = 0; d < 4; d++) {
      int r = now.r + DR[d], c = now.c + DC[d];
      if (!is_open(r, c)) continue;
      int ticks = now.ticks + (grid[r][c] == 'x' ? 2 : 1);
      if (ticks < best[r][c]) {
        best[r][c] = ticks; // at: Mark Improve
        waiting.push({ticks, r, c});
      }
    }
  }
  return NEVER; // at: Fail
}

int main() {
  while (cin >> rows >> cols) {
    grid.resize(rows);
    for (string &row : grid) cin >> row;
    int ticks = search();
    if (ticks == NEVER)
      cout << "Poor ANGEL has to stay in the prison all his life.\n";
    else
      cout << ticks << "\n";
  }
}
