//! Reading the user's own lines out of what a runtime prints: the trace of a crash, or many stacks.

use regex::Regex;

/// How a runtime prints an error. Each pattern is tried only on the error itself, so a name or a
/// quoted line that happens to hold the same words means nothing.
pub struct Errors {
    /// Finds the last error in a run's stderr.
    pub last: fn(&str) -> Option<Trace<'_>>,
    pub is_innermost_last: bool,
    pub out_of_memory: &'static str,
    pub too_deep: &'static str,
    /// An error that the operating system gave to the program.
    pub of_the_system: &'static str,
}

pub struct Trace<'a> {
    /// The calls that led to the error.
    pub frames: &'a str,
    pub error: &'a str,
}

/// The errors that change a verdict or give a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raised {
    OutOfMemory,
    TooDeep,
    Refused,
    FileTooLarge,
    Other,
}

impl Errors {
    pub const NONE: Self = Self {
        last: |_| None,
        is_innermost_last: false,
        out_of_memory: NEVER,
        too_deep: NEVER,
        of_the_system: NEVER,
    };

    pub fn kind_of(&self, error: &str) -> Raised {
        let is = |pattern| Regex::new(pattern).expect("the patterns are valid").is_match(error);
        if is(self.out_of_memory) {
            Raised::OutOfMemory
        } else if is(self.too_deep) {
            Raised::TooDeep
        } else if !is(self.of_the_system) {
            Raised::Other
        } else if is("Permission denied|Operation not permitted|AccessDenied|EACCES|EPERM") {
            Raised::Refused
        } else if is("File too large|EFBIG") {
            Raised::FileTooLarge
        } else {
            Raised::Other
        }
    }

    /// The lines of the last crash in the file `name`, from the innermost out, and the error's own words.
    pub fn crash<'a>(&self, stderr: &'a str, name: &str) -> Option<(Vec<usize>, &'a str)> {
        let Trace { frames, error } = (self.last)(stderr)?;
        let mut lines = lines_in(frames, name);
        if self.is_innermost_last {
            lines.reverse();
        }
        // Where the stack ran out is chance. The call that fills it is not.
        if self.kind_of(error) == Raised::TooDeep {
            lines = commonest(&lines).into_iter().collect();
        }
        Some((lines, error.trim()))
    }
}

/// A pattern for an error that a runtime never names.
pub const NEVER: &str = r"\b\B";

/// What follows the last line that starts with this mark.
pub fn after_last<'a>(stderr: &'a str, mark: &str) -> Option<&'a str> {
    let starts_a_line = |&(at, _): &(usize, &str)| at == 0 || stderr[..at].ends_with('\n');
    let (at, _) = stderr.rmatch_indices(mark).find(starts_a_line)?;
    Some(&stderr[at + mark.len()..])
}

/// Each of our samplers begins a stack with this, as Python's own does.
const SAMPLE: &str = "Timeout (";

/// The last samples, which are furthest from the start-up.
const SAMPLES: usize = 80;

/// Of few samples, one in so many may still be of the start-up.
const START_UP_SHARE: usize = 4;

/// The line of each frame that is in the file `name`, in the order printed.
pub fn lines_in(text: &str, name: &str) -> Vec<usize> {
    let line_of = |frame: &str| {
        let (before, after) = frame.split_once(name)?;
        let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        let number = number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        number.filter(|_| !before.ends_with(char::is_alphanumeric))
    };
    text.lines().filter_map(line_of).collect()
}

/// The stacks of a sampled run, each from its outermost line to its innermost.
pub fn stacks(stderr: &str, name: &str) -> Vec<Vec<usize>> {
    // The first and the last may be cut.
    let samples: Vec<&str> = stderr.split(SAMPLE).skip(1).collect();
    let past_the_start = &samples[samples.len() / START_UP_SHARE..];
    let whole = past_the_start.iter().rev().skip(1).take(SAMPLES);
    whole
        .map(|sample| lines_in(sample, name).into_iter().rev().collect())
        .filter(|stack: &Vec<_>| !stack.is_empty())
        .collect()
}

/// Whether a line of stderr is the first of a crash in the file `name`, in any of the formats.
pub fn starts_a_crash(line: &str, name: &str) -> bool {
    let signs =
        ["Traceback (most recent call last):", "Exception in thread ", "terminate called", name];
    signs.iter().any(|sign| line.contains(sign))
}

/// Of equally common ones, the first.
pub fn commonest(lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .rev()
        .copied()
        .max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}
