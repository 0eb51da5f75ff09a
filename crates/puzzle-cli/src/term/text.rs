//! Small helpers for text that a person will read.

use anstyle::Style;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A paragraph, in lines of this width. Words with hyphens stay whole, since many are names.
pub fn wrap(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

/// The start of a text, with `...` if there was more than so many characters.
pub fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

/// A path as text. A byte that is not UTF-8 is given by its number, so two paths never look the same.
pub fn path_text(path: &std::path::Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// A path that is safe to print.
pub fn shown_path(path: &std::path::Path) -> String {
    puzzle_parse::printable(path_text(path).as_bytes())
}

/// "1 tilt", "2 tilts".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// The terminal's width, else `COLUMNS`, else 80.
pub fn terminal_width() -> usize {
    let terminal = terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0);
    let variable = || std::env::var("COLUMNS").ok()?.parse().ok().filter(|&width| width > 0);
    usize::from(terminal.or_else(variable).unwrap_or(80)).max(20)
}
