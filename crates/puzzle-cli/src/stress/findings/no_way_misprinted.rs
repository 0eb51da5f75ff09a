//! A program that hangs, crashes or prints nonsense when there is no win.

use super::finding::{Finding, quote};
use crate::generate::{Problem, Test, bulk};
use crate::stress::judged::{JudgedRun, Miscount};
use crate::stress::lab::{Checked, Lab, Origin, Proved, Unproved, require};
use crate::stress::verdict::Verdict;

/// A program that hangs is tried on so many boards with a win, and so many without one.
const WON_BOARDS: usize = 24;
const LOST_BOARDS: usize = 4;

/// So many unrelated failures do not all fall on boards with no win by chance.
const BEYOND_CHANCE: usize = 5;

/// No judge's board takes more moves than this.
const LONGEST_ROUTE: i64 = 400;

/// The same, but only if it is what happens on the board that is shown.
pub fn fails_with_no_win_here<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let proved = fails_with_no_win(lab)?;
    require(proved.example.as_ref().is_some_and(|example| example.test == lab.failed.test))?;
    Ok(proved)
}

pub fn fails_with_no_win<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    // There has been no survey of a program that hangs, because each run costs a wait.
    if lab.failed.was_stopped() {
        require(lab.failures().all(JudgedRun::is_lost))?;
        let (lost, won): (Vec<_>, Vec<_>) =
            lab.test_boards.tests.iter().cloned().partition(Test::is_lost);
        lab.observe_until(&won[..WON_BOARDS], Origin::Independent, JudgedRun::was_stopped)?;
        lab.observe(&lost[..LOST_BOARDS.min(lost.len())], Origin::Independent)?;
    }
    let (lost, won): (Vec<_>, Vec<_>) = lab.evidence().partition(|run| run.is_lost());
    // A count that some route could have comes from a faulty search, unless it comes on all these boards.
    let is_everywhere =
        lost.iter().all(|run| lab.is_alike(run)) && won.iter().all(|run| run.passed());
    let is_misprint = |run: &&JudgedRun<P>| {
        run.is_lost()
            && lab.is_alike(run)
            && !run.is_true_length()
            && (is_everywhere || !is_plausible(run))
    };
    let misprints: Vec<_> = lost.iter().copied().filter(is_misprint).collect();
    let smallest = misprints.iter().copied().min_by_key(|run| bulk(&run.test));
    let example = Some(&lab.failed).filter(is_misprint).or(smallest).ok_or(Unproved::Refuted)?;

    let (symptom, is_all) = (example.symptom(), lab.failures().all(|run| is_misprint(&run)));
    let is_usual = misprints.len() > 1 && 2 * misprints.len() > lost.len();
    let is_common = misprints.iter().filter(|run| lab.is_independent(run)).count() >= BEYOND_CHANCE;
    require(match symptom {
        Verdict::WrongAnswer => is_usual || is_all && is_common || example.is_silent(),
        _ => is_all && (is_usual || is_common),
    })?;
    // A program that mostly prints the same on boards with a win does not tell the two kinds apart.
    let is_same = |run: &&&JudgedRun<P>| lab.is_alike(run) && run.answer == example.answer;
    require(2 * won.iter().filter(is_same).count() < won.len())?;
    let finding = Finding::NoWin { symptom, output: quote(&example.answer), is_all };
    Ok(Proved { finding, example: Some(example.clone()) })
}

/// Whether it printed counts that some route could have.
fn is_plausible<P: Problem>(run: &JudgedRun<P>) -> bool {
    let longest = run.test.problem().limit().map_or(LONGEST_ROUTE, |limit| limit as i64 + 1);
    run.miscount() == Some(Miscount::TooLow)
        && run
            .numbers()
            .is_some_and(|numbers| numbers.iter().all(|&(_, printed)| printed <= longest))
}
