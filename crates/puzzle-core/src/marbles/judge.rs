//! What each of Baekjoon's four marble problems allows and asks for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Board, Pos, Tilt};
use crate::UnknownJudge;

/// The rows, and the columns, that every judge allows.
pub const SIDES: RangeInclusive<u16> = 3..=10;

/// The limit of the judges that have one.
pub const MAX_TILTS: u32 = 10;

/// A problem that sets this puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judge {
    /// The fewest tilts, up to 10.
    Boj13460,
    /// Whether 10 tilts suffice.
    Boj13459,
    /// The fewest tilts, up to 10, and a route.
    Boj15644,
    /// The fewest tilts, with no limit.
    Boj15653,
}

/// A judge's constraint that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// A side is too short or too long.
    #[error("N and M must be from {} to {}", SIDES.start(), SIDES.end())]
    Size,
    /// This outermost cell is no wall.
    #[error("the board must be walled all round")]
    Unwalled(Pos),
}

impl Judge {
    /// Every judge, the usual one first.
    pub const ALL: &[Self] = &[Self::Boj13460, Self::Boj13459, Self::Boj15644, Self::Boj15653];

    /// The problem's number.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj13460 => "13460",
            Self::Boj13459 => "13459",
            Self::Boj15644 => "15644",
            Self::Boj15653 => "15653",
        }
    }

    /// The longest route that counts as a win.
    pub fn max_tilts(self) -> Option<u32> {
        (self != Self::Boj15653).then_some(MAX_TILTS)
    }

    /// Checks a board against the problem's constraints.
    pub fn check(self, board: &Board) -> Result<(), Violation> {
        if !SIDES.contains(&board.rows()) || !SIDES.contains(&board.columns()) {
            return Err(Violation::Size);
        }
        board.gap_in_wall().map_or(Ok(()), |gap| Err(Violation::Unwalled(gap)))
    }

    /// Appends the output that the problem expects, given a shortest route or none.
    ///
    /// ```
    /// use puzzle_core::marbles::{Judge, Tilt};
    ///
    /// let mut output = String::new();
    /// Judge::Boj15644.answer(Some(&[Tilt::Up, Tilt::Right]), &mut output);
    /// Judge::Boj13459.answer(None, &mut output);
    /// assert_eq!(output, "2\nUR\n0\n");
    /// ```
    pub fn answer(self, route: Option<&[Tilt]>, output: &mut String) {
        self.answer_count(route.map(<[Tilt]>::len), output);
        if let (Self::Boj15644, Some(route)) = (self, route) {
            output.extend(route.iter().map(|tilt| tilt.letter()));
            output.push('\n');
        }
    }

    /// Appends the first line of that output.
    pub(crate) fn answer_count(self, tilts: Option<usize>, output: &mut String) {
        let number = if self == Self::Boj13459 { Some(tilts.is_some().into()) } else { tilts };
        crate::push_count(number, output);
    }
}

impl FromStr for Judge {
    type Err = UnknownJudge;

    /// The judge with this [`name`](Self::name).
    fn from_str(name: &str) -> Result<Self, UnknownJudge> {
        Self::ALL.iter().copied().find(|judge| judge.name() == name).ok_or(UnknownJudge)
    }
}
