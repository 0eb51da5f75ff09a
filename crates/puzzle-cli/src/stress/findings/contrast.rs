//! Counts of the failures on one kind of test board, and on all the others. A count cannot be false.

use super::finding::{Count, Finding, test_boards};
use crate::generate::{Part, Problem, Test};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Lab, Proved};
use crate::term::say;

/// With fewer failures, any kind of board could have them all.
const LEAST_FAILURES: usize = 3;

/// A contrast is sharp if the program fails this many times as often inside as outside, and if the
/// boards inside have this many tenths of its failures.
const TIMES_AS_OFTEN: f64 = 10.0;
const TENTHS_INSIDE: usize = 9;

type Predicate<J> = Box<dyn Fn(&Test<J>) -> bool>;

/// A kind of board, and what to say about a program that fails there.
pub struct Kind<J: Problem> {
    pub name: &'static str,
    /// The words after "boards where".
    pub clause: String,
    /// Where to look. It is no cure, because no cause has been tested.
    pub hint: Option<(Part, String)>,
    pub holds: Predicate<J>,
}

impl<J: Problem> Kind<J> {
    /// The tests that have such a board.
    pub fn new(
        name: &'static str,
        clause: String,
        is_one: impl Fn(&J::Board) -> bool + 'static,
    ) -> Self {
        let holds = Box::new(move |test: &Test<J>| test.boards().iter().any(&is_one));
        Self { name, clause, hint: None, holds }
    }

    pub fn hinting(self, part: Part, hint: String) -> Self {
        Self { hint: Some((part, hint)), ..self }
    }
}

pub struct Contrast<J: Problem> {
    pub kind: Kind<J>,
    pub inside: Count,
    pub outside: Count,
    /// Whether every failure is a wrong answer.
    pub is_only_wrong: bool,
}

/// The sharpest contrast that is sharp, among the kinds of the board that is shown. Of equal ones it takes the first.
pub fn sharpest<J: Problem>(lab: &Lab<J>, kinds: Vec<Kind<J>>) -> Option<Contrast<J>> {
    let runs = Vec::from_iter(lab.on_test_boards());
    let shown = kinds.into_iter().filter(|kind| (kind.holds)(&lab.failed.test));
    let sharp = shown.map(|kind| Contrast::over(&runs, kind)).filter(Contrast::is_sharp);
    sharp.min_by(|one, other| other.sharpness().total_cmp(&one.sharpness()))
}

impl<J: Problem> Contrast<J> {
    fn over(runs: &[&JudgedRun<J>], kind: Kind<J>) -> Self {
        let (mut inside, mut outside) = (Count::default(), Count::default());
        for run in runs {
            let count = if (kind.holds)(&run.test) { &mut inside } else { &mut outside };
            count.of += 1;
            count.boards += usize::from(run.failed());
        }
        let is_only_wrong =
            runs.iter().all(|run| run.passed() || run.verdict == Verdict::WrongAnswer);
        Self { kind, inside, outside, is_only_wrong }
    }

    /// How many times as often it fails inside. The next board outside might have failed, so that is counted too.
    fn sharpness(&self) -> f64 {
        let Self { inside, outside, .. } = self;
        (inside.boards * (outside.of + 1)) as f64 / (inside.of * (outside.boards + 1)) as f64
    }

    fn is_sharp(&self) -> bool {
        let (here, elsewhere) = (self.inside.boards, self.outside.boards);
        here >= LEAST_FAILURES
            && 10 * here >= TENTHS_INSIDE * (here + elsewhere)
            && self.sharpness() >= TIMES_AS_OFTEN
    }

    pub fn proved(self) -> Proved<J> {
        Proved { explains_every_failure: self.outside.boards == 0, ..self.finding().into() }
    }

    pub fn finding(self) -> Finding {
        let Self { kind: Kind { name, clause, hint, .. }, inside, outside, is_only_wrong } = self;
        let (part, hint) = hint.unzip();
        let hint = hint.unwrap_or_else(
            || say!("Follow this board through your code."; "이 입력으로 코드를 따라가 보세요."),
        );
        let fails = if is_only_wrong { "is wrong" } else { "fails" };
        let boards = test_boards(inside.of + outside.of);
        let ([here, elsewhere], [of, others]) =
            ([inside.boards, outside.boards], [inside.of, outside.of]);
        let text = say!(
            "Your program {fails} on {here} of the {of} {boards} where {clause}, and on {elsewhere} of the other {others}. {hint}";
            "{boards} 가운데 {clause} 때는 {of}개 중 {here}개를, 그 밖에는 {others}개 중 {elsewhere}개를 틀립니다. {hint}");
        Finding { part, ..Finding::new(name, text).with_the_cause_open(true) }
    }
}
