//! Reading the user's own lines out of what a runtime prints: the trace of a crash, or many stacks.

/// How a runtime prints a crash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TraceFormat {
    Sanitizer,
    Java,
    Python,
    Node,
    Rust,
}

/// Each of our samplers begins a stack with this, as Python's own does.
const SAMPLE: &str = "Timeout (";

/// The last samples, which are furthest from the start-up.
const SAMPLES: usize = 80;

/// Of few samples, one in so many may still be of the start-up.
const START_UP_SHARE: usize = 4;

const OVERFLOWS: [&str; 4] =
    ["RecursionError", "StackOverflowError", "stack-overflow", "Maximum call stack"];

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

/// The lines of a crash's trace from the innermost out, and the error's own words.
pub fn crash<'a>(stderr: &'a str, name: &str, style: TraceFormat) -> Option<(Vec<usize>, &'a str)> {
    let from_last = |marks: &[&str]| {
        marks.iter().filter_map(|mark| Some(&stderr[stderr.rfind(mark)? + mark.len()..])).next()
    };
    let (trace, error) = match style {
        TraceFormat::Python => {
            // The trace of a deep recursion is so long that we may have only its end.
            let only_the_end = is_overflow(stderr).then_some(stderr);
            let trace = from_last(&["Traceback (most recent call last):"]).or(only_the_end)?;
            (trace, trace.lines().skip(1).find(|line| !line.starts_with(' '))?)
        }
        TraceFormat::Java => {
            let trace = from_last(&["Caused by: ", "Exception in thread "])?;
            let heading = trace.lines().next()?;
            (
                trace,
                heading
                    .strip_prefix('"')
                    .and_then(|rest| rest.split_once("\" "))
                    .map_or(heading, |(_, error)| error),
            )
        }
        TraceFormat::Node => (
            stderr,
            stderr.lines().find(|line| {
                line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"))
            })?,
        ),
        TraceFormat::Rust => {
            let trace = from_last(&["panicked at "])?;
            (trace, trace.lines().nth(1)?)
        }
        TraceFormat::Sanitizer => sanitizers_report(stderr)?,
    };
    let mut lines = lines_in(trace, name);
    if style == TraceFormat::Python {
        lines.reverse();
    }
    // Where the stack ran out is chance. The call that fills it is not.
    if is_overflow(error) {
        lines = commonest(&lines).into_iter().collect();
    }
    Some((lines, error.trim()))
}

/// Whether a line of stderr is the first of a crash in the file `name`, in any of the formats.
pub fn starts_a_crash(line: &str, name: &str) -> bool {
    let signs =
        ["Traceback (most recent call last):", "Exception in thread ", "terminate called", name];
    signs.iter().any(|sign| line.contains(sign))
}

pub fn is_overflow(error: &str) -> bool {
    OVERFLOWS.iter().any(|overflow| error.contains(overflow))
}

/// Its first stack only: those after it tell where some memory came from.
fn sanitizers_report(stderr: &str) -> Option<(&str, &str)> {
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
    Some((&report[..stack_end.unwrap_or(report.len())], error))
}

/// Of equally common ones, the first.
pub fn commonest(lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .rev()
        .copied()
        .max_by_key(|line| lines.iter().filter(|&other| other == line).count())
}
