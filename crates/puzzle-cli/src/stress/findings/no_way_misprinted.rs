//! A program that hangs, crashes or prints nonsense when there is no win.

use super::finding::{Count, Finding, how_much_it_explains, quote, quoted};
use crate::generate::{Part, Problem, Test, bulk};
use crate::stress::judged::{JudgedRun, Miscount, Verdict};
use crate::stress::lab::{Check, Checked, Lab, Origin, Proved, Role, Unproved, WRONG, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const STOPS_WITH_NO_WIN: Self =
        Self(&[Verdict::TimeLimit, Verdict::RuntimeError], Role::Whole, fails_with_no_win);
    pub const NO_WIN_HERE: Self = Self(WRONG, Role::Clue, fails_with_no_win_here);
    pub const NO_WIN_ELSEWHERE: Self = Self(WRONG, Role::Clue, fails_with_no_win);
}

/// A program that hangs is tried on so many boards with a win, and so many without one.
const WON_BOARDS: usize = 24;
const LOST_BOARDS: usize = 4;

/// So many unrelated failures do not all fall on boards with no win by chance.
const BEYOND_CHANCE: usize = 5;

/// No judge's board takes more moves than this.
const LONGEST_ROUTE: i64 = 400;

/// The same, but only if it is what happens on the board that is shown.
fn fails_with_no_win_here<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    let proved = fails_with_no_win(lab)?;
    require(proved.example.as_ref().is_some_and(|example| example.test == lab.failed.test))?;
    Ok(proved)
}

fn fails_with_no_win<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    // There has been no survey of a program that hangs, because each run costs a wait.
    if lab.failed.was_stopped() {
        require(lab.failures().all(JudgedRun::is_lost))?;
        let (lost, won): (Vec<_>, Vec<_>) =
            lab.test_boards.tests.iter().cloned().partition(Test::is_lost);
        lab.observe_until(&won[..WON_BOARDS], Origin::Independent, JudgedRun::was_stopped)?;
        lab.observe(&lost[..LOST_BOARDS.min(lost.len())], Origin::Independent)?;
    }
    let (lost, won): (Vec<_>, Vec<_>) = lab.evidence().partition(|run| run.is_lost());
    // A count that some route could have comes from a faulty search, unless it comes on all these boards,
    // or is the same on most of them.
    let is_everywhere =
        lost.iter().all(|run| lab.is_alike(run)) && won.iter().all(|run| run.passed());
    let is_a_habit = |run: &JudgedRun<J>| {
        let same = lost.iter().filter(|other| other.answer == run.answer).count();
        lab.problem.wants_count() && 2 * same > lost.len()
    };
    let is_misprint = |run: &&JudgedRun<J>| {
        run.is_lost()
            && lab.is_alike(run)
            && !run.is_true_length()
            && (is_everywhere || !is_plausible(run) || is_a_habit(run))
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
    let is_same = |run: &&&JudgedRun<J>| lab.is_alike(run) && run.answer == example.answer;
    require(2 * won.iter().filter(is_same).count() < won.len())?;
    let alike = misprints.iter().filter(|run| symptom != Verdict::WrongAnswer || is_same(run));
    let count = Count { boards: alike.count(), of: lost.len() };
    let finding = finding(symptom, &quote(&example.answer), count, is_all)
        .with_the_cause_open(example.verdict.is_runaway());
    Ok(Proved { finding, example: Some(example.clone()), explains_every_failure: is_all })
}

/// Whether it printed counts that some route could have.
fn is_plausible<J: Problem>(run: &JudgedRun<J>) -> bool {
    let longest = run.test.problem().limit().map_or(LONGEST_ROUTE, |limit| limit as i64 + 1);
    run.miscount() == Some(Miscount::TooLow)
        && run
            .numbers()
            .is_some_and(|numbers| numbers.iter().all(|&(_, printed)| printed <= longest))
}

pub fn finding(symptom: Verdict, output: &str, count: Count, is_all: bool) -> Finding {
    let Count { boards, of } = count;
    let boards = say!("{boards} of the {of} boards with no win that we tried"; "실행해 본 답이 없는 입력 {of}개 중 {boards}개");
    let advice = match symptom {
        Verdict::WrongAnswer => say!(
            "Your program prints {} on {boards}. Check what it prints at each place where the search can end.", quoted(output);
            "{boards}에서 같은 오답({})을 냅니다. 탐색이 실패로 끝나는 모든 곳에서 문제가 정한 값을 출력하는지 확인하세요.", quoted(output)),
        Verdict::RuntimeError => say!(
            "Your program crashes on {boards}. Check that the search ends when no position is left.";
            "{boards}에서 런타임 에러가 납니다. 남은 상태가 없으면 탐색이 끝나는지 확인하세요."),
        _ => say!(
            "We had to stop your program on {boards}. Check that the search ends when no new position is left.";
            "{boards}에서 실행을 중단해야 했습니다. 새로운 상태가 남지 않으면 탐색이 끝나는지 확인하세요."),
    };
    let part = if symptom == Verdict::WrongAnswer { Part::Printing } else { Part::Queue };
    let text = format!("{advice} {}", how_much_it_explains(is_all));
    Finding::new("no-way-misprinted", text).about(part)
}
