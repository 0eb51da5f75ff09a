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

pub const OF_PYTHON: Errors = Errors {
    last: last_in_python,
    is_innermost_last: true,
    out_of_memory: r"^(numpy\S*Array)?MemoryError\b",
    too_deep: r"^RecursionError\b",
    of_the_system: r"^(Permission|OS)Error: \[Errno ",
};

fn last_in_python(stderr: &str) -> Option<Trace<'_>> {
    if let Some((_, frames)) = stderr.rsplit_once("Traceback (most recent call last):\n") {
        return Some(Trace { frames, error: frames.lines().find(|line| !line.starts_with(' '))? });
    }
    // We have only the end of a very long trace, and with no memory left Python prints none.
    let error = stderr.lines().last()?;
    let is_known = error == "MemoryError" || error.starts_with("RecursionError: ");
    is_known.then_some(Trace { frames: stderr, error })
}

pub const OF_JAVA: Errors = Errors {
    last: last_in_java,
    is_innermost_last: false,
    out_of_memory: r"^java\.lang\.OutOfMemoryError\b",
    too_deep: r"^java\.lang\.StackOverflowError\b",
    of_the_system: r"^java\.(io|nio|net)\.",
};

fn last_in_java(stderr: &str) -> Option<Trace<'_>> {
    let uncaught = || Some(stderr.rsplit_once("Exception in thread \"")?.1.split_once("\" ")?.1);
    // A program that catches an error may print its trace, which has no such heading.
    let printed = || {
        let first_frame = stderr.find("\n\tat ")?;
        Some(&stderr[stderr[..first_frame].rfind('\n').map_or(0, |end| end + 1)..])
    };
    let frames = after_last(stderr, "Caused by: ")
        .or_else(uncaught)
        // With no memory left, even printing the trace can fail.
        .or_else(|| after_last(stderr, "Exception: "))
        .or_else(printed)?;
    Some(Trace { frames, error: frames.lines().next()? })
}

pub const OF_NODE: Errors = Errors {
    last: last_in_node,
    is_innermost_last: false,
    out_of_memory: "^FATAL ERROR: .*heap out of memory",
    too_deep: "^RangeError: Maximum call stack",
    of_the_system: r"^Error: (\w+ )?E[A-Z]+\b",
};

fn last_in_node(stderr: &str) -> Option<Trace<'_>> {
    let fatal = stderr.lines().rfind(|line| line.starts_with("FATAL ERROR: "));
    // Above the error stands the quoted line of source, and below it are the frames.
    let is_an_error =
        |line: &&str| line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"));
    let thrown = || stderr.split_once("\n    at ")?.0.lines().rfind(is_an_error);
    Some(Trace { frames: stderr, error: fatal.or_else(thrown)? })
}

pub const OF_RUST: Errors = Errors {
    last: last_in_rust,
    is_innermost_last: false,
    out_of_memory: "^memory allocation of [0-9]+ bytes failed$",
    too_deep: NEVER,
    of_the_system: r"Os \{ code: [0-9]+|\(os error [0-9]+\)",
};

fn last_in_rust(stderr: &str) -> Option<Trace<'_>> {
    if let Some((_, frames)) = stderr.rsplit_once("panicked at ") {
        return Some(Trace { frames, error: frames.lines().nth(1)? });
    }
    // Running out of memory is not a panic, and nor is an error that `main` returns.
    let is_an_error =
        |line: &&str| line.starts_with("memory allocation of ") || line.starts_with("Error: ");
    Some(Trace { frames: "", error: stderr.lines().rfind(is_an_error)? })
}

pub const OF_C: Errors = Errors {
    last: |stderr| sanitizers_report(stderr).or_else(|| uncaught_exception(stderr)),
    is_innermost_last: false,
    out_of_memory: "^'?std::bad_alloc",
    too_deep: "^stack-overflow$",
    of_the_system: r"^'?std::\S*(system_error|failure)",
};

/// Its type and its message, as GCC's library or Clang's prints them.
fn uncaught_exception(stderr: &str) -> Option<Trace<'_>> {
    let error = after_last(stderr, "terminate called after throwing an instance of ")
        .or_else(|| Some(after_last(stderr, "libc++abi: ")?.split_once(" of type ")?.1))?;
    Some(Trace { frames: "", error })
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

/// Its first stack only: those after it tell where some memory came from.
fn sanitizers_report(stderr: &str) -> Option<Trace<'_>> {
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

/// Of equally common ones, the first.
pub fn commonest(lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .rev()
        .copied()
        .max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_raised(errors: &Errors, stderr: &str, kind: Raised) {
        let trace = (errors.last)(stderr);
        assert_eq!(trace.map_or(Raised::Other, |trace| errors.kind_of(trace.error)), kind);
    }

    #[test]
    fn only_the_error_itself_tells_its_kind() {
        use Raised::{FileTooLarge, Other, OutOfMemory, Refused, TooDeep};
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 3\n    MemoryError + EPERM\n";
        for (error, kind) in [
            ("IndexError: list index out of range", Other),
            ("NameError: name 'RecursionError2' is not defined", Other),
            ("ValueError: Permission denied", Other),
            ("MemoryErrorSeen", Other),
            ("MemoryError", OutOfMemory),
            ("RecursionError: maximum recursion depth exceeded", TooDeep),
            ("PermissionError: [Errno 13] Permission denied: '/a'", Refused),
            ("OSError: [Errno 27] File too large", FileTooLarge),
        ] {
            assert_raised(&OF_PYTHON, &format!("{python}{error}\n"), kind);
        }
        for (error, kind) in [
            ("java.lang.IllegalStateException: java.lang.OutOfMemoryError EACCES", Other),
            ("java.lang.OutOfMemoryError: Java heap space", OutOfMemory),
            ("java.io.FileNotFoundException: /a (Permission denied)", Refused),
        ] {
            for heading in ["Exception in thread \"main\" ", "debug\n"] {
                assert_raised(
                    &OF_JAVA,
                    &format!("{heading}{error}\n\tat Main.main(Main.java:3)\n"),
                    kind,
                );
            }
        }
        for (error, kind) in [
            ("Error: heap out of memory, EACCES", Other),
            ("Error: EACCES: permission denied, open '/a'", Refused),
            ("RangeError: Maximum call stack size exceeded", TooDeep),
        ] {
            assert_raised(
                &OF_NODE,
                &format!("a.js:1\nmyError = EPERM\n^\n\n{error}\n    at a.js:1:1\n"),
                kind,
            );
        }
        let thrown = "terminate called after throwing an instance of";
        assert_raised(
            &OF_C,
            &format!("{thrown} 'std::bad_alloc'\n  what():  std::bad_alloc\n"),
            OutOfMemory,
        );
        assert_raised(
            &OF_C,
            &format!("{thrown} 'std::runtime_error'\n  what():  std::bad_alloc\n"),
            Other,
        );
        assert_raised(&OF_C, "std::bad_alloc Permission denied\n", Other);
        assert_raised(&OF_RUST, "memory allocation of 8 bytes failed\n", OutOfMemory);
        assert_raised(
            &OF_RUST,
            "thread 'main' panicked at a.rs:1:1:\nno memory allocation of EPERM\n",
            Other,
        );
    }
}
