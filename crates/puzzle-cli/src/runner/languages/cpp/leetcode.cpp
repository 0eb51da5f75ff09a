#include <bits/stdc++.h>

// These come first, where no macro of the solution's can touch them.
static std::vector<std::vector<int>> puzzle_read() {
    std::vector<std::vector<int>> board;
    char next;
    if (!(std::cin >> next)) return board;
    for (next = ','; next == ','; std::cin >> next) {
        std::vector<int> row;
        for (int cell; std::cin >> next && next != ']' && std::cin >> cell;) row.push_back(cell);
        board.emplace_back(row.begin(), row.end());
    }
    return board;
}

static void puzzle_write(long long answer) {
    std::ofstream(std::getenv("OUTPUT_PATH"), std::ios::app) << answer << '\n';
}

using namespace std;

// A main of its own, kept for trying it out, is never called.
#define main puzzle_unused_main
#include "puzzlemain.cpp"
#undef main

signed main() {
    for (auto board = puzzle_read(); !board.empty(); board = puzzle_read()) {
        puzzle_write(PUZZLE_CALL(board));
    }
}
