//! The second build of C and C++, which stops at an index out of bounds.

use std::time::Duration;

use crate::runner::Limits;

/// Unoptimised, it compiles sooner and keeps every access. The assertions see what the sanitizers
/// cannot: an index past a container's size, but within its capacity.
pub(super) const FLAGS: &[&str] = &[
    "-O0",
    "-g1",
    "-fsanitize=address,bounds",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// Leaks are no fault here, and a failed assertion should show its stack too.
pub(super) const VARIABLES: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"),
    ("UBSAN_OPTIONS", ""),
];

/// A run that passes these just shows nothing.
pub(super) const LIMITS: Limits = Limits::wall_clock(Duration::from_secs(3));

/// What the sanitizers may say, and what it means.
const SIGNS: [(&str, &str); 6] = [
    ("out of bounds for type", "indexes past the bounds of an array"),
    ("-buffer-overflow", "reaches outside an array"),
    ("-buffer-underflow", "reaches before the start of an array"),
    ("size()' failed", "indexes past the end of a container"),
    ("_Nm' failed", "indexes past the end of an array"),
    ("empty()' failed", "takes from an empty container"),
];

pub struct OutOfBounds {
    pub what: String,
    pub line: Option<usize>,
}

/// Reads the stderr of a sanitized run of the file with this name.
pub fn read(stderr: &str, name: &str) -> Option<OutOfBounds> {
    let (at, what) = SIGNS.iter().find_map(|(sign, what)| Some((stderr.find(sign)?, what)))?;
    let report = &stderr[stderr[..at].rfind('\n').unwrap_or(0)..];
    let line = report
        .split(&format!("{name}:"))
        .skip(1)
        .find_map(|after| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    let detail =
        report.trim_start().lines().next().and_then(|line| line.split_once("runtime error: "));
    Some(OutOfBounds {
        what: detail.map_or(what.to_string(), |(_, detail)| format!("{what} ({detail})")),
        line,
    })
}
