//! Small pieces of English for the messages.

use puzzle_core::snakes::Jump;

use crate::text::place::printable;

/// Such as `1 row` or `2 rows`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A character, with its code where it may only look like another.
pub(crate) fn named(character: char) -> String {
    let shown = printable(character.to_string().as_bytes());
    if character.is_ascii_graphic() {
        return format!("`{shown}`");
    }
    format!("`{shown}` (U+{:04X})", u32::from(character))
}

/// A jump that is listed with the other kind.
pub(crate) fn wrong_way(jump: Jump) -> String {
    let (listed_as, goes) = if jump.is_ladder() { ("snake", "up") } else { ("ladder", "down") };
    format!("{listed_as} {} {} goes {goes}", jump.from, jump.to)
}
