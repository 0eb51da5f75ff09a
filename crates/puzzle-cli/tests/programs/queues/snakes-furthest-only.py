# Right. It queues every jump, but only the furthest plain square, and tries the highest roll first.
from collections import deque

n, m = map(int, input().split())
jump = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    jump[a] = b
rolls = {1: 0}
q = deque([1])
while q:
    at = q.popleft()
    has_plain = False
    for die in range(6, 0, -1):
        to = at + die
        if to > 100 or (to not in jump and has_plain):
            continue
        has_plain = has_plain or to not in jump
        to = jump.get(to, to)
        if to not in rolls:
            rolls[to] = rolls[at] + 1
            q.append(to)
print(rolls[100])
