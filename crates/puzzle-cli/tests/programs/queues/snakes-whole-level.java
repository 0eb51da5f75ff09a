// Right. It takes a whole level off the queue before it rolls.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[] board = new int[101];
        for (int i = 0; i < n + m; i++) board[in.nextInt()] = in.nextInt();
        boolean[] visited = new boolean[101];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.offer(1);
        visited[1] = true;
        for (int rolls = 1; !queue.isEmpty(); rolls++) {
            List<Integer> level = new ArrayList<>();
            while (!queue.isEmpty()) level.add(queue.poll());
            for (int now : level) {
                for (int die = 1; die <= 6 && now + die <= 100; die++) {
                    int next = board[now + die] > 0 ? board[now + die] : now + die;
                    if (next == 100) {
                        System.out.println(rolls);
                        return;
                    }
                    if (visited[next]) continue;
                    visited[next] = true;
                    queue.offer(next);
                }
            }
        }
        System.out.println(-1);
    }
}
