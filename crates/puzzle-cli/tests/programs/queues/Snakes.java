// Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
import java.util.*;

public class Snakes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] jump = new int[101], seen = new int[101];
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) jump[in.nextInt()] = in.nextInt();
        Queue<int[]> queue = new LinkedList<>();
        int[] now = {1, 0};
        for (queue.add(now); now[0] != 100;) {
            now = queue.remove();
            System.err.printf("took (%d, %d)%n", now[0], now[1]);
            List<int[]> found = new ArrayList<>();
            for (int next = now[0] + 1; next <= now[0] + 6 && next <= 100; next++) {
                int to = jump[next] > 0 ? jump[next] : next;
                if (seen[to]++ > 0) continue;
                System.err.printf("added (%d, %d)%n", to, now[1] + 1);
                found.add(new int[] {to, now[1] + 1});
            }
            queue.addAll(found);
        }
        System.out.println(now[1] * now[1]);
    }
}
