//! The search as a list, to hold beside a program's own debug prints.

use puzzle_core::marbles::{Board, Marbles, Tilt};

use super::text::start_symbol;
use super::trace::{Fate, Trace};
use crate::term::{BOLD, DIM, count, join, paint, wrap};

const KEY: &str = "A position is red's cell and blue's, as (row, column) from 0. Each is tilted up (U), down (D), left (L) and right (R). A * marks the shortest route.";

pub fn draw(board: &Board, trace: &Trace, width: usize) -> String {
    let mut text = format!("{}\n{}", numbered_grid(board, width), wrap(KEY, width));
    let mut has_won = false;
    for (depth, level) in trace.expanded().iter().enumerate() {
        text += &format!(
            "\n{}\n",
            paint(BOLD, format!("Level {depth}: {}", count(level.len(), "position")))
        );
        for &from in level {
            let mark = if trace.is_on_route(from) { '*' } else { ' ' };
            let waits = if has_won { "  still in the queue" } else { "" };
            text += &format!("{mark} {}{waits}\n", position(from));
            for tilt in Tilt::ALL {
                if !has_won {
                    let fate = trace.fate(board, from, tilt);
                    text += &format!("    {tilt}  {}\n", tell(trace, fate));
                    has_won = fate == Fate::Wins;
                }
            }
        }
    }
    trace.narrate().around(&text, width)
}

fn tell(trace: &Trace, fate: Fate) -> String {
    match fate {
        Fate::Queued(to) => {
            format!("{}  queued{}", position(to), if trace.is_on_route(to) { " *" } else { "" })
        }
        Fate::Wins => paint(BOLD, "red falls in alone: a win *"),
        Fate::Seen(to, level) => {
            paint(DIM, format!("{}  seen before, in level {level}", position(to)))
        }
        Fate::Still => paint(DIM, "nothing moves"),
        Fate::BlueFalls => paint(DIM, "blue falls"),
        Fate::BothFall => paint(DIM, "blue falls, and red too"),
    }
}

fn position(Marbles { red, blue }: Marbles) -> String {
    format!("red ({}, {}) blue ({}, {})", red.row, red.column, blue.row, blue.column)
}

/// The columns' numbers stand upright, a digit a line, so that a cell stays one character wide.
fn numbered_grid(board: &Board, width: usize) -> String {
    const MARGIN: &str = "    ";
    let columns = usize::from(board.columns());
    let between = if MARGIN.len() + 2 * columns <= width { " " } else { "" };
    let digits = |digit: fn(usize) -> String| {
        format!("{MARGIN}{}\n", paint(DIM, join((0..columns).map(digit), between).trim_end()))
    };
    let tens = |column: usize| if column < 10 { " ".into() } else { (column / 10).to_string() };
    let mut text = if columns > 10 { digits(tens) } else { String::new() };
    text += &digits(|column| (column % 10).to_string());
    let cells: Vec<String> = board.positions().map(|at| start_symbol(board, &[], at)).collect();
    for (row, cells) in cells.chunks(columns).enumerate() {
        text += &format!("{}  {}\n", paint(DIM, format!("{row:2}")), cells.join(between));
    }
    text
}
