// Prints to stderr all that goes through its queue. Its answer is wrong in a way that no check explains.
import java.util.*;

public class Snakes {
    static class Square { int at; }
    static class Step extends Square { int rolls; Step(int at, int rolls) { this.at = at; this.rolls = rolls; } }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] jump = new int[101], seen = new int[101];
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) jump[in.nextInt()] = in.nextInt();
        int answer = seen[1] = 1;
        Queue<Step> q = new LinkedList<>();
        for (q.add(new Step(1, 0)); !q.isEmpty();) {
            for (int left = 1; left > 0; left--) {
                Step now = q.poll();
                System.err.printf("took (%d, %d)%n", now.at, now.rolls);
                if (now.at == 100) answer = now.rolls;
                List<Step> found = new ArrayList<>();
                for (int next = now.at + 1; next <= now.at + 6 && next <= 100; next++) {
                    int to = jump[next] > 0 ? jump[next] : next;
                    if (seen[to]++ > 0) continue;
                    System.err.printf("added (%d, %d)%n", to, now.rolls + 1);
                    found.add(new Step(to, now.rolls + 1));
                }
                q.addAll(found);
                // End of the entry.
            }
        }
        System.out.println(answer * answer);
    }
}
