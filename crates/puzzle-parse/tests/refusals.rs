//! The cause and the place of each refusal. In an input, «» marks the place and ‹› a related one.

mod support;

use puzzle_core::snakes::Judge;
use puzzle_parse::{Check, Format, Lookalike, Options, Role, marbles, snakes};
use support::*;

/// The line, the column and the text of each marked stretch.
fn marks(marked: &str, [open, close]: [char; 2]) -> Vec<(usize, usize, String)> {
    let mark = |(at, _)| {
        let before = unmarked(&marked[..at]).replace("\r\n", "\n").replace('\r', "\n");
        let text = unmarked(marked[at..].split(close).next().unwrap());
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        (before.matches('\n').count() + 1, column, puzzle_parse::printable(text.as_bytes()))
    };
    marked.match_indices(open).map(mark).collect()
}

fn unmarked(marked: &str) -> String {
    marked.replace(['«', '»', '‹', '›'], "")
}

fn assert_refuses<F: Format<Board: Clone> + Clone>(
    format: F,
    options: Options,
    cases: &[(&str, &str)],
) {
    let shown = |place: &puzzle_parse::Place| {
        (place.line, place.column, place.excerpt[place.span.clone()].to_owned())
    };
    let mut failures = String::new();
    for &(marked, cause) in cases {
        let Err(error) = read_all(unmarked(marked).as_bytes(), format.clone(), options) else {
            failures += &format!("{marked:?} was read\n");
            continue;
        };
        let place = Vec::from_iter(error.place.as_ref().map(shown));
        let mut related: Vec<_> = error.related.iter().map(|(_, place)| shown(place)).collect();
        related.sort();
        if !error.kind.to_string().contains(cause)
            || place != marks(marked, ['«', '»'])
            || related != marks(marked, ['‹', '›'])
        {
            failures += &format!("{marked:?}: {error}, at {place:?} and {related:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
#[rustfmt::skip]
fn marbles_with_a_size_line() {
    assert_refuses(marbles_format(), SINGLE, &[
        (" \n\t\n", "empty"),
        ("hello\n", "only remarks"),
        ("3«\0» \x005\0", "NUL"),
        ("«0 3»\nRBO", "at least one row"),
        ("«3 0»\nRBO", "at least one row"),
        ("«1001 3»\n", "over the limit"),
        ("«3 1001»\n", "over the limit"),
        ("«1000 1000»\n", "expected 1000 rows, but found 0"),
        ("1 «3x»\nRBO", "`3x` is not a number"),
        ("«-1» 3\nRBO", "`-1` is not a number"),
        ("«+1» 3\nRBO", "`+1` is not a number"),
        ("1 «4294967296»\nRBO", "too large"),
        ("«1 #RBO#»", "looks like part of a board"),
        ("«2 3»\nRBO\n", "expected 2 rows, but found 1"),
        ("‹2 3›\nRBO\n«ans: 1»\n...", "expected 2 rows, but found 1"),
        ("‹2 3› RBO «| 1 |»", "expected 2 rows, but found 1"),
        ("‹1 3›\nRBO\nok\n«...»", "one too many; the board has 1 row"),
        ("‹1 3›\nRBO\n«45 9e»", "looks like data"),
        ("2 3\nRBO\n«x»..", "`x` is not a cell"),
        ("2 3\nRBO\n. «x» .", "`x` is not a cell"),
        ("2 3\nRBO «x»\n...", "inside the board"),
        ("2 3\nRBO\n...«x»", "`x` is not a cell"),
        ("2 3\nRB«О»\n...", "(U+041E)"),
        ("2 3\nRB«\x1B»\n...", "`␛` (U+001B)"),
        ("2 3\n«RB»\nO...", "2 cells, not 3"),
        ("2 3\n«RBO .»\n..", "4 cells, not 3"),
        ("2 3\nRBO\n«... #»", "4 cells, not 3"),
        ("2 3\nRBO\n«.»\n", "1 cell, not 3"),
        ("2 3\n«RBO...»", "6 cells, not 3"),
        ("3 3 RBO «..» ....", "2 cells, not 3"),
        ("3 3 RBO «....» ..", "4 cells, not 3"),
        ("3 3 ... «RBO......»", "9 cells, not 3"),
        ("2 3 R B O «. .»", "2 cells, not 3"),
        ("2 3 R B O . «x» .", "`x` is not a cell"),
        ("2 3 RBO...«x»", "`x` is not a cell"),
        ("2 3 RBO ... «7»", "comes after the end of the board"),
        ("«3 2»\nRBO\n...", "swapped: the grid has 2 rows of 3 cells"),
        ("«3 2» RBO ...", "swapped"),
        ("«5 3» ######RBO######", "swapped"),
        ("«5 3» # # # # # # R B O # # # # # #", "swapped"),
        ("«1 3»\nRB.", "no O"),
        ("2 3\n.‹b›O\nR «B».", "a second B"),
        ("1 3\nRBO\n«1 3»\nRBO", "a second board"),
        ("‹1›\n«R»BO##", "size line or an outer wall"),
    ]);
}

#[test]
#[rustfmt::skip]
fn marbles_with_no_size_line() {
    assert_refuses(marbles_format(), SINGLE, &[
        ("##«.»##\n#RBO#\n#####", "size line or an outer wall"),
        ("«0»####\n#RB.#\n#####", "size line or an outer wall"),
        ("#####\n#RBO«.»\n#####", "size line or an outer wall"),
        ("#####\n#RBO#\n###«.»#", "size line or an outer wall"),
        ("#####\n#RB.#\n«remark»\n#..O#\n#####", "inside the board"),
        ("##«x»##\n#RBO#\n#####", "`x` is not a cell"),
        ("#####\n#RBO#\n#####«x»", "`x` is not a cell"),
        ("#####\n«#RBO##»\n#####", "6 cells, not 5"),
        ("#####\n«#RBO# #»\n#####", "6 cells, not 5"),
        ("#####\n#RBO#\n#####\n«#..#»", "4 cells, not 5"),
        ("#####\n#‹R›BO#\n#####\n#«R»..#\n#####", "a second R"),
        ("#####\n#‹R›BO#\n#...#\n#####\n#«R»..#\n#####", "a second R"),
        ("«#####»\n#RB.#\n#####", "no O"),
        ("#####\n#RBO#\n#####\n«#####»\n#RBO#\n#####", "a second board"),
        ("#####\n#RBO#\n#####\n«####»\n#RB#\n#O.#\n####", "a second board"),
        ("#####\n#RBO#\n#####\n«1 3» RBO ########", "a second board"),
    ]);
}

#[test]
#[rustfmt::skip]
fn pairs() {
    assert_refuses(snakes_format(Judge::Boj16928), SINGLE, &[
        ("«100 1»\n", "101 jumps do not follow"),
        ("«99 1»\n", "expected 100 jumps, but found 0"),
        ("«1 0»\r\n", "expected 1 jump, but found 0"),
        ("‹2 0›\r2 3\r«ans: 4»\r4 5", "the heading `ans: 4` breaks off the board, after 1 of its 2"),
        ("‹2›\n«4 40»\n45 93", "expected 44 jumps"),
        ("2\ntitle\n«4 40»\n45 93", "expected 44 jumps"),
        ("‹1 1›\n2 3\n5 4\n«7 6»", "one too many; the header says 2"),
        ("‹0 0›\n«7 6»", "one too many"),
        ("‹0 0›\n«7 6x»", "looks like data"),
        ("0 0\nnext\n«1 0»\n2 3", "a second board"),
        ("2 0\n2«»\n4 5", "needs two squares"),
        ("2 0\n2 3 4«»\n5", "needs two squares"),
        ("1 0\n«x2» 3", "`x2` is not a number"),
        ("1 0\n2 «x»", "`x` is not a number"),
        ("1 0\n2 «3.0»\n", "`3.0` is not a number"),
        ("1 0\n2\u{A0}«3가»\u{3000}", "`3가` is not a number"),
        ("1 0\n«-2» 3", "`-2` is not a square"),
        ("1 0\n2 3 «-1»;", "comes after the end of the board"),
        ("1 0\n2 «101»\n", "101 is off the board"),
        ("0 1\n«101» 2\n", "101 is off the board"),
        ("0 1\n5 «0»\n", "0 is off the board"),
        ("1 0\n«1 5»\n", "from the start"),
        ("0 1\n«100 5»\n", "from the goal"),
        ("3 0\n2 3\n‹4 5›\n«4 6»\n", "square 4 already has"),
        ("1 1 «9 3» 8 2", "ladder 9 3 goes down; a number may be missing"),
        ("1 1\n3 9 «2 8»", "snake 2 8 goes up; a number may be missing"),
    ]);
    assert_refuses(snakes_format(Judge::HackerRank), SINGLE, &[
        ("«0»\n", "at least 1"),
        ("«2»\n0\n0\n", "expected 2 cases, but found 1"),
        ("1\n«0»\n", "its number of snakes"),
        ("1\n«2»\n2 3\n", "expected 2 jumps, but found 1"),
        ("1\n1\n2 3\n«4 5»\n0", "a count belongs here"),
        ("1\n«one»\n", "`one` is not a number"),
        ("‹1›\n0\n0\n1\n«2 3»\n0", "more jumps or cases"),
        ("1\n0\n0\n«1»\n1\n2 3\n0", "a second board"),
    ]);
}

#[test]
#[rustfmt::skip]
fn matrices() {
    assert_refuses(snakes_format(Judge::LeetCode), SINGLE, &[
        ("«2» 2", "expected `[`"),
        ("«[-1»,-1]", "expected `[`"),
        ("[[-1,-1],[-1,-1]«»\n", "expected `]`"),
        ("[[-1,-1,«[-1»,-1]]", "expected `]`"),
        ("[[-1,-1«[-1»,-1]]", "expected `]`"),
        ("[[-1,«x»],[-1,-1]]", "`x` is not a number"),
        ("[[-1,«-12»],[-1,-1]]", "`-12` is not a square"),
        ("[[-1,-1],«[-1]»]", "1 cell, not 2"),
        ("x «[»[-1,-1]]", "it is 1 x 2"),
        ("[]", "no board"),
        ("«[»[-1]]", "too small"),
        ("[[-1,«5»],[-1,-1]]", "5 is off the board"),
        ("[[-1,-1,-1],[«10», -1,-1],[-1,-1,-1]]", "10 is off the board"),
        ("[[-1,-1],[«2»,-1]]", "from the start"),
        ("[[«2»,-1],[-1,-1]]", "from the goal"),
        ("[[-1,-1],[-1,3]] «1»", "comes after the end of the board"),
        ("‹[›[-1,-1],[-1,3]]\n«1 2»", "looks like data"),
        ("[[-1,-1],[-1,3]]\nx «[»[-1,-1],[-1,3]]", "a second board"),
    ]);
}

#[test]
#[rustfmt::skip]
fn constraints_and_layout() {
    assert_refuses(marbles_format(), STRICT, &[
        ("«2 3»\nRBO\n...\n", "from 3 to 10"),
        ("3 5\n#####\n#RBO«.»\n#####\n", "walled all round"),
        ("«#####»\n#RBO#\n#####\n", "layout has `3 5` here"),
        ("3 5\n#####\n#R«bO#»\n#####\n", "layout has `#RBO#` here"),
        ("3 5\n#####\n#R« BO#»\n#####\n", "must read `#RBO#`"),
    ]);
    assert_refuses(snakes_format(Judge::Boj16928), STRICT, &[
        ("«1 0»\n2 3\n", "from 1 to 15"),
        ("1 1\n2 3\n«9 1»\n", "from 2 to 99"),
        ("2 1\n5 6\n‹2 3›\n«9 3»\n", "3 is used twice"),
        ("2 1\n5 6\n‹2 3›\n«9 2»\n", "2 is used twice"),
        ("2 1\n2 3\n«2 3»\n9 4\n", "repeats one"),
        ("1 1\n«9 4»\n2 3\n", "ladders come first"),
        ("1 1«»\r\n2 3\n9 4\n", "CRLF"),
        ("1 1\n2 3«»\r9 4\n", "ends in CR;"),
        ("1 1\n2 3« »\n9 4\n", "ends with a space"),
        ("1 1\n2 3\n9 4«»", "final newline"),
        ("1 1\n«»\n2 3\n9 4\n", "line is blank"),
        ("1 1\n2 3\n9 4\n«  »\n", "line is blank"),
        ("1 1\n2 3\n9 4\n«17»\n", "text after"),
        ("1 1\n2 3\n9 4« ok»\n", "text after"),
        ("1 1\n2 « 3»\n9 4\n", "must read `2 3`"),
        ("1 1\n«02 3»\n9 4\n", "has `2 3` here"),
    ]);
    assert_refuses(snakes_format(Judge::HackerRank), STRICT, &[
        ("«11»\n", "from 1 to 10"),
        ("«10»\n", "expected 10 cases"),
        ("1\n«0»\n0\n", "from 1 to 15"),
    ]);
    assert_refuses(snakes_format(Judge::LeetCode), STRICT, &[
        ("[[-1,-1],«»\r\n[-1,3]]\n", "CRLF"),
        ("board =«»\r\n[[-1,-1],[-1,3]]\n", "CRLF"),
        ("[[-1,-1],[-1,3]]«»", "final newline"),
        ("[[-1,-1],[-1 «3]]»\n", "layout has"),
        ("«x [[-1,-1],[-1,3]]»\n", "layout has"),
    ]);
    assert_refuses(snakes_format(Judge::Boj16928), Options { batch: true, check: Check::Layout }, &[
        ("1 1\n2 3\n9 4\n«»\n", "line is blank"),
    ]);
    assert_refuses(marbles_format(), Options { batch: true, check: Check::Layout }, &[
        ("3 5\n#####\n#RBO#\n#####\n«-1»\n", "text after"),
    ]);
    for (text, cause) in [(&b"\xEF\xBB\xBF1 1\n2 3\n9 4\n"[..], "byte-order mark"), (b"\xFF\xFE1\0 \x001\0 \x002\0 \x003\0 \x009\0 \x004\0", "UTF-16")] {
        let error = read_all(text, snakes_format(Judge::Boj16928), STRICT).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_long_batch_keeps_its_places_and_names_the_board() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("  1 0{line_end}2 3{line_end}").repeat(30_000) + "4 five\n 7 8";
        let error = read_all(cut(text.as_bytes(), &[4096]), snakes_format(Judge::Boj16928), BATCH)
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            "board 30001: line 60002, column 2: expected 15 jumps, but found 0"
        );
        let related: Vec<_> =
            error.related.iter().map(|(role, place)| (*role, place.line, place.column)).collect();
        assert_eq!(related, [(Role::SkippedNumber, 60_001, 1), (Role::PreviousHeader, 59_999, 3)]);
        assert_eq!(error.related[1].1.excerpt.trim(), "1 0");
    }
    let one_line = "0 0 ".repeat(50_000) + "1 0 2 x";
    let error = read_all(one_line.as_bytes(), snakes_format(Judge::Boj16928), BATCH).unwrap_err();
    assert_eq!(error.to_string(), "board 50001: line 1, column 200007: `x` is not a number");
}

#[test]
fn the_header_before_is_still_found_just_after_old_text_is_dropped() {
    let text = format!("{}\n0 0\n1 0\n2 x", "-".repeat(100_000));
    let error = read_all(text.as_bytes(), snakes_format(Judge::Boj16928), BATCH).unwrap_err();
    let (_, header) = &error.related[0];
    assert_eq!(
        (header.line, header.column, &*header.excerpt, header.span.clone()),
        (2, 1, "0 0", 0..3)
    );
}

#[test]
fn a_batch_that_began_well_is_not_taken_for_another_format() {
    let error =
        read_all(&b"[[-1,-1],[-1,3]]\n0 0"[..], snakes_format(Judge::LeetCode), BATCH).unwrap_err();
    assert_eq!((error.board, error.lookalike), (Some(2), None));
}

#[test]
fn an_excerpt_is_cut_around_its_place() {
    let excerpt = |before: usize, word: &str, after: usize| {
        let text = format!("1 0\n2{}{word} {}", " ".repeat(before - 1), "y".repeat(after));
        let place = read_all(text.as_bytes(), snakes_format(Judge::Boj16928), SINGLE)
            .unwrap_err()
            .place
            .unwrap();
        (place.excerpt.replace(' ', "_"), place.excerpt[place.span].to_owned())
    };
    let (pad, y) = (|count| "_".repeat(count), |count| "y".repeat(count));
    assert_eq!(excerpt(22, "x", 21), (format!("2{}x_{}", pad(21), y(21)), "x".into()));
    assert_eq!(excerpt(23, "x", 22), (format!("…{}x_{}…", pad(22), y(21)), "x".into()));
    assert_eq!(excerpt(2, &y(30), 1), (format!("2_{}…", y(22)), y(22) + "…"));
    assert_eq!(
        puzzle_parse::printable("\x7F\u{9B}\u{202E}\t가".as_bytes()),
        "\u{FFFD}\u{FFFD}\u{FFFD} 가"
    );
}

#[test]
fn another_format_is_recognised_even_past_the_error() {
    let samples = [
        (Lookalike::Snakes(Judge::Boj16928), "1 1\n2 30\n50 4\n"),
        (Lookalike::Snakes(Judge::HackerRank), "1\n1\n2 30\n1\n50 4\n"),
        (Lookalike::Snakes(Judge::LeetCode), "[[-1,-1],\n[-1,3]]\n"),
        (Lookalike::Marbles, "3 5\n#####\n#RBO#\n#####\n3 5\n#####\n#RBO#\n#####\n"),
    ];
    for (format, _) in samples {
        let seen = |text: &str| match format {
            Lookalike::Marbles => {
                read_all(cut(text.as_bytes(), &[1]), marbles_format(), SINGLE).unwrap_err()
            }
            Lookalike::Snakes(judge) => {
                read_all(cut(text.as_bytes(), &[1]), snakes_format(judge), SINGLE).unwrap_err()
            }
        };
        for (other, text) in samples.into_iter().filter(|&(other, _)| other != format) {
            assert_eq!(seen(text).lookalike, Some(other), "read as {format:?}");
        }
        assert_eq!(seen("1 1x").lookalike, None);
    }
}

#[test]
fn routes() {
    let tilts = marbles::read_route(" u,R\ndl ").unwrap();
    assert_eq!(tilts.iter().map(|tilt| tilt.letter()).collect::<String>(), "URDL");
    assert_eq!(snakes::read_route("1, 6\n2", 6).unwrap(), [1, 6, 2]);
    let refusal = |text| snakes::read_route(text, 6).unwrap_err().to_string();
    assert!(refusal("1 7 2").starts_with("line 1, column 3: `7` is not a roll"));
    assert!(
        refusal("0").contains("`0`")
            && refusal("257").contains("`257`")
            && refusal("1x").contains("`1x`")
    );
    assert_eq!(refusal(" , "), "the route is empty");
    let place = marbles::read_route("URXYZ L").unwrap_err().place.unwrap();
    assert_eq!((place.column, &place.excerpt[place.span]), (3, "XYZ"));
}

#[test]
fn a_judges_rule_in_a_batch_blames_no_header_before_it() {
    let strict_batch = Options { batch: true, check: Check::Layout };
    assert_refuses(
        snakes_format(Judge::Boj16928),
        strict_batch,
        &[
            ("1 1\n2 3\n9 4\n1 1\n«9 4»\n8 2\n", "ladders come first"),
            ("1 1\n2 3\n9 4\n2 1\n2 3\n«2 3»\n9 4\n", "repeats one"),
        ],
    );
    assert_refuses(
        snakes_format(Judge::HackerRank),
        strict_batch,
        &[("1\n1\n2 3\n1\n9 4\n«11»\n", "from 1 to 10")],
    );
}

#[test]
fn a_batch_numbers_each_case_as_a_board() {
    let board = |text: &str| {
        read_all(text.as_bytes(), snakes_format(Judge::HackerRank), BATCH).unwrap_err().board
    };
    assert_eq!(board("2\n0\n0\n0\n0\n1\nx"), Some(3));
    assert_eq!(board("2\n0\n0\n0\n0\n3\n0\n0\n1\n2 101\n0\n"), Some(4));
}
