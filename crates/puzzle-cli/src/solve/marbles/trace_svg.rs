//! The search tree: a column for each level, and a small board for each position.

use std::collections::HashMap;

use puzzle_core::marbles::{Board, Marbles, Pos, Tilt};

use super::svg::{BLUE, CELL, RED, centre, ground};
use super::trace::{Fate, Trace};
use crate::solve::svg::{self, PAPER, add};
use crate::term::{count, join};

/// The tree is cut to so many positions in a level, and so many levels.
const WIDEST: usize = 5;
const DEEPEST: usize = 24;

/// The longer side of a position's board, and the room around it.
const THUMBNAIL: f64 = 76.0;
const ACROSS: f64 = 48.0;
const CAPTION: f64 = 40.0;
const HEADING: f64 = 46.0;

/// The longer side of the numbered board, and the room for its numbers.
const LARGE: f64 = 210.0;
const NUMBERS: f64 = 18.0;

const ROUTE: &str = "#d97706";
const FAINT: &str = "#8a94a0";
const CENTRED: &str = r#" text-anchor="middle""#;

const KEY: &str = "Each small board is a position, with the row and column of each marble under it. A line is a tilt to a new position, in the direction of its arrow. Tilts to a position seen before are left out.";

type Point = (f64, f64);

pub fn draw(board: &Board, trace: &Trace) -> String {
    let mut svg = String::new();
    ground(&mut svg, board);
    let large = numbered_board(&mut svg, board);
    let levels = shown_levels(board, trace);
    let tree = Tree::new(board, &levels, large.0 + ACROSS);
    levels.iter().flatten().for_each(|&marbles| tree.edge(&mut svg, trace, marbles));
    for (depth, level) in levels.iter().enumerate() {
        tree.heading(&mut svg, trace, depth, level.len());
        level.iter().for_each(|&marbles| tree.node(&mut svg, trace, marbles, depth));
    }

    let mut narration = trace.narrate();
    narration.verdict.push(KEY.into());
    if !trace.route.is_empty() {
        narration.verdict.push("The thick line is the shortest route.".into());
    }
    if trace.expanded().len() > DEEPEST {
        narration.verdict.push(format!("The levels past {DEEPEST} are not drawn."));
    }
    svg::card(&narration, &svg, tree.left(levels.len()) - ACROSS / 2.0, tree.height.max(large.1))
}

/// Of each level, the position on the route and the first children of those shown before.
fn shown_levels(board: &Board, trace: &Trace) -> Vec<Vec<Marbles>> {
    let mut shown = vec![vec![board.start()]];
    for (depth, level) in trace.search.levels().iter().enumerate().skip(1).take(DEEPEST) {
        let is_last_of_a_win = depth + 1 == trace.route.len();
        let mut room =
            if is_last_of_a_win { 0 } else { WIDEST - usize::from(!trace.route.is_empty()) };
        let is_shown = |marbles: &Marbles| {
            let has_parent = trace
                .search
                .came_by(*marbles)
                .is_some_and(|(parent, _)| shown[depth - 1].contains(&parent));
            let fits = has_parent && room > 0 && !trace.is_on_route(*marbles);
            room -= usize::from(fits);
            fits || trace.is_on_route(*marbles)
        };
        let level = level.iter().copied().filter(is_shown).collect();
        shown.push(level);
    }
    shown
}

/// A letter would not do, because R is the red marble here.
fn arrow(tilt: Tilt) -> char {
    ['↑', '↓', '←', '→'][tilt as usize]
}

fn scale_to(board: &Board, side: f64) -> f64 {
    side / CELL / f64::from(board.rows().max(board.columns()))
}

fn size(board: &Board, scale: f64) -> Point {
    (f64::from(board.columns()) * CELL * scale, f64::from(board.rows()) * CELL * scale)
}

/// The start, with its rows and columns numbered. Returns its size.
fn numbered_board(svg: &mut String, board: &Board) -> Point {
    let scale = scale_to(board, LARGE).min(1.2);
    let top = HEADING + NUMBERS;
    add!(
        svg,
        r##"<g transform="translate({NUMBERS} {top}) scale({scale:.3})"><use xlink:href="#board"/>"##
    );
    RED.draw(svg, centre(board.start().red), 1.0);
    BLUE.draw(svg, centre(board.start().blue), 1.0);
    add!(svg, "</g>");
    let every = usize::from(board.rows().max(board.columns())).div_ceil(14);
    let along = |index: u16| (f64::from(index) + 0.5) * CELL * scale;
    for row in (0..board.rows()).step_by(every) {
        svg::label(svg, (NUMBERS / 2.0 - 2.0, top + along(row)), 11.0, FAINT, row);
    }
    for column in (0..board.columns()).step_by(every) {
        svg::label(svg, (NUMBERS + along(column), top - NUMBERS / 2.0), 11.0, FAINT, column);
    }
    let (width, height) = size(board, scale);
    (NUMBERS + width, top + height)
}

struct Tree<'a> {
    board: &'a Board,
    scale: f64,
    /// Of a position's board.
    size: Point,
    first_left: f64,
    height: f64,
    centres: HashMap<Marbles, Point>,
}

impl<'a> Tree<'a> {
    fn new(board: &'a Board, levels: &[Vec<Marbles>], first_left: f64) -> Self {
        let scale = scale_to(board, THUMBNAIL);
        let size = size(board, scale);
        let (pitch, widest) =
            (size.1 + CAPTION, levels.iter().map(Vec::len).max().unwrap_or(1) as f64);
        let mut tree = Self {
            board,
            scale,
            size,
            first_left,
            height: HEADING + widest * pitch,
            centres: HashMap::new(),
        };
        for (depth, level) in levels.iter().enumerate() {
            let top = HEADING + (widest - level.len() as f64) * pitch / 2.0;
            for (index, &marbles) in level.iter().enumerate() {
                let centre =
                    (tree.left(depth) + THUMBNAIL / 2.0, top + index as f64 * pitch + size.1 / 2.0);
                tree.centres.insert(marbles, centre);
            }
        }
        tree
    }

    fn left(&self, depth: usize) -> f64 {
        self.first_left + depth as f64 * (THUMBNAIL + ACROSS)
    }

    fn heading(&self, svg: &mut String, trace: &Trace, depth: usize, shown: usize) {
        let (x, all) = (self.left(depth) + THUMBNAIL / 2.0, trace.search.levels()[depth].len());
        let size = match all {
            _ if depth + 1 == trace.route.len() => "the win".into(),
            0 => "empty".into(),
            _ if shown < all => format!("{shown} of {all} shown"),
            _ => count(all, "position"),
        };
        svg::text(
            svg,
            (x, 14.0),
            14.0,
            r#" text-anchor="middle" font-weight="bold""#,
            format!("level {depth}"),
        );
        svg::text(svg, (x, 31.0), 12.0, CENTRED, size);
    }

    fn edge(&self, svg: &mut String, trace: &Trace, to: Marbles) {
        let Some((from, tilt)) = trace.search.came_by(to) else { return };
        let ((from_x, from_y), (x, y)) = (self.centres[&from], self.centres[&to]);
        let (from_x, x) = (from_x + self.size.0 / 2.0, x - self.size.0 / 2.0);
        let (colour, width) = if trace.is_on_route(to) { (ROUTE, 4.0) } else { (FAINT, 1.5) };
        let (bend, label) = ((from_x + x) / 2.0 - 6.0, x - 14.0);
        add!(
            svg,
            r#"<path d="M{from_x:.1} {from_y:.1}C{bend:.1} {from_y:.1} {from_x:.1} {y:.1} {label:.1} {y:.1}H{x:.1}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        );
        add!(
            svg,
            r#"<circle cx="{label:.1}" cy="{y:.1}" r="9" fill="{PAPER}" stroke="{colour}" stroke-width="1.5"/>"#
        );
        svg::label(svg, (label, y), 13.0, svg::INK, arrow(tilt));
    }

    fn node(&self, svg: &mut String, trace: &Trace, marbles: Marbles, depth: usize) {
        let ((x, y), (width, height)) = (self.centres[&marbles], self.size);
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        if trace.is_on_route(marbles) {
            add!(
                svg,
                r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="1" fill="none" stroke="{ROUTE}" stroke-width="7"/>"#
            );
        }
        add!(
            svg,
            r##"<g transform="translate({left:.1} {top:.1}) scale({:.3})"><use xlink:href="#board"/>"##,
            self.scale
        );
        // On a large grid the marbles are drawn larger than life, to stay in sight.
        let boost = (0.42 / self.scale).max(1.0);
        RED.draw(svg, centre(marbles.red), boost);
        BLUE.draw(svg, centre(marbles.blue), boost);
        add!(svg, "</g>");

        let cell = |at: Pos| format!("{},{}", at.row, at.column);
        let below = top + height + 16.0;
        let (red, blue) = (cell(marbles.red), cell(marbles.blue));
        svg::text(svg, (x, below), 10.5, CENTRED, format!("red {red} blue {blue}"));
        let loses = |&tilt: &Tilt| {
            depth < trace.expanded().len()
                && matches!(trace.fate(self.board, marbles, tilt), Fate::BlueFalls | Fate::BothFall)
        };
        let losing = join(Tilt::ALL.into_iter().filter(loses).map(arrow), " ");
        if !losing.is_empty() {
            svg::text(
                svg,
                (x, below + 13.0),
                11.0,
                r##" text-anchor="middle" fill="#1259b0""##,
                format!("{losing} blue falls"),
            );
        }
    }
}
