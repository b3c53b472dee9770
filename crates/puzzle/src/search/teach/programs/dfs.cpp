// HDU 1242 by DFS with pruning. Its answers are right,
// but it is too slow on a large open maze.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const char START = 'r', GOAL = 'a';
const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};
const int NEVER = 1000000000;

using Times = vector<vector<int>>;

int rows, cols;
vector<string> grid;

bool is_open(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
  return grid[r][c] != '#';
}

void visit(Times &best, int from_r, int from_c) {
  for (int d = 0; d < 4; d++) {
    int r = from_r + DR[d], c = from_c + DC[d];
    if (!is_open(r, c)) continue;
    int ticks = best[from_r][from_c];
    ticks += grid[r][c] == 'x' ? 2 : 1;
    if (ticks < best[r][c]) {
      best[r][c] = ticks; // at: Mark Improve
      visit(best, r, c);
    }
  }
  return; // at: Take
}

int search() {
  vector<vector<int>> best(rows, vector<int>(cols, NEVER));
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == START) {
        best[r][c] = 0;
        visit(best, r, c); // at: Start
      }
  int answer = NEVER;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == GOAL) answer = min(answer, best[r][c]);
  return answer; // at: Finish Fail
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
