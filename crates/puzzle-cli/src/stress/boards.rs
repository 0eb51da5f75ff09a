//! The boards of one `stress` run. Each is made when a program first gets that far, and kept.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::boards::{Mix, Problem, Test};
use crate::diagnosis::Probes;

/// How many boards of the mix to try, if the user gave no count.
const USUAL_COUNT: usize = 500;
const COUNT_FOR_A_FAST_PROGRAM: usize = 3000;

pub struct Boards<J: Problem> {
    /// Where the first ones came from.
    files: Vec<PathBuf>,
    /// The user's own `--count`.
    pub count: Option<usize>,
    /// Whether the program in hand starts in a millisecond or so, and so can be given more boards.
    pub is_program_fast: bool,
    /// Whether every failing program must be run on all the probes, as for a grade sheet.
    pub must_score: bool,
    made: Mutex<(Vec<Test<J>>, Mix<J>)>,
    judge: J,
    probes: OnceLock<Probes<J>>,
}

impl<J: Problem> Boards<J> {
    /// The given ones, then `count` of the mix.
    pub fn new(given: Vec<(PathBuf, Test<J>)>, judge: J, seed: u64, count: Option<usize>) -> Self {
        let (files, tests): (Vec<_>, Vec<_>) = given.into_iter().unzip();
        Self {
            count,
            is_program_fast: false,
            must_score: false,
            files,
            made: Mutex::new((tests, Mix::new(judge, seed))),
            judge,
            probes: OnceLock::new(),
        }
    }

    pub fn total(&self) -> usize {
        let usual = if self.is_program_fast { COUNT_FOR_A_FAST_PROGRAM } else { USUAL_COUNT };
        self.files.len() + self.count.unwrap_or(usual)
    }

    /// The file of `--cases` that a board came from.
    pub fn file(&self, index: usize) -> Option<PathBuf> {
        self.files.get(index).cloned()
    }

    pub fn probes(&self) -> &Probes<J> {
        self.probes.get_or_init(|| Probes::new(self.judge))
    }

    pub fn starting_at(&self, first: usize) -> impl Iterator<Item = Test<J>> + Send {
        (first..self.total()).map(|index| {
            let (tests, mix) = &mut *self.made.lock().unwrap_or_else(PoisonError::into_inner);
            tests.extend(mix.take((index + 1).saturating_sub(tests.len())));
            tests[index].clone()
        })
    }
}
