// HDU 1242 by BFS. A guard's cell goes through the queue twice,
// so each trip through the queue is one tick.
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
  bool must_fight;
};

int rows, cols;
vector<string> grid;

bool is_open(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
  return grid[r][c] != '#';
}

int search() {
  vector<vector<int>> best(rows, vector<int>(cols, NEVER));
  queue<Node> waiting;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == START) {
        best[r][c] = 0;
        waiting.push({0, r, c, false}); // at: Start
      }
  while (!waiting.empty()) {
    Node now = waiting.front(); // at: Take
    waiting.pop();
    if (now.must_fight) {
      best[now.r][now.c]++; // at: Fight
      waiting.push({now.ticks + 1, now.r, now.c, false});
      continue;
    }
    for (int d = 0; d < 4; d++) {
      int r = now.r + DR[d], c = now.c + DC[d];
      if (!is_open(r, c) || best[r][c] != NEVER) continue;
      if (grid[r][c] == GOAL) return now.ticks + 1; // at: Reach
      best[r][c] = now.ticks + 1; // at: Mark
      waiting.push({best[r][c], r, c, grid[r][c] == 'x'});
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
