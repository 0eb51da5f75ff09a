//! What a judge says of a run.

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
