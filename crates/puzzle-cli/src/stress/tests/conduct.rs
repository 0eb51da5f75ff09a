//! What a fake program does in one run.

use std::time::Duration;

use crate::runner::limits::{Limit, Spent};
use crate::runner::run::{Crash, End, Run, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Normal,
    Crash,
    Runaway,
}

/// What a fake program does in one run.
#[derive(Clone, Debug)]
pub struct Conduct {
    pub output: String,
    pub ending: Ending,
}

/// What a quick run takes, which is about as long as a warm run in Python.
const A_RUN: Duration = Duration::from_millis(2);
pub const LIMIT: Duration = Duration::from_secs(5);

impl Conduct {
    /// It takes time, though only as a number, so that a check which makes too many runs uses up its budget.
    pub fn run(self, Watch { give_up, .. }: Watch) -> Run {
        let after = |time| Spent { wall: time, cpu: time, ..Spent::default() };
        let mut moments = (1..).map(|ticks| ticks * A_RUN).take_while(|&time| time < LIMIT);
        let (end, time) = match self.ending {
            Ending::Normal => (End::Finished, A_RUN),
            Ending::Crash => (End::Crashed(Crash::Code("1".into())), A_RUN),
            Ending::Runaway => match moments.find(|&time| give_up(after(time))) {
                Some(time) => (End::Abandoned, time),
                None => (End::Over(Limit::Cpu(LIMIT)), LIMIT),
            },
        };
        Run {
            end,
            spent: after(time),
            answer: self.output,
            debug: String::new(),
            stderr: String::new(),
            refusal: None,
        }
    }
}
