class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> seen(n * n + 1);
        queue<pair<int, int>> q;
        q.push({1, 0});
        seen[1] = true;
        while (!q.empty()) {
            auto [cur, moves] = q.front();
            q.pop();
            cout << "at " << cur << endl;
            if (cur == n * n) return moves;
            for (int next = cur + 1; next <= min(cur + 6, n * n); next++) {
                int row = (next - 1) / n, col = (next - 1) % n;
                if (row % 2) col = n - 1 - col;
                int end = board[n - 1 - row][col] == -1 ? next : board[n - 1 - row][col];
                if (!seen[end]) {
                    seen[end] = true;
                    q.push({end, moves + 1});
                }
            }
        }
        return -1;
    }
};
