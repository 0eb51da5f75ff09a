// Accepts any shortest route. Usage: check INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

const int ACCEPTED = 42, REJECTED = 43;

@RULES@

// Empty if nothing is wrong.
string fault(Marbles marbles, const string& fewest) {
    string count, route, more;
    cin >> count;
    if (count != fewest) return "the count must be " + fewest;
    if (fewest != "-1") {
        cin >> route;
        if (to_string(route.size()) != fewest) return "the route must have " + fewest + " tilts";
        if (route.find_first_not_of("UDLR") != string::npos) return "a tilt must be U, D, L or R";
        for (char way : route) marbles = tilt(marbles, way);
        if (marbles.blue == FALLEN) return "blue falls";
        if (marbles.red != FALLEN) return "red does not fall";
    }
    return cin >> more ? "there is more output after the answer" : "";
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    ifstream input(argv[1]), answer(argv[2]);
    string fewest;
    if (!input || !(answer >> fewest)) return 1;
    string why = fault(read_board(input), fewest);
    ofstream(string(argv[3]) + "/judgemessage.txt") << why << '\n';
    return why.empty() ? ACCEPTED : REJECTED;
}
