//! The compiler's warnings that alone can explain a failure.

use crate::runner::lines_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    NoReturn,
    Unset,
    AssignsInATest,
    ComparesInVain,
}

#[derive(Clone, Copy)]
pub struct Warning {
    pub kind: WarningKind,
    pub line: usize,
    /// If not, right programs get it too, and only a run can show that it matters.
    pub is_sure: bool,
}

/// The words of GCC and of Clang.
const SIGNS: [(&str, WarningKind, bool); 11] = [
    ("no return statement in function", WarningKind::NoReturn, true),
    ("does not return a value [", WarningKind::NoReturn, true),
    ("control reaches end of non-void", WarningKind::NoReturn, false),
    ("does not return a value in all", WarningKind::NoReturn, false),
    ("is used uninitialized [", WarningKind::Unset, true),
    ("is uninitialized when used", WarningKind::Unset, true),
    ("may be used uninitialized", WarningKind::Unset, false),
    ("assignment used as truth value", WarningKind::AssignsInATest, true),
    ("result of an assignment as a condition", WarningKind::AssignsInATest, true),
    ("[-Wunused-value]", WarningKind::ComparesInVain, true),
    ("equality comparison result unused", WarningKind::ComparesInVain, true),
];

/// Those about the file with this name and text.
pub fn read(words: &str, name: &str, text: &str) -> Vec<Warning> {
    let warning = |message: &str| {
        let &(_, kind, is_sure) = SIGNS.iter().find(|(sign, ..)| message.contains(sign))?;
        let line = *lines_in(message, name).first()?;
        let code = text.lines().nth(line.checked_sub(1)?)?;
        let fits = match kind {
            WarningKind::ComparesInVain => code.contains("=="),
            // A loop that assigns in its test mostly means to.
            WarningKind::AssignsInATest => !code.contains("while"),
            WarningKind::NoReturn | WarningKind::Unset => true,
        };
        fits.then_some(Warning { kind, line, is_sure })
    };
    words.lines().filter_map(warning).collect()
}
