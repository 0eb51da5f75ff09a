//! The second build of C and C++, which stops at an index out of bounds.

use std::time::Duration;

use crate::runner::limits::{Limits, MAX_PROCESSES};
use crate::runner::program::Answer;
use crate::runner::source::plan::Target;
use crate::runner::source::traces::Trace;

pub const SAMPLER: &str = "puzzleharness/sampler.c";
pub const WORKER: &str = "puzzleharness/worker.c";

/// The assertions see what the sanitizers cannot: an index past a container's size, but within its capacity.
macro_rules! flags {
    ($more:literal) => {
        concat!(
            "-g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS ",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG ",
            $more
        )
    };
}

pub fn target(answer: Answer) -> Target {
    let flags = match answer {
        // For LeetCode this build is the one that is judged, so it is optimised.
        Answer::File => flags!("-O1 -fsanitize=signed-integer-overflow"),
        // Unoptimised, it compiles sooner and keeps every access.
        _ => flags!("-O0"),
    };
    Target { exe: "sanitized", standard: "", flags, linked: &[SAMPLER, WORKER] }
}

/// Leaks are no fault here, and a failed assertion should show its stack too.
pub const VARIABLES: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"),
    ("UBSAN_OPTIONS", ""),
];

/// Looking up the lines of a stack takes fifty times as long as a run.
pub const WITH_NO_LINES: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:detect_stack_use_after_return=0:symbolize=0"),
    ("UBSAN_OPTIONS", "symbolize=0"),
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
    At {
        index: i64,
        size: u64,
    },
    /// Partly or wholly outside a variable, where the sanitizer gives only the size of the access.
    Read {
        bytes: usize,
    },
    Write {
        bytes: usize,
    },
    /// Taking from an empty container.
    Empty,
}

/// What the sanitizers may say besides an index and a size, and what it means.
const CRYPTIC_SIGNS: [(&str, Overrun); 6] = [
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
    index_and_size(words).or_else(|| access(words)).or_else(|| Some(cryptic()?.1))
}

/// From words such as `stack-buffer-overflow`, and then `WRITE of size 2`.
fn access(words: &str) -> Option<Overrun> {
    let (_, after) =
        words.split_once("-buffer-overflow").or(words.split_once("-buffer-underflow"))?;
    let Some((before, size)) = after.split_once(" of size ") else { return Some(Overrun::Index) };
    let bytes = size.split(' ').next()?.parse().ok()?;
    Some(if before.ends_with("WRITE") { Overrun::Write { bytes } } else { Overrun::Read { bytes } })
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

/// Its first stack only: those after it tell where some memory came from.
pub fn report(stderr: &str) -> Option<Trace<'_>> {
    let start = ["runtime error: ", "ERROR: AddressSanitizer"]
        .iter()
        .filter_map(|sign| stderr.find(sign))
        .min()?;
    let report = &stderr[stderr[..start].rfind('\n').map_or(0, |end| end + 1)..];
    let stack_end = report.find("#0").and_then(|top| Some(top + report[top..].find("\n\n")?));
    let after = |sign| stderr.split_once(sign).and_then(|(_, rest)| rest.lines().next());
    let kind = || after("ERROR: AddressSanitizer: ").and_then(|words| words.split(' ').next());
    let error = after("runtime error: ")
        .or(after("what():"))
        .or(after("terminate called after "))
        .or(after(": Assertion "))
        .or(after(" assertion "))
        .or_else(kind)?;
    Some(Trace { frames: &report[..stack_end.unwrap_or(report.len())], error: error.trim() })
}
