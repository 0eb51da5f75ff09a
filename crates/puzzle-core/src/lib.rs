//! Boards, rules and shortest routes for two BFS puzzles: [`snakes`] and [`marbles`].
//!
//! ```
//! let board = puzzle_parse::snakes::parse("1 1\n12 98\n95 13\n")?;
//! assert_eq!(puzzle_core::snakes::solve(&board), Some(vec![5, 6, 2]));
//!
//! let board = puzzle_parse::marbles::parse("3 5\n#####\n#BOR#\n#####\n")?;
//! assert_eq!(puzzle_core::marbles::solve(&board), Some(vec![puzzle_core::marbles::Tilt::Left]));
//! # Ok::<(), Box<puzzle_parse::Error>>(())
//! ```
//!
//! A board can also be made without any text:
//!
//! ```
//! use puzzle_core::snakes::{Board, Jump, Rules, fewest_rolls};
//!
//! // A ladder from 12 to 98, and a snake from 95 to 13.
//! let jumps = [Jump { from: 12, to: 98 }, Jump { from: 95, to: 13 }];
//! let board = Board::new(Rules::CLASSIC, &jumps)?;
//! assert_eq!(fewest_rolls(&board), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Both puzzles have a textbook solution that uses the one search in [`bfs`], so start reading there.
//!
//! Nothing here reads a file or a clock. A board's constructor validates it, so no later step can
//! fail on it. A solver says "no way" with `None`, and only a judge turns that into -1.

pub mod bfs;
pub mod marbles;
pub mod snakes;

/// Appends a count of moves as every judge writes it: on its own line, with -1 for none.
fn push_count(count: Option<usize>, output: &mut String) {
    match count {
        Some(count) => output.push_str(itoa::Buffer::new().format(count)),
        None => output.push_str("-1"),
    }
    output.push('\n');
}

/// No judge of this puzzle has the name.
///
/// ```
/// use puzzle_core::{UnknownJudge, marbles, snakes};
///
/// assert_eq!("15653".parse(), Ok(marbles::Judge::Boj15653));
/// assert_eq!("leetcode".parse(), Ok(snakes::Judge::LeetCode));
/// assert_eq!("15653".parse::<snakes::Judge>(), Err(UnknownJudge));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no judge of this puzzle has that name")]
pub struct UnknownJudge;
