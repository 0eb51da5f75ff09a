# Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
import sys
from collections import deque
n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
q, seen = deque([(1, 0)]), {1}
while q:
    at, rolls = q.popleft()
    print("took", (at, rolls), file=sys.stderr)
    if at == 100:
        break
    for to in range(at + 1, min(at + 6, 100) + 1):
        to = jump.get(to, to)
        if to not in seen:
            seen.add(to)
            print("added", (to, rolls + 1), file=sys.stderr)
            q += [(to, rolls + 1)]
print(rolls * rolls)
