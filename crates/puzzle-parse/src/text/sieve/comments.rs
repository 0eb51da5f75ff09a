//! Finds the comments of a line, and takes them off.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;
use nom::bytes::complete::is_not;
use regex::bytes::Regex;

use crate::text::dialect::Dialect;
use crate::text::tokens::{cells_and_spaces, hash_and_size, matched};
use crate::text::trace::{looks_like_row, pattern};

/// The marks of every dialect. Each has a group, and what stands around the group is its context.
const MARKS: &str = r"
      (?: ^ | [^:] ) (?: (//) /[/*] | (// [/!]?) )          # //// and ///* are two marks
    | (?: ^ | [^\w/*.~] ) (/\*) | (/\*) _                   # not a path such as tests/*.in
    | ^ (?: [\d\#.RBOrbox,;_] | -> | → )* [\d\#.] _* (?: (-- | <- | ←) | (\() .* \) )   # beside a bare line
";

/// Among numbers a `#` opens a comment, unless it is in a word such as `r#"` or the typo `2#`.
static AMONG_NUMBERS: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r#"{MARKS} | (?: ^ | [^\w\#"] ) (\#) | \d (\#) _ \S"#)));

/// In a grid a `#` can open a comment only if it stands apart from any cells.
static IN_A_GRID: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r#"{MARKS} | ^ _* (\#) ["'_] | (?: [^\#.RBOrbo0_] | \d0 ) _+ (\#) _"#))
});

/// How far to look after a `#` to tell a wall from a comment. The bound keeps the time linear.
const LOOK_AHEAD: usize = 64;

/// Remembers the comments that go on from one line to the next.
pub(super) struct Comments {
    dialect: Dialect,
    is_in_block: bool,
    /// The width of a grid whose size line starts with `#`, and the character after that `#`. Only
    /// under such a size can the first `#` of a row be a mark.
    grid: Option<(usize, u8)>,
}

impl Comments {
    pub(super) fn new(dialect: Dialect) -> Self {
        Self { dialect, is_in_block: false, grid: None }
    }

    /// Whether the next line may be part of a comment that has already begun.
    pub(super) fn is_open(&self) -> bool {
        self.is_in_block || self.grid.is_some()
    }

    /// Blanks each comment of a line. `filler` gets the place and the text of the comment's inside,
    /// and chooses the kind of space.
    pub(super) fn take_off(&mut self, line: &mut [u8], mut filler: impl FnMut(usize, &[u8]) -> u8) {
        let mut from = 0;
        while from < line.len() {
            let mark = if self.is_in_block { Some(from..from) } else { self.mark(line, from) };
            let Some(mark) = mark else { break };
            self.is_in_block |= &line[mark.clone()] == b"/*";
            let mut inside = mark.end..line.len();
            from = line.len();
            if self.is_in_block
                && let Some(length) = memmem::find(&line[inside.clone()], b"*/")
            {
                inside.end = inside.start + length;
                (from, self.is_in_block) = (inside.end + 2, false);
            }
            // A row that was commented out a second time keeps its mark, and so stays a comment.
            if self.is_commented_row(line[inside.clone()].trim_ascii()) {
                inside.start = mark.start;
            }
            let filler = filler(inside.start, &line[inside]);
            line[mark.start..from].fill(filler);
        }
        if !line.trim_ascii().is_empty() {
            self.grid = None;
        }
    }

    /// The next mark that opens a comment.
    fn mark(&mut self, line: &[u8], mut from: usize) -> Option<Range<usize>> {
        let is_grid = self.dialect == Dialect::Grid;
        if is_grid && from == 0 && self.is_in_commented_grid(line.trim_ascii()) {
            let indent = line.len() - line.trim_ascii_start().len();
            return Some(indent..indent + 1);
        }
        loop {
            let found =
                if is_grid { &IN_A_GRID } else { &AMONG_NUMBERS }.captures_at(line, from)?;
            let mark = found.iter().skip(1).flatten().next()?;
            if !(is_grid && mark.as_bytes() == b"#" && is_wall(line, mark.start())) {
                return Some(mark.range());
            }
            from = mark.end();
        }
    }

    /// Whether a line is a size with a `#` before it, or a row under it with one `#` too many.
    fn is_in_commented_grid(&mut self, line: &[u8]) -> bool {
        if let (Ok((_, (_, columns))), [_, next, ..]) = (hash_and_size(line), line) {
            self.grid = Some((columns as usize, *next));
            return true;
        }
        self.is_commented_row(line)
    }

    fn is_commented_row(&self, line: &[u8]) -> bool {
        let [b'#', next, ..] = *line else { return false };
        let row = line.iter().take_while(|byte| !b"/<".contains(byte));
        let cells = row.filter(|byte| !byte.is_ascii_whitespace()).count();
        self.grid.is_some_and(|(columns, mark)| cells > columns && (mark == b' ') == (next == b' '))
    }
}

/// Whether the `#` at this place starts a row whose cells are spaced out.
fn is_wall(line: &[u8], at: usize) -> bool {
    let ahead = &line[at..line.len().min(at + LOOK_AHEAD)];
    let field = matched(is_not("\"'`/"), ahead);
    // Such as `# R`, in a grid of two columns.
    let is_narrow_row =
        matches!(line.trim_ascii(), [b'#'] | [b'#', _, b'#' | b'.' | b'R' | b'B' | b'O']);
    // The cells alone count too, because a long remark may follow them.
    looks_like_row(field) || looks_like_row(matched(cells_and_spaces, ahead)) || is_narrow_row
}
