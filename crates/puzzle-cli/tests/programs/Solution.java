class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> visited = new HashSet<>(List.of(1));
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        queue.offer(new Pair<>(1, 0));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> top = queue.poll();
            System.out.println("at " + top.getKey());
            if (top.getKey() == n * n) return top.getValue();
            for (int next = top.getKey() + 1; next <= Math.min(top.getKey() + 6, n * n); next++) {
                int row = (next - 1) / n, col = (next - 1) % n;
                int cell = board[n - 1 - row][row % 2 == 0 ? col : n - 1 - col];
                int end = cell == -1 ? next : cell;
                if (visited.add(end)) queue.offer(new Pair<>(end, top.getValue() + 1));
            }
        }
        return -1;
    }
}
