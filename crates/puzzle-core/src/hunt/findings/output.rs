//! Findings that lie in what a program prints, whatever the board.

use rustc_hash::FxHashSet;

use super::pattern::Pattern;
use super::{Ending, FIRST_WRONG_STEP, Finding, Lab, Lean, Seen, quoted};
use crate::hunt::{Mix, Problem, Test};

/// A claim about every board needs at least this many.
const LEAST_BOARDS: usize = 12;

/// How many boards of another judge it must pass.
const OTHER_JUDGES_BOARDS: usize = 80;

/// No judge's board takes more moves than this.
const LONGEST_ROUTE: i64 = 400;

const NO_WAY_ADVICE: &str = "Look at every way for the search to end with no win: each must give the judge's answer for that, once.";

fn on_every_board<P: Problem>(lab: &Lab<P>, holds: impl Fn(&Seen<P>) -> bool) -> Option<usize> {
    let answers: FxHashSet<_> = lab.seen.iter().map(|seen| seen.test.expected()).collect();
    (lab.seen.len() >= LEAST_BOARDS && answers.len() > 1 && lab.seen.iter().all(holds))
        .then_some(lab.seen.len())
}

pub fn no_output<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let boards = on_every_board(lab, |seen| seen.output.trim_ascii().is_empty())?;
    let all_end = |ending| lab.seen.iter().all(|seen| seen.ending == ending);
    let advice = match lab.failed.ending {
        Ending::Crash if all_end(Ending::Crash) => {
            "It always crashes first, so the fault is in code that every run reaches, such as reading the input. Its stderr may name the line."
        }
        Ending::Runaway if all_end(Ending::Runaway) => {
            "It was always still running when it was stopped, even on the smallest. Look for a loop that never ends, or a search that tries every route."
        }
        _ => {
            "Check that the search is called, that its test for the goal can ever be true, and that the answer is printed and flushed."
        }
    };
    Some(Finding::new(
        "no-output",
        format!("It prints nothing on any of {boards} boards. {advice}"),
    ))
}

pub fn constant_output<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let output = lab.failed.output.trim_ascii();
    let boards = on_every_board(lab, |seen| {
        seen.output.trim_ascii() == output && seen.ending == Ending::Normal
    })?;
    let text = format!(
        "It prints {} on all {boards} boards tried, even the simplest. {}",
        quoted(output),
        P::NEVER_WINS
    );
    Some(Finding::new("constant-output", text))
}

pub fn crashes_after_answer<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let holds = |seen: &&Seen<P>| seen.ending == Ending::Crash && seen.test.accepts(&seen.output);
    let crashes = lab.seen.iter().filter(|seen| seen.ending == Ending::Crash);
    let (after, all) = (crashes.clone().filter(holds).count(), crashes.count());
    let text = format!(
        "It prints the right answer and then fails, in {after} of its {all} crashes. Look at what runs after the print: a search that goes on, a function with no `return`, or an exit code other than 0."
    );
    (holds(&&lab.failed) && 2 * after > all).then(|| Finding::new("crashes-after-answer", text))
}

pub fn other_judge<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let own = lab.problem;
    // Read in another format, a board gives the right answer only by luck.
    if !P::SHARES_FORMAT && 2 * lab.failures().count() < lab.seen.len() {
        return None;
    }
    let other = P::all().iter().copied().filter(|&other| other != own).find(|&other| {
        // The user's board may be one that the other judge allows too, and is the likeliest to refute.
        let mut same = Test::new(other, lab.failed.test.boards().into()).into_iter();
        let mut tests = Mix::new(other, 1).take(OTHER_JUDGES_BOARDS);
        let mut passes = |batch: Vec<_>| {
            lab.run_aside(&batch).is_some_and(|seen| seen.iter().all(|seen| seen.is_right))
        };
        passes(same.by_ref().collect())
            && std::iter::repeat_with(|| tests.by_ref().take(10).collect::<Vec<_>>())
                .take_while(|batch| !batch.is_empty())
                .all(passes)
    })?;
    let text = format!(
        "It is right on all {OTHER_JUDGES_BOARDS} boards tried of --judge {}, where {}. Here {}.",
        other.name(),
        other.task(),
        own.task()
    );
    Some(Finding::new("other-judge", text))
}

pub fn off_by_one<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let mut counts = Vec::new();
    for seen in lab.seen.iter().filter(|_| lab.problem.wants_count()) {
        let boards = seen.test.boards().iter().zip(seen.numbers()?);
        counts.extend(boards.map(|(board, (expected, printed))| {
            (P::fewest(board).map(|moves| moves as i64), expected, printed)
        }));
    }
    let offset = counts.iter().find_map(|&(_, expected, printed)| {
        (expected > 0 && printed != -1).then(|| printed.saturating_sub(expected))
    })?;
    let is_off = |&(fewest, _, printed): &(Option<i64>, i64, i64)| {
        fewest.is_some_and(|fewest| printed.saturating_sub(fewest) == offset)
    };
    // Counting wrongly moves the limit too.
    let at_limit = |fewest: i64| {
        lab.problem.limit().is_some_and(|limit| fewest.saturating_add(offset) > limit as i64)
    };
    let fits = |case @ &(fewest, expected, printed): &(Option<i64>, i64, i64)| match printed {
        -1 => expected == -1 || fewest.is_some_and(at_limit),
        _ => is_off(case) || expected == -1 && printed == offset.saturating_sub(1),
    };
    let off = counts.iter().filter(|case| is_off(case)).count();
    let text = format!(
        "All {off} counts that it printed are too {} by {}. Check what the count starts from, and whether the last {} is added once.",
        if offset > 0 { "high" } else { "low" },
        offset.unsigned_abs(),
        P::MOVE
    );
    (offset != 0 && off >= LEAST_BOARDS && counts.iter().all(fits))
        .then(|| Finding::new("off-by-one", text))
}

pub fn no_way_misprinted<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let problem = lab.problem;
    let is_lost = move |board: &P::Board| problem.moves_to_win(board).is_none();
    let lost = || lab.seen.iter().filter(|seen| seen.test.boards().iter().any(is_lost));
    // A count that some route could have is a search gone wrong, unless one comes wherever there is no way.
    let is_everywhere = lost().all(|seen| !seen.is_right);
    if lab.failures().all(is_true_length) || lab.failures().any(is_plausible) && !is_everywhere {
        return None;
    }
    let (does, advice) = match lab.failed.ending {
        Ending::Normal => (format!("prints {}", quoted(&lab.failed.output)), NO_WAY_ADVICE),
        Ending::Crash => (
            "crashes".into(),
            "Look at what happens when the queue runs empty, or the limit is reached.",
        ),
        Ending::Runaway => {
            ("runs on".into(), "Check that the search ends when nothing new is left in the queue.")
        }
    };
    let advice = format!("On this one it {does}. {advice}");
    Pattern::of_boards("no-way-misprinted", "boards with no win".into(), advice, is_lost).test(lab)
}

/// The same fault in a program that has others too, so that it is not the whole story.
pub fn misprints_no_way_too<P: Problem>(lab: &Lab<P>) -> Option<Finding<P::Board>> {
    let is_lost = |seen: &&Seen<P>| {
        seen.board().is_some_and(|board| lab.problem.moves_to_win(board).is_none())
    };
    let is_misprinted_alike = |seen: &&Seen<P>| {
        let is_alike = [seen.ending, lab.failed.ending] == [Ending::Normal; 2]
            && seen.output == lab.failed.output;
        is_alike && !seen.is_right && !is_plausible(seen) && !is_true_length(seen)
    };
    let lost = lab.seen.iter().filter(is_lost);
    let (all, alike) = (lost.clone().count(), lost.filter(is_misprinted_alike).count());
    let text = format!(
        "On {alike} of {all} boards with no win it prints {}, as here. {NO_WAY_ADVICE} Then run again, since more may be wrong.",
        quoted(&lab.failed.output)
    );
    (alike >= LEAST_BOARDS / 2 && 2 * alike > all).then(|| Finding::new(FIRST_WRONG_STEP, text))
}

/// Whether it printed counts that some route could have.
fn is_plausible<P: Problem>(seen: &Seen<P>) -> bool {
    let longest = seen.test.problem().limit().map_or(LONGEST_ROUTE, |limit| limit as i64 + 1);
    seen.lean() == Some(Lean::Invents)
        && seen
            .numbers()
            .is_some_and(|numbers| numbers.iter().all(|&(_, printed)| printed <= longest))
}

fn is_true_length<P: Problem>(seen: &Seen<P>) -> bool {
    let first_word = seen.output.split_ascii_whitespace().next();
    seen.board().and_then(P::fewest).is_some_and(|moves| first_word == Some(&moves.to_string()))
}

/// The last resort.
pub fn leans_one_way<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let lean = lab.failed.lean()?;
    let boards = on_every_board(lab, |seen| seen.is_right || seen.lean() == Some(lean))?;
    let evidence = format!("It is wrong on {} of {boards} boards", lab.failures().count());
    Some(match lean {
        Lean::Misses => Finding::new(
            "misses-routes",
            format!(
                "{evidence}, and never too low: it misses routes. Look for a legal move that is skipped, or a position marked as visited too soon."
            ),
        ),
        Lean::Invents => Finding::new(
            "invents-routes",
            format!(
                "{evidence}, and never too high: it takes routes that do not exist. Look for a move that the rules forbid, or one that ends in the wrong place."
            ),
        ),
    })
}
