//! How well a model predicts what a program printed.

use crate::generate::{Demand, Problem};
use crate::stress::judged::JudgedRun;

/// Code seldom matches a model to the last detail, so one right answer in this many is forgiven.
const FORGIVEN: usize = 8;

/// The runs on which the model and the program are not simply both right.
#[derive(Clone, Copy, Default)]
pub struct Agreement {
    /// Both give the same wrong answer.
    pub same: usize,
    /// Both are wrong, in different ways.
    pub different: usize,
    /// Only the model is wrong.
    pub model_only: usize,
    /// Only the program is wrong.
    pub program_only: usize,
    /// The model could print anything.
    pub unknown: usize,
}

impl Agreement {
    pub fn of<'r, J: Problem>(
        model: J::Model,
        runs: impl IntoIterator<Item = &'r JudgedRun<J>>,
    ) -> Self {
        let mut agreement = Self::default();
        for run in runs {
            *match run.test.predict(model) {
                None => &mut agreement.unknown,
                Some(predicted) => match (run.test.accepts(&predicted), run.passed()) {
                    (true, true) => continue,
                    (true, false) => &mut agreement.program_only,
                    (false, true) => &mut agreement.model_only,
                    (false, false) if has_same_counts(run, &predicted) => &mut agreement.same,
                    (false, false) => &mut agreement.different,
                },
            } += 1;
        }
        agreement
    }

    /// The program's wrong answers that the model does not predict.
    pub fn unexplained(self) -> usize {
        self.different + self.program_only
    }

    /// Whether the program fails on enough of the boards where the model does.
    pub fn meets(self, demand: Demand) -> bool {
        match demand {
            Demand::Some => true,
            Demand::NearlyAll => FORGIVEN * self.model_only <= self.same + self.different,
            Demand::All => self.model_only == 0,
        }
    }
}

/// Routes differ with the order of trying the moves, so only the counts are compared.
fn has_same_counts<J: Problem>(run: &JudgedRun<J>, predicted: &str) -> bool {
    let (problem, printed) = (run.test.problem(), &run.answer);
    // Where every board has a win, a program whose search fails prints whatever it has left.
    if !problem.may_take(None) && predicted.trim_ascii() == "-1" {
        return !printed.trim_ascii().parse().is_ok_and(|moves| problem.may_take(Some(moves)));
    }
    let words = if problem.wants_route() { 1 } else { usize::MAX };
    predicted.split_ascii_whitespace().take(words).eq(printed.split_ascii_whitespace().take(words))
}
