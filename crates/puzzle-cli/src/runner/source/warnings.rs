//! The compiler's warnings that alone can explain a failure.

use super::traces::lines_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    NoReturn,
    Unset,
    AssignsInATest,
    ComparesInVain,
}

#[derive(Clone, Copy)]
pub struct Warning {
    pub slip: Slip,
    pub line: usize,
    /// If not, right programs get it too, and only a run can show that it matters.
    pub is_sure: bool,
}

/// The words of GCC and of Clang.
const SIGNS: [(&str, Slip, bool); 11] = [
    ("no return statement in function", Slip::NoReturn, true),
    ("does not return a value [", Slip::NoReturn, true),
    ("control reaches end of non-void", Slip::NoReturn, false),
    ("does not return a value in all", Slip::NoReturn, false),
    ("is used uninitialized [", Slip::Unset, true),
    ("is uninitialized when used", Slip::Unset, true),
    ("may be used uninitialized", Slip::Unset, false),
    ("assignment used as truth value", Slip::AssignsInATest, true),
    ("result of an assignment as a condition", Slip::AssignsInATest, true),
    ("[-Wunused-value]", Slip::ComparesInVain, true),
    ("equality comparison result unused", Slip::ComparesInVain, true),
];

/// Those about the file with this name and text.
pub fn read(words: &str, name: &str, text: &str) -> Vec<Warning> {
    let warning = |message: &str| {
        let &(_, slip, is_sure) = SIGNS.iter().find(|(sign, ..)| message.contains(sign))?;
        let line = *lines_in(message, name).first()?;
        let code = text.lines().nth(line.checked_sub(1)?)?;
        let fits = match slip {
            Slip::ComparesInVain => code.contains("=="),
            // A loop that assigns in its test mostly means to.
            Slip::AssignsInATest => !code.contains("while"),
            Slip::NoReturn | Slip::Unset => true,
        };
        fits.then_some(Warning { slip, line, is_sure })
    };
    words.lines().filter_map(warning).collect()
}
