//! Checks of what a program prints, whatever the board.

use rustc_hash::FxHashSet;

use super::claim::Unproved::{self, Refuted};
use super::claim::{Checked, Claim, Condition, Quote, Share, require};
use super::lab::Lab;
use super::pattern::Pattern;
use super::run::{Ending, Lean, Run};
use crate::boards::{Problem, Test, bulk};

/// A claim about every board needs at least this many.
pub const LEAST_BOARDS: usize = 12;

/// No judge's board takes more moves than this.
const LONGEST_ROUTE: i64 = 400;

/// How many runs there are, if something holds of them all.
fn on_every_board<'r, P: Problem>(
    mut runs: impl Iterator<Item = &'r Run<P>> + Clone,
    holds: impl Fn(&Run<P>) -> bool,
) -> Result<usize, Unproved> {
    let answers: FxHashSet<_> = runs.clone().map(|run| run.test.expected()).collect();
    let boards = runs.clone().count();
    require(boards >= LEAST_BOARDS && answers.len() > 1 && runs.all(holds)).map(|()| boards)
}

fn is_silent<P: Problem>(run: &Run<P>) -> bool {
    run.output.trim_ascii().is_empty()
}

pub fn always_crashes<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let boards = on_every_board(lab.every_run().iter(), |run| lab.is_alike(run) && is_silent(run))?;
    Claim::AlwaysCrashes { boards }.held()
}

pub fn no_output<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    Claim::NoOutput { boards: on_every_board(lab.every_run().iter(), is_silent)? }.held()
}

pub fn constant_output<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let output = lab.failed.output.trim_ascii();
    require(!output.is_empty())?;
    let boards = on_every_board(lab.evidence(), |run| run.output.trim_ascii() == output)?;
    Claim::ConstantOutput { output: Quote::of(output), boards }.held()
}

pub fn crashes_after_answer<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let has_answered = |run: &&Run<P>| run.test.accepts(&run.output);
    let crashes =
        Share { some: lab.failures().filter(has_answered).count(), of: lab.failures().count() };
    require(has_answered(&&lab.failed) && 2 * crashes.some > crashes.of)?;
    Claim::CrashesAfterAnswer { crashes }.held()
}

pub fn off_by_one<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let (by, counts) = common_offset(lab.problem, lab.evidence())?;
    Claim::Off { by, counts, plain: None }.held()
}

/// The amount by which all the counts of some runs are off, and how many they are.
pub fn common_offset<'r, P: Problem>(
    problem: P,
    runs: impl Iterator<Item = &'r Run<P>>,
) -> Result<(i64, usize), Unproved> {
    struct Case {
        fewest: Option<i64>,
        expected: i64,
        printed: i64,
    }
    require(problem.wants_count())?;
    let mut cases = Vec::new();
    for run in runs {
        for (board, (expected, printed)) in
            run.test.boards().iter().zip(run.numbers().ok_or(Refuted)?)
        {
            cases.push(Case {
                fewest: P::fewest(board).map(|moves| moves as i64),
                expected,
                printed,
            });
        }
    }
    let counted =
        cases.iter().find(|case| case.expected > 0 && case.printed != -1).ok_or(Refuted)?;
    let offset = counted.printed.saturating_sub(counted.expected);
    let is_off = |case: &&Case| {
        case.fewest.is_some_and(|fewest| case.printed.saturating_sub(fewest) == offset)
    };
    // Counting wrongly moves the limit too.
    let is_past_limit = |fewest: i64| {
        problem.limit().is_some_and(|limit| fewest.saturating_add(offset) > limit as i64)
    };
    let fits = |case: &Case| match case.printed {
        -1 => case.expected == -1 || case.fewest.is_some_and(is_past_limit),
        printed => is_off(&case) || case.expected == -1 && printed == offset.saturating_sub(1),
    };
    let counts = cases.iter().filter(is_off).count();
    require(offset != 0 && counts >= LEAST_BOARDS && cases.iter().all(fits))
        .map(|()| (offset, counts))
}

pub fn no_way_misprinted<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    // A count that some route could have is a search gone wrong, unless one comes wherever there is no way.
    let is_everywhere = lab.evidence().filter(|run| run.is_lost()).all(|run| lab.is_alike(run));
    require(
        !lab.failures().all(is_true_length) && (is_everywhere || !lab.failures().any(is_plausible)),
    )?;
    Pattern::new(Condition::NoWin, Test::is_lost).test(lab)
}

/// The same fault in a program that has others too, so that it is not the whole story.
pub fn misprints_no_win_too<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let runs = lab.evidence().filter(|run| run.board().is_some() && run.is_lost());
    let misprints =
        runs.clone().filter(|run| !run.is_right && !is_plausible(run) && !is_true_length(run));
    let smallest = misprints.clone().min_by_key(|run| bulk(&run.test)).ok_or(Refuted)?;
    let lost = Share {
        some: misprints.filter(|run| run.output == smallest.output).count(),
        of: runs.count(),
    };
    require(lost.some >= LEAST_BOARDS / 2 && 2 * lost.some > lost.of)?;
    // A program that is wrong so on boards with a win too does not tell the two apart.
    let won = lab.evidence().filter(|run| !run.is_lost());
    require(2 * won.clone().filter(|run| run.output == smallest.output).count() < won.count())?;
    Claim::MisprintsNoWin { output: Quote::of(&smallest.output), lost }.held_on(smallest.clone())
}

/// Whether it printed counts that some route could have.
fn is_plausible<P: Problem>(run: &Run<P>) -> bool {
    let longest = run.test.problem().limit().map_or(LONGEST_ROUTE, |limit| limit as i64 + 1);
    run.lean() == Some(Lean::Invents)
        && run
            .numbers()
            .is_some_and(|numbers| numbers.iter().all(|&(_, printed)| printed <= longest))
}

pub fn is_true_length<P: Problem>(run: &Run<P>) -> bool {
    let first_word = run.output.split_ascii_whitespace().next();
    run.ending == Ending::Normal
        && run
            .board()
            .and_then(P::fewest)
            .is_some_and(|moves| first_word == Some(&moves.to_string()))
}

/// Whether all its wrong counts are off one way.
pub fn leans_one_way<P: Problem>(lab: &Lab<P>) -> Checked<P> {
    let lean = lab.failed.lean().ok_or(Refuted)?;
    let of = on_every_board(lab.evidence(), |run| run.is_right || run.lean() == Some(lean))?;
    Claim::Leans { lean, wrong: Share { some: lab.failures().count(), of } }.held()
}
