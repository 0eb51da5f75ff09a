// Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
#include <bits/stdc++.h>
using namespace std;
// C++17 has a `std::visit`, so this builds only as C++14.
int jump[101], visit[101];
struct Step { int at, rolls; };
int main() {
    int n, m, rolls = 0;
    cin >> n >> m;
    for (int i = 0, from; i < n + m; i++) cin >> from, cin >> jump[from];
    queue<Step> q;
    q.push({1, 0});
    while (!q.empty()) {
        int at = q.front().at;
        rolls = q.front().rolls;
        q.pop();
        fprintf(stderr, "took (%d, %d)\n", at, rolls);
        if (at == 100) break;
        for (int next = at + 1; next <= at + 6 && next <= 100; next++) {
            int to = jump[next] ? jump[next] : next;
            if (visit[to]++) continue;
            fprintf(stderr, "added (%d, %d)\n", to, rolls + 1);
            q.push({to, rolls + 1});
        }
    }
    cout << rolls * rolls;
}
