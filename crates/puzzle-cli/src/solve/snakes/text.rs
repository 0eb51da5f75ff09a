//! A snakes-and-ladders story as the numbered board and a line for each roll. The board is all ASCII,
//! since East Asian terminals draw arrows and box lines at double width.

use anstyle::{AnsiColor, Style};
use puzzle_core::snakes::{Board, Ending, Square, Story, square_at};

use super::words;
use crate::term::{DIM, paint};

const ROUTE: Style = Style::new().bold().invert();
const LADDER: Style = AnsiColor::Green.on_default();
const SNAKE: Style = AnsiColor::BrightRed.on_default();

pub fn draw(board: &Board, story: &Story, width: usize) -> String {
    words::narrate(board, story).listed(&self::board(board, story, width), width)
}

pub fn board(board: &Board, story: &Story, width: usize) -> String {
    let mut key = words::key();
    if matches!(story.ending, Ending::Barred(_)) {
        key += &format!("\n{}", words::key_to_bars());
    }
    grid(board, width, &[&|square| number(board, story, square), &|square| jump(board, square)])
        + &textwrap::fill(&key, width)
        + "\n"
}

/// What one line of a square shows.
type Layer<'a> = &'a dyn Fn(Square) -> (String, Style);

/// The squares as a printed board has them. A row takes a line for each layer that it uses.
pub fn grid(board: &Board, width: usize, layers: &[Layer]) -> String {
    let goal = board.rules().goal();
    let cell = goal.to_string().len() + 2;
    let fitting = ((width - 1) / (cell + 1)) as u32;
    let columns = match printed_columns(board) {
        columns if columns <= fitting => columns,
        _ => fitting.clamp(1, 10),
    };

    let border =
        paint(DIM, format!("+{}", format!("{}+", "-".repeat(cell)).repeat(columns as usize)))
            + "\n";
    let mut drawing = border.clone();
    for row in (0..goal.div_ceil(columns)).rev() {
        for layer in layers {
            let cells: Vec<_> =
                (0..columns).map(|column| layer(square_at(row, column, columns))).collect();
            if cells.iter().any(|(text, _)| !text.is_empty()) {
                drawing += &line(&cells, cell);
            }
        }
        drawing += &border;
    }
    drawing
}

fn line(cells: &[(String, Style)], width: usize) -> String {
    let bar = paint(DIM, '|');
    let cells = cells.iter().map(|(text, style)| paint(*style, format!("{text:>width$}")) + &bar);
    format!("{bar}{}\n", cells.collect::<String>())
}

fn number(board: &Board, story: &Story, square: Square) -> (String, Style) {
    let rules = board.rules();
    if square > rules.goal() {
        (String::new(), Style::new())
    } else if square == rules.start() || story.steps.iter().any(|step| step.to == square) {
        (format!("[{square}]"), ROUTE)
    } else if story.steps.iter().any(|step| step.landed == square) {
        (format!("({square})"), ROUTE)
    } else if words::bars(story, square) {
        (format!("!{square}!"), SNAKE.bold())
    } else {
        (format!("{square} "), Style::new())
    }
}

pub fn jump(board: &Board, square: Square) -> (String, Style) {
    match board.jumps().iter().find(|jump| jump.from == square) {
        Some(jump) if jump.is_ladder() => (format!("^{} ", jump.to), LADDER),
        Some(jump) => (format!("v{} ", jump.to), SNAKE),
        None => (String::new(), Style::new()),
    }
}

/// The columns of the board as it would be printed: ten for 100 squares, n for LeetCode's n x n.
pub fn printed_columns(board: &Board) -> u32 {
    (board.rules().goal() - 1).isqrt() + 1
}
