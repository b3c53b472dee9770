// HDU 1242 by A*. WRONG ON PURPOSE: it marks a cell once,
// and the first time offered may not be the best.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const char START = 'r', GOAL = 'a';
const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};
const int NEVER = 1000000000;

struct Node {
  int guess, ticks, r, c;
  // A priority_queue gives its largest first.
  bool operator<(const Node &other) const { return guess > other.guess; }
};

int rows, cols;
vector<string> grid;

bool is_open(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
  return grid[r][c] != '#';
}

vector<pair<int, int>> goals;

// The steps to the nearest goal if there were no walls or guards.
int to_go(int r, int c) {
  int least = rows + cols;
  for (auto goal : goals)
    least = min(least, abs(goal.first - r) + abs(goal.second - c));
  return least;
}

int search() {
  vector<vector<int>> best(rows, vector<int>(cols, NEVER));
  priority_queue<Node> waiting;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == START) {
        best[r][c] = 0;
        waiting.push({to_go(r, c), 0, r, c}); // at: Start
      }
  while (!waiting.empty()) {
    Node now = waiting.top(); // at: Take
    waiting.pop();
    for (int d = 0; d < 4; d++) {
      int r = now.r + DR[d], c = now.c + DC[d];
      if (!is_open(r, c) || best[r][c] != NEVER) continue;
      if (grid[r][c] == GOAL) return now.ticks + 1; // at: Reach
      best[r][c] = now.ticks + (grid[r][c] == 'x' ? 2 : 1); // at: Mark
      int ticks = best[r][c];
      waiting.push({ticks + to_go(r, c), ticks, r, c});
    }
  }
  return NEVER; // at: Fail
}

int main() {
  while (cin >> rows >> cols) {
    grid.resize(rows);
    for (string &row : grid) cin >> row;
    goals.clear();
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (grid[r][c] == GOAL) goals.push_back({r, c});
    int ticks = search();
    if (ticks == NEVER)
      cout << "Poor ANGEL has to stay in the prison all his life.\n";
    else
      cout << ticks << "\n";
  }
}
