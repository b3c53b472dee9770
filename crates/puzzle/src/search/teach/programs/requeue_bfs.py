# HDU 1242 by BFS. A guard's cell goes through the queue twice,
# so each trip through the queue is one tick.
import sys
from collections import deque

START, GOAL = "r", "a"
NEVER = 10**9
Cell = tuple[int, int]


def find(grid: list[str], letter: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, found in enumerate(row) if found == letter]


def neighbours(grid: list[str], r: int, c: int) -> list[Cell]:
    around = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
    rows, cols = len(grid), len(grid[0])
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#"]


def search(grid: list[str]) -> int:
    best = [[NEVER] * len(row) for row in grid]
    waiting: deque[tuple[int, int, bool]] = deque()
    for r, c in find(grid, START):
        best[r][c] = 0
        waiting.append((r, c, False))  # at: Start
    while waiting:
        row, col, must_fight = waiting.popleft()  # at: Take
        if must_fight:
            best[row][col] += 1  # at: Fight
            waiting.append((row, col, False))
            continue
        for r, c in neighbours(grid, row, col):
            if grid[r][c] == GOAL:
                return best[row][col] + 1  # at: Reach
            if best[r][c] == NEVER:
                best[r][c] = best[row][col] + 1  # at: Mark
                waiting.append((r, c, grid[r][c] == "x"))
    return NEVER  # at: Fail


words = iter(sys.stdin.read().split())
for rows in words:
    next(words)  # The number of columns.
    grid = [next(words) for _ in range(int(rows))]
    ticks = search(grid)
    print("Poor ANGEL has to stay in the prison all his life." if ticks == NEVER else ticks)
