//! A few lines of the user's source, or of what a program or a compiler printed, made safe to show.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use puzzle_parse::printable;

use super::words;
use crate::runner::Source;
use crate::term::{DIM, cut, paint};

const COLUMNS: usize = 200;

pub fn first_lines(output: &str, count: usize) -> String {
    if output.trim_ascii().is_empty() {
        return paint(DIM, words::no_output()) + "\n";
    }
    let mut text: String = output.lines().take(count).map(line).collect();
    if output.lines().nth(count).is_some() {
        text += &(paint(DIM, words::more_lines(None)) + "\n");
    }
    text
}

/// An answer may stand before or after a flood of debug prints.
pub fn both_ends(output: &str, count: usize) -> String {
    match output.trim_ascii_end().lines().count() {
        lines if lines <= count => first_lines(output.trim_ascii_end(), count),
        lines => {
            let first: String = output.lines().take(1).map(line).collect();
            let gap = paint(DIM, words::more_lines(Some(lines - count + 1)));
            format!("{first}{gap}\n{}", last_lines(output, count - 2))
        }
    }
}

pub fn last_lines(output: &str, count: usize) -> String {
    let output = output.trim_ascii_end();
    output.lines().skip(output.lines().count().saturating_sub(count)).map(line).collect()
}

fn line(line: &str) -> String {
    // An odd space would look like a plain one, and may be all that is wrong.
    let shown = |c: char| match printable(c.to_string().as_bytes()) {
        space if space == " " && !c.is_ascii() => c.escape_unicode().to_string(),
        shown => shown,
    };
    cut(line, COLUMNS).chars().map(shown).collect::<String>() + "\n"
}

/// More of a line than this would not be shown anyway.
const LONGEST_LINE: usize = 400;

/// `around` is how many lines to show on each side.
pub fn snippet(
    source: &Source,
    line: usize,
    label: Option<String>,
    around: usize,
    width: usize,
) -> String {
    let first = line.saturating_sub(around).max(1);
    let shown = |text: &str| {
        printable(cut(text, LONGEST_LINE).replace('\t', "    ").as_bytes()).trim_end().to_owned()
    };
    let lines: Vec<String> =
        (first..=line + around).filter_map(|number| source.line(number)).map(shown).collect();
    let Some(marked) = lines.get(line - first) else { return String::new() };
    let start: usize = lines[..line - first].iter().map(|before| before.len() + 1).sum();
    let code = marked.trim_start();
    // A label is about the line's first word, and needs the room after it.
    let length = code.find([' ', '(', '{']).filter(|_| label.is_some()).unwrap_or(code.len());
    let code_start = start + marked.len() - code.len();

    let snippet = Snippet::source(lines.join("\n"))
        .line_start(first)
        .fold(false)
        .annotation(AnnotationKind::Primary.span(code_start..code_start + length).label(label));
    let rendered = Renderer::styled()
        .term_width(width)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    // The lines that hold only the gutter add nothing.
    let has_text = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() != "|";
    rendered.lines().filter(has_text).map(|line| format!("{line}\n")).collect()
}
