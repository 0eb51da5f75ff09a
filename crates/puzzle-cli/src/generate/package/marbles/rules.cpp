// The rows are joined into one string, so a cell is an index and a tilt is a step.
string cells;
int columns;
const int FALLEN = -1;

struct Marbles {
    int red, blue;
};

Marbles read_board(istream& in) {
    int rows;
    in >> rows >> columns;
    for (string row; rows-- && in >> row;) cells += row;
    return {(int)cells.find('R'), (int)cells.find('B')};
}

int roll(int at, int step, int other) {
    while (at != FALLEN && cells[at + step] != '#' && at + step != other)
        at = cells[at + step] == 'O' ? FALLEN : at + step;
    return at;
}

Marbles tilt(Marbles from, char way) {
    int step = way == 'U' ? -columns : way == 'D' ? columns : way == 'L' ? -1 : 1;
    // Red rolls twice, since blue may be in its way the first time.
    int red = roll(from.red, step, from.blue);
    int blue = roll(from.blue, step, red);
    return {roll(red, step, blue), blue};
}
