# Right. It queues the square that it lands on, counts from 0, and never queues the goal.
import collections


def solve():
    n, m = map(int, input().split())
    board = list(range(100))
    for _ in range(n + m):
        a, b = map(int, input().split())
        board[a - 1] = b - 1
    visited = [False] * 100
    visited[0] = True
    q = collections.deque()
    q.append((0, 0))
    while q:
        count, at = q.popleft()
        at = board[at]
        for die in range(1, 7):
            if at + die == 99:
                return count + 1
            if at + die < 100 and not visited[at + die]:
                visited[at + die] = True
                q.append((count + 1, at + die))


print(solve())
