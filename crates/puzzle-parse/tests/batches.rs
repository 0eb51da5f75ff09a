//! A batch gives every board or an error, whatever stands between the numbers of a board.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_core::snakes::Judge::{self, Boj16928, HackerRank, LeetCode};
use puzzle_parse::Format;
use support::*;

/// How many boards a batch gives, with this text between two copies of a clean input.
fn boards_around<F: Format<Board: Clone>>(format: F, clean: &str, middle: &str) -> Option<usize> {
    let text = format!("{clean}\n{middle}\n\n{clean}");
    read_all(text.as_bytes(), format, BATCH).ok().map(|boards| boards.len())
}

fn snakes_around(judge: Judge, middle: &str) -> Option<usize> {
    let clean = match judge {
        Boj16928 => "1 1\n12 98\n95 13\n",
        HackerRank => "1\n1\n12 98\n1\n95 13\n",
        LeetCode => "[[-1,-1],[-1,3]]\n",
    };
    boards_around(snakes_format(judge), clean, middle)
}

/// The pieces, each with the next filler after it.
fn interleaved<'a>(pieces: impl Iterator<Item = &'a str>, fillers: &[String]) -> String {
    let rest = pieces.zip(fillers.iter().cycle().skip(1));
    rest.fold(fillers[0].clone(), |text, (piece, filler)| text + piece + filler)
}

fn fillers() -> impl Strategy<Value = Vec<String>> {
    let character = prop_oneof![
        4 => prop::char::range(' ', '~').prop_filter("a digit", |c| !c.is_ascii_digit()),
        1 => prop::sample::select(&['\n', '\t', '\x1B', '“', '”', '│', '→', '칸']),
    ];
    // A lone dot between two numbers would make them one.
    let filler = vec(character, 1..6).prop_map(String::from_iter);
    vec(filler.prop_filter("a decimal point", |filler| filler != "."), 1..5)
}

#[test]
fn random_text_between_the_numbers_loses_no_board() {
    proptest!(seeded(1500), |((judge, boards) in snake_inputs(), fillers in fillers())| {
        let clean = puzzle_parse::snakes::write(judge, &boards);
        let numbers = clean.split([' ', '\n', ',', '[', ']']).filter(|word| !word.is_empty());
        let middle = interleaved(numbers, &fillers);
        let read = snakes_around(judge, &middle);
        prop_assert!(read.is_none_or(|read| read == 2 + boards.len()), "{judge:?}: {middle}");
    });
}

#[test]
fn random_text_between_the_cells_loses_no_grid() {
    proptest!(seeded(300), |(grid in grids(), fillers in fillers())| {
        let clean = puzzle_parse::marbles::write(&grid);
        let middle = interleaved(clean.matches(['#', '.', 'R', 'B', 'O']), &fillers);
        let read = boards_around(marbles_format(), &clean, &middle);
        prop_assert!(read.is_none_or(|read| read == 3), "{middle}");
    });
}

#[test]
fn no_grid_is_lost_whatever_its_walls_are() {
    let wall = prop::sample::select(&['＃', 'X', 'x', '█', '*', '1', '@', '벽', '🧱', 'W', '+']);
    let gap = prop::sample::select(&["", " ", "', '", " | "]);
    let row_end = prop::sample::select(&["\n", " ", "\",\n\"", "\\n"]);
    proptest!(seeded(500), |(grid in grids(), wall in wall, gap in gap, row_end in row_end)| {
        let clean = puzzle_parse::marbles::write(&grid);
        let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(gap);
        let rows = Vec::from_iter(clean.lines().skip(1).map(row));
        let middle = rows.join(row_end).replace('#', &wall.to_string());
        prop_assert_eq!(boards_around(marbles_format(), &clean, &middle), None, "{}", middle);
    });
}

#[test]
fn prose_and_rules_between_grids_pass() {
    for remark in [
        "------------------------\nBOJ 13460, Round 2\n------------------------",
        "Here Red and Blue meet before either reaches the hole, and then Blue keeps its place. Oh well.",
        "R moves left, B stays where it is, and O is the hole that the red one never reaches here",
    ] {
        assert_eq!(boards_around(marbles_format(), "3 5\n#####\n#ROB#\n#####\n", remark), Some(2));
    }
}

#[test]
fn a_board_in_an_unknown_wrapping_is_refused() {
    for middle in [
        "| 1 | 1 |\n| 2 | 98 |\n| 95 | 13 |",
        "| 1 |\n| 1 |\n| 2 | 98 |\n| 1 |\n| 95 | 13 |",
        "“1 1”\n“2 98”\n“95 13”",
        "{2: 98}\n{95: 13}",
        "board[2] = 98;\nboard[95] = 13;",
        "case 2: return 98;\ncase 95: return 13;",
        "[{\n\"from\": 2,\n\"to\": 98\n}, {\n\"from\": 95,\n\"to\": 13\n}]",
        "<td>2</td><td>98</td>\n<td>95</td><td>13</td>",
        "\x1B[31m2\x1B[0m \x1B[31m98\x1B[0m",
        "|２|９８|９５|１３|",
        "| 0 | 0 |",
        "jumps 1.1.2.98.95.13",
    ] {
        assert_eq!([Boj16928, HackerRank].map(|judge| snakes_around(judge, middle)), [None; 2]);
    }
    assert_eq!(snakes_around(LeetCode, "| -1 | -1 |\n| -1 | 3 |"), None);
}

#[test]
fn ordinary_remarks_pass() {
    for remark in [
        "2021-03-15 14:30\nBOJ 16928 2nd try",
        "tried on 2024 10 05",
        "time 0.00 s",
        "took 0.25 s and 1.5 MB, or at most 2.0.",
        "Test 1: expected 3, got 4\n\nTest 2 of 10",
        "예제 출력 1\n정답: 3\n예제 입력 2",
    ] {
        assert!(
            Judge::ALL.iter().all(|&judge| snakes_around(judge, remark) == Some(2)),
            "{remark}"
        );
    }
    let explanation =
        "Output: 4\nYou start at square 1 (row 5, column 0), and move to 2, 15 and 17.";
    assert_eq!(snakes_around(LeetCode, explanation), Some(2));
}

#[test]
fn parse_takes_exactly_one_board() {
    let (snakes, marbles) = ("1 1\n12 98\n95 13\n", "3 5\n#####\n#BOR#\n#####\n");
    for copies in 0..3 {
        assert_eq!(puzzle_parse::snakes::parse(&snakes.repeat(copies)).is_ok(), copies == 1);
        assert_eq!(puzzle_parse::marbles::parse(&marbles.repeat(copies)).is_ok(), copies == 1);
    }
}
