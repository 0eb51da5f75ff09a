//! One ladder alone, placed so that an error of one square at either end changes the answer.

use super::step::made_legal;
use crate::hunt::findings::{Lab, Origin, Seen};
use crate::hunt::{Judging, Rng, Test};
use crate::snakes::{Board, Judge, Jump, Rules, Square};

/// Of the first batch one must fail, or no more are tried.
const BATCHES: usize = 3;
const LEAST_FAILURES: usize = 4;

/// Room for a ladder that saves rolls, in a matrix.
const SIDES: std::ops::RangeInclusive<Square> = 7..=12;

/// The evidence and where to look, if it is wrong with one ladder alone.
pub(super) fn fault_with_one_ladder(lab: &mut Lab<Judge>) -> Option<String> {
    let mut trials = batch(lab).filter(|trials| trials.iter().any(|trial| !trial.seen.is_right))?;
    for _ in 1..BATCHES {
        trials.extend(batch(lab)?);
    }
    let wrong = trials.iter().filter(|trial| !trial.seen.is_right).count();
    let is_matrix = lab.problem.sides().is_some();
    let advice = match explanation(&trials) {
        Some(explanation) => format!(", just as if {explanation}"),
        None if is_matrix => ". Look at how a square becomes a row and a column: square 1 is at the bottom left, and the rows turn back.".into(),
        None => ". Look at how a jump is stored, and at what is tested, marked and counted when a roll lands on it.".into(),
    };
    (wrong >= LEAST_FAILURES).then(|| {
        format!(
            "Even with one ladder alone, it is wrong on {wrong} of {} boards{advice}",
            trials.len()
        )
    })
}

struct Trial {
    rules: Rules,
    ladder: Jump,
    seen: Seen<Judge>,
}

impl Trial {
    /// Whether it printed the fewest rolls with this jump in the ladder's place, plus `extra`.
    fn answers_as_with(&self, jump: Option<Jump>, extra: i64) -> bool {
        let board = Board::new(self.rules, jump.as_slice()).ok();
        let rolls = board.as_ref().and_then(Judge::fewest);
        rolls.is_some_and(|rolls| {
            self.seen.output.trim_ascii() == (rolls as i64 + extra).to_string()
        })
    }
}

/// What would give every one of its answers, and where to look for that.
fn explanation(trials: &[Trial]) -> Option<String> {
    if trials.iter().all(|trial| trial.answers_as_with(None, 0)) {
        return Some("the ladder were not there. Check that a jump is stored as numbers, from its start to its end, and looked up by the square landed on.".into());
    }
    for (extra, rolls) in [(-1, "no roll"), (1, "two rolls")] {
        if trials.iter().all(|trial| trial.answers_as_with(Some(trial.ladder), extra)) {
            return Some(format!(
                "landing on it took {rolls}. The roll and its jump together count as one."
            ));
        }
    }
    let mut shifts = [-1, 0, 1].into_iter().flat_map(|foot| [-1, 0, 1].map(|top| (foot, top)));
    let (foot, top) = shifts.find(|&(foot, top)| {
        trials.iter().all(|trial| {
            let Jump { from, to } = trial.ladder;
            let moved =
                Jump { from: from.wrapping_add_signed(foot), to: to.wrapping_add_signed(top) };
            trial.answers_as_with(Some(moved), 0)
        })
    })?;
    let moved = [("foot", foot), ("top", top)].into_iter().filter(|&(_, shift)| shift != 0);
    let ends: Vec<_> = moved
        .map(|(end, shift)| {
            format!("its {end} were one square {}", if shift < 0 { "lower" } else { "higher" })
        })
        .collect();
    Some(format!(
        "{}. Look for squares counted from 0 in one place and from 1 in another.",
        ends.join(" and ")
    ))
}

/// A ladder for each way of putting its two ends at the edges of their levels.
fn batch(lab: &mut Lab<Judge>) -> Option<Vec<Trial>> {
    let (judge, given) = (lab.problem, lab.failed.test.boards().first()?.rules());
    let (mut ladders, mut tests) = (Vec::new(), Vec::new());
    for (past_foot, before_top) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let rules = match judge.sides() {
            Some(_) => {
                Rules::new(given.start(), lab.rng.within(SIDES).pow(2), given.die().into()).ok()?
            }
            None => given,
        };
        let ladder = Jump {
            from: rules.start() + whole_rolls(rules, &mut lab.rng) + past_foot,
            to: rules.goal() - whole_rolls(rules, &mut lab.rng) - before_top,
        };
        let board = made_legal(judge, Board::new(rules, &[ladder]).ok()?)?;
        tests.push(Test::new(judge, vec![board])?);
        ladders.push((rules, ladder));
    }
    let seen = lab.observe(&tests, Origin::Derived).filter(|seen| seen.len() == tests.len())?;
    let trial = |((rules, ladder), seen)| Trial { rules, ladder, seen };
    Some(ladders.into_iter().zip(seen).map(trial).collect())
}

/// The squares that some highest rolls cover, up to a third of the board.
fn whole_rolls(rules: Rules, rng: &mut Rng) -> Square {
    let die = Square::from(rules.die());
    die * rng.within(1..=rules.goal() / 3 / die)
}
