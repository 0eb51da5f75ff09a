class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]
        dist = defaultdict(lambda: inf, {1: 0})
        q = collections.deque([1])
        while q:
            cur = q.popleft()
            print("at", cur)
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                end = nxt if cells[nxt] == -1 else cells[nxt]
                if dist[end] == inf:
                    dist[end] = dist[cur] + 1
                    q.append(end)
        return -1 if dist[n * n] == inf else dist[n * n]
