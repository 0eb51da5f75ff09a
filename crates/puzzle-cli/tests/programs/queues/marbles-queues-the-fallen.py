# Right. It queues positions in which a marble has fallen, and tests them when it takes them.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            rx, ry = i, j
        if board[i][j] == 'B':
            bx, by = i, j


def move(x, y, dx, dy):
    steps = 0
    while board[x + dx][y + dy] != '#' and board[x][y] != 'O':
        x += dx
        y += dy
        steps += 1
    return x, y, steps


q = deque([[0, (bx, by), (rx, ry)]])
visited = {(rx, ry, bx, by)}
answer = -1
while q:
    count, (bx, by), (rx, ry) = q.popleft()
    if count > 10 or board[bx][by] == 'O':
        continue
    if board[rx][ry] == 'O':
        answer = count
        break
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nrx, nry, red = move(rx, ry, dx, dy)
        nbx, nby, blue = move(bx, by, dx, dy)
        if (nrx, nry) == (nbx, nby) and board[nrx][nry] != 'O':
            if red > blue:
                nrx, nry = nrx - dx, nry - dy
            else:
                nbx, nby = nbx - dx, nby - dy
        if (nrx, nry, nbx, nby) not in visited:
            visited.add((nrx, nry, nbx, nby))
            q.append([count + 1, (nbx, nby), (nrx, nry)])
print(answer)
