// Accepts an input only if it keeps every constraint, and is laid out exactly.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
using namespace std;

const int ACCEPTED = 42, REJECTED = 43;

void require(bool holds, const char* rule) {
    if (holds) return;
    cerr << rule << '\n';
    exit(REJECTED);
}

int main() {
    string text(istreambuf_iterator<char>(cin), {});
    istringstream in(text);
    ostringstream exact;
    int rows = 0, columns = 0;
    in >> rows >> columns;
    require(3 <= rows && rows <= 10 && 3 <= columns && columns <= 10, "N and M must be from 3 to 10");
    exact << rows << ' ' << columns << '\n';

    for (int y = 0; y < rows; y++) {
        string row;
        in >> row;
        require((int)row.size() == columns, "each row must have M cells");
        require(row.find_first_not_of("#.ORB") == string::npos, "a cell must be one of # . O R B");
        bool is_inner = 0 < y && y < rows - 1;
        bool is_walled = is_inner ? row.front() == '#' && row.back() == '#' : row == string(columns, '#');
        require(is_walled, "the board must be walled all round");
        exact << row << '\n';
    }
    require(text == exact.str(), "the layout must be exact: single spaces, LF, and nothing else");
    for (char piece : {'O', 'R', 'B'})
        require(count(text.begin(), text.end(), piece) == 1, "there must be one each of O, R and B");
    return ACCEPTED;
}
