//! A snakes-and-ladders story as a printed board, with the route numbered and the rolls listed.

use puzzle_core::snakes::{Board, Ending, Jump, Square, Story, square_at};

use super::figures::Point;
use super::text::printed_columns;
use super::{figures, words};
use crate::solve::svg::{self, INK, PAPER, add};
use crate::term::join;

pub const CELL: f64 = 60.0;
pub const ROUTE: &str = "#14439b";
const LIST_COLUMN: f64 = 330.0;
const LIST_LINE: f64 = 28.0;

pub fn draw(board: &Board, story: &Story) -> String {
    let layout = Layout::new(board);
    let mut svg = String::new();
    squares(&mut svg, board, story, &layout);
    jumps(&mut svg, board, story, &layout, if board.jumps().len() > 20 { 0.35 } else { 0.5 });
    route(&mut svg, board, story, &layout);
    numbers(&mut svg, board, story, &layout);
    for (step, number) in story.steps.iter().zip(1..) {
        let (x, y) = layout.centre(step.landed);
        // A route that lands on a square again must not hide its earlier number.
        let earlier =
            story.steps[..number - 1].iter().filter(|other| other.landed == step.landed).count();
        badge(&mut svg, (x + 15.0 - 14.0 * (earlier % 3) as f64, y + 15.0), number);
    }

    let narration = words::narrate(board, story);
    let (width, height) = list(&mut svg, &narration.steps, layout.width, layout.height);
    svg::card(&narration, &svg, width, height)
}

/// Where the squares lie.
pub struct Layout {
    centres: Vec<Point>,
    pub width: f64,
    pub height: f64,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let columns = printed_columns(board);
        let rows = board.rules().goal().div_ceil(columns);
        // Square 0 stands left of square 1.
        let left = if board.rules().start() == 0 { CELL } else { 0.0 };
        let height = f64::from(rows) * CELL;
        let mut centres = vec![(CELL / 2.0, height - CELL / 2.0); (rows * columns) as usize + 1];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            centres[square_at(row, column, columns) as usize] =
                (left + (f64::from(column) + 0.5) * CELL, height - (f64::from(row) + 0.5) * CELL);
        }
        Self { centres, width: left + f64::from(columns) * CELL, height }
    }

    pub fn centre(&self, square: Square) -> Point {
        self.centres[square as usize]
    }

    /// One path that outlines all of these squares.
    pub fn outline(&self, squares: impl Iterator<Item = Square>) -> String {
        let one = |(x, y): Point| {
            format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2.0, y - CELL / 2.0)
        };
        squares.map(|square| one(self.centre(square))).collect()
    }
}

fn squares(svg: &mut String, board: &Board, story: &Story, layout: &Layout) {
    let goal = board.rules().goal();
    let barred = (1..=goal).filter(|&square| words::bars(story, square));
    let stops =
        story.steps.iter().flat_map(|step| [step.landed, step.to]).chain([board.rules().start()]);
    for (path, fill) in [
        (layout.outline((1..=goal).step_by(2)), "#fbf5e6"),
        (layout.outline((2..=goal).step_by(2)), "#f0e5c9"),
        (layout.outline([goal].into_iter()), "#ffd966"),
        (layout.outline(stops.filter(|&square| square != goal)), "#cfe2ff"),
        (layout.outline(barred), "url(#barred)"),
    ] {
        if !path.is_empty() {
            add!(svg, r##"<path d="{path}" fill="{fill}" stroke="#b9ad92"/>"##);
        }
    }
    if matches!(story.ending, Ending::Barred(_)) {
        add!(
            svg,
            r##"<pattern id="barred" width="10" height="10" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h10v10h-10z" fill="#ffe1dc"/><path d="M0 0h4v10h-4z" fill="#ec8f84"/></pattern>"##
        );
    }
}

/// The jumps that matter to the story go on top, and the others fade behind them.
pub fn jumps(svg: &mut String, board: &Board, story: &Story, layout: &Layout, faded: f64) {
    let matters = |jump: Jump| {
        words::bars(story, jump.from) || story.steps.iter().any(|step| step.jump() == Some(jump))
    };
    let mut jumps = board.jumps().to_vec();
    jumps.sort_by_key(|&jump| (matters(jump), !jump.is_ladder(), jump.from));
    for (index, &jump) in jumps.iter().enumerate() {
        let (from, to) = (layout.centre(jump.from), layout.centre(jump.to));
        let opacity = if matters(jump) { 1.0 } else { faded };
        if jump.is_ladder() {
            figures::ladder(svg, from, to, opacity);
        } else {
            figures::snake(svg, from, to, opacity, index);
        }
    }
}

/// A line along the squares that each roll walks, from a ring where it begins.
fn route(svg: &mut String, board: &Board, story: &Story, layout: &Layout) {
    let track = |square| {
        let (x, y) = layout.centre(square);
        (x + 15.0, y + 15.0)
    };
    for step in &story.steps {
        let points =
            join((step.from..=step.landed).map(track).map(|(x, y)| format!("{x},{y}")), " ");
        add!(
            svg,
            r#"<polyline points="{points}" fill="none" stroke="{ROUTE}" stroke-width="4" stroke-linejoin="round"/>"#
        );
    }
    let jump_ends = story.steps.iter().filter_map(|step| Some(step.jump()?.to));
    for (x, y) in jump_ends.chain([board.rules().start()]).map(track) {
        add!(
            svg,
            r#"<circle cx="{x}" cy="{y}" r="6" fill="{PAPER}" stroke="{ROUTE}" stroke-width="3.5"/>"#
        );
    }
}

/// Each square's number, over a halo that keeps it readable on a snake.
pub fn numbers(svg: &mut String, board: &Board, story: &Story, layout: &Layout) {
    let halo = format!(
        r#"fill="{PAPER}" stroke="{PAPER}" stroke-width="3" stroke-linejoin="round" opacity="0.8""#
    );
    add!(svg, r#"<defs><g id="numbers">"#);
    for square in board.rules().start()..=board.rules().goal() {
        let (x, y) = layout.centre(square);
        let stressed = words::bars(story, square)
            || story.steps.iter().any(|step| [step.landed, step.to].contains(&square));
        let weight = if stressed { r#" font-weight="bold""# } else { "" };
        svg::text(svg, (x - CELL / 2.0 + 4.0, y - CELL / 2.0 + 15.0), 13.0, weight, square);
    }
    add!(
        svg,
        r##"</g></defs><use xlink:href="#numbers" {halo}/><use xlink:href="#numbers" fill="{INK}"/>"##
    );
}

fn badge(svg: &mut String, (x, y): Point, number: usize) {
    add!(
        svg,
        r#"<circle cx="{x}" cy="{y}" r="12" fill="{ROUTE}" stroke="{PAPER}" stroke-width="1.5"/>"#
    );
    svg::label(svg, (x, y), if number < 100 { 13.0 } else { 9.0 }, "#ffffff", number);
}

/// Lists the rolls beside a board of this size, and returns the size of both together.
fn list(svg: &mut String, steps: &[String], width: f64, height: f64) -> (f64, f64) {
    let rows = ((height / LIST_LINE) as usize).max(steps.len().min(20)).max(1);
    for (index, step) in steps.iter().enumerate() {
        let x = width + 34.0 + (index / rows) as f64 * LIST_COLUMN;
        let y = ((index % rows) as f64 + 0.5) * LIST_LINE;
        badge(svg, (x, y), index + 1);
        svg::text(svg, (x + 19.0, y + 5.0), 14.0, "", step);
    }
    (
        width + steps.len().div_ceil(rows) as f64 * LIST_COLUMN,
        height.max(steps.len().min(rows) as f64 * LIST_LINE),
    )
}
