from collections import deque

n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = {1: 0}
q = deque([1])
while q:
    at = q.popleft()
    for to in range(at + 1, min(at + 7, 101)):
        to = jump.get(to, to)
        if to not in rolls:
            rolls[to] = rolls[at] + 1
            q.append(to)
print(rolls.get(100, -1))
