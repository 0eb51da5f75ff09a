//! Claims of the form "it fails only on such boards", and the one test that all of them face.

use super::finding::Finding;
use crate::generate::{Part, Problem, Test, aimed};
use crate::stress::judged::JudgedRun;
use crate::stress::lab::{Check, Checked, ENDED, Lab, Origin, Role, Unproved, require};
use crate::term::say;

impl<J: Problem> Check<J> {
    pub const SEVERAL_CASES: Self = Self(ENDED, Role::Whole, fails_with_several_cases);
}

/// What the boards that a program fails on have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    // The fewest moves are in this range. If `is_a_limit`, the program acts as if it gave up there.
    Length { least: usize, last: Option<usize>, is_a_limit: bool },
    SeveralCases,
    NotSquare,
    MoreRows,
    MoreColumns,
    OddSide,
    EvenSide,
    UnequalCounts,
    AtLeast(usize, Measure),
    MarblesMeet,
    BothFall,
    BlueFalls,
}

impl Condition {
    /// Whether it is something that happens in play, and not a size or a shape.
    pub fn is_an_event(self) -> bool {
        matches!(self, Self::MarblesMeet | Self::BothFall | Self::BlueFalls)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rows,
    Columns,
    Side,
    Jumps,
    Ladders,
    Snakes,
}

/// Fewer independent failures than this show no pattern.
const LEAST_FAILURES: usize = 4;

/// How unlikely it must be that failures which strike at random would all fall inside.
const CHANCE: f64 = 0.001;

/// The fresh boards to make inside a pattern, and outside it.
const INSIDE: usize = 16;
const REFUTERS: usize = 48;
const LEAST_REFUTERS: usize = 12;

/// The most patterns of one kind to spend runs on, and the tries at a board for each known mistake.
const ATTEMPTS: usize = 3;

/// A fault that is in a board's shape shows on at least one of so many such boards.
const SHAPES_ONE_IN: usize = 5;

type Predicate<'a, J> = Box<dyn Fn(&Test<J>) -> bool + 'a>;

pub struct Pattern<'a, J: Problem> {
    condition: Condition,
    holds: Predicate<'a, J>,
}

impl<'a, J: Problem + 'a> Pattern<'a, J> {
    pub fn new(condition: Condition, holds: impl Fn(&Test<J>) -> bool + 'a) -> Self {
        Self { condition, holds: Box::new(holds) }
    }

    /// The tests that have such a board.
    pub fn of_boards(condition: Condition, holds: impl Fn(&J::Board) -> bool + 'a) -> Self {
        Self::new(condition, move |test| test.boards().iter().any(&holds))
    }

    /// The tests that are at least as large as the smallest failure. Any fault needs some room to
    /// show, so a size below `least` means nothing.
    pub fn at_least(
        lab: &Lab<J>,
        measure: Measure,
        least: usize,
        size: fn(&J::Board) -> usize,
    ) -> Option<Self> {
        let largest = |run: &JudgedRun<J>| run.test.boards().iter().map(size).max();
        let smallest = lab.failures().filter_map(largest).min().filter(|&size| size >= least)?;
        Some(Self::of_boards(Condition::AtLeast(smallest, measure), move |board| {
            size(board) >= smallest
        }))
    }

    fn covers(&self, lab: &Lab<J>) -> bool {
        lab.failures().all(|run| (self.holds)(&run.test))
    }

    /// The claim, if fresh boards fail to refute it.
    pub fn test(&self, lab: &mut Lab<J>) -> Checked<J> {
        require(self.covers(lab))?;
        if !self.is_beyond_chance(lab) {
            let untried = lab
                .test_boards
                .tests
                .iter()
                .filter(|test| (self.holds)(test) && lab.run_on(test).is_none());
            let mut inside: Vec<_> = untried.take(INSIDE).cloned().collect();
            inside.extend(lab.fresh(INSIDE - inside.len(), &self.holds));
            lab.observe(&inside, Origin::Independent)?;
        }
        require(self.is_beyond_chance(lab) && self.covers(lab))?;
        let (refuters, symptom) = (self.refuters(lab), lab.failed.symptom());
        let passed =
            lab.observe_until(&refuters, Origin::Derived, |run| run.symptom() == symptom)?;
        require(passed.len() >= LEAST_REFUTERS)?;
        Ok(finding(self.condition).into())
    }

    fn is_beyond_chance(&self, lab: &Lab<J>) -> bool {
        let independent = lab.evidence().filter(|run| lab.is_independent(run));
        let inside = independent.clone().filter(|run| (self.holds)(&run.test)).count();
        let wrong = independent.clone().filter(|run| lab.is_alike(run)).count();
        let chance = (inside as f64 / independent.count() as f64).powi(wrong as i32);
        let is_shape = !self.condition.is_an_event()
            && !matches!(self.condition, Condition::Length { .. } | Condition::SeveralCases);
        wrong >= LEAST_FAILURES
            && chance <= CHANCE
            && (!is_shape || wrong * SHAPES_ONE_IN >= inside)
    }

    /// Boards outside the pattern that are as likely to fail as can be managed.
    fn refuters(&self, lab: &mut Lab<J>) -> Vec<Test<J>> {
        let is_outside = |test: &Test<J>| !(self.holds)(test);
        let mut failing = lab.failing_boards(REFUTERS / 2);
        failing
            .extend(lab.failures().flat_map(|run| run.test.boards()).take(REFUTERS / 2).cloned());

        // The same game in another shape, or with a piece cut out.
        let reshaped = failing.iter().flat_map(|board| {
            [vec![board.clone()], lab.problem.reshaped(board), lab.problem.smaller(board)].concat()
        });
        let mut all: Vec<_> =
            Test::of_each(lab.problem, reshaped).into_iter().filter(is_outside).collect();
        lab.rng.shuffle(&mut all);
        all.truncate(REFUTERS / 2);

        // Boards a few edits away that are just as hard.
        for board in failing.iter().cycle().take(REFUTERS / 2) {
            let moves = J::fewest(board);
            let is_as_hard = |test: &Test<J>| {
                is_outside(test)
                    && J::fewest(&test.boards()[0]).is_none_or(|now| Some(now + 1) >= moves)
            };
            all.extend(lab.edited(board.clone(), 100, is_as_hard));
        }

        // A second fault would refute it too, and so would another cause of the same failures.
        for mistake in lab.problem.known_mistakes() {
            let is_like = mistake.models.iter().any(|&model| lab.failed.test.exposes(model));
            let exposing = |attempt| {
                let model = lab.rng.pick(&mistake.models);
                aimed(lab.problem, model, attempt, &mut lab.rng, is_outside)
            };
            all.extend((0..ATTEMPTS).filter_map(exposing).take(if is_like { ATTEMPTS } else { 1 }));
        }
        lab.rng.shuffle(&mut all);
        all.extend(lab.fresh((REFUTERS / 2).saturating_sub(all.len()), is_outside));
        all
    }
}

/// The narrowest pattern that holds up.
pub fn narrowest<J: Problem>(lab: &mut Lab<J>, mut patterns: Vec<Pattern<J>>) -> Checked<J> {
    patterns.retain(|pattern| pattern.covers(lab));
    patterns.sort_by_cached_key(|pattern| {
        lab.evidence().filter(|run| (pattern.holds)(&run.test)).count()
    });
    let mut attempts = 0;
    for pattern in patterns {
        // What refuted one has often refuted the next, at no cost.
        attempts += usize::from(pattern.covers(lab));
        require(attempts <= ATTEMPTS)?;
        match pattern.test(lab) {
            Err(Unproved::Refuted) => {}
            checked => return checked,
        }
    }
    Err(Unproved::Refuted)
}

pub fn fails_with_several_cases<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    Pattern::new(Condition::SeveralCases, |test| test.boards().len() > 1).test(lab)
}

pub fn finding(condition: Condition) -> Finding {
    use Condition::*;
    let (name, part) = match condition {
        Length { is_a_limit, .. } => ("fails-past-length", is_a_limit.then_some(Part::Limit)),
        MarblesMeet => ("fails-when", Some(Part::Collisions)),
        BothFall | BlueFalls => ("fails-when", Some(Part::Hole)),
        OddSide | EvenSide => ("fails-on-shape", None),
        _ => ("fails-on-shape", Some(Part::Reading)),
    };
    Finding { part, ..Finding::new(name, only(condition)).with_the_cause_open(part.is_none()) }
}

fn only(condition: Condition) -> String {
    let swapped = || {
        say!(
        "Look for a place where rows and columns, or N and M, are mixed up.";
        "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요.")
    };
    // The evidence does not show which part is at fault.
    let follow =
        || say!("Follow this board through your code."; "이 입력으로 코드를 따라가 보세요.");
    let (boards, advice) = match condition {
        Condition::Length { least, last, is_a_limit: false } => (lengths(least, last), follow()),
        Condition::Length { least, last, is_a_limit: true } => (
            lengths(least, last),
            say!(
            "Find the count at which its search gives up, and compare that with the problem's limit, if there is one.";
            "탐색을 포기하는 기준값을 찾아, 문제에 그런 제한이 있는지와 그 값을 확인하세요."),
        ),
        Condition::SeveralCases => (
            say!("the input has several cases"; "테스트 케이스가 여러 개일"),
            say!(
            "Check that it reads every case, starts each one afresh, and prints a line for each.";
            "케이스를 모두 읽고, 매번 초기화하고, 한 줄씩 출력하는지 확인하세요."),
        ),
        Condition::NotSquare => {
            (say!("the grid is not square"; "보드가 정사각형이 아닐"), swapped())
        }
        Condition::MoreRows => {
            (say!("the grid has more rows than columns"; "보드의 세로가 더 길"), swapped())
        }
        Condition::MoreColumns => {
            (say!("the grid has more columns than rows"; "보드의 가로가 더 길"), swapped())
        }
        Condition::OddSide => (say!("n is odd"; "n이 홀수일"), follow()),
        Condition::EvenSide => (say!("n is even"; "n이 짝수일"), follow()),
        Condition::UnequalCounts => (
            say!("N and M differ"; "N과 M이 다를"),
            say!(
            "Check that it reads N ladders and then M snakes."; "사다리를 N개, 뱀을 M개 읽는지 확인하세요."),
        ),
        Condition::AtLeast(size, measure) => (
            at_least(size, measure),
            say!(
            "Check that its arrays, and the loops over them, are large enough for the largest input.";
            "배열의 크기와 반복문의 범위가 가장 큰 입력에도 충분한지 확인하세요."),
        ),
        Condition::MarblesMeet => (
            say!("the marbles can meet"; "두 구슬이 만날 수 있을"),
            say!(
            "Follow such a tilt through your code. The marble behind must stop right next to the other.";
            "그런 기울이기로 코드를 따라가 보세요. 뒤의 구슬은 앞 구슬 바로 옆에 멈춰야 합니다."),
        ),
        Condition::BothFall => (
            say!("both marbles can fall in one tilt"; "한 번에 두 구슬이 다 빠질 수 있을"),
            say!(
            "Check that such a tilt loses, whichever marble falls first.";
            "어느 구슬이 먼저 빠지든 실패로 처리하는지 확인하세요."),
        ),
        Condition::BlueFalls => (
            say!("blue can fall"; "파란 구슬이 빠질 수 있을"),
            say!(
            "Check that it skips just that tilt, and goes on with the search.";
            "그 방향만 건너뛰고 탐색을 이어 가는지 확인하세요."),
        ),
    };
    say!("Your program fails only when {boards}. {advice}"; "{boards} 때만 틀립니다. {advice}")
}

fn lengths(least: usize, last: Option<usize>) -> String {
    match last {
        None => say!("the fewest moves are {least} or more"; "최소 횟수가 {least} 이상일"),
        Some(last) if last == least => {
            say!("the fewest moves are exactly {least}"; "최소 횟수가 정확히 {least}일")
        }
        Some(last) => {
            say!("the fewest moves are {least} to {last}"; "최소 횟수가 {least} 이상 {last} 이하일")
        }
    }
}

fn at_least(size: usize, measure: Measure) -> String {
    match measure {
        Measure::Rows => say!("the grid has {size} rows or more"; "세로가 {size}칸 이상일"),
        Measure::Columns => say!("the grid has {size} columns or more"; "가로가 {size}칸 이상일"),
        Measure::Side => say!("the board has a side of {size} or more"; "한 변이 {size}칸 이상일"),
        Measure::Jumps => {
            say!("the board has {size} jumps or more"; "사다리와 뱀이 합쳐서 {size}개 이상일")
        }
        Measure::Ladders => {
            say!("the board has {size} ladders or more"; "사다리가 {size}개 이상일")
        }
        Measure::Snakes => say!("the board has {size} snakes or more"; "뱀이 {size}개 이상일"),
    }
}
