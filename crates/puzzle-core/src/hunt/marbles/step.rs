//! The first wrong step. Any position of a game is itself an input, so the program can be handed
//! one after another, up to the last that it gets wrong.

use super::alone::fault_with_red_alone;
use super::reshape::after;
use super::symptoms::{blue_falls, marbles_meet};
use crate::hunt::Judging;
use crate::hunt::findings::{Ending, FIRST_WRONG_STEP, Finding, Lab, Lean, Origin, Seen};
use crate::marbles::{Board, Judge, Step, Stop, Tilt, step_from};

/// A position that the program gets wrong, though none of those that it should go by.
pub(super) struct Stumble {
    pub(super) board: Board,
    /// The tilts that led to it.
    path: Vec<Tilt>,
    printed: i64,
    pub(super) lean: Lean,
    /// If it misses a route, every tilt that begins a shortest one. Else those in which most can go wrong.
    pub(super) in_doubt: Vec<Tilt>,
}

/// What happens in the step, and where that suggests to look.
struct Account {
    facts: String,
    advice: String,
}

pub(super) fn first_wrong_step(lab: &mut Lab<Judge>) -> Option<Finding<Board>> {
    if lab.failed.ending == Ending::Runaway {
        return None;
    }
    let stumble = follow(lab, lab.failed.board()?.clone());
    // On a small board the marbles meet in most tilts, whether or not that is the fault.
    let plainer_fault = fault_with_red_alone(lab);
    let Some(stumble) = stumble else {
        return plainer_fault.map(|text| Finding::new(FIRST_WRONG_STEP, text));
    };

    let Stumble { board, path, printed, lean, in_doubt } = &stumble;
    let place = match path.len() {
        0 => "From the start".into(),
        _ => format!(
            "From the position after {}",
            path.iter().map(|tilt| tilt.letter()).collect::<String>()
        ),
    };
    let Account { facts, advice } = match lean {
        Lean::Misses => missed(lab.problem, board, *in_doubt.first()?),
        Lean::Invents => invented(lab.problem, &stumble),
    };
    let text = format!("{place} it prints {printed}, {facts}. {}", plainer_fault.unwrap_or(advice));
    let step = in_doubt.first().map(|tilt| (board.clone(), tilt.to_string()));
    Some(Finding { step, ..Finding::new(FIRST_WRONG_STEP, text) })
}

pub(super) fn follow(lab: &mut Lab<Judge>, mut board: Board) -> Option<Stumble> {
    let (mut path, mut visited) = (Vec::new(), vec![board.clone()]);
    loop {
        let here = lab.try_board(board.clone())?;
        let (lean, printed) = (here.lean()?, number(&here)?);
        let tilts = match lean {
            Lean::Misses => best_tilts(&board),
            // A route that is only too long has no wrong step.
            Lean::Invents
                if lab.problem.limit().is_some_and(|limit| {
                    Judge::fewest(&board).is_some_and(|tilts| {
                        tilts > limit && (tilts as i64 == printed || !lab.problem.wants_count())
                    })
                }) =>
            {
                return None;
            }
            Lean::Invents => Tilt::ALL.into(),
        };
        let onward: Vec<(Tilt, Board)> =
            tilts.iter().filter_map(|&tilt| Some((tilt, after(&board, tilt)?))).collect();
        lab.observe(&lab.tests_of(onward.iter().map(|(_, board)| board.clone())), Origin::Derived)?;
        let mut wrong = Vec::new();
        for (tilt, next) in onward {
            wrong.extend(
                Some(lab.try_board(next.clone())?)
                    .filter(|seen| !seen.is_right)
                    .map(|seen| (tilt, next, seen)),
            );
        }

        // A position that only leads back to this one is wrong too, but for a higher count.
        let is_nearer = |seen: &Seen<Judge>| {
            lean == Lean::Misses
                || !lab.problem.wants_count()
                || number(seen).is_some_and(|count| count < printed)
        };
        let is_next = |(_, next, seen): &&(Tilt, Board, Seen<Judge>)| {
            seen.lean() == Some(lean) && is_nearer(seen) && !visited.contains(next)
        };
        let Some((tilt, next, _)) = wrong.iter().find(is_next) else {
            let is_clear = wrong.is_empty()
                || lean == Lean::Invents
                    && wrong.iter().all(|(_, _, seen)| {
                        seen.lean().is_some() && (!is_nearer(seen) || number(seen) == Some(-1))
                    });
            let in_doubt =
                if lean == Lean::Misses { tilts } else { eventful_tilts(&board, printed) };
            return is_clear.then_some(Stumble { board, path, printed, lean, in_doubt });
        };
        path.push(*tilt);
        visited.push(next.clone());
        board = next.clone();
    }
}

fn number(seen: &Seen<Judge>) -> Option<i64> {
    Some(seen.numbers()?.first()?.1)
}

fn first_step(board: &Board, tilt: Tilt) -> Step {
    step_from(board, board.start(), tilt)
}

fn wins(step: &Step) -> bool {
    step.red.stop == Stop::Hole && !blue_falls(step)
}

/// The tilts that begin a shortest route.
pub(super) fn best_tilts(board: &Board) -> Vec<Tilt> {
    let fewest = Judge::fewest(board);
    let is_best = |&tilt: &Tilt| match after(board, tilt) {
        Some(next) => Judge::fewest(&next).is_some_and(|left| Some(left + 1) == fewest),
        None => wins(&first_step(board, tilt)),
    };
    Tilt::ALL.into_iter().filter(is_best).collect()
}

/// The tilts in which blue falls or the marbles meet. A win in one tilt needs the hole.
fn eventful_tilts(board: &Board, printed: i64) -> Vec<Tilt> {
    let with = |event: &dyn Fn(&Step) -> bool| -> Vec<Tilt> {
        Tilt::ALL.into_iter().filter(|&tilt| event(&first_step(board, tilt))).collect()
    };
    match with(&|step| step.red.stop == Stop::Hole) {
        red_falls if printed == 1 && !red_falls.is_empty() => red_falls,
        _ => with(&|step| blue_falls(step) || marbles_meet(step)),
    }
}

fn missed(judge: Judge, board: &Board, tilt: Tilt) -> Account {
    let (step, name) = (first_step(board, tilt), name(tilt));
    let facts = match after(board, tilt).as_ref().and_then(Judge::fewest) {
        None if step.blue.distance() == 0 => format!("but {name} wins at once, with blue still"),
        None => format!("but {name} wins at once"),
        Some(left) => {
            let answer = if judge.wants_count() { left } else { 1 };
            format!("but {name} {}, and from there it rightly prints {answer}", effect(&step))
        }
    };
    let losing = Tilt::ALL.into_iter().find(|&other| blue_falls(&first_step(board, other)));
    let advice = match losing {
        _ if marbles_meet(&step) => "Look at where it leaves marbles that meet in that direction.".into(),
        Some(other) => format!("It makes that tilt wrongly, takes the position after it for one already visited, or skips it because {} drops blue here.", self::name(other)),
        None if wins(&step) => "Look at its test for the hole, and at that direction's step.".into(),
        None => "It makes that tilt wrongly, skips it, or takes the position after it for one already visited.".to_owned(),
    };
    Account { facts, advice }
}

fn invented(judge: Judge, Stumble { board, printed, in_doubt, .. }: &Stumble) -> Account {
    let but = match printed {
        _ if !judge.wants_count() => "but it rightly prints 0 after every tilt from there".into(),
        1 => "but no tilt wins".into(),
        _ => format!("but after no tilt from there does it print less than {printed}"),
    };
    let steps: Vec<Step> = in_doubt.iter().map(|&tilt| first_step(board, tilt)).collect();
    let effects: Vec<String> =
        steps.iter().map(|step| format!("{} {}", name(step.tilt), effect(step))).collect();
    let advice = match (steps.iter().any(blue_falls), steps.iter().any(marbles_meet)) {
        (false, false) => {
            "So one of its tilts ends where the real one does not: look at how a marble rolls and stops."
        }
        (true, false) => {
            "A tilt that drops blue loses: check that it is dropped, and tested first."
        }
        (true, true) => {
            "Look at where it leaves marbles that meet, and what it does when blue falls."
        }
        (false, true) => "Look at where it leaves the marbles then.",
    };
    let is_eventful = steps.iter().any(|step| blue_falls(step) || marbles_meet(step));
    let facts = if is_eventful { format!("{but}: {}", effects.join(", ")) } else { but };
    Account { facts, advice: advice.into() }
}

fn effect(step: &Step) -> &'static str {
    match (step.red, step.blue) {
        (red, _) if red.stop == Stop::Hole && blue_falls(step) => "drops both marbles",
        _ if blue_falls(step) => "drops blue",
        _ if marbles_meet(step) => "brings the marbles together",
        (red, _) if red.distance() == 0 => "moves only blue",
        (_, blue) if blue.distance() == 0 => "moves only red",
        _ => "moves both marbles",
    }
}

pub(super) fn name(tilt: Tilt) -> &'static str {
    match tilt {
        Tilt::Up => "up",
        Tilt::Down => "down",
        Tilt::Left => "left",
        Tilt::Right => "right",
    }
}
