// Accepts an input only if it keeps every constraint, and is laid out exactly.
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const int ACCEPTED = 42, REJECTED = 43, GOAL = 100;

void require(bool holds, const char* rule) {
    if (holds) return;
    cerr << rule << '\n';
    exit(REJECTED);
}

vector<int> jump(GOAL + 1);
vector<bool> reached(GOAL + 1);

void visit_square(int square) {
    if (reached[square]) return;
    reached[square] = true;
    for (int next = square + 1; next <= square + 6 && next <= GOAL; next++)
        visit_square(jump[next] ? jump[next] : next);
}

int main() {
    string text(istreambuf_iterator<char>(cin), {});
    istringstream in(text);
    ostringstream exact;
    int ladders = 0, snakes = 0;
    in >> ladders >> snakes;
    require(1 <= ladders && ladders <= 15 && 1 <= snakes && snakes <= 15, "N and M must be from 1 to 15");
    exact << ladders << ' ' << snakes << '\n';

    set<int> ends;
    for (int i = 0; i < ladders + snakes; i++) {
        int from = 0, to = 0;
        in >> from >> to;
        for (int square : {from, to}) {
            require(1 < square && square < GOAL, "all ends must be from 2 to 99");
            require(ends.insert(square).second, "all ends must be distinct");
        }
        require((from < to) == (i < ladders), "ladders must go up, and snakes down");
        jump[from] = to;
        exact << from << ' ' << to << '\n';
    }
    require(text == exact.str(), "the layout must be exact: single spaces, LF, and nothing else");

    visit_square(1);
    require(reached[GOAL], "the goal must be reachable");
    return ACCEPTED;
}
