//! The second build of C and C++, which stops at an index out of bounds.

use std::time::Duration;

use crate::runner::limits::{Limits, MAX_PROCESSES};
use crate::runner::program::Answer;
use crate::runner::source::workshop::Target;

pub const SAMPLER: &str = "puzzleharness/sampler.c";
pub const WORKER: &str = "puzzleharness/worker.cpp";

/// Unoptimised, it compiles sooner and keeps every access. The assertions see what the sanitizers
/// cannot: an index past a container's size, but within its capacity.
const FLAGS: &[&str] = &[
    "-O0",
    "-g1",
    "-fsanitize=address,bounds,return",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// This build is the one that is judged, so it is optimised, and it can be a worker for warm runs.
const FLAGS_OF_LEETCODE: &[&str] = &[
    "-O1",
    "-g1",
    "-fsanitize=address,bounds,return,signed-integer-overflow",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    "-DPUZZLE_HAS_A_WORKER",
];

pub fn target(answer: Answer) -> Target {
    let (flags, linked) = match answer {
        Answer::File => (FLAGS_OF_LEETCODE, &[SAMPLER, WORKER][..]),
        _ => (FLAGS, &[SAMPLER][..]),
    };
    Target { exe: "sanitized", standard: &[], flags, linked }
}

/// Leaks are no fault here, and a failed assertion should show its stack too.
pub const VARIABLES: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"),
    ("UBSAN_OPTIONS", ""),
];

/// These are only a safeguard, because whoever runs this build gives up sooner.
pub const LIMITS: Limits =
    Limits { processes: MAX_PROCESSES, ..Limits::wall_clock(Duration::from_secs(10)) };

/// What makes the sampler print.
pub const SAMPLES: (&str, &str) = ("PUZZLE_SAMPLES", "1");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// Outside an array or a container.
    Index,
    /// The same, where the sanitizer gives the numbers.
    At { index: i64, size: u64 },
    /// Taking from an empty container.
    Empty,
}

/// What the sanitizers may say besides an index and a size, and what it means.
const CRYPTIC_SIGNS: [(&str, Overrun); 8] = [
    ("-buffer-overflow", Overrun::Index),
    ("-buffer-underflow", Overrun::Index),
    ("size()' failed", Overrun::Index),
    ("_Nm' failed", Overrun::Index),
    ("empty()' failed", Overrun::Empty),
    ("[] index out of bounds", Overrun::Index),
    ("out-of-bounds access", Overrun::Index),
    ("called on an empty", Overrun::Empty),
];

/// Reads the stderr of a sanitized run.
pub fn overrun(words: &str) -> Option<Overrun> {
    let cryptic = || CRYPTIC_SIGNS.iter().find(|(sign, _)| words.contains(sign));
    index_and_size(words).or_else(|| Some(cryptic()?.1))
}

/// From words such as `index 106 out of bounds for type 'bool [101]'`.
fn index_and_size(words: &str) -> Option<Overrun> {
    let (before, after) = words.split_once(" out of bounds for type")?;
    let index = before.rsplit(' ').next().and_then(|index| index.parse().ok());
    let size = after.lines().next()?.split(['[', ']']).nth(1).and_then(|size| size.parse().ok());
    Some(index.zip(size).map_or(Overrun::Index, |(index, size)| Overrun::At { index, size }))
}

/// Whether that run came to the end of a function with no `return`.
pub fn ran_off_the_end(stderr: &str) -> bool {
    stderr.contains("end of a value-returning function")
}
