//! Odd inputs that are read all the same, what is noted about them, and the limits.

mod support;

use std::io::{self, Read};

use puzzle_core::snakes::{Judge, Rules};
use puzzle_parse::{ErrorKind, Format, NoteKind, Options, Reader, marbles, snakes};
use support::*;

/// Each note's kind, count and quoted places.
fn notes(text: &[u8], format: impl Format, options: Options) -> Vec<(NoteKind, u64, String)> {
    let mut reader = Reader::new(text, format, options);
    while reader.next_input().unwrap().is_some() {}
    let quote = |place: &puzzle_parse::Place| {
        format!("{}:{}|", place.line, &place.excerpt[place.span.clone()])
    };
    reader
        .notes()
        .iter()
        .map(|note| (note.kind, note.count, note.places.iter().map(quote).collect()))
        .collect()
}

#[test]
fn grids_in_odd_forms() {
    for (text, clean) in [
        ("3 5 ######RBO######", "3 5 ##### #RBO# #####"),
        ("2 3 R B O . . .", "2 3 RBO ..."),
        ("2 3 RBO\n... ok", "2 3 RBO ..."),
        ("2 3\n0 . R\nB.. | 1 |", "2 3 O.R B.."),
        ("3 1\nR\nB\n0\n", "3 1 R B O"),
        // Its rows are plain to see, so it is no swapped 3 x 5.
        ("5 3 ### ### RBO ### ###", "5 3 ### ### RBO ### ###"),
        ("#####\n#RBO#\n#####\n#####\n", "4 5 ##### #RBO# ##### #####"),
        ("#####\n#RBO#\n#####\n#####\n#...#\n#####", "6 5 ##### #RBO# ##### ##### #...# #####"),
        ("####\n#RO#\n####\n####\n#B.#\n#### | 1 |", "6 4 #### #RO# #### #### #B.# ####"),
    ] {
        let boards = read_all(text.as_bytes(), marbles_format(), SINGLE).unwrap();
        assert_eq!(marbles::write(&boards[0]).replace('\n', " ").trim(), clean);
    }
}

#[test]
fn a_line_is_a_row_or_a_remark_by_its_characters() {
    let is_remark = |line: &[u8]| {
        read_all(&[b"1 3\nRBO\n", line].concat()[..], marbles_format(), SINGLE).is_ok()
    };
    for remark in
        ["0", "R", "#", "DR", "### 입력", "#### é", "##xx", "# 1", "3개 3", "4 -1", "10 출력"]
    {
        assert!(is_remark(remark.as_bytes()), "{remark}");
    }
    assert!(is_remark(b"#### \xC0\xD4"));
    for data in ["##x##", "r...x", "#  #   #x", "3 3개", "3,3", "-3 3"] {
        assert!(!is_remark(data.as_bytes()), "{data}");
    }
}

#[test]
fn oddities_are_counted_and_the_first_few_are_placed() {
    let text = b"a\n2 2\n9 3\n4 4\n20 7\n20 7 b\n\nc\n17\n";
    assert_eq!(
        notes(text, snakes_format(Judge::Boj16928), SINGLE),
        [
            (NoteKind::Remark, 4, "1:a|6:b|8:c|".into()),
            (NoteKind::WrongWay, 1, "3:9 3|".into()),
            (NoteKind::JumpToItself, 1, "4:4 4|".into()),
            (NoteKind::RepeatedJump, 1, "6:20 7|".into()),
        ]
    );
    let labelled = |label: &str| {
        notes(format!("{label}[[-1,-1],[-1,3]]").as_bytes(), snakes_format(Judge::LeetCode), SINGLE)
    };
    assert_eq!(labelled("board = "), []);
    assert_eq!(labelled("Input: board = "), [(NoteKind::Remark, 1, "1:Input: board =|".into())]);
    assert_eq!(
        notes(b"1 0 0\n17\n", snakes_format(Judge::HackerRank), SINGLE),
        [(NoteKind::Remark, 1, "2:17|".into())]
    );
}

#[test]
fn strict_accepts_the_exact_layout_and_any_spacing_in_a_matrix() {
    for (judge, text) in [
        (Judge::Boj16928, "1 1\n2 3\n9 4\n"),
        (Judge::HackerRank, "1\n1\n2 100\n1\n9 1\n"),
        (Judge::LeetCode, "board = [ [-1, 3],\n\t[-1, 3] ] \n"),
    ] {
        assert!(read_all(text.as_bytes(), snakes_format(judge), STRICT).is_ok(), "{text}");
    }
}

#[test]
fn a_matrix_turns_back_at_each_row_and_keeps_the_die() {
    let format = snakes::Format::new(Judge::LeetCode, Rules::new(1, 100, 4).unwrap());
    let boards = read_all(&b"[[1,-1,-1],[2,-1,9],[-1,-1,8]]"[..], format, SINGLE).unwrap();
    assert_eq!(boards[0].rules(), Rules::new(1, 9, 4).unwrap());
    assert_eq!(snakes::write(Judge::Boj16928, &boards), "2 2\n4 9\n3 8\n7 1\n6 2\n");
}

#[test]
fn a_batch_answers_without_waiting_for_more() {
    let mut reader =
        Reader::new(b"0 0\n1 0\n2 3\n".chain(Failing), snakes_format(Judge::Boj16928), BATCH);
    assert!(reader.next_input().is_ok() && reader.next_input().is_ok());
    assert!(matches!(reader.next_input().unwrap_err().kind, ErrorKind::Io(_)));
    assert!(reader.next_input().unwrap().is_none());
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    assert!(
        read_all(Interrupted(true).chain(&b"0 0"[..]), snakes_format(Judge::Boj16928), SINGLE)
            .is_ok()
    );
}

#[test]
fn broken_utf16_is_marked_and_never_dropped() {
    let refusal = |text: &[u8]| {
        read_all(cut(text, &[1]), snakes_format(Judge::Boj16928), SINGLE).unwrap_err().to_string()
    };
    assert!(refusal(b"\xFF\xFE0\0 \x000\x001").contains("`0\u{FFFD}` is not a number"));
    assert!(refusal(b"\xFF\xFE0\0 \x000\0\x3D\xD8\x00\xDE").contains("`0😀` is not a number"));
    assert!(refusal(b"\xFF").contains("only remarks"));
}

#[test]
fn the_text_limit_is_exact_and_is_for_each_board() {
    const LIMIT: u64 = 32 * 1024 * 1024;
    let board = |length| b"0 0\nx".chain(io::repeat(b'x').take(length - 6)).chain(&b"\n"[..]);
    let read = |input: &mut dyn Read, options| {
        read_all(input, snakes_format(Judge::Boj16928), options).map_err(|error| error.kind)
    };
    assert!(read(&mut board(LIMIT), SINGLE).is_ok());
    assert!(read(&mut board(LIMIT / 2 + 9).chain(board(LIMIT / 2 + 9)), BATCH).is_ok());
    assert!(matches!(read(&mut board(LIMIT + 1), SINGLE), Err(ErrorKind::TextTooLong)));
    assert!(matches!(read(&mut io::repeat(b'x'), BATCH), Err(ErrorKind::TextTooLong)));
}

#[test]
fn size_limits_hold_where_no_header_warns() {
    let grid = |rows: usize| format!("#####\n#RBO#\n{}", "#####\n".repeat(rows - 2));
    assert!(read_all(grid(1000).as_bytes(), marbles_format(), SINGLE).is_ok());
    let error = read_all(grid(1500).as_bytes(), marbles_format(), SINGLE).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1001, column 1: the grid is over the limit of 1,000 x 1,000"
    );

    let refusal = |rows: usize, columns: usize| {
        let text = format!("[{}]", format!("[{}]", "-1,".repeat(columns)).repeat(rows));
        read_all(text.as_bytes(), snakes_format(Judge::LeetCode), SINGLE).unwrap_err().to_string()
    };
    assert!(
        refusal(1, 1000).contains("must be square") && refusal(1000, 1).contains("must be square")
    );
    assert!(
        refusal(1, 1001).contains("over the limit") && refusal(1001, 1).contains("over the limit")
    );
}

#[test]
fn a_route_may_be_in_the_words_that_reports_use() {
    use puzzle_core::marbles::Tilt::*;
    assert_eq!(marbles::read_route("right").unwrap(), [Right]);
    assert_eq!(
        marbles::read_route("Up, LEFT down rd 오른쪽").unwrap(),
        [Up, Left, Down, Right, Down, Right]
    );
    assert!(marbles::read_route("rihgt").is_err());
}
