#include <math.h>
#include <stdio.h>

int to[101], best[101];

int main(void) {
    int n, m, from, new;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) to[i] = i, best[i] = 999;
    for (int i = 0; i < n + m; i++) scanf("%d %d", &from, &new), to[from] = new;
    best[1] = 0;
    for (int pass = 0; pass < 100; pass++)
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= i + 6 && j <= 100; j++) best[to[j]] = fmin(best[to[j]], best[i] + 1);
    printf("%d\n", best[100]);
    return 0;
}
