//! Round trips, pasted forms and damaged input, for every format.

mod support;

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_core::marbles;
use puzzle_core::snakes::{self, Judge};
use puzzle_parse::{Check, Format, Options};
use support::*;

const SPACES: &[&str] = &[" ", "  ", "\t", "\u{A0}", "\u{3000}", "\u{200B}", " \u{FEFF}"];
const SEPARATORS: &[&str] = &[" ", ",", ", ", ";", " ;\t", "\u{A0}", "\u{3000},"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", "\n\n", "\r\n \u{A0}\r\n"];
const REMARKS: &[&str] =
    &["예제 입력 1", "ans : 10", "=> 9", "10 출력", "---", "```", "### 입력", "😀"];

/// A stream of choices among the accepted forms.
#[derive(Clone, Debug)]
struct Paster(Vec<usize>);

impl Paster {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0.rotate_left(1);
        options[self.0[0] % options.len()]
    }

    fn flip(&mut self) -> bool {
        self.pick(&[false, true])
    }

    fn numbers(&mut self, line: &str) -> String {
        line.replace([' ', ','], self.pick(SEPARATORS))
    }

    fn row(&mut self, row: &str) -> String {
        let row = row.replace('O', self.pick(&["O", "0"]));
        let row = if self.flip() { row.to_lowercase() } else { row };
        let space = if self.flip() { self.pick(SPACES) } else { "" };
        row.chars().map(|cell| format!("{cell}{space}")).collect()
    }

    fn marbles(&mut self, board: &marbles::Board) -> String {
        let clean = puzzle_parse::marbles::write(board);
        let mut lines: Vec<String> = clean.lines().skip(1).map(|row| self.row(row)).collect();
        if self.pick(&[true, false, false]) {
            return self.lay_out(&lines, false);
        }
        lines.insert(0, self.numbers(clean.lines().next().unwrap()));
        let one_line = self.flip();
        self.lay_out(&lines, one_line)
    }

    fn snakes(&mut self, judge: Judge, boards: &[snakes::Board]) -> String {
        let clean = puzzle_parse::snakes::write(judge, boards).replace("],", "],\n");
        let mut lines: Vec<String> = clean.lines().map(|line| self.numbers(line)).collect();
        if judge == Judge::LeetCode {
            lines[0].insert_str(0, self.pick(&["", "board = ", "Input: board ="]));
        }
        let one_line = self.flip();
        self.lay_out(&lines, one_line)
    }

    fn lay_out(&mut self, lines: &[String], one_line: bool) -> String {
        let mut text = String::new();
        if self.flip() {
            text = format!("{}{}", self.pick(REMARKS), self.pick(LINE_ENDS));
        }
        for line in lines {
            let indent = if self.flip() { self.pick(SPACES) } else { "" };
            text +=
                &format!("{indent}{line}{}", self.pick(if one_line { SPACES } else { LINE_ENDS }));
        }
        if self.flip() {
            text += self.pick(REMARKS);
        }
        text + self.pick(LINE_ENDS)
    }

    fn encode(&mut self, text: &str) -> Vec<u8> {
        let text = if self.flip() { text.trim_end() } else { text };
        let marked = format!("\u{FEFF}{text}");
        match self.pick(&[0, 1, 2, 3]) {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

fn pasters() -> impl Strategy<Value = Paster> {
    vec(0..840usize, 61).prop_map(Paster)
}

fn cuts() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1..4usize, 1..200usize], 1..8)
}

/// Reading gives boards or a well-formed error, and the same however the text is cut.
fn assert_steady<F: Format<Board: Clone + Debug> + Clone>(text: &[u8], sizes: &[usize], format: F) {
    for options in [SINGLE, BATCH, STRICT, Options { batch: true, check: Check::Layout }] {
        let [whole, in_parts] = [&[usize::MAX][..], sizes].map(|sizes| {
            read_all(cut(text, sizes), format.clone(), options).map_err(|error| {
                for place in error.place.iter().chain(error.related.iter().map(|(_, place)| place))
                {
                    assert!(place.excerpt.get(place.span.clone()).is_some(), "{place:?}");
                    assert!(!place.excerpt.contains(char::is_control), "{place:?}");
                }
                assert!(!error.to_string().contains(char::is_control), "{error}");
                error.to_string()
            })
        });
        assert_eq!(format!("{whole:?}"), format!("{in_parts:?}"));
    }
}

fn assert_steady_in_every_format(text: &[u8], sizes: &[usize]) {
    assert_steady(text, sizes, marbles_format());
    Judge::ALL.iter().for_each(|&judge| assert_steady(text, sizes, snakes_format(judge)));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_grid_reads_back_strictly(board in grids()) {
        let text = puzzle_parse::marbles::write(&board);
        prop_assert_eq!(read_all(text.as_bytes(), marbles_format(), STRICT).unwrap(), [board]);
    }

    #[test]
    fn written_jumps_read_back((judge, boards) in snake_inputs()) {
        let text = puzzle_parse::snakes::write(judge, &boards);
        prop_assert_eq!(read_all(text.as_bytes(), snakes_format(judge), SINGLE).unwrap(), boards);
    }

    #[test]
    fn pasted_grids_read_as_clean_ones(boards in vec(grids(), 1..4), mut paster in pasters(), sizes in cuts()) {
        let text: String = boards.iter().map(|board| paster.marbles(board)).collect();
        let options = if boards.len() == 1 { SINGLE } else { BATCH };
        let read = read_all(cut(&paster.encode(&text), &sizes), marbles_format(), options);
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(boards), "{}", text);
    }

    #[test]
    fn pasted_jumps_read_as_clean_ones(
        (judge, boards) in snake_inputs(), copies in 1..4usize, mut paster in pasters(), sizes in cuts(),
    ) {
        let text: String = (0..copies).map(|_| paster.snakes(judge, &boards)).collect();
        let options = if copies == 1 { SINGLE } else { BATCH };
        let read = read_all(cut(&paster.encode(&text), &sizes), snakes_format(judge), options);
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(vec![boards; copies].concat()), "{}", text);
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        text in prop_oneof![vec(any::<u8>(), 0..80), "[-0-3 \n\r,#.RBO/*'\"`{}x５\\\\n\\[\\]가\u{A0}]{0,60}".prop_map(Vec::from)],
        sizes in cuts(),
    ) {
        assert_steady_in_every_format(&text, &sizes);
    }

    #[test]
    fn damaged_boards_never_panic(
        grid in grids(), (judge, boards) in snake_inputs(), mut paster in pasters(), sizes in cuts(),
        damage in vec((any::<prop::sample::Index>(), 0..4usize, vec(any::<u8>(), 0..2)), 1..4),
    ) {
        let text = if paster.flip() { paster.marbles(&grid) } else { paster.snakes(judge, &boards) };
        let mut text = paster.encode(&text);
        for (at, lost, added) in damage {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + lost), added);
        }
        assert_steady_in_every_format(&text, &sizes);
    }

    #[test]
    fn a_lost_or_added_cell_is_never_read_past(
        board in grids(), at in any::<prop::sample::Index>(), add: bool, one_line: bool,
    ) {
        let clean = puzzle_parse::marbles::write(&board);
        let mut text = if one_line { clean.replace('\n', " ") } else { clean };
        let cells: Vec<usize> = text.match_indices(['#', '.']).map(|(at, _)| at).collect();
        let at = *at.get(&cells);
        text.replace_range(at..=at, if add { ".." } else { "" });
        prop_assert!(read_all(text.as_bytes(), marbles_format(), SINGLE).is_err(), "{}", text);
    }
}
