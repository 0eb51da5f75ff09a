//! The boards of one `stress` run, in order: the user's own, the 160 test boards, and then the mix.
//! Each board of the mix is made when a program first gets that far, and is kept for the next program.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use rustc_hash::FxHashSet;

use super::judged::JudgedRun;
use crate::generate::{Mix, Problem, TEST_BOARDS, Test, TestBoards};

/// How many boards to try if the user gave no count. The test boards are among them.
const USUAL_COUNT: usize = 500;
const COUNT_FOR_A_NATIVE_PROGRAM: usize = 3000;

pub struct Boards<J: Problem> {
    given: Vec<(PathBuf, Test<J>)>,
    /// The user's own `--count`.
    pub count: Option<usize>,
    /// Whether they are for a class, where every program must get a verdict and a score.
    pub is_for_a_class: bool,
    made: Mutex<Vec<Test<J>>>,
    mix: Mutex<Mix<J>>,
    judge: J,
    test_boards: OnceLock<TestBoards<J>>,
}

impl<J: Problem> Boards<J> {
    pub fn new(
        given: Vec<(PathBuf, Test<J>)>,
        judge: J,
        seed: u64,
        count: Option<usize>,
        is_for_a_class: bool,
    ) -> Self {
        let (made, mix) = (Mutex::default(), Mutex::new(Mix::new(judge, seed)));
        Self { given, count, is_for_a_class, made, mix, judge, test_boards: OnceLock::new() }
    }

    pub fn test_boards(&self) -> &TestBoards<J> {
        self.test_boards.get_or_init(|| TestBoards::new(self.judge))
    }

    /// A count that has no room for all the test boards leaves them out, except in a class.
    fn fixed(&self) -> &[Test<J>] {
        let has_room = self.count.is_none_or(|count| count >= TEST_BOARDS);
        if has_room || self.is_for_a_class { &self.test_boards().tests } else { &[] }
    }

    pub fn given(&self) -> usize {
        self.given.len()
    }

    /// Does some work, and meanwhile makes the first `total` boards on another thread.
    pub fn prepare_during<T>(&self, total: usize, work: impl FnOnce() -> T) -> T {
        let is_done = AtomicBool::new(false);
        thread::scope(|scope| {
            let wanted = (0..total).take_while(|_| !is_done.load(SeqCst));
            // If there is no thread to be had, each board is made when it is needed.
            let _ = thread::Builder::new()
                .spawn_scoped(scope, || wanted.for_each(|index| drop(self.get(index))));
            let result = work();
            is_done.store(true, SeqCst);
            result
        })
    }

    /// How many must be right before there can be an `AC`.
    pub fn required(&self) -> usize {
        self.given.len() + self.fixed().len()
    }

    /// Whether these runs include every one of those.
    pub fn are_required_among(&self, runs: &[JudgedRun<J>]) -> bool {
        let tried: FxHashSet<_> = runs.iter().map(|judged| &judged.test).collect();
        (0..self.required()).all(|index| tried.contains(&self.get(index)))
    }

    /// How many to try, besides the user's own. A native program starts in about a millisecond.
    pub fn wanted(&self, is_native: bool) -> usize {
        match self.count {
            Some(count @ ..TEST_BOARDS) => self.fixed().len() + count,
            Some(count) => count,
            None if is_native => COUNT_FOR_A_NATIVE_PROGRAM,
            None => USUAL_COUNT,
        }
    }

    pub fn total(&self, is_native: bool) -> usize {
        self.given.len() + self.wanted(is_native)
    }

    /// The file of `--cases` that a board came from.
    pub fn file_of(&self, test: &Test<J>) -> Option<PathBuf> {
        self.given.iter().find(|(_, given)| given == test).map(|(file, _)| file.clone())
    }

    pub fn get(&self, index: usize) -> Test<J> {
        let Some(index) = index.checked_sub(self.given.len()) else {
            return self.given[index].1.clone();
        };
        let test_boards = self.fixed();
        let Some(index) = index.checked_sub(test_boards.len()) else {
            return test_boards[index].clone();
        };
        let made = || self.made.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            if let Some(test) = made().get(index) {
                return test.clone();
            }
            // The boards that are made can be read while the next one is being made.
            let mut mix = self.mix.lock().unwrap_or_else(PoisonError::into_inner);
            let next = mix.find(|test| !test_boards.contains(test));
            made().extend(next);
        }
    }
}
