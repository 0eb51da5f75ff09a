//! One run on one test, and its verdict.

use crate::boards::{Problem, Test};
use crate::diagnosis::{Conduct, Ending, Observation, Reading};
use crate::runner::{End, Limit, Run};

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
            End::Over(Limit::Output) => Verdict::OutputLimit,
            End::Over(Limit::Memory(_)) => Verdict::MemoryLimit,
            End::Over(Limit::Cpu(_) | Limit::Wall(_)) | End::Abandoned => Verdict::TimeLimit,
            End::Crashed(_) => Verdict::RuntimeError,
            End::Finished if test.accepts(&answer) => Verdict::Accepted,
            End::Finished => Verdict::WrongAnswer,
        };
        if verdict == Verdict::Accepted {
            // Passed runs are many, and nothing that they printed is ever shown.
            (run.answer, run.debug, run.stderr) = Default::default();
            answer = test.expected().into();
        }
        Self { test, run, answer: shortened(&answer), verdict }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub fn conduct(&self) -> Conduct {
        let ending = match self.run.end {
            End::Finished => Ending::Normal,
            End::Crashed(_) => Ending::Crash,
            End::Over(_) | End::Abandoned => Ending::Runaway,
        };
        Conduct { output: self.answer.clone(), ending }
    }

    pub fn observation(&self) -> Observation<J> {
        Observation { test: self.test.clone(), conduct: self.conduct() }
    }

    /// Whether the program did the same both times.
    pub fn repeats(&self, other: &Self) -> bool {
        self.verdict.is_like(other.verdict)
            && (self.verdict != Verdict::WrongAnswer || self.answer == other.answer)
    }
}

/// A long answer less its middle and its runs of spaces. The findings keep hundreds.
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
