//! Random boards, and reading a whole text however it is cut into reads.

// Each test file uses its own part.
#![allow(dead_code)]

use std::io::{self, Read};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puzzle_core::marbles::{self, Cell};
use puzzle_core::snakes::{self, Judge, Jump, Rules};
use puzzle_parse::{Check, Error, Format, Options, Reader};

pub const SINGLE: Options = Options { batch: false, check: Check::Readable };
pub const BATCH: Options = Options { batch: true, check: Check::Readable };
pub const STRICT: Options = Options { batch: false, check: Check::Layout };

pub fn marbles_format() -> puzzle_parse::marbles::Format {
    puzzle_parse::marbles::Format::new(marbles::Judge::Boj13460)
}

pub fn snakes_format(judge: snakes::Judge) -> puzzle_parse::snakes::Format {
    puzzle_parse::snakes::Format::new(judge, snakes::Rules::CLASSIC)
}

pub fn read_all<F>(
    input: impl Read,
    format: F,
    options: Options,
) -> Result<Vec<F::Board>, Box<Error>>
where
    F: Format<Board: Clone>,
{
    let mut reader = Reader::new(input, format, options);
    let mut all = Vec::new();
    while let Some(boards) = reader.next_input()? {
        all.extend_from_slice(boards);
    }
    Ok(all)
}

/// Hands over a text in reads of these sizes, round and round.
pub fn cut<'a>(text: &'a [u8], sizes: &'a [usize]) -> impl Read + 'a {
    struct Cut<'a, I>(&'a [u8], I);
    impl<I: Iterator<Item = usize>> Read for Cut<'_, I> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let size = self.1.next().unwrap().min(buffer.len());
            self.0.read(&mut buffer[..size])
        }
    }
    Cut(text, sizes.iter().copied().cycle())
}

/// A stream that fails when it is read.
pub struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Other.into())
    }
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..Config::default()
    }
}

/// Grids with an outer wall.
pub fn grids() -> impl Strategy<Value = marbles::Board> {
    (1..9usize, 3..9usize).prop_flat_map(|(rows, columns)| {
        vec(prop_oneof![Just(Cell::Floor), Just(Cell::Wall)], rows * columns - 3)
            .prop_map(|cells| [&cells[..], &[Cell::Red, Cell::Blue, Cell::Hole]].concat())
            .prop_shuffle()
            .prop_map(move |inner| {
                let mut cells = vec![Cell::Wall; (rows + 2) * (columns + 2)];
                for (index, cell) in inner.into_iter().enumerate() {
                    cells[(index / columns + 1) * (columns + 2) + index % columns + 1] = cell;
                }
                marbles::Board::new(columns + 2, &cells).unwrap()
            })
    })
}

/// A judge and one input for it.
pub fn snake_inputs() -> impl Strategy<Value = (Judge, Vec<snakes::Board>)> {
    (prop::sample::select(Judge::ALL), 2..12u32).prop_flat_map(|(judge, side)| {
        let goal = if judge == Judge::LeetCode { side * side } else { 100 };
        let board = btree_map(2..goal, 1..=goal, 0..goal as usize / 3).prop_map(move |jumps| {
            let jumps: Vec<_> = jumps.into_iter().map(|(from, to)| Jump { from, to }).collect();
            snakes::Board::new(Rules::new(1, goal, 6).unwrap(), &jumps).unwrap()
        });
        (Just(judge), vec(board, 1..=judge.max_cases().min(3)))
    })
}
