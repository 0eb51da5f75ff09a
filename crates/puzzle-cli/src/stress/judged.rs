//! One run on one test, with its verdict.

use super::reading::Reading;
use crate::generate::{Problem, Test};
use crate::runner::{End, Limit, Run};

#[derive(Clone)]
pub struct JudgedRun<J: Problem> {
    pub test: Test<J>,
    pub run: Run,
    /// What was judged: all of the run's answer, unless other output is being looked past.
    pub answer: String,
    pub verdict: Verdict,
}

impl<J: Problem> JudgedRun<J> {
    pub fn judge(test: Test<J>, mut run: Run, reading: Reading) -> Self {
        let mut answer = reading.pick(&test, &run.answer);
        let verdict = match run.end {
            End::Over(Limit::Output | Limit::Files) => Verdict::OutputLimit,
            End::Over(Limit::Memory(_)) => Verdict::MemoryLimit,
            End::Over(Limit::Cpu(_) | Limit::Wall(_)) | End::Abandoned => Verdict::TimeLimit,
            End::Crashed(_) | End::Over(Limit::Processes) => Verdict::RuntimeError,
            End::Finished if test.accepts(&answer) => Verdict::Accepted,
            End::Finished => Verdict::WrongAnswer,
        };
        if verdict == Verdict::Accepted {
            // Passed runs are many, and nothing that they print is ever shown.
            (run.answer, run.debug, run.stderr) = Default::default();
            answer = test.expected().into();
        }
        Self { test, run, answer: shortened(&answer), verdict }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it had to be stopped for its time, its memory or its output.
    pub fn was_stopped(&self) -> bool {
        matches!(self.run.end, End::Over(_) | End::Abandoned)
    }

    /// Whether it ended because it did something that is not allowed.
    pub fn ended_at_a_breach(&self) -> bool {
        matches!(self.run.end, End::Over(Limit::Files | Limit::Processes))
            || self.run.end != End::Finished && self.run.refusal.is_some()
    }

    /// Whether it was stopped after printing far more than any answer needs.
    pub fn is_slow_and_talkative(&self) -> bool {
        const MUCH_OUTPUT: usize = 10_000;
        self.was_stopped() && self.run.answer.len() > MUCH_OUTPUT
    }

    /// Its verdict, with all the limits counted as the time limit.
    pub fn symptom(&self) -> Verdict {
        if self.was_stopped() { Verdict::TimeLimit } else { self.verdict }
    }

    /// Drops all but the answer that was judged, so that hundreds of runs can be kept.
    pub fn without_output(mut self) -> Self {
        (self.run.answer, self.run.debug, self.run.stderr) = Default::default();
        self
    }

    pub fn was_given_up(&self) -> bool {
        self.run.end == End::Abandoned
    }

    /// Whether the program did the same both times.
    pub fn repeats(&self, other: &Self) -> bool {
        self.verdict.is_like(other.verdict)
            && (self.verdict != Verdict::WrongAnswer || self.answer == other.answer)
    }

    /// Whether some board of it has no win.
    pub fn is_lost(&self) -> bool {
        self.test.is_lost()
    }

    pub fn is_silent(&self) -> bool {
        self.answer.trim_ascii().is_empty()
    }

    /// Whether all that it printed is the judge's word for no win.
    pub fn says_no_win(&self) -> bool {
        self.answer.trim_ascii() == if self.test.problem().wants_count() { "-1" } else { "0" }
    }

    /// The board, unless there are several.
    pub fn board(&self) -> Option<&J::Board> {
        self.test.boards().first().filter(|_| self.test.boards().len() == 1)
    }

    /// For each board, the number expected and the number printed; `None` if it printed anything else.
    pub fn numbers(&self) -> Option<Vec<(i64, i64)>> {
        let cases = self.test.boards().len();
        let [expected, printed] = [self.test.expected(), &self.answer].map(|text| {
            let mut words = text.split_ascii_whitespace();
            let numbers: Vec<i64> =
                words.by_ref().take(cases).map_while(|word| word.parse().ok()).collect();
            (numbers.len() == cases
                && (words.next().is_none() || self.test.problem().wants_route()))
            .then_some(numbers)
        });
        let pairs = expected?.into_iter().zip(printed?);
        (self.run.end == End::Finished).then(|| pairs.collect())
    }

    /// Which way all its wrong counts are off, if it printed counts.
    pub fn miscount(&self) -> Option<Miscount> {
        let cost = |number| match (number, self.test.problem().wants_count()) {
            (-1, true) | (0, false) => Some(i64::MAX),
            (1.., true) | (1, false) => Some(number),
            _ => None,
        };
        let miscount = |(expected, printed)| {
            Some(if cost(printed)? > cost(expected)? {
                Miscount::TooHigh
            } else {
                Miscount::TooLow
            })
        };
        let mut miscounts = self
            .numbers()?
            .into_iter()
            .filter(|(expected, printed)| expected != printed)
            .map(miscount);
        let first = miscounts.next()?;
        if miscounts.all(|miscount| miscount == first) { first } else { None }
    }

    /// Whether it printed the length of the shortest route, even if that is over the judge's limit.
    pub fn is_true_length(&self) -> bool {
        let first_word = self.answer.split_ascii_whitespace().next();
        let fewest = self.board().and_then(J::fewest);
        self.run.end == End::Finished
            && fewest.is_some_and(|moves| first_word == Some(&moves.to_string()))
    }
}

/// Which way a wrong count is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miscount {
    /// It also stands for "no way" where there is one.
    TooHigh,
    /// It also stands for a count where there is no way.
    TooLow,
}

/// A long answer without its middle and its extra spaces. The lab keeps hundreds of answers.
fn shortened(answer: &str) -> String {
    const END: usize = 2000;
    if answer.len() <= 2 * END {
        return answer.into();
    }
    let lines: Vec<String> = answer
        .lines()
        .map(|line| line.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|line| !line.is_empty())
        .collect();
    let text = lines.join("\n");
    if text.len() <= 2 * END {
        return text;
    }
    format!(
        "{}\n{}",
        &text[..text.floor_char_boundary(END)],
        &text[text.ceil_char_boundary(text.len() - END)..]
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RTE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Which of these two limits a runaway search meets first is a matter of chance.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn is_like(self, other: Self) -> bool {
        self == other || self.is_runaway() && other.is_runaway()
    }
}
