// Breadth-first search over the cells of both marbles.
#include <climits>
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

enum Output { COUNT, YES_OR_NO, COUNT_AND_ROUTE };
const Output OUTPUT = @OUTPUT@;
const size_t MOST_TILTS = @MOST_TILTS@;

@RULES@

// Empty if there is none.
string shortest_route(Marbles start) {
    queue<pair<Marbles, string>> waiting;
    set<pair<int, int>> seen = {{start.red, start.blue}};
    for (waiting.push({start, ""}); !waiting.empty(); waiting.pop()) {
        auto [marbles, route] = waiting.front();
        if (route.size() == MOST_TILTS) break;
        for (char way : {'U', 'D', 'L', 'R'}) {
            Marbles next = tilt(marbles, way);
            if (next.blue == FALLEN) continue;
            if (next.red == FALLEN) return route + way;
            if (seen.insert({next.red, next.blue}).second) waiting.push({next, route + way});
        }
    }
    return "";
}

int main() {
    string route = shortest_route(read_board(cin));
    if (OUTPUT == YES_OR_NO) cout << !route.empty() << '\n';
    else if (route.empty()) cout << "-1\n";
    else if (OUTPUT == COUNT) cout << route.size() << '\n';
    else cout << route.size() << '\n' << route << '\n';
}
