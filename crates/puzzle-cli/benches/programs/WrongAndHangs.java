// It counts one tilt too many. With no visited set, it never ends where there is no win.
import java.util.*;

public class Main {
    static String[] grid;

    static int[] roll(int y, int x, int[] way) {
        int steps = 0;
        for (; grid[y].charAt(x) != 'O' && grid[y + way[0]].charAt(x + way[1]) != '#'; steps++) {
            y += way[0];
            x += way[1];
        }
        return new int[] {y, x, steps};
    }

    static int search(int[] start) {
        Queue<int[]> states = new ArrayDeque<>();
        states.add(start);
        while (!states.isEmpty()) {
            int[] now = states.poll();
            for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int[] red = roll(now[0], now[1], way), blue = roll(now[2], now[3], way);
                if (grid[blue[0]].charAt(blue[1]) == 'O' || red[2] + blue[2] == 0) continue;
                if (grid[red[0]].charAt(red[1]) == 'O') return now[4] + 2;
                if (red[0] == blue[0] && red[1] == blue[1]) {
                    int[] last = red[2] > blue[2] ? red : blue;
                    last[0] -= way[0];
                    last[1] -= way[1];
                }
                states.add(new int[] {red[0], red[1], blue[0], blue[1], now[4] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        grid = new String[in.nextInt()];
        int columns = in.nextInt();
        for (int y = 0; y < grid.length; y++) grid[y] = in.next();
        int red = String.join("", grid).indexOf('R'), blue = String.join("", grid).indexOf('B');
        System.out.println(search(new int[] {red / columns, red % columns, blue / columns, blue % columns, 0}));
    }
}
