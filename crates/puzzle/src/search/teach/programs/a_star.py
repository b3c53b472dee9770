# HDU 1242 by A*. It takes the cell with the least ticks
# plus distance to the goal.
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


def to_go(goals: list[Cell], r: int, c: int) -> int:
    """The steps to the nearest goal if there were no walls or guards."""
    return min([abs(row - r) + abs(col - c) for row, col in goals], default=0)


def search(grid: list[str]) -> int:
    best = [[NEVER] * len(row) for row in grid]
    goals = find(grid, GOAL)
    waiting: list[tuple[int, int, int, int]] = []
    for r, c in find(grid, START):
        best[r][c] = 0
        heappush(waiting, (to_go(goals, r, c), 0, r, c))  # at: Start
    while waiting:
        _, now, row, col = heappop(waiting)  # at: Take
        if now > best[row][col]:
            continue  # at: Skip
        if grid[row][col] == GOAL:
            return now  # at: Finish
        for r, c in neighbours(grid, row, col):
            ticks = now + (2 if grid[r][c] == "x" else 1)
            if ticks < best[r][c]:
                best[r][c] = ticks  # at: Mark Improve
                guess = ticks + to_go(goals, r, c)
                heappush(waiting, (guess, ticks, r, c))
    return NEVER  # at: Fail


words = iter(sys.stdin.read().split())
for rows in words:
    next(words)  # The number of columns.
    grid = [next(words) for _ in range(int(rows))]
    ticks = search(grid)
    print("Poor ANGEL has to stay in the prison all his life." if ticks == NEVER else ticks)
