//! One run of the program under study. `Conduct` and `Observation` are how a caller hands one in.

use crate::boards::{Problem, Test};

/// The program under study.
pub trait Subject<P: Problem> {
    /// What it does on each test, in order. Fewer results mean that the time is up. A test may be
    /// for another judge of the same puzzle, and is then to be written in that judge's format.
    fn run(&mut self, tests: &[Test<P>]) -> Vec<Conduct>;

    /// Roughly how many more runs there is time for.
    fn runs_left(&self) -> usize {
        usize::MAX
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With exit code 0.
    Normal,
    /// With another, or by a signal.
    Crash,
    /// It was stopped for its time, its memory or its output.
    Runaway,
}

/// What a program did in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conduct {
    /// Its answer.
    pub output: String,
    /// How it ended.
    pub ending: Ending,
}

/// A test, and what the program did on it.
#[derive(Clone, Debug)]
pub struct Observation<P: Problem> {
    /// The input.
    pub test: Test<P>,
    /// The result.
    pub conduct: Conduct,
}

/// Boards made from one failure are much alike, so only independent ones can show a rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Independent,
    Derived,
}

/// A way to fail. What explains one is seldom true of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    WrongAnswer,
    Crash,
    Runaway,
}

/// Which way a wrong count is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    /// Too high, or no way where there is one.
    Misses,
    /// Too low, or a way where there is none.
    Invents,
}

#[derive(Clone)]
pub struct Run<P: Problem> {
    pub test: Test<P>,
    pub output: String,
    pub ending: Ending,
    pub is_right: bool,
    pub origin: Origin,
}

impl<P: Problem> Run<P> {
    pub fn new(
        Observation { test, conduct: Conduct { output, ending } }: Observation<P>,
        origin: Origin,
    ) -> Self {
        Self {
            is_right: ending == Ending::Normal && test.accepts(&output),
            test,
            output,
            ending,
            origin,
        }
    }

    /// How it failed, if it did.
    pub fn symptom(&self) -> Option<Symptom> {
        match self.ending {
            Ending::Normal => (!self.is_right).then_some(Symptom::WrongAnswer),
            Ending::Crash => Some(Symptom::Crash),
            Ending::Runaway => Some(Symptom::Runaway),
        }
    }

    pub fn observation(self) -> Observation<P> {
        Observation {
            test: self.test,
            conduct: Conduct { output: self.output, ending: self.ending },
        }
    }

    /// Whether some board of it has no win.
    pub fn is_lost(&self) -> bool {
        self.test.is_lost()
    }

    /// Whether all that it printed is the judge's word for no win.
    pub fn says_no_win(&self) -> bool {
        self.output.trim_ascii() == if self.test.problem().wants_count() { "-1" } else { "0" }
    }

    /// The board, unless there are several.
    pub fn board(&self) -> Option<&P::Board> {
        self.test.boards().first().filter(|_| self.test.boards().len() == 1)
    }

    /// For each board, the number expected and the number printed; `None` if it printed anything else.
    pub fn numbers(&self) -> Option<Vec<(i64, i64)>> {
        let cases = self.test.boards().len();
        let [expected, printed] = [self.test.expected(), &self.output].map(|text| {
            let mut words = text.split_ascii_whitespace();
            let numbers: Vec<i64> =
                words.by_ref().take(cases).map_while(|word| word.parse().ok()).collect();
            (numbers.len() == cases
                && (words.next().is_none() || self.test.problem().wants_route()))
            .then_some(numbers)
        });
        Some(expected?.into_iter().zip(printed?).collect())
            .filter(|_| self.ending == Ending::Normal)
    }

    /// Which way all its wrong counts are off, if it printed counts.
    pub fn lean(&self) -> Option<Lean> {
        let cost = |number| match (number, self.test.problem().wants_count()) {
            (-1, true) | (0, false) => Some(i64::MAX),
            (1.., true) | (1, false) => Some(number),
            _ => None,
        };
        let lean = |(expected, printed)| {
            Some(if cost(printed)? > cost(expected)? { Lean::Misses } else { Lean::Invents })
        };
        let mut leans =
            self.numbers()?.into_iter().filter(|(expected, printed)| expected != printed).map(lean);
        let first = leans.next()?;
        first.filter(|_| leans.all(|lean| lean == first))
    }
}
