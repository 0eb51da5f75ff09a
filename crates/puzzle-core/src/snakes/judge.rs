//! What each of the three snakes-and-ladders problems allows and asks for.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Board, Jump, Rules, Square, fewest_rolls};
use crate::UnknownJudge;

/// The ladders, and the snakes, that a list may have.
const COUNTS: RangeInclusive<usize> = 1..=15;

/// The sides that a matrix may have.
const SIDES: RangeInclusive<Square> = 2..=20;

/// Every square of the classic board but the first and the last.
const INNER_SQUARES: RangeInclusive<Square> = 2..=Rules::CLASSIC.goal() - 1;

/// A problem that sets this puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judge {
    /// Baekjoon 16928: one board of 100 squares, whose goal can be reached.
    Boj16928,
    /// HackerRank's "The Quickest Way Up": up to ten boards of 100 squares.
    HackerRank,
    /// LeetCode 909: an n x n matrix, in which jumps may chain.
    LeetCode,
}

/// A judge's constraint that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The start, the goal or the die is not the judge's.
    #[error("the start, the goal and the die must be the judge's own")]
    Rules,
    /// The matrix is too small or too large.
    #[error("n must be from {} to {}", SIDES.start(), SIDES.end())]
    Side,
    /// There are too few or too many jumps of a kind.
    #[error("N and M must be from {} to {}", COUNTS.start(), COUNTS.end())]
    Count,
    /// This jump ends on the start or the goal.
    #[error("all ends must be from {} to {}", INNER_SQUARES.start(), INNER_SQUARES.end())]
    EndOutOfRange(Jump),
    /// This jump uses this square, which is already an end.
    #[error("all ends must be distinct, but {1} is used twice")]
    SharedEnd(Jump, Square),
    /// No route wins.
    #[error("the goal must be reachable")]
    Unreachable,
}

impl Judge {
    /// Every judge, the usual one first.
    pub const ALL: &[Self] = &[Self::Boj16928, Self::HackerRank, Self::LeetCode];

    /// The problem's number or its site, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj16928 => "16928",
            Self::HackerRank => "hackerrank",
            Self::LeetCode => "leetcode",
        }
    }

    /// The most boards that one input may hold.
    pub const fn max_cases(self) -> usize {
        match self {
            Self::HackerRank => 10,
            Self::Boj16928 | Self::LeetCode => 1,
        }
    }

    /// Whether no square may be an end twice, which also rules out chains and repeated jumps.
    pub fn wants_distinct_ends(self) -> bool {
        match self {
            Self::Boj16928 | Self::HackerRank => true,
            Self::LeetCode => false,
        }
    }

    /// Whether the goal must be reachable.
    pub fn wants_a_way(self) -> bool {
        match self {
            Self::Boj16928 => true,
            Self::HackerRank | Self::LeetCode => false,
        }
    }

    /// The sides that the board may have, if it is a matrix and not the classic one.
    pub fn sides(self) -> Option<RangeInclusive<Square>> {
        match self {
            Self::Boj16928 | Self::HackerRank => None,
            Self::LeetCode => Some(SIDES),
        }
    }

    /// How many ladders there may be, and how many snakes, if that is limited.
    pub fn counts(self) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Boj16928 | Self::HackerRank => Some(COUNTS),
            Self::LeetCode => None,
        }
    }

    /// The squares on which a jump may end.
    pub fn ends(self, rules: Rules) -> RangeInclusive<Square> {
        match self {
            Self::Boj16928 => INNER_SQUARES,
            Self::HackerRank | Self::LeetCode => rules.start()..=rules.goal(),
        }
    }

    /// Checks a board against the problem's constraints.
    pub fn check(self, board: &Board) -> Result<(), Violation> {
        self.check_rules(board.rules())?;
        self.check_ends(board)?;
        let ladders = board.jumps().iter().filter(|jump| jump.is_ladder()).count();
        let snakes = board.jumps().len() - ladders;
        if self
            .counts()
            .is_some_and(|counts| !counts.contains(&ladders) || !counts.contains(&snakes))
        {
            return Err(Violation::Count);
        }
        if self.wants_a_way() && fewest_rolls(board).is_none() {
            return Err(Violation::Unreachable);
        }
        Ok(())
    }

    fn check_rules(self, rules: Rules) -> Result<(), Violation> {
        let side = rules.goal().isqrt();
        match self.sides() {
            None if rules != Rules::CLASSIC => Err(Violation::Rules),
            Some(_) if Some(rules) != Rules::matrix(side) => Err(Violation::Rules),
            Some(sides) if !sides.contains(&side) => Err(Violation::Side),
            _ => Ok(()),
        }
    }

    fn check_ends(self, board: &Board) -> Result<(), Violation> {
        let mut used = vec![false; board.rules().goal() as usize + 1];
        for &jump in board.jumps() {
            if !self.ends(board.rules()).contains(&jump.to) {
                return Err(Violation::EndOutOfRange(jump));
            }
            for square in [jump.from, jump.to] {
                if std::mem::replace(&mut used[square as usize], true) && self.wants_distinct_ends()
                {
                    return Err(Violation::SharedEnd(jump, square));
                }
            }
        }
        Ok(())
    }

    /// Appends the output that the problem expects for one board, given its fewest rolls or none.
    pub fn answer(self, rolls: Option<usize>, output: &mut String) {
        crate::push_count(rolls, output);
    }
}

impl FromStr for Judge {
    type Err = UnknownJudge;

    /// The judge with this [`name`](Self::name). LeetCode's problem also goes by its number, 909.
    fn from_str(name: &str) -> Result<Self, UnknownJudge> {
        let name = if name == "909" { Self::LeetCode.name() } else { name };
        Self::ALL.iter().copied().find(|judge| judge.name() == name).ok_or(UnknownJudge)
    }
}

impl Rules {
    /// LeetCode's rules for a matrix with this side.
    pub fn matrix(side: Square) -> Option<Self> {
        Self::new(1, side * side, Self::CLASSIC.die().into()).ok()
    }
}
