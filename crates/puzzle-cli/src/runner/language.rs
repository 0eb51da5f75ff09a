//! What we need to know of a language. Each one fills this in, in its own folder under `languages/`.
//!
//! In a command, `{tool}` is the tool found, `{runtime}` the interpreter behind it, `{file}` the file
//! to compile, `{exe}` what that makes, `{entry}` what to start and `{folder}` where all of it lies.
//! `workshop.rs` fills in these and a few more.

use std::time::Duration;

use super::limits::{Limits, MIB};
use super::program::Answer;
use super::source::obstacles::Obstacle;
use super::source::outline::Comments;
use super::source::plan::{Draft, Plan, Target};
use super::source::tools::Wanted;
use super::source::traces::{Errors, NEVER};

/// What every judge is taken to allow, before a language's allowance.
const MEMORY_MIB: u64 = 512;

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub comments: Comments,
    /// The extensions of other files that its programs may use.
    pub companions: &'static str,
    pub needs_main: bool,
    /// What its tools say about a file of the program that is not there. The group is the name.
    pub missing: &'static str,
    /// Adds helpers to a plan whose build failed with these words. Returns false if none could help.
    pub offer_helpers: fn(&Draft, &mut Plan, &str) -> bool,
    pub tool: Wanted,
    /// Lays out the files, as a whole program.
    pub plan: fn(&Draft) -> Plan,
    /// Adds to that what runs a LeetCode solution.
    pub wrap: Option<fn(&Draft, &mut Plan)>,
    /// The ways to make its queues report their entries. The first that builds is used.
    pub watch: &'static [fn(&Draft, &mut Plan)],
    pub build: &'static str,
    /// The sets of options to try in turn. A file is right if any of them builds it.
    pub standards: &'static [&'static str],
    /// The options that try one of those without building anything.
    pub only_check: &'static str,
    /// The options for a program that needs no libraries, as on Baekjoon. It starts much sooner.
    pub static_link: &'static str,
    /// A program that any working tool builds and runs.
    pub trivial: &'static str,
    pub run: &'static str,
    /// What starts a worker for warm runs.
    pub worker: Option<&'static str>,
    /// What runs it with its stack printed every few milliseconds. A sanitized build can do that itself.
    pub sampler: Option<&'static str>,
    /// What runs it so that a crash prints the values on its line.
    pub inspector: Option<&'static str>,
    pub errors: &'static Errors,
    /// A second build, which stops at an index out of bounds.
    pub sanitized: Option<fn(Answer) -> Target>,
    pub obstacles: &'static [Obstacle],
    pub seconds: Allowance,
    pub memory: Allowance,
}

/// What a judge gives a language, in place of the problem's own limit.
pub struct Allowance {
    pub times: u64,
    pub plus: u64,
}

impl Language {
    /// What a language has unless its row says otherwise.
    pub const PLAIN: Self = Self {
        name: "",
        extensions: &[],
        comments: Comments::Slashes,
        companions: "",
        needs_main: true,
        missing: NEVER,
        offer_helpers: |_, _, _| false,
        tool: Wanted { names: &[], install: "", question: &[], answer: |_, _| None, helpers: &[] },
        plan: |draft| Plan::of_a_copy(draft, draft.extension),
        wrap: None,
        watch: &[],
        build: "",
        standards: &[""],
        only_check: "",
        static_link: "",
        trivial: "",
        run: "{exe}",
        worker: None,
        sampler: None,
        inspector: None,
        errors: &Errors::NONE,
        sanitized: None,
        obstacles: &[],
        seconds: Allowance { times: 1, plus: 0 },
        memory: Allowance { times: 1, plus: 0 },
    };

    /// Whether its programs need no runtime to start.
    pub fn is_native(&self) -> bool {
        self.run == "{exe}"
    }

    /// The limits in this language of a problem that allows so many seconds.
    pub fn limits(&self, seconds: u64) -> Limits {
        let with = |allowance: &Allowance, given| given * allowance.times + allowance.plus;
        Limits::judged(
            Duration::from_secs(with(&self.seconds, seconds)),
            with(&self.memory, MEMORY_MIB) * MIB,
        )
    }
}
