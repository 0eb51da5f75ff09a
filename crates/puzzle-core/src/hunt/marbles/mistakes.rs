//! The known mistakes with marbles: their names, their advice and their forms.

use super::mazes;
use super::misplay::{AfterBlue, Coordinate, First, Flaw, GiveUp, Marking, Memory, Model};
use super::orders::{Dive, Leak};
use crate::hunt::{Demand, Judging, Known, MistakeModels, Rng, Size, Suspect, VARIETY, wander};
use crate::marbles::{Board, Judge, MAX_TILTS, Tilt};

const LIMITED: &[Judge] = &[Judge::Boj13460, Judge::Boj13459, Judge::Boj15644];

const KNOWN: &[Known<Judge, Flaw>] = &[
    Known {
        name: "allows-11th-tilt",
        advice: "It lets an 11th tilt win. Check the limit for an off-by-one, and that it is tested before the win and before a position is tilted.",
        judges: LIMITED,
        forms: &[
            Flaw::Limit(Some(MAX_TILTS + 1)),
            Flaw::Leaks { leak: Leak::WinBeforeLimit, marks_late: false },
            Flaw::Leaks { leak: Leak::WinBeforeLimit, marks_late: true },
            Flaw::Leaks { leak: Leak::LimitAfterTilts, marks_late: false },
            Flaw::Leaks { leak: Leak::LimitAfterTilts, marks_late: true },
        ],
    },
    Known {
        name: "stops-at-9",
        advice: "It misses a win on the 10th tilt, which counts. Check the limit for an off-by-one, and what the count starts from.",
        judges: LIMITED,
        forms: &[Flaw::Limit(Some(MAX_TILTS - 1))],
    },
    Known {
        name: "no-limit",
        advice: "It answers boards that need far more than 10 tilts, as problem 15653 would. Here they count as lost: the limit is missing, or never reached.",
        judges: LIMITED,
        forms: &[Flaw::Limit(None)],
    },
    Known {
        name: "keeps-limit",
        advice: "It gives up past 10 tilts, as problem 13460 would, but 15653 has no limit.",
        judges: &[Judge::Boj15653],
        forms: &[Flaw::Limit(Some(MAX_TILTS))],
    },
    Known {
        name: "both-fall-wins",
        advice: "It counts both marbles falling as a win. It may check red before blue, or stop the tilt as soon as red is in.",
        judges: Judge::ALL,
        forms: &[
            Flaw::BothFallWins { if_red_is_first: false },
            Flaw::BothFallWins { if_red_is_first: true },
        ],
    },
    Known {
        name: "plays-on-after-blue-falls",
        advice: "It plays on after blue falls, which loses. Check that such a tilt is dropped before it is queued.",
        judges: Judge::ALL,
        forms: &[
            Flaw::PlaysOn(AfterBlue::Gone),
            Flaw::PlaysOn(AfterBlue::RollsOut),
            Flaw::PlaysOn(AfterBlue::PartedAndRollsOut),
            Flaw::PlaysOn(AfterBlue::PartedAndStays),
        ],
    },
    Known {
        name: "gives-up-when-blue-falls",
        advice: "It gives up too much when blue falls. Only that tilt is lost: look for a `return` or `break` where `continue` belongs.",
        judges: Judge::ALL,
        forms: &[
            Flaw::GivesUp(GiveUp::Always),
            Flaw::GivesUp(GiveUp::IfAlone),
            Flaw::GivesUp(GiveUp::IfWithRed),
            Flaw::GivesUp(GiveUp::OnThisPosition),
        ],
    },
    Known {
        name: "remembers-red-only",
        advice: "It never lets red rest on a cell twice, though blue may be elsewhere by then. The visited set may hold only red; it needs the pair.",
        judges: Judge::ALL,
        forms: &[
            Flaw::Forgets(Memory::RedOnly, Marking::Queued),
            Flaw::Forgets(Memory::RedOnly, Marking::QueuedButNotTheStart),
            Flaw::Forgets(Memory::RedOnly, Marking::Taken),
        ],
    },
    Known {
        name: "remembers-marbles-apart",
        advice: "It skips a new position whose cells were seen at other times. It may keep a visited set for each marble; it needs one for the pair.",
        judges: Judge::ALL,
        forms: &[
            Flaw::Forgets(Memory::BothSeen, Marking::Queued),
            Flaw::Forgets(Memory::BothSeen, Marking::QueuedButNotTheStart),
            Flaw::Forgets(Memory::BothSeen, Marking::Taken),
            Flaw::Forgets(Memory::EitherSeen, Marking::Queued),
        ],
    },
    Known {
        name: "marbles-share-a-cell",
        advice: "It lets the marbles share a cell. The one that was behind must step back: that code may be missing, or its test never true.",
        judges: Judge::ALL,
        forms: &[Flaw::SharesCell],
    },
    Known {
        name: "steps-wrong-marble-back",
        advice: "When the marbles meet, they end up swapped. The one that rolled further was behind: check which way the comparison goes.",
        judges: Judge::ALL,
        forms: &[Flaw::StepsLeaderBack],
    },
    Known {
        name: "moves-red-first",
        advice: "When the marbles meet, it acts as if red always moved first. The one in front must, whichever that is.",
        judges: Judge::ALL,
        forms: &[
            Flaw::MovesFirst { first: First::Red, passes_through: false },
            Flaw::MovesFirst { first: First::Red, passes_through: true },
        ],
    },
    Known {
        name: "start-cells-are-walls",
        advice: "It lets the start cells stop a marble. It may roll only onto `.`, but once R and B are found, their cells are plain floor.",
        judges: Judge::ALL,
        forms: &[Flaw::StartsAreWalls],
    },
    Known {
        name: "rolls-over-the-hole",
        advice: "It lets a marble roll over the hole. Check for the hole on every cell of the roll, not only on the last.",
        judges: Judge::ALL,
        forms: &[
            Flaw::RollsOverHole { parted_first: false },
            Flaw::RollsOverHole { parted_first: true },
        ],
    },
    Known {
        name: "skips-tilt-if-red-stays",
        advice: "It skips a tilt in which red stays still, though moving blue alone can be the key. Look for a test of a wall next to red, or of red not moving.",
        judges: Judge::ALL,
        forms: &[
            Flaw::SkipsStillRed { only_at_a_wall: false },
            Flaw::SkipsStillRed { only_at_a_wall: true },
        ],
    },
    Known {
        name: "moves-blue-first",
        advice: "When the marbles meet, it acts as if blue always moved first. The one in front must, whichever that is.",
        judges: Judge::ALL,
        forms: &[
            Flaw::MovesFirst { first: First::Blue, passes_through: false },
            Flaw::MovesFirst { first: First::Blue, passes_through: true },
        ],
    },
    Known {
        name: "moves-rear-marble-first",
        advice: "The marble behind stops where the one in front used to be. It may move them in the wrong order, or test against the other's old cell.",
        judges: Judge::ALL,
        forms: &[Flaw::MovesFirst { first: First::Rear, passes_through: false }],
    },
    Known {
        name: "skips-tilt-if-blue-stays",
        advice: "It skips a tilt in which blue stays still, though red alone may move. Look for a test of a wall next to blue, or of blue not moving.",
        judges: Judge::ALL,
        forms: &[Flaw::SkipsStillBlue],
    },
    Known {
        name: "plays-on-after-both-fall",
        advice: "When both marbles would fall, it leaves them before the hole and plays on. That tilt loses: drop it, before the marbles are parted.",
        judges: Judge::ALL,
        forms: &[Flaw::BothStopShort],
    },
    Known {
        name: "visited-key-incomplete",
        advice: "It takes two positions that differ in one coordinate for the same. Check all four indices of the visited set for a typo.",
        judges: Judge::ALL,
        forms: &[
            Flaw::KeyLacks(Coordinate::RedRow),
            Flaw::KeyLacks(Coordinate::RedColumn),
            Flaw::KeyLacks(Coordinate::BlueRow),
            Flaw::KeyLacks(Coordinate::BlueColumn),
        ],
    },
    Known {
        name: "depth-first-order",
        advice: "It searches depth first, so a long way to a position hides a shorter one. Look for `pop()` in place of `popleft()`, or recursion that never unmarks.",
        judges: Judge::ALL,
        forms: &[
            Flaw::DepthFirst(Dive::Stack { ends_at_limit: false }),
            Flaw::DepthFirst(Dive::Stack { ends_at_limit: true }),
            Flaw::DepthFirst(Dive::Recursion),
        ],
    },
];

/// All 24 orders of the four tilts.
pub(super) fn orders() -> impl Iterator<Item = [Tilt; 4]> {
    let any_four = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| Tilt::ALL[digits >> shift & 3]));
    any_four.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)))
}

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let models = |flaw| {
            // Where a route is printed, the order decides whether a false one is found first.
            let order_matters = matches!(
                flaw,
                Flaw::GivesUp(_)
                    | Flaw::Forgets(..)
                    | Flaw::KeyLacks(_)
                    | Flaw::Leaks { .. }
                    | Flaw::DepthFirst(_)
            ) || self == Self::Boj15644;
            orders()
                .take(if order_matters { 24 } else { 1 })
                .map(move |order| Model { flaw, order })
        };
        let demand = |flaws: &[Flaw]| match flaws {
            // To print 11 on even one board that takes 11 is to allow that tilt.
            [.., Flaw::Leaks { .. }] => Demand::Some,
            // A limit of 12 fails on a part of the boards that no limit fails on.
            [Flaw::Limit(_)] => Demand::All,
            _ => Demand::NearlyAll,
        };
        Known::suspects(KNOWN, self, models, demand)
    }

    fn predict(self, model: Model, boards: &[Board]) -> Option<String> {
        let mut output = String::new();
        self.answer(model.solve(&boards[0], self.max_tilts()).as_deref(), &mut output);
        Some(output)
    }

    fn head_start(self, model: Model, size: Size, rng: &mut Rng) -> Option<Board> {
        match model.flaw {
            Flaw::Leaks { marks_late: true, .. } => mazes::corridor(self, rng),
            Flaw::Leaks { .. } if size == Size::Small => mazes::corridor(self, rng),
            Flaw::Leaks { .. } => mazes::taking(MAX_TILTS as usize + 1, rng),
            Flaw::Limit(own) => {
                let tilts = own.unwrap_or(MAX_TILTS).min(MAX_TILTS) as usize + 1;
                let start = match size {
                    Size::Small => mazes::played_down_to(tilts, &mazes::corridor(self, rng)?)?,
                    Size::Any | Size::Largest => mazes::taking(tilts, rng)?,
                };
                Some(wander(self, start, VARIETY, rng, |board| Self::fewest(board) == Some(tilts)))
            }
            _ => None,
        }
    }

    fn closeness(model: Model, board: &Board) -> i64 {
        let tilts = Self::fewest(board).unwrap_or(0) as i64;
        let limit = i64::from(MAX_TILTS);
        match model.flaw {
            Flaw::Limit(Some(own)) if own < MAX_TILTS => -(tilts - limit).abs(),
            Flaw::Limit(_) | Flaw::Leaks { .. } => -(tilts - limit - 1).abs(),
            // The rest need a route long enough to go wrong on, and short enough to count.
            _ if tilts > limit => 0,
            _ => tilts.min(5),
        }
    }
}
