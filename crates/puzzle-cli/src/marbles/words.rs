//! A marbles story in words.

use puzzle_core::marbles::{Board, Ending, Motion, Outcome, Pos, Step, Stop, Story, Tilt};

use crate::show::{Narration, compare, count, join};

/// "up (U)".
pub fn direction(tilt: Tilt) -> String {
    let name = match tilt {
        Tilt::Up => "up",
        Tilt::Down => "down",
        Tilt::Left => "left",
        Tilt::Right => "right",
    };
    format!("{name} ({tilt})")
}

/// What red did, and what blue did.
pub fn events(step: &Step) -> [String; 2] {
    let tell = |marble, other, motion: Motion| match (motion.stop, motion.distance()) {
        (Stop::Hole, _) => format!("{marble} falls in"),
        (Stop::Wall, 0) => format!("{marble} stays"),
        (Stop::Wall, cells) => format!("{marble} rolls {cells}"),
        (Stop::Marble, 0) => format!("{marble} stays, held by {other}"),
        (Stop::Marble, cells) => format!("{marble} rolls {cells}, stopped by {other}"),
    };
    [tell("red", "blue", step.red), tell("blue", "red", step.blue)]
}

/// The cells that the first frame marks with a `+`.
pub fn marked(story: &Story) -> &[Pos] {
    match &story.ending {
        Ending::RedNeverFalls { rests, .. } => rests,
        _ => &[],
    }
}

pub fn narrate(board: &Board, story: &Story) -> Narration {
    let last = story.steps.len();
    let tilts = count(last, "tilt");
    let route = join(story.steps.iter().map(|step| step.tilt), "");
    let (title, verdict) = match story.ending {
        Ending::Shortest => (
            format!("Red escapes in {tilts}: {route}"),
            vec!["Red is in and blue is not. No route is shorter.".into()],
        ),
        Ending::OverLimit(limit) => (
            format!("-1: needs {tilts}, over the limit of {limit}"),
            vec![format!("The shortest route is {route}, which is over the limit of {limit}.")],
        ),
        Ending::BlueFallsToo => (
            "-1: blue always falls too".into(),
            vec![format!(
                "Every tilt that drops red drops blue as well, which loses. {route} is the quickest example."
            )],
        ),
        Ending::RedNeverFalls { ref rests, blue_falls } => {
            let start = board.start();
            let mut places = vec!["on its start"];
            places.extend(rests.contains(&start.blue).then_some("on blue's"));
            let has_marks = rests.iter().any(|at| ![start.red, start.blue].contains(at));
            places.extend(has_marks.then_some("on the cells marked +"));
            let places = places.join(" or ");
            // The tilt that drops blue may take red anywhere, but the game is over by then.
            let strays = story.steps.last().is_some_and(|step| !rests.contains(&step.red.to));
            let red = if strays { "While blue is on the board, red" } else { "Red" };
            let mut verdict = vec![format!(
                "{red} can rest only {places}, and no tilt takes it from there to the hole."
            )];
            if blue_falls {
                verdict
                    .push(format!("Only blue can fall, as after {route}, and that ends the game."));
            }
            ("-1: red never reaches the hole".into(), verdict)
        }
        Ending::NoWinWithin(limit) => (
            format!("-1: no win within {}", count(limit as usize, "tilt")),
            vec![
                "Looking further would pass the limit on positions searched (--max-states).".into(),
            ],
        ),
        Ending::Played { outcome, shortest } => played(story, outcome, shortest),
    };
    let step = |step: &Step| format!("tilt {}: {}", direction(step.tilt), events(step).join("; "));
    Narration { title, steps: story.steps.iter().map(step).collect(), verdict }
}

fn played(story: &Story, outcome: Outcome, shortest: Option<usize>) -> (String, Vec<String>) {
    let last = story.steps.len();
    let red_fell = story.steps.last().is_some_and(|step| step.red.stop == Stop::Hole);
    let (failed_at, reason) = match outcome {
        Outcome::Wins => {
            let title = format!("Your route wins in {}", count(last, "tilt"));
            return (title, vec![compare(last, shortest.unwrap_or(last), "tilt")]);
        }
        Outcome::BlueFalls if red_fell => (
            Some(last),
            format!("Blue falls too in tilt {last}. That loses, even in the tilt that drops red."),
        ),
        Outcome::BlueFalls => (Some(last), format!("Blue falls in tilt {last}, which loses.")),
        Outcome::GoesOn(extra) => (
            Some(last + 1),
            format!(
                "Red escapes in tilt {last}, which ends the game, but the route goes on for {}.",
                count(extra, "more tilt")
            ),
        ),
        Outcome::PassesLimit(limit) => {
            (Some(last), format!("Tilt {last} is over the limit of {limit}."))
        }
        Outcome::StopsShort => {
            (None, format!("Red is still on the board after tilt {last}, the last one."))
        }
    };
    let title = match failed_at {
        Some(tilt) => format!("Your route fails at tilt {tilt}"),
        None => "Your route stops short".into(),
    };
    let best = match shortest {
        Some(tilts) => format!("The shortest route takes {}.", count(tilts, "tilt")),
        None => "No route wins here: the answer is -1.".into(),
    };
    (title, vec![reason, best])
}
