// Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
#include <cstdio>
#include <queue>
using namespace std;
int jump[101], seen[101] = {0, 1}, answer;
struct Step { int at, rolls; };
int main() {
    int n, m, from;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) scanf("%d", &from), scanf("%d", &jump[from]);
    queue<Step> q;
    q.push({1, 0});
    while (!q.empty()) {
        for (int left = 1; left > 0; left--) {
            int at = q.front().at, rolls = q.front().rolls; q.pop();
            fprintf(stderr, "took (%d, %d)\n", at, rolls);
            if (at == 100) answer = rolls;
            for (int next = at + 1; next <= at + 6 && next <= 100; next++) {
                int to = jump[next] ? jump[next] : next;
                if (seen[to]++) continue;
                fprintf(stderr, "added (%d, %d)\n", to, rolls + 1);
                q.push({to, rolls + 1});
            }
            // End of the entry.
        }
    }
    printf("%d\n", answer * answer);
}
