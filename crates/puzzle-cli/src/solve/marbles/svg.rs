//! A marbles story as a strip of frames. Colour is never needed: red is a dark ball marked R with a
//! solid trail, and blue a pale one marked B with a dotted trail.

use puzzle_core::marbles::{Board, Cell, Motion, Pos, Step, Stop, Story, Tilt};

use super::words;
use crate::solve::svg::{self, INK, add};

pub const CELL: f64 = 26.0;
const GAP: f64 = 22.0;
const HEADING: f64 = 26.0;
const CAPTION: f64 = 52.0;
/// Room for the longest caption.
const MIN_FRAME_WIDTH: f64 = 182.0;
const STRIP_WIDTH: f64 = 1140.0;

pub struct Marble {
    letter: char,
    fill: &'static str,
    line: &'static str,
    ink: &'static str,
    dashes: &'static str,
}

pub const RED: Marble =
    Marble { letter: 'R', fill: "#c62828", line: "#a31515", ink: "#ffffff", dashes: "none" };
pub const BLUE: Marble =
    Marble { letter: 'B', fill: "#b5dcff", line: "#1259b0", ink: "#0b3a75", dashes: "0.1 6" };

pub fn draw(board: &Board, story: &Story) -> String {
    let grid_height = f64::from(board.rows()) * CELL;
    let pitch = (
        (f64::from(board.columns()) * CELL).max(MIN_FRAME_WIDTH) + GAP,
        HEADING + grid_height + if story.steps.is_empty() { 6.0 } else { CAPTION },
    );
    let frames = story.steps.len() + 1;
    let strips = frames.div_ceil(((STRIP_WIDTH / pitch.0) as usize).max(1));
    let across = frames.div_ceil(strips);

    let mut svg = String::new();
    ground(&mut svg, board);
    for index in 0..frames {
        let (x, y) =
            ((index % across) as f64 * pitch.0, (index / across) as f64 * pitch.1 + HEADING);
        add!(svg, r##"<g transform="translate({x} {y})"><use xlink:href="#board"/>"##);
        match index.checked_sub(1) {
            None => start_frame(&mut svg, board, words::marked(story)),
            Some(step) => step_frame(&mut svg, &story.steps[step], index, grid_height),
        }
        add!(svg, "</g>");
    }
    svg::card(
        &words::narrate(board, story),
        &svg,
        across as f64 * pitch.0 - GAP,
        strips as f64 * pitch.1 - 6.0,
    )
}

pub fn centre(at: Pos) -> (f64, f64) {
    ((f64::from(at.column) + 0.5) * CELL, (f64::from(at.row) + 0.5) * CELL)
}

/// The floor, the walls and the hole, defined once for all frames.
pub fn ground(svg: &mut String, board: &Board) {
    let (width, height) = (f64::from(board.columns()) * CELL, f64::from(board.rows()) * CELL);
    let walls: String = (board.positions().filter(|&at| board.cell(at) == Cell::Wall).map(centre))
        .map(|(x, y)| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2.0, y - CELL / 2.0))
        .collect();
    let across = (1..board.rows()).map(|row| format!("M0 {}h{width}", f64::from(row) * CELL));
    let down =
        (1..board.columns()).map(|column| format!("M{} 0v{height}", f64::from(column) * CELL));
    let (x, y) = centre(board.hole());
    add!(svg, r##"<defs><g id="board"><rect width="{width}" height="{height}" fill="#f6efdf"/>"##);
    add!(svg, r##"<path d="{}" stroke="#e0d6bf"/>"##, across.chain(down).collect::<String>());
    add!(svg, r##"<path d="{walls}" fill="#66717e"/>"##);
    add!(
        svg,
        r##"<rect width="{width}" height="{height}" fill="none" stroke="#3e4853" stroke-width="2"/>"##
    );
    add!(
        svg,
        r##"<circle cx="{x}" cy="{y}" r="11.5" fill="#111418" stroke="#b9ad92" stroke-width="1.5"/></g></defs>"##
    );
}

fn start_frame(svg: &mut String, board: &Board, marked: &[Pos]) {
    svg::text(svg, (0.0, -9.0), 14.0, r#" font-weight="bold""#, "start");
    for &at in marked {
        svg::label(svg, centre(at), 20.0, RED.line, '+');
    }
    RED.draw(svg, centre(board.start().red), 1.0);
    BLUE.draw(svg, centre(board.start().blue), 1.0);
}

fn step_frame(svg: &mut String, step: &Step, number: usize, grid_height: f64) {
    let angle = match step.tilt {
        Tilt::Right => 0,
        Tilt::Down => 90,
        Tilt::Left => 180,
        Tilt::Up => 270,
    };
    add!(
        svg,
        r#"<path d="M-7 -2h6v-5l8 7l-8 7v-5h-6z" transform="translate(8 -14) rotate({angle})" fill="{INK}"/>"#
    );
    let heading = format!("{number}. {}", words::direction(step.tilt));
    svg::text(svg, (22.0, -9.0), 14.0, r#" font-weight="bold""#, heading);

    let both_fell = step.red.to == step.blue.to;
    let marbles = [(RED, step.red, -6.0), (BLUE, step.blue, 6.0)];
    for (marble, motion, _) in &marbles {
        marble.trail(svg, *motion);
    }
    for (marble, motion, aside) in &marbles {
        let (x, y) = centre(motion.to);
        let scale = if motion.stop == Stop::Hole { 0.72 } else { 1.0 };
        marble.draw(svg, (if both_fell { x + aside } else { x }, y), scale);
    }
    for (event, y) in words::events(step).iter().zip([17.0, 33.0]) {
        svg::text(svg, (0.0, grid_height + y), 12.5, "", event);
    }
}

impl Marble {
    pub fn draw(&self, svg: &mut String, (x, y): (f64, f64), scale: f64) {
        let Self { letter, fill, line, ink, .. } = self;
        let radius = 10.5 * scale;
        add!(
            svg,
            r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{fill}" stroke="{line}" stroke-width="1.5"/>"#
        );
        svg::label(svg, (x, y), (14.0 * scale).round(), ink, letter);
    }

    /// A line from a small ring where the marble was.
    fn trail(&self, svg: &mut String, motion: Motion) {
        let Self { fill, line, dashes, .. } = self;
        let ((x, y), (to_x, to_y)) = (centre(motion.from), centre(motion.to));
        if motion.distance() > 0 {
            add!(
                svg,
                r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{line}" stroke-width="3" stroke-linecap="round" stroke-dasharray="{dashes}"/>"#
            );
            add!(
                svg,
                r#"<circle cx="{x}" cy="{y}" r="4" fill="{fill}" stroke="{line}" stroke-width="1.5"/>"#
            );
        }
    }
}
