# HDU 1242 by DFS with pruning. Its answers are right,
# but it is too slow on a large open maze.
import sys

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
    for row, col in find(grid, START):
        best[row][col] = 0
        stack = [(row, col)]  # at: Start
        while stack:
            row, col = stack[-1]
            for r, c in neighbours(grid, row, col):
                ticks = best[row][col]
                ticks += 2 if grid[r][c] == "x" else 1
                if ticks < best[r][c]:
                    best[r][c] = ticks  # at: Mark Improve
                    stack.append((r, c))
                    break
            else:
                stack.pop()  # at: Take
    times = [best[r][c] for r, c in find(grid, GOAL)]
    return min(times, default=NEVER)  # at: Finish Fail


words = iter(sys.stdin.read().split())
for rows in words:
    next(words)  # The number of columns.
    grid = [next(words) for _ in range(int(rows))]
    ticks = search(grid)
    print("Poor ANGEL has to stay in the prison all his life." if ticks == NEVER else ticks)
