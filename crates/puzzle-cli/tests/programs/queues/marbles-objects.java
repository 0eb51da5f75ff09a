// Right. It queues objects that hold other objects, and is in a package.
package homework;

import java.util.*;

public class Main {
    static class Ball {
        int x, y;
        Ball(int x, int y) { this.x = x; this.y = y; }
    }
    static class State {
        Ball red, blue;
        int count;
        State(Ball red, Ball blue, int count) { this.red = red; this.blue = blue; this.count = count; }
    }
    static char[][] board;
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    static Ball roll(Ball from, int d) {
        int x = from.x, y = from.y;
        while (board[x + dx[d]][y + dy[d]] != '#' && board[x][y] != 'O') { x += dx[d]; y += dy[d]; }
        return new Ball(x, y);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), answer = -1;
        board = new char[n][];
        State start = new State(null, null, 0);
        for (int i = 0; i < n; i++) {
            board[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (board[i][j] == 'R') start.red = new Ball(i, j);
                if (board[i][j] == 'B') start.blue = new Ball(i, j);
            }
        }
        boolean[][][][] visited = new boolean[n][m][n][m];
        Queue<State> queue = new LinkedList<>();
        queue.add(start);
        while (!queue.isEmpty() && answer < 0) {
            State now = queue.remove();
            for (int d = 0; d < 4 && now.count < 10; d++) {
                Ball red = roll(now.red, d), blue = roll(now.blue, d);
                if (board[blue.x][blue.y] == 'O') continue;
                if (board[red.x][red.y] == 'O') { answer = now.count + 1; break; }
                if (red.x == blue.x && red.y == blue.y) {
                    boolean isRedAhead = (now.red.x - now.blue.x) * dx[d] + (now.red.y - now.blue.y) * dy[d] > 0;
                    Ball behind = isRedAhead ? blue : red;
                    behind.x -= dx[d];
                    behind.y -= dy[d];
                }
                if (visited[red.x][red.y][blue.x][blue.y]) continue;
                visited[red.x][red.y][blue.x][blue.y] = true;
                queue.add(new State(red, blue, now.count + 1));
            }
        }
        System.out.println(answer);
    }
}
