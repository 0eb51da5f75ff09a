//! What the drawings of both puzzles share.

use anstyle::Style;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// What a drawing is made for.
#[derive(Clone, Copy)]
pub enum Medium {
    /// A terminal of this width.
    Text(usize),
    Svg,
}

/// A story in words. The text and the picture both say exactly this.
pub struct Narration {
    pub title: String,
    /// A line for each step.
    pub steps: Vec<String>,
    /// Sentences that say what the steps show.
    pub verdict: Vec<String>,
}

/// The positions that the right search reaches, in words.
pub struct Reached {
    /// Each level after the start: a label such as "after 2 rolls", and its positions.
    pub levels: Vec<(String, Vec<String>)>,
    /// How to read a position, if that is not plain.
    pub key: Option<String>,
}

impl Narration {
    /// The title, a drawing, and the verdict.
    pub fn around(&self, drawing: &str, width: usize) -> String {
        let title =
            textwrap::wrap(&self.title, width).into_iter().map(|line| paint(BOLD, line) + "\n");
        let verdict = self.verdict.iter().map(|sentence| textwrap::fill(sentence, width) + "\n");
        let drawing = if drawing.is_empty() { String::new() } else { format!("\n{drawing}") };
        format!("{}{drawing}\n{}", title.collect::<String>(), verdict.collect::<String>())
    }

    /// The same, with the steps listed under the drawing.
    pub fn listed(&self, drawing: &str, width: usize) -> String {
        let digits = self.steps.len().to_string().len();
        let indent = " ".repeat(digits + 2);
        let options = textwrap::Options::new(width).subsequent_indent(&indent);
        let line =
            |(step, number)| textwrap::fill(&format!("{number:digits$}. {step}"), &options) + "\n";
        let list: String = self.steps.iter().zip(1..).map(line).collect();
        let space = if drawing.is_empty() || list.is_empty() { "" } else { "\n" };
        self.around(&format!("{drawing}{space}{list}"), width)
    }
}

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A paragraph, in lines of this width. Words with hyphens stay whole, since many are names.
pub fn wrap(text: &str, width: usize) -> String {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

/// A long text less its middle, so that its start can still be scrolled to.
pub fn cut_for_a_terminal(text: String) -> String {
    const HEAD: usize = 120;
    const TAIL: usize = 20;
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let Some(hidden @ TAIL..) = lines.len().checked_sub(HEAD + TAIL) else { return text };
    let notice = paint(
        BOLD,
        format!("... {hidden} lines are cut here. Add `| more` or `> trace.txt` to get them all."),
    );
    format!("{}{notice}\n{}", lines[..HEAD].concat(), lines[HEAD + hidden..].concat())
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
