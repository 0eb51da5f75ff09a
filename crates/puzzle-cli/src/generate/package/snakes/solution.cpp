// Breadth-first search over the squares.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int GOAL = 100, UNSEEN = -1;

int main() {
    int ladders, snakes;
    cin >> ladders >> snakes;
    vector<int> jump(GOAL + 1), rolls(GOAL + 1, UNSEEN);
    for (int i = 0; i < ladders + snakes; i++) {
        int from, to;
        cin >> from >> to;
        jump[from] = to;
    }

    queue<int> waiting;
    waiting.push(1);
    rolls[1] = 0;
    for (; !waiting.empty(); waiting.pop()) {
        int square = waiting.front();
        for (int landed = square + 1; landed <= square + 6 && landed <= GOAL; landed++) {
            int next = jump[landed] ? jump[landed] : landed;
            if (rolls[next] != UNSEEN) continue;
            rolls[next] = rolls[square] + 1;
            waiting.push(next);
        }
    }
    cout << rolls[GOAL] << '\n';
}
