//! A story in words, and the sentences about a route that both puzzles share.

use crate::term::{BOLD, count, ordinal, paint, say, times};

/// What a drawing is made for.
#[derive(Clone, Copy)]
pub enum Medium {
    /// A terminal of this width.
    Text(usize),
    Svg,
}

/// A story in words. The text and the picture both say exactly this.
pub struct Narration {
    pub title: String,
    /// A line for each step.
    pub steps: Vec<String>,
    /// Sentences that say what the steps show.
    pub verdict: Vec<String>,
}

impl Narration {
    /// The title, a drawing, and the verdict.
    pub fn around(&self, drawing: &str, width: usize) -> String {
        let title =
            textwrap::wrap(&self.title, width).into_iter().map(|line| paint(BOLD, line) + "\n");
        let verdict = self.verdict.iter().map(|sentence| textwrap::fill(sentence, width) + "\n");
        let drawing = if drawing.is_empty() { String::new() } else { format!("\n{drawing}") };
        format!("{}{drawing}\n{}", title.collect::<String>(), verdict.collect::<String>())
    }

    /// The same, with the steps listed under the drawing.
    pub fn listed(&self, drawing: &str, width: usize) -> String {
        let digits = self.steps.len().to_string().len();
        let indent = " ".repeat(digits + 2);
        let options = textwrap::Options::new(width).subsequent_indent(&indent);
        let line =
            |(step, number)| textwrap::fill(&format!("{number:digits$}. {step}"), &options) + "\n";
        let list: String = self.steps.iter().zip(1..).map(line).collect();
        let space = if drawing.is_empty() || list.is_empty() { "" } else { "\n" };
        self.around(&format!("{drawing}{space}{list}"), width)
    }
}

/// What one move is called.
#[derive(Clone, Copy)]
pub enum Move {
    Tilt,
    Roll,
}

/// How the user's own route ends.
pub enum Played {
    Wins,
    /// At the move with this number, and for this reason.
    FailsAt(usize, String),
    StopsShort(String),
}

pub fn board_number(number: usize) -> String {
    say!("Board {number}"; "{} 보드", ordinal(number))
}

pub fn none_is_shorter() -> String {
    say!("No route is shorter."; "이보다 짧은 경로는 없습니다.")
}

/// The story of the user's own route, with a line in `steps` for each move.
pub fn played(kind: Move, steps: Vec<String>, end: Played, shortest: Option<usize>) -> Narration {
    let moves = steps.len();
    let beside_the_shortest = |reason| match shortest {
        Some(moves) => vec![
            reason,
            say!("The shortest route takes {}.", count(moves, &noun(kind));
             "최단 경로는 {} {}입니다.", noun(kind), times(moves)),
        ],
        None => vec![
            reason,
            say!("No route wins here: the answer is -1.";
             "성공하는 경로가 없으므로 답은 -1입니다."),
        ],
    };
    let (title, verdict) = match end {
        Played::Wins => {
            let title = say!("Your route wins in {}", count(moves, &noun(kind));
                 "입력한 경로는 {} {} 만에 성공합니다", noun(kind), times(moves));
            (title, vec![compare(kind, moves, shortest.unwrap_or(moves))])
        }
        Played::FailsAt(number, reason) => {
            let title = say!("Your route fails at {} {number}", noun(kind);
                 "입력한 경로는 {} {}에서 실패합니다", ordinal(number), noun(kind));
            (title, beside_the_shortest(reason))
        }
        Played::StopsShort(reason) => (
            say!("Your route stops short";
                 "입력한 경로는 도중에 끝납니다"),
            beside_the_shortest(reason),
        ),
    };
    Narration { title, steps, verdict }
}

/// How a winning route of so many moves compares with the shortest.
fn compare(kind: Move, yours: usize, moves: usize) -> String {
    match yours.saturating_sub(moves) {
        0 => none_is_shorter(),
        fewer => say!("The shortest route takes {}, {fewer} fewer.", count(moves, &noun(kind));
             "최단 경로는 {} {}으로, {} 더 짧습니다.", noun(kind), times(moves), times(fewer)),
    }
}

fn noun(kind: Move) -> String {
    match kind {
        Move::Tilt => say!("tilt"; "기울이기"),
        Move::Roll => say!("roll"; "주사위"),
    }
}
