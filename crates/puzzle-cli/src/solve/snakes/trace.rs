//! The plain search of a snakes board: each square's distance, and each level's squares.

use anstyle::Style;
use puzzle_core::bfs::Search;
use puzzle_core::snakes::{Board, Roll, Square, Story, search};

use super::svg::{CELL, Layout, ROUTE, jumps, numbers};
use super::text;
use crate::solve::story::Narration;
use crate::solve::svg::{self, INK, PAPER, add};
use crate::term::{BOLD, DIM, count, join, wrap};

/// The room for the legend, and for one of its lines.
const LEGEND: f64 = 220.0;
const LINE: f64 = 28.0;

pub struct Trace {
    search: Search<Square, Roll>,
    /// By square.
    distances: Vec<Option<usize>>,
    /// The shortest route, or what bars the way.
    story: Story,
}

impl Trace {
    pub fn of(board: &Board) -> Self {
        let search = search(board);
        let mut distances = vec![None; board.rules().goal() as usize + 1];
        for (depth, level) in search.levels().iter().enumerate() {
            level.iter().for_each(|&square| distances[square as usize] = Some(depth));
        }
        Self { search, distances, story: Story::explain(board) }
    }

    fn distance(&self, square: Square) -> Option<usize> {
        *self.distances.get(square as usize)?
    }

    fn filled_levels(&self) -> impl Iterator<Item = (usize, &Vec<Square>)> {
        self.search.levels().iter().filter(|level| !level.is_empty()).enumerate()
    }

    fn narrate(&self, board: &Board) -> Narration {
        let (goal, reached) =
            (board.rules().goal(), count(self.distances.iter().flatten().count(), "square"));
        let (title, verdict) = match self.distance(goal) {
            Some(rolls) => (
                format!("The search reaches square {goal} in {}", count(rolls, "roll")),
                format!(
                    "It stops with level {rolls}, having queued {reached}. No earlier level holds the goal, so no route is shorter."
                ),
            ),
            None => (
                "The search runs out: -1".into(),
                format!("After {reached} the queue is empty, and square {goal} is not among them."),
            ),
        };
        Narration { title, steps: Vec::new(), verdict: vec![verdict] }
    }

    /// From pale yellow at the start to blue at the furthest, all light enough to write on.
    fn shade(&self, distance: usize) -> String {
        const STOPS: [[f64; 3]; 3] =
            [[255.0, 247.0, 188.0], [161.0, 218.0, 180.0], [122.0, 170.0, 228.0]];
        let along = 2.0 * distance as f64 / (self.filled_levels().count() - 1).max(1) as f64;
        let stop = (along as usize).min(1);
        let mix = |channel: usize| {
            (STOPS[stop][channel]
                + (STOPS[stop + 1][channel] - STOPS[stop][channel]) * (along - stop as f64))
                as u8
        };
        format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2))
    }

    /// A line for each level, or for evenly spaced ones if they are too many. Returns its height.
    fn legend(&self, svg: &mut String, left: f64, room: f64) -> f64 {
        let every = self.filled_levels().count().div_ceil(((room / LINE) as usize).max(10));
        let mut y = 0.0;
        for (depth, level) in self.filled_levels().step_by(every) {
            add!(
                svg,
                r##"<rect x="{left}" y="{y}" width="34" height="23" rx="4" fill="{}" stroke="#b9ad92"/>"##,
                self.shade(depth)
            );
            svg::label(svg, (left + 17.0, y + 11.5), 14.0, INK, depth);
            svg::text(
                svg,
                (left + 43.0, y + 16.5),
                14.0,
                "",
                format!("{}: {}", count(depth, "roll"), count(level.len(), "square")),
            );
            y += LINE;
        }
        y
    }

    pub fn text(&self, board: &Board, width: usize) -> String {
        let goal = board.rules().goal();
        let number =
            |square| (if square <= goal { format!("{square} ") } else { String::new() }, DIM);
        let distance = |square| {
            self.distance(square)
                .map_or((String::new(), Style::new()), |rolls| (format!("={rolls} "), BOLD))
        };
        let mut drawing =
            text::grid(board, width, &[&number, &distance, &|square| text::jump(board, square)]);
        drawing += &wrap(
            "=n first reached in n rolls, ^n ladder to n, vn snake to n. A square with no count was never queued.",
            width,
        );
        drawing += "\n";
        for (depth, level) in self.filled_levels() {
            let options = textwrap::Options::new(width).subsequent_indent("    ");
            drawing +=
                &(textwrap::fill(&format!("Level {depth}: {}", join(level, " ")), options) + "\n");
        }
        self.narrate(board).around(&drawing, width)
    }

    pub fn svg(&self, board: &Board) -> String {
        let (layout, mut svg) = (Layout::new(board), String::new());
        let squares = board.rules().start()..=board.rules().goal();
        add!(
            svg,
            r##"<path d="{}" fill="#eeece6" stroke="#b9ad92"/>"##,
            layout.outline(squares.clone())
        );
        for (depth, level) in self.filled_levels() {
            add!(
                svg,
                r##"<path d="{}" fill="{}" stroke="#b9ad92"/>"##,
                layout.outline(level.iter().copied()),
                self.shade(depth)
            );
        }
        jumps(&mut svg, board, &self.story, &layout, 0.25);
        numbers(&mut svg, board, &self.story, &layout);

        let has_won = self.distance(board.rules().goal()).is_some();
        let is_on_route = |square| {
            has_won
                && (square == board.rules().start()
                    || self.story.steps.iter().any(|step| step.to == square))
        };
        for (square, distance) in
            squares.filter_map(|square| Some((square, self.distance(square)?)))
        {
            let (x, y) = layout.centre(square);
            let at = (x + CELL / 12.0, y + CELL / 8.0);
            if is_on_route(square) {
                add!(
                    svg,
                    r#"<circle cx="{}" cy="{}" r="18" fill="{}" stroke="{PAPER}" stroke-width="2"/>"#,
                    at.0,
                    at.1,
                    ROUTE
                );
            } else {
                // It hides the bit of any jump that would cross the number.
                add!(
                    svg,
                    r#"<circle cx="{}" cy="{}" r="14" fill="{}" opacity="0.9"/>"#,
                    at.0,
                    at.1,
                    self.shade(distance)
                );
            }
            svg::label(
                &mut svg,
                at,
                if distance < 100 { 22.0 } else { 16.0 },
                if is_on_route(square) { "#ffffff" } else { INK },
                distance,
            );
        }

        let legend = self.legend(&mut svg, layout.width + 24.0, layout.height);
        let mut narration = self.narrate(board);
        let route = if has_won { " Discs mark the shortest route." } else { "" };
        narration.verdict.push(format!(
            "The large number is a square's fewest rolls. A grey square was never queued.{route}"
        ));
        svg::card(&narration, &svg, layout.width + LEGEND, layout.height.max(legend))
    }
}
