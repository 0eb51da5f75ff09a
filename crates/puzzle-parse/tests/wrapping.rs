//! Boards pasted from source code.

mod support;

use std::fmt::Debug;
use std::io::Read;

use proptest::prelude::*;
use proptest::sample::Index;
use puzzle_core::snakes;
use puzzle_parse::{ErrorKind, Format, Reader};
use support::*;

/// What comes first, before each line, after it, between two, and last.
const WRAPPINGS: &[[&str; 5]] = &[
    ["", "//", "", "\n", "\n"],
    ["// 예제 1\r\n", "    // ", "", "\r\n", "\r\n// answer: 2\r\n"],
    ["", "# ", "", "\n", "\n"],
    ["#\n", "#", "", "\n", ""],
    ["", "> ", "", "\n", "\n"],
    ["", "> // ", " ", "\n", "\n"],
    ["/**\n", " * ", "", "\n", "\n */\n"],
    ["/* ", "", "", "\n", " */"],
    ["", "/* ", " */", "\n", "\n"],
    ["String[] lines = {\n", "    \"", "\"", ",\n", "\n};\n"],
    ["rows = [", "'", "'", ", ", "]"],
    ["String text = ", "\"", "\\n\"", " +\n    ", "; // it's a test\n"],
    ["text = '", "", "", "\\n", "'\n"],
    ["run(\"", "", "", "\\r\\n", "\", 3);"],
    ["text = \"\"\"", "", "", "\n", "\"\"\"\n"],
    ["text = '''\\\n", "", "", "\n", "\n'''.split()\n"],
    ["const text = `", "", "", "\n", "`;"],
    ["auto text = R\"(", "", "", "\n", ")\";"],
    ["let text = r#\"", "", "", "\n", "\"#;"],
    ["rows = [  # the board\n", "    '", "',", "\n", "\n]\n"],
    ["```python\nrows = (", "\"", "\"", ",\n", ")\n```"],
    ["input,answer\n\"", "", "", "\n", "\",2\n"],
    ["", "", "  // a line", "\n", "\n"],
];

fn wrap([first, before, after, between, last]: [&str; 5], lines: &[&str]) -> String {
    let lines: Vec<String> = lines.iter().map(|line| format!("{before}{line}{after}")).collect();
    format!("{first}{}{last}", lines.join(between))
}

/// Every wrapping gives the boards, to the order of their jumps; with a line lost, none gives any.
fn check<F: Format<Board: Clone + Debug> + Clone>(
    format: F,
    clean: &str,
    lost: Index,
    sizes: &[usize],
) {
    let read = |text: &str, options| {
        read_all(cut(text.as_bytes(), sizes), format.clone(), options)
            .map(|boards| format!("{boards:?}"))
    };
    let (boards, lines) = (read(clean, SINGLE).unwrap(), clean.lines().collect::<Vec<_>>());
    for &wrapping in WRAPPINGS {
        let text = wrap(wrapping, &lines);
        assert_eq!(
            read(&text, SINGLE).map_err(|error| error.to_string()).as_ref(),
            Ok(&boards),
            "{text}"
        );
        let twice = read(&format!("{text}\n\n{text}"), BATCH).map_err(|error| error.to_string());
        assert_eq!(twice, Ok(read(&clean.repeat(2), BATCH).unwrap()), "{text}");
        assert!(read(&text, STRICT).is_err(), "{text}");

        // A grid needs no size line, so the line lost is a later one.
        let mut fewer = lines.clone();
        fewer.remove(1 + lost.index(lines.len() - 1));
        let text = wrap(wrapping, &fewer);
        assert!(read(&text, SINGLE).is_err(), "{text}");
    }
}

/// Ways to put a line out of use: what comes before it, and after it.
const COMMENTS: [[&str; 2]; 4] = [["// ", ""], ["//", ""], ["/* ", " */"], ["# ", ""]];

/// With one line damaged or commented out, a wrapped board reads as the bare one does, or is refused.
fn check_changed<F: Format<Board: Clone + Debug> + Clone>(
    format: F,
    clean: &str,
    (line, at, typo): (Index, Index, char),
) {
    let lines: Vec<&str> = clean.lines().collect();
    let changed = line.index(lines.len());
    let agree = |wrapped: &str, bare: &[&str]| {
        let bare = bare.join("\n");
        let batches = [wrapped, &bare].map(|text| format!("{text}\n\nnext\n{text}\n"));
        for (options, [wrapped, bare]) in
            [(SINGLE, [wrapped, &bare]), (BATCH, [&batches[0], &batches[1]])]
        {
            let read = |text: &str| {
                let boards = read_all(text.as_bytes(), format.clone(), options);
                boards.map(|boards| format!("{boards:?}")).ok()
            };
            assert!(
                read(wrapped).is_none() || read(wrapped) == read(bare),
                "{wrapped}\nagainst\n{bare}"
            );
        }
    };
    let at = at.index(lines[changed].len());
    let damaged = format!("{}{typo}{}", &lines[changed][..at], &lines[changed][at + 1..]);
    let with_damage = [&lines[..changed], &[&damaged], &lines[changed + 1..]].concat();
    let without = [&lines[..changed], &lines[changed + 1..]].concat();
    for &wrapping in WRAPPINGS {
        // With no size behind it too, a `#` before each row is one more wall.
        let has_size = changed > 0 && !clean.starts_with('#');
        if wrapping[1].starts_with('#') && clean.contains('#') && !has_size {
            continue;
        }
        // The bracket that closes a list can stand in for the last one of a matrix.
        if !(lines[changed].ends_with("]]") && at + 1 == lines[changed].len()) {
            agree(&wrap(wrapping, &with_damage), &with_damage);
        }

        let [first, before, after, between, last] = wrapping;
        let Some((end, indent)) = between.split_once('\n').filter(|_| !first.contains("/*")) else {
            continue;
        };
        // Block comments do not nest.
        let comments =
            COMMENTS.into_iter().filter(|[opening, _]| *opening != "/* " || before != "/* ");
        for [opening, closing] in comments {
            let line = |(index, line)| match index == changed {
                true => format!("{indent}{opening}{before}{line}{after}{end}{closing}\n"),
                false => format!("{indent}{before}{line}{after}{end}\n"),
            };
            let body: String = lines.iter().enumerate().map(line).collect();
            agree(&format!("{first}\n{body}{last}"), &without);
        }
    }
}

/// An input that has at least two lines, with each row of a matrix on its own.
fn snake_texts() -> impl Strategy<Value = (snakes::Judge, String)> {
    let text = |(judge, boards): (_, Vec<_>)| {
        (judge, puzzle_parse::snakes::write(judge, &boards).replace("],[", "],\n["))
    };
    snake_inputs().prop_map(text).prop_filter("too short", |(_, text)| text.lines().count() > 2)
}

fn check_wrappings(cases: u32) {
    let sizes = prop::collection::vec(1..90usize, 1..4);
    proptest!(seeded(cases), |(grid in grids(), (judge, text) in snake_texts(), lost: Index, sizes in sizes)| {
        check(marbles_format(), &puzzle_parse::marbles::write(&grid), lost, &sizes);
        check(snakes_format(judge), &text, lost, &sizes);
    });
}

fn typos() -> impl Strategy<Value = char> {
    prop::sample::select(&['-', 'x', '.', '7', ' ', '?'])
}

fn check_changes(cases: u32) {
    proptest!(seeded(cases), |(grid in grids(), (judge, text) in snake_texts(), line: Index, at: Index, typo in typos())| {
        let sized = puzzle_parse::marbles::write(&grid);
        // With no size and a second wall at its end, a lost row leaves a board that still reads.
        let wall = sized.lines().last().unwrap();
        let unsized_grid = format!("{}{wall}\n", sized.split_once('\n').unwrap().1);
        for clean in [sized, unsized_grid] {
            check_changed(marbles_format(), &clean, (line, at, typo));
        }
        check_changed(snakes_format(judge), &text, (line, at, typo));
    });
}

/// How one input of a mixed batch is pasted.
#[derive(Clone, Debug)]
struct Paste {
    /// The last choice leaves it bare.
    wrapping: Index,
    remark: &'static str,
    /// Where a character is overwritten, if one is.
    damage: Option<(Index, char)>,
}

fn pastes() -> impl Strategy<Value = Paste> {
    let remarks = &["", "", "next", "it's case 2", "got 3, 4 expected", "see tests/*.in", "예제 2"];
    let damage =
        prop::option::weighted(0.15, (any::<Index>(), prop::sample::select(&['x', '?', '-', '+'])));
    (any::<Index>(), prop::sample::select(remarks), damage)
        .prop_map(|(wrapping, remark, damage)| Paste { wrapping, remark, damage })
}

/// A batch gives all its boards, or an error after some of them. It must give them all if nothing
/// is damaged or commented out.
fn check_mixed<F: Format<Board: Clone + Debug + PartialEq> + Clone>(
    format: F,
    inputs: &[(String, Paste)],
) {
    let read = |text: &str| read_all(text.as_bytes(), format.clone(), SINGLE).unwrap();
    // `expected` has the right readings of each board.
    let (mut text, mut expected, mut must_read) = (String::new(), Vec::new(), true);
    for (clean, paste) in inputs {
        let mut input = clean.clone();
        if let Some((at, typo)) = paste.damage {
            let at = at.index(input.len());
            input.replace_range(at..=at, &typo.to_string());
        }
        // In a matrix, a typo that turns 21 into -1 gives another board, which no reader can know.
        if input.matches("-1").count() > clean.matches("-1").count() && clean.contains('[') {
            input.clone_from(clean);
        }
        let wrapping = WRAPPINGS.get(paste.wrapping.index(WRAPPINGS.len() + 1));
        let wrapping = wrapping.copied().unwrap_or(["", "", "", "\n", "\n"]);
        let is_comment = wrapping[0].contains("/*") || wrapping[1].contains(['/', '#']);
        must_read &= paste.damage.is_none() && !is_comment;
        text += &format!("{}\n{}\n", paste.remark, wrap(wrapping, &Vec::from_iter(input.lines())));

        let mut readings = Vec::from_iter(read(clean).into_iter().map(|board| vec![board]));
        // If the typo spoils a grid's size, a `#` before each row is one more wall. The answer stays the same.
        let is_size_damaged = input.lines().next() != clean.lines().next();
        if is_size_damaged && clean.contains('#') && wrapping[1].starts_with('#') {
            let rows = Vec::from_iter(clean.lines().skip(1));
            readings[0].extend(read(&wrap(["", "#", "", "\n", "\n"], &rows)));
        }
        expected.extend(readings);
    }
    let (mut reader, mut expected) = (Reader::new(text.as_bytes(), format, BATCH), expected.iter());
    loop {
        match reader.next_input() {
            Ok(Some(boards)) => {
                for board in boards {
                    let is_right = expected.next().is_some_and(|right| right.contains(board));
                    assert!(is_right, "a board was misread:\n{text}");
                }
            }
            Ok(None) => return assert!(expected.next().is_none(), "a board was lost:\n{text}"),
            Err(error) => return assert!(!must_read, "{error}:\n{text}"),
        }
    }
}

fn check_mixes(cases: u32) {
    let grid_texts = grids().prop_map(|grid| puzzle_parse::marbles::write(&grid));
    proptest!(seeded(cases), |(inputs in prop::collection::vec((grid_texts, pastes()), 2..5))| {
        check_mixed(marbles_format(), &inputs);
    });
    proptest!(seeded(cases), |(all in prop::collection::vec((snake_texts(), pastes()), 12))| {
        for &judge in snakes::Judge::ALL {
            let own = all.iter().filter(|((other, _), _)| *other == judge).take(3);
            let inputs = Vec::from_iter(own.map(|((_, text), paste)| (text.clone(), paste.clone())));
            if !inputs.is_empty() {
                check_mixed(snakes_format(judge), &inputs);
            }
        }
    });
}

#[test]
fn a_batch_of_mixed_wrappings_loses_no_board() {
    check_mixes(300);
}

#[test]
fn any_wrapping_of_a_board_gives_that_board() {
    check_wrappings(16);
}

#[test]
fn a_changed_line_means_the_same_wrapped_or_bare() {
    check_changes(16);
}

#[test]
#[ignore = "a long sweep"]
fn all_three_hold_on_many_boards_for_a_release() {
    check_wrappings(100);
    check_changes(200);
    check_mixes(2000);
}

fn grid(text: &str) -> Result<String, String> {
    let boards =
        read_all(text.as_bytes(), marbles_format(), SINGLE).map_err(|error| error.to_string())?;
    Ok(puzzle_parse::marbles::write(&boards[0]).replace('\n', " "))
}

fn jumps(judge: snakes::Judge, text: &str) -> Result<String, String> {
    let boards = read_all(text.as_bytes(), snakes_format(judge), SINGLE)
        .map_err(|error| error.to_string())?;
    Ok(puzzle_parse::snakes::write(snakes::Judge::Boj16928, &boards).replace('\n', " "))
}

#[test]
fn grids_in_other_forms() {
    for text in [
        "3x5\n#####\n#RBO#\n#####",
        "3 × 5 ##### #RBO# #####",
        "# 3x5\n# #####\n# #RBO#\n# #####",
        "# 3 5\n#####\n#RBO#\n#####",
        "３ ５  # rows, columns\n#####\n#RBO#\n#####",
        "3, 5, \"#####\", \"#RBO#\", \"#####\"",
        "\"3\",\"5\"\n\"#####\"\n\"#RBO#\"\n\"#####\"",
        "g = [['#','#','#','#','#'], ['#','R','B','O','#'],\n['#','#','#','#','#']]",
        "// #####\n// #RBO#\n// #####",
        "/* 3 5 ##### #BRO# ##### */\n#####\n#RBO#\n#####",
        "rows = [\n '#####', # row 1\n # '#...#',\n /* '#...#', */ '#RBO#',\n '#####']",
        "// 4 5\n'#####'\n// '#...#'\n'#RBO#'\n'#####'",
        "assertEquals(\"1\", solve(\"3 5\\n#####\\n#RBO#\\n#####\"));",
    ] {
        assert_eq!(grid(text).as_deref(), Ok("3 5 ##### #RBO# ##### "), "{text}");
    }
}

#[test]
fn jumps_in_other_forms() {
    use snakes::Judge::*;
    for (judge, text, clean) in [
        (Boj16928, "1 1 # n m\n５ ５８ (a ladder)\n97 30 <- a snake", "1 1 5 58 97 30 "),
        (Boj16928, "1 2\n5 -> 58 (a ladder)\n97->30\n'96 → 29'", "1 2 5 58 97 30 96 29 "),
        (Boj16928, "1 1 5→58 97 -> 30\n1 -> 58 -> 100", "1 1 5 58 97 30 "),
        (HackerRank, "1\n1\n5 -> 58\n1\n97 -> 30", "1 1 5 58 97 30 "),
        (Boj16928, "\"1\",\"1\"\n\"5\",\"58\"\n\"97\",\"30\"", "1 1 5 58 97 30 "),
        (Boj16928, "// 1 0\n// 2 3\n1 1\n5 58\n97 30", "1 1 5 58 97 30 "),
        (
            Boj16928,
            "text = \"\"\"1 5\n2 3\n50 4\n51 5\n52 6\n53 7\n54 8\n\"\"\"",
            "1 5 2 3 50 4 51 5 52 6 53 7 54 8 ",
        ),
        (
            HackerRank,
            "2\n2,1\n5,58 61,94\n97,30\n1,1\n3,40\n50,7",
            "2 1 5 58 61 94 97 30 1 1 3 40 50 7 ",
        ),
        (LeetCode, "int board[2][2] = {\n  {-1, -1}, // top\n  {-1, 3},\n};", "1 0 2 3 "),
        (LeetCode, "vector<vector<int>> board{\n{-1,-1},\n// {-1,2},\n{-1,3}};", "1 0 2 3 "),
        (LeetCode, "# board = [[-1,-1],[-1,2]]\nboard = [[-1,-1],[-1,3]]", "1 0 2 3 "),
        (Boj16928, "/*\n1 0\n2 3\n*/\n1 1\n5 58\n/* 2 99 */\n97 30", "1 1 5 58 97 30 "),
        (LeetCode, "solve(new int[][]{new int[]{-1,-1}, new int[]{-1,3}});", "1 0 2 3 "),
        (LeetCode, "let board: Vec<Vec<i32>> = vec![vec![-1,-1], vec![-1,3]];", "1 0 2 3 "),
        (
            LeetCode,
            "board: List[List[int]] = [[-1,-1],[-1,3]] # see [1]\n[1] It starts at [1, 0].",
            "1 0 2 3 ",
        ),
    ] {
        assert_eq!(jumps(judge, text).as_deref(), Ok(clean), "{text}");
    }
}

#[test]
fn errors_point_into_the_original_text() {
    assert_eq!(
        grid("s = '3 5\\n#####\\n#RB#\\n#####'").unwrap_err(),
        "line 1, column 18: this row has 4 cells, not 5"
    );
    assert_eq!(
        grid("5x5\n#####\n#RBO#\n#...#\n#####").unwrap_err(),
        "line 1, column 1: expected 5 rows, but found 4"
    );
    let list = |text| jumps(snakes::Judge::Boj16928, text).unwrap_err();
    assert!(list("// 1 0\n// 5 140").starts_with("line 2, column 6: 140 is off"));
    // Neither an old board in comments nor a line put out of use is taken up.
    assert!(list("// 1 0\n// 2 3\n1 0\n5 140").starts_with("line 4, column 3: 140 is off"));
    assert!(list("2 0\n5 58\n// 61 94").ends_with("expected 2 jumps, but found 1"));
    assert!(list("N = 2\narr[] = {5, 58, 97, 30}").starts_with("line 2, column 1: this looks"));
    assert!(list("ladders = [(4, 14)]\nsnakes = [(17, 7)]").starts_with("line 2, column 1: this"));
}

#[test]
fn an_extra_arrow_or_a_heading_is_named_as_the_cause() {
    let list = |text: &str| jumps(snakes::Judge::Boj16928, text).unwrap_err();
    for extra in ["2 100", "2 -> 100", "2->100", "2 → 100"] {
        assert!(list(&format!("1 0\n5 58\n{extra}")).contains("one too many"), "{extra}");
    }
    assert_eq!(
        list("1 1\nladders\n5 58\n97 30"),
        "line 2, column 1: the heading `ladders` breaks off the board, after 0 of its 2 jumps"
    );
    assert!(list("1 1\n5 58\n\n뱀\n\n97 -> 30").contains("the heading `뱀`"));
    assert!(list("1 1\n5 58\nOutput\n3").ends_with("expected 2 jumps, but found 1"));
}

#[test]
fn code_among_the_lines_of_a_board_is_refused_at_its_place() {
    for (text, place) in [
        ("['#####', '#RB.#', WALL, '#..O#', '#####']", "line 1, column 20"),
        ("['#####', 'oops!', '#RBO#', '#####']", "line 1, column 12"),
        ("['#####', flip('#RBO#'), '#####']", "line 1, column 11"),
        ("{'#####',\n#if 0\n'#...#',\n#endif\n'#RBO#', '#####'}", "line 2, column 2"),
        ("3 5\n#####\n#RBO# start here\n#####", "line 3, column 7"),
    ] {
        let error = grid(text).unwrap_err();
        assert!(error.starts_with(&format!("{place}: ")), "{text}: {error}");
    }
    assert!(grid("['#####', '#RBO#', '#####', WALL, '#...#', '#####']").is_err());
}

#[test]
fn a_call_on_each_line_and_a_remark_beside_a_row_are_read() {
    for text in [
        "g.add('#####');\ng.add('#RBO#');\ng.add('#####');",
        "g[0] = \"#####\";\ng[1] = \"#RBO#\";\ng[2] = \"#####\";",
        "3 5\n#####\n#RBO# <- start here\n#####",
        "# # # # #\n# R B O # <- the marbles start in this row\n# # # # #",
        "2021 03 15\n3 5\n#####\n#RBO#\n#####",
        "// see tests/*.in\nint main() {}\n/*\n3 5\n#####\n#RBO#\n#####\n*/",
    ] {
        assert_eq!(grid(text).as_deref(), Ok("3 5 ##### #RBO# ##### "), "{text}");
    }
    for above in ["2021 03 15", "15 3 2021", "2021-03-15", "BOJ 16928 2nd try"] {
        let text = format!("{above}\n1 1\n5 58\n97 30");
        assert_eq!(jumps(snakes::Judge::Boj16928, &text).as_deref(), Ok("1 1 5 58 97 30 "));
    }
}

#[test]
fn a_hash_before_each_row_is_a_wall_unless_the_size_has_one_too() {
    let under = |size| grid(&format!("{size}\n# #####\n# #RBO#\n# #####"));
    assert_eq!(under("# 3 5").as_deref(), Ok("3 5 ##### #RBO# ##### "));
    assert_eq!(under("# - 5").as_deref(), Ok("3 6 ###### ##RBO# ###### "));
}

#[test]
fn a_spaced_row_with_a_long_remark_is_never_taken_for_a_comment() {
    let text = "# # # # #\n# R B O #\n# . . . # this row is the empty one\n# # # # #";
    assert!(grid(text).unwrap_err().starts_with("line 3, column 11: this text is inside"));
}

#[test]
fn no_board_of_a_list_vanishes() {
    let batch = |judge, text: &str| {
        let boards = read_all(text.as_bytes(), snakes_format(judge), BATCH);
        boards.map(|boards| boards.len()).map_err(|error| error.place.unwrap().line)
    };
    let list = |text| batch(snakes::Judge::Boj16928, text);
    assert_eq!(list("[('1 0 2 3', 17), ('1 0 2 99', 2)]"), Ok(2));
    assert_eq!(list("a = '1 0 2 3'; b = '1 0 2 99'"), Ok(2));
    assert_eq!(list("1 0\n2 3\nrun('1 0 2 99');"), Ok(2));
    assert_eq!(list("['1 0 2 3', OTHER, '1 0 2 99']"), Ok(2));
    assert_eq!(list("0 0\n/*\n1 0 2 3\n*/\n0 0"), Err(3));
    assert_eq!(list("['1 0 2 3',\n'l 0 2 99']"), Err(2));
    assert_eq!(list("['1 0 2 3',\n'1 0 2 x9', '0 0']"), Err(2));
    // A file with no jumps has only single numbers, as a comment with the answers does.
    let files = |text| batch(snakes::Judge::HackerRank, text);
    assert_eq!(files("1\n0\n0\n// 1\n// 0\n// 0\n1\n0\n0"), Err(4));
    assert_eq!(files("1\n0\n0\n// 17\n1\n0\n0"), Ok(2));
    let matrices = |text| batch(snakes::Judge::LeetCode, text);
    assert_eq!(matrices("[\n[[-1,-1],[-1,3]],\n// [[-1,-1],[-1,2]],\n[[-1,-1],[-1,3]]]"), Err(3));
    assert_eq!(matrices("{{{-1,-1},{-1,3}}, OTHER, {{-1,-1},{-1,3}}}"), Ok(2));
}

#[test]
fn a_pair_with_any_typo_is_never_skipped() {
    let line_of_error = |text: String| {
        let boards = read_all(text.as_bytes(), snakes_format(snakes::Judge::Boj16928), BATCH);
        boards.err().map(|error| error.place.unwrap().line)
    };
    for typo in "x-./+?l".chars() {
        for pair in ["_2 10", "1_ 10", "12_10", "12 _0", "12 1_", "_ 3", "3 _", "9_ 100", "9 1_0"] {
            let pair = pair.replace('_', &typo.to_string());
            // If it were skipped, the rest would read as a whole board.
            assert_eq!(line_of_error(format!("{pair}\n1 0\n2 3")), Some(1), "{pair}");
            assert_eq!(line_of_error(format!("['2 0', '2 3', '{pair}']\n4 5")), Some(1), "{pair}");
        }
    }
    for remark in ["= 3", ": 3", "-1", "10x10 board", "16928: 3", "1."] {
        assert_eq!(line_of_error(format!("{remark}\n1 0\n2 3")), None, "{remark}");
    }
}

#[test]
fn a_batch_holds_no_answer_back() {
    fn answers(text: &str, format: impl Format) -> bool {
        let next =
            Reader::new(text.as_bytes().chain(Failing), format, BATCH).next_input().map(|_| ());
        !next.is_err_and(|error| matches!(error.kind, ErrorKind::Io(_)))
    }
    assert!(answers("1 0 // n m\n2 3\n", snakes_format(snakes::Judge::Boj16928)));
    assert!(answers("['3 5',\n'#####', '#RBO#', '#####']\n", marbles_format()));
    assert!(answers("0 0\r", snakes_format(snakes::Judge::Boj16928)));
    for text in [
        "3 5\r#####\r#RBO#\r#####\r",
        "#####\n#RBO#\n#####\n\n",
        "#####\r\n#RBO#\r\n#####\r\n \r\n",
    ] {
        assert!(answers(text, marbles_format()), "{text:?}");
    }
    for text in ["#####\n#RBO#\n#####\n", "#####\n#RB.#\n#####\n\n", "#####\n\n#RBO#\n\n#####\n\n"]
    {
        assert!(!answers(text, marbles_format()), "{text:?}");
    }
}
