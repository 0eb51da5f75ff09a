//! Sets of tilts, and routes as programs print them.

use puzzle_core::marbles::Tilt;

use crate::solve::direction;
use crate::term::{join, say};

/// Some of the four tilts, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tilts(pub u8);

impl Tilts {
    pub fn of(tilts: impl IntoIterator<Item = Tilt>) -> Self {
        Self(tilts.into_iter().fold(0, |bits, tilt| bits | 1 << tilt as u8))
    }

    pub fn has(self, tilt: Tilt) -> bool {
        self.0 >> tilt as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Tilt> {
        Tilt::ALL.into_iter().filter(move |&tilt| self.has(tilt))
    }

    /// Such as "up (U) or down (D)".
    pub fn in_words(self) -> String {
        join(self.iter().map(direction), &say!(" or "; ", "))
    }
}

/// The tilts of a word, if it is all their letters.
pub fn route_of(letters: &str) -> Option<Vec<Tilt>> {
    letters
        .chars()
        .map(|letter| Tilt::ALL.into_iter().find(|tilt| tilt.letter() == letter))
        .collect()
}
