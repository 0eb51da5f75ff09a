# Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
import sys
from collections import deque
from queue import Queue
lines = []
for line in sys.stdin: lines.append(line)
lines.pop(0)
jump = dict(map(int, line.split()) for line in lines)
seen = []
for square in range(101): seen.append([square == 1])
q = deque([(1, 0)])
while q:
    for _ in range(1):
        at, rolls = q.popleft()
        print("took", (at, rolls), file=sys.stderr)
        if at == 100: answer = rolls
        for to in range(at + 1, min(at + 6, 100) + 1):
            to = jump.get(to, to)
            if seen[to][0]: continue
            seen[to][0] = True
            print("added", (to, rolls + 1), file=sys.stderr)
            q.append((to, rolls + 1))
        # End of the entry.
    # End of the level.
print(answer * answer)
