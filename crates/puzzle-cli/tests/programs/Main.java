import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt() + sc.nextInt();
        Map<Integer, Integer> jumps = new HashMap<>();
        while (count-- > 0) jumps.put(sc.nextInt(), sc.nextInt());
        int[] dist = new int[101];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            int now = queue.poll();
            for (int next = now + 1; next <= Math.min(now + 6, 100); next++) {
                int end = jumps.getOrDefault(next, next);
                if (dist[end] >= 0) continue;
                dist[end] = dist[now] + 1;
                queue.add(end);
            }
        }
        System.out.println(dist[100]);
    }
}
