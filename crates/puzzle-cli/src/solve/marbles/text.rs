//! A marbles story as frames side by side. The grids are all ASCII, since East Asian terminals draw arrows
//! and box lines at double width.

use anstyle::{AnsiColor, Style};
use puzzle_core::marbles::{Board, Cell, Motion, Pos, Step, Story, Tilt};
use textwrap::core::display_width;

use super::words;
use crate::term::{BOLD, DIM, paint};

const RED: Style = AnsiColor::BrightRed.on_default().bold();
const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

/// Room for the longest line of a caption.
const CAPTION_WIDTH: usize = 17;
const GAP: usize = 3;

pub fn draw(board: &Board, story: &Story, width: usize) -> String {
    words::narrate(board, story).around(&frames(board, story, width), width)
}

pub fn frames(board: &Board, story: &Story, width: usize) -> String {
    let columns = usize::from(board.columns());
    // A space between cells makes them square, where there is room.
    let between = if 2 * columns - 1 <= width { " " } else { "" };
    let frame_width = (columns + (columns - 1) * between.len()).max(CAPTION_WIDTH);
    let grid = |symbol: &dyn Fn(Pos) -> String| -> Vec<String> {
        let cells: Vec<String> = board.positions().map(symbol).collect();
        cells.chunks(columns).map(|row| row.join(between)).collect()
    };

    let start = grid(&|at| start_symbol(board, words::marked(story), at));
    let mut frames = vec![[vec![paint(BOLD, words::start())], start].concat()];
    for (step, number) in story.steps.iter().zip(1..) {
        let mut frame = vec![paint(BOLD, format!("{number}. {}", words::direction(step.tilt)))];
        frame.extend(grid(&|at| step_symbol(board, step, at)));
        for event in words::events(step) {
            let options = textwrap::Options::new(frame_width).subsequent_indent(" ");
            // Break at the comma, so that "stopped by blue" stays together.
            let event = if display_width(&event) > frame_width {
                event.replace(", ", ",\n")
            } else {
                event
            };
            frame.extend(textwrap::wrap(&event, options).into_iter().map(String::from));
        }
        frames.push(frame);
    }
    let across = ((width + GAP) / (frame_width + GAP)).max(1);
    let strips: Vec<String> =
        frames.chunks(across).map(|strip| side_by_side(strip, frame_width + GAP)).collect();
    strips.join("\n")
}

pub fn start_symbol(board: &Board, marked: &[Pos], at: Pos) -> String {
    match board.cell(at) {
        Cell::Red => paint(RED, 'R'),
        Cell::Blue => paint(BLUE, 'B'),
        Cell::Floor if marked.binary_search(&at).is_ok() => paint(RED, '+'),
        _ => ground(board, at),
    }
}

/// The marbles where they ended, with arrows on the cells that they crossed.
fn step_symbol(board: &Board, step: &Step, at: Pos) -> String {
    let crossed = |Motion { from, to, .. }| {
        let (low, high) = (from.min(to), from.max(to));
        (low.row..=high.row).contains(&at.row) && (low.column..=high.column).contains(&at.column)
    };
    let arrow = match step.tilt {
        Tilt::Up => '^',
        Tilt::Down => 'v',
        Tilt::Left => '<',
        Tilt::Right => '>',
    };
    match at {
        _ if at == board.hole() => ground(board, at),
        _ if at == step.red.to => paint(RED, 'R'),
        _ if at == step.blue.to => paint(BLUE, 'B'),
        _ if crossed(step.red) => paint(RED, arrow),
        _ if crossed(step.blue) => paint(BLUE, arrow),
        _ => ground(board, at),
    }
}

fn ground(board: &Board, at: Pos) -> String {
    match board.cell(at) {
        Cell::Wall => "#".into(),
        Cell::Hole => paint(BOLD, 'O'),
        _ => paint(DIM, '.'),
    }
}

fn side_by_side(frames: &[Vec<String>], pitch: usize) -> String {
    let line = |index| {
        let parts = frames.iter().map(|frame| frame.get(index).map_or("", String::as_str));
        let padded = parts
            .map(|part| format!("{part}{}", " ".repeat(pitch.saturating_sub(display_width(part)))));
        format!("{}\n", padded.collect::<String>().trim_end())
    };
    (0..frames.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
