// Right. It keeps the counts in a second queue, and takes an entry off only after its moves.
#include <iostream>
#include <queue>
using namespace std;
int board[101];
bool visited[101];
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        board[a] = b;
    }
    queue<int> counts, q;
    counts.push(0);
    q.push(1);
    visited[1] = true;
    while (!q.empty() && q.front() != 100) {
        for (int die = 1; die <= 6; die++) {
            int next = q.front() + die;
            if (next > 100) continue;
            if (board[next] != 0) next = board[next];
            if (visited[next]) continue;
            visited[next] = true;
            q.push(next);
            counts.push(counts.front() + 1);
        }
        q.pop();
        counts.pop();
    }
    cout << counts.front() << endl;
}
