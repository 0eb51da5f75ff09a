//! A line of the user's source, with some around it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use puzzle_parse::printable;

use crate::runner::Source;
use crate::term::cut;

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
