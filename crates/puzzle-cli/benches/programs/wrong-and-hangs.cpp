// It counts one tilt too many. With no visited set, it never ends where there is no win.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Marble { int y, x, steps; };
struct State { Marble red, blue; int tilts; };
string grid[10];

Marble roll(Marble at, int dy, int dx) {
    at.steps = 0;
    while (grid[at.y][at.x] != 'O' && grid[at.y + dy][at.x + dx] != '#') at = {at.y + dy, at.x + dx, at.steps + 1};
    return at;
}

int search(State start) {
    const int DY[] = {0, 1, 0, -1}, DX[] = {1, 0, -1, 0};
    queue<State> states;
    for (states.push(start); !states.empty(); states.pop()) {
        State now = states.front();
        for (int way = 0; way < 4; way++) {
            Marble red = roll(now.red, DY[way], DX[way]), blue = roll(now.blue, DY[way], DX[way]);
            if (grid[blue.y][blue.x] == 'O' || red.steps + blue.steps == 0) continue;
            if (grid[red.y][red.x] == 'O') return now.tilts + 2;
            if (red.y == blue.y && red.x == blue.x) {
                Marble &last = red.steps > blue.steps ? red : blue;
                last.y -= DY[way];
                last.x -= DX[way];
            }
            states.push({red, blue, now.tilts + 1});
        }
    }
    return -1;
}

int main() {
    int rows, columns;
    State start = {};
    cin >> rows >> columns;
    for (int y = 0; y < rows; y++) {
        cin >> grid[y];
        for (int x = 0; x < columns; x++) {
            if (grid[y][x] == 'R') start.red = {y, x, 0};
            if (grid[y][x] == 'B') start.blue = {y, x, 0};
        }
    }
    cout << search(start) << endl;
}
