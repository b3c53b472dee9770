# HDU 1242 by Dijkstra's algorithm. It marks a cell once, which
# is safe only because a cell costs the same from every side.
import sys
from heapq import heappop, heappush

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
    waiting: list[tuple[int, int, int]] = []
    for r, c in find(grid, START):
        best[r][c] = 0
        heappush(waiting, (0, r, c))  # at: Start
    while waiting:
        now, row, col = heappop(waiting)  # at: Take
        for r, c in neighbours(grid, row, col):
            if grid[r][c] == GOAL:
                return now + 1  # at: Reach
            if best[r][c] == NEVER:
                ticks = now + (2 if grid[r][c] == "x" else 1)
                best[r][c] = ticks  # at: Mark
                heappush(waiting, (ticks, r, c))
    return NEVER  # at: Fail


words = iter(sys.stdin.read().split())
for rows in words:
    next(words)  # The number of columns.
    grid = [next(words) for _ in range(int(rows))]
    ticks = search(grid)
    print("Poor ANGEL has to stay in the prison all his life." if ticks == NEVER else ticks)
