//! The known mistakes with marbles: their names, their advice and their forms.

use super::misplay::{AfterBlue, Flaw, GiveUp, Marking, Memory, Model};
use crate::hunt::{Judging, Known, MistakeModels, Suspect};
use crate::marbles::{Board, Judge, MAX_TILTS, Tilt};

const LIMITED: &[Judge] = &[Judge::Boj13460, Judge::Boj13459, Judge::Boj15644];

const KNOWN: &[Known<Judge, Flaw>] = &[
    Known {
        name: "allows-11th-tilt",
        advice: "It allows an 11th tilt: a position that took 10 tilts to reach must not be tilted again.",
        judges: LIMITED,
        forms: &[Flaw::Limit(Some(MAX_TILTS + 1))],
    },
    Known {
        name: "stops-at-9",
        advice: "It stops at 9 tilts, but a win on the 10th counts: check the limit for an off-by-one.",
        judges: LIMITED,
        forms: &[Flaw::Limit(Some(MAX_TILTS - 1))],
    },
    Known {
        name: "no-limit",
        advice: "It has no limit on tilts, but a board that needs more than 10 counts as lost.",
        judges: LIMITED,
        forms: &[Flaw::Limit(None)],
    },
    Known {
        name: "keeps-limit",
        advice: "It keeps the limit of 10 tilts, which problem 15653 does not have.",
        judges: &[Judge::Boj15653],
        forms: &[Flaw::Limit(Some(MAX_TILTS))],
    },
    Known {
        name: "both-fall-wins",
        advice: "It counts both marbles falling as a win: finish the tilt, and check blue before red.",
        judges: Judge::ALL,
        forms: &[
            Flaw::BothFallWins { if_red_is_first: false },
            Flaw::BothFallWins { if_red_is_first: true },
        ],
    },
    Known {
        name: "plays-on-after-blue-falls",
        advice: "It plays on after blue falls: that position is lost, so it must never enter the queue.",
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
        advice: "It gives up when blue first falls: skip that one tilt, and keep trying the others.",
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
        advice: "It marks only red's cell as visited, but red may need that cell again with blue elsewhere: mark the pair.",
        judges: Judge::ALL,
        forms: &[
            Flaw::Forgets(Memory::RedOnly, Marking::Queued),
            Flaw::Forgets(Memory::RedOnly, Marking::QueuedButNotTheStart),
            Flaw::Forgets(Memory::RedOnly, Marking::Taken),
        ],
    },
    Known {
        name: "remembers-marbles-apart",
        advice: "It marks each marble's cells apart, but two visited cells can make a new position: mark the pair.",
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
        advice: "It lets the marbles share a cell: when both end on one, the one that was behind must step back.",
        judges: Judge::ALL,
        forms: &[Flaw::SharesCell],
    },
    Known {
        name: "steps-wrong-marble-back",
        advice: "When the marbles meet it steps the wrong one back: the one that rolled further was behind.",
        judges: Judge::ALL,
        forms: &[Flaw::StepsLeaderBack],
    },
    Known {
        name: "moves-red-first",
        advice: "It always moves red first, but the marble in front must move first, whichever that is.",
        judges: Judge::ALL,
        forms: &[Flaw::RedFirst { through_blue: false }, Flaw::RedFirst { through_blue: true }],
    },
    Known {
        name: "start-cells-are-walls",
        advice: "It treats the start cells as walls: once R and B are found, their cells are plain floor.",
        judges: Judge::ALL,
        forms: &[Flaw::StartsAreWalls],
    },
    Known {
        name: "rolls-over-the-hole",
        advice: "It lets a marble roll over the hole: check for the hole on every cell, not only on the last.",
        judges: Judge::ALL,
        forms: &[
            Flaw::RollsOverHole { parted_first: false },
            Flaw::RollsOverHole { parted_first: true },
        ],
    },
    Known {
        name: "skips-tilt-if-red-stays",
        advice: "It skips a tilt in which red stays still, but moving blue alone can be the key.",
        judges: Judge::ALL,
        forms: &[
            Flaw::SkipsStillRed { only_at_a_wall: false },
            Flaw::SkipsStillRed { only_at_a_wall: true },
        ],
    },
];

/// All 24 orders of the four tilts.
fn orders() -> impl Iterator<Item = [Tilt; 4]> {
    let any_four = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| Tilt::ALL[digits >> shift & 3]));
    any_four.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)))
}

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let models = |flaw| {
            // Where a route is printed, the order decides whether a false one is found first.
            let order_matters =
                matches!(flaw, Flaw::GivesUp(_) | Flaw::Forgets(..)) || self == Self::Boj15644;
            orders()
                .take(if order_matters { 24 } else { 1 })
                .map(move |order| Model { flaw, order })
        };
        // A limit of 12 fails on a part of the boards that no limit fails on.
        Known::suspects(KNOWN, self, models, |flaw| matches!(flaw, Flaw::Limit(_)))
    }

    fn predict(self, model: Model, boards: &[Board]) -> Option<String> {
        let mut output = String::new();
        self.answer(model.solve(&boards[0], self.max_tilts()).as_deref(), &mut output);
        Some(output)
    }

    fn closeness(model: Model, board: &Board) -> i64 {
        let tilts = Self::fewest(board).unwrap_or(0) as i64;
        let limit = i64::from(MAX_TILTS);
        match model.flaw {
            Flaw::Limit(Some(own)) if own < MAX_TILTS => -(tilts - limit).abs(),
            Flaw::Limit(_) => -(tilts - limit - 1).abs(),
            // The rest need a route long enough to go wrong on, and short enough to count.
            _ if tilts > limit => 0,
            _ => tilts.min(5),
        }
    }
}
