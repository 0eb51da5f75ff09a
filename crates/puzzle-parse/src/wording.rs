//! Small pieces of English for the messages.

use std::fmt;

use puzzle_core::snakes::Jump;

use crate::text::place::printable;

pub(crate) struct Count(pub(crate) usize, pub(crate) &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// A character, with its code where it may only look like another.
pub(crate) struct Named(pub(crate) char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", printable(self.0.to_string().as_bytes()))?;
        if self.0.is_ascii_graphic() { Ok(()) } else { write!(f, " (U+{:04X})", u32::from(self.0)) }
    }
}

pub(crate) struct Ordinal(pub(crate) usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = match (self.0 % 100, self.0 % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        write!(f, "{}{suffix}", self.0)
    }
}

/// A jump that is listed with the other kind.
pub(crate) struct WrongWay(pub(crate) Jump);

impl fmt::Display for WrongWay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (listed_as, goes) =
            if self.0.is_ladder() { ("snake", "up") } else { ("ladder", "down") };
        write!(f, "{listed_as} {} {} goes {goes}", self.0.from, self.0.to)
    }
}
