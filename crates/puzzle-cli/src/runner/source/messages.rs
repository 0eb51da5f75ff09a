//! What a tool or a runtime says, as if there were only the user's own file.

use regex::Regex;

use super::plan::{HARNESS, Plan};
use crate::runner::run::one_line;

/// `name` is the user's name for the file.
pub fn in_users_terms(message: &str, plan: &Plan, name: &str) -> String {
    let (mut shown, mut is_hiding, mut shift) = (String::new(), false, 0);
    for line in message.split_inclusive('\n') {
        if line.to_ascii_lowercase().contains(HARNESS) {
            is_hiding = true;
            // A missing brace, or a function with the wrong parameters, shows only where we call it.
            if let Some((_, error)) = line.split_once(" error: ") {
                shown += &format!("{}: error: {error}", plan.name);
            }
            continue;
        }
        is_hiding &= is_quotation(line);
        if is_hiding {
            continue;
        }
        // The caret under a line moves back with it.
        let line = if shift > 0 && line.trim() == "^" {
            line.get(shift..).filter(|rest| rest.contains('^')).unwrap_or(line)
        } else {
            line
        };
        let inserted = plan.inserted.filter(|inserted| line.contains(inserted));
        shift = inserted.map_or(0, str::len);
        shown += &inserted.map_or(line.into(), |inserted| line.replace(inserted, ""));
    }
    // Rust gives the thread's number, which would make each report different.
    let thread_number = Regex::new(r"(thread '[^']*') \([0-9]+\)").expect("the pattern is valid");
    thread_number.replace_all(&shown, "$1").replace(&plan.name, name)
}

/// Whether a line only quotes the source of the message before it.
fn is_quotation(line: &str) -> bool {
    let text = line.trim_start();
    line.starts_with("  ")
        && !["File ", "at ", "#", "from "].iter().any(|start| text.starts_with(start))
}

/// A compiler's words less its warnings, which would push the error out of sight.
pub fn without_warnings(words: &str) -> String {
    let mut is_warning = false;
    let is_kept = |line: &&str| {
        is_warning = line.contains(": warning: ") || is_warning && is_quotation(line);
        !is_warning
    };
    words.split_inclusive('\n').filter(is_kept).collect()
}

/// A compiler's own words, less the lines of source that it quotes.
pub fn without_quotations(words: &str) -> String {
    // Java puts no margin before a line, but a caret under it.
    let java_quotation = Regex::new(r"(?m)^.*\n[ \t]*\^[~^ ]*$").expect("the pattern is valid");
    let is_in_a_margin = |line: &&str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|')
    };
    let words = java_quotation.replace_all(words, "");
    words.split_inclusive('\n').filter(|line| !is_in_a_margin(line)).collect()
}

/// The compiler's first error, if that says that the system refused it a file.
pub fn refusal_of_a_compiler(words: &str) -> Option<String> {
    let words = without_quotations(words);
    let (_, error) = first_error(&words);
    error.contains(": Permission denied").then(|| one_line(error))
}

/// The line and the words of a compiler's first error.
pub fn first_error(words: &str) -> (Option<usize>, &str) {
    let is_error = |line: &&str| line.contains("error") || line.contains("Error:");
    let error = words.lines().find(is_error).or(words.lines().next()).unwrap_or_default();
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let line_in = |line: &str| {
        line.split_once("\", line ").or(line.split_once(':')).and_then(|(_, after)| number(after))
    };
    (
        line_in(error).or_else(|| words.lines().find_map(line_in)),
        error.split_once("error: ").map_or(error, |(_, text)| text),
    )
}

/// What GCC, Clang and rustc say when the link fails.
const LINKER_SIGNS: [&str; 3] = ["ld returned", "linker command failed", "linking with"];

pub fn link_failed(words: &str) -> bool {
    LINKER_SIGNS.iter().any(|sign| words.contains(sign))
}

/// The names that a tool says are missing. The `pattern` is a language's.
pub fn missing_names<'a>(pattern: &str, words: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).expect("the patterns are valid");
    pattern.captures_iter(words).map(|found| found.extract::<1>().1[0]).collect()
}
