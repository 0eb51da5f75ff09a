#include <cstdio>
#include <iostream>
#include <queue>
using namespace std;

int jump[101], dist[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        jump[a] = b;
    }
    queue<int> q;
    q.push(1);
    visited[1] = true;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int d = 1; d <= 6; d++) {
            int next = cur + d;
            if (next > 100) continue;
            if (jump[next]) next = jump[next];
            if (visited[next]) continue;
            visited[next] = true;
            dist[next] = dist[cur] + 1;
            q.push(next);
        }
    }
    cout << dist[100] << endl;
}
