// Right. It queues a struct, counts rows and columns from 1, and never queues the win.
#include <bits/stdc++.h>
using namespace std;
struct State { int rx, ry, bx, by, count; };
char board[12][12];
bool visited[12][12][12][12];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int roll(int& x, int& y, int d) {
    int steps = 0;
    while (board[x + dx[d]][y + dy[d]] != '#' && board[x][y] != 'O') x += dx[d], y += dy[d], steps++;
    return steps;
}
int main() {
    int n, m;
    cin >> n >> m;
    State start = {0, 0, 0, 0, 0};
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') start.rx = i, start.ry = j;
            if (board[i][j] == 'B') start.bx = i, start.by = j;
        }
    queue<State> q;
    q.push(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.count >= 10) break;
        for (int d = 0; d < 4; d++) {
            State s = now;
            int red = roll(s.rx, s.ry, d), blue = roll(s.bx, s.by, d);
            if (board[s.bx][s.by] == 'O') continue;
            if (board[s.rx][s.ry] == 'O') {
                cout << now.count + 1;
                return 0;
            }
            if (s.rx == s.bx && s.ry == s.by) {
                if (red > blue) s.rx -= dx[d], s.ry -= dy[d];
                else s.bx -= dx[d], s.by -= dy[d];
            }
            if (visited[s.rx][s.ry][s.bx][s.by]) continue;
            visited[s.rx][s.ry][s.bx][s.by] = true;
            q.push({s.rx, s.ry, s.bx, s.by, now.count + 1});
        }
    }
    cout << -1;
}
