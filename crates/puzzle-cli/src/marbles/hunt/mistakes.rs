//! The known mistakes with marbles, and their nameless kin.

use puzzle_core::marbles::{Board, Judge, MAX_TILTS, Tilt};

use super::flaw::{
    AfterBlue, Coordinate, Counted, Dive, First, Flaw, GiveUp, Leak, Marking, Memory,
};
use super::mazes;
use super::misplay::Model;
use crate::boards::{
    AsIf, Cause, Demand, Judging, Known, MistakeModels, Rng, Size, Suspect, Tilts, VARIETY,
    WinTest, wander,
};

const LIMITED: &[Judge] = &[Judge::Boj13460, Judge::Boj13459, Judge::Boj15644];

/// Each mistake, the judges that it applies to, and its forms.
const KNOWN: &[(Known, &[Judge], &[Flaw])] = &[
    (
        Known::EleventhTilt,
        LIMITED,
        &[
            Flaw::Limit(Some(MAX_TILTS + 1)),
            Flaw::Leaks { leak: Leak::WinBeforeLimit, marks_late: false },
            Flaw::Leaks { leak: Leak::WinBeforeLimit, marks_late: true },
            Flaw::Leaks { leak: Leak::LimitAfterTilts, marks_late: false },
            Flaw::Leaks { leak: Leak::LimitAfterTilts, marks_late: true },
        ],
    ),
    (Known::StopsAtNine, LIMITED, &[Flaw::Limit(Some(MAX_TILTS - 1))]),
    (Known::NoLimit, LIMITED, &[Flaw::Limit(None)]),
    (Known::KeepsLimit, &[Judge::Boj15653], &[Flaw::Limit(Some(MAX_TILTS))]),
    (
        Known::BothFallWins,
        Judge::ALL,
        &[
            Flaw::BothFallWins { if_red_is_first: false },
            Flaw::BothFallWins { if_red_is_first: true },
        ],
    ),
    (
        Known::PlaysOnAfterBlue,
        Judge::ALL,
        &[
            Flaw::PlaysOn(AfterBlue::Gone),
            Flaw::PlaysOn(AfterBlue::RollsOut),
            Flaw::PlaysOn(AfterBlue::PartedAndRollsOut),
            Flaw::PlaysOn(AfterBlue::PartedAndStays),
        ],
    ),
    (
        Known::GivesUpAtBlue,
        Judge::ALL,
        &[
            Flaw::GivesUp(GiveUp::Always),
            Flaw::GivesUp(GiveUp::IfAlone),
            Flaw::GivesUp(GiveUp::IfWithRed),
            Flaw::GivesUp(GiveUp::OnThisPosition),
        ],
    ),
    (
        Known::RemembersRedOnly,
        Judge::ALL,
        &[
            Flaw::Forgets(Memory::RedOnly, Marking::Queued),
            Flaw::Forgets(Memory::RedOnly, Marking::QueuedButNotTheStart),
            Flaw::Forgets(Memory::RedOnly, Marking::Taken),
        ],
    ),
    (
        Known::RemembersApart,
        Judge::ALL,
        &[
            Flaw::Forgets(Memory::BothSeen, Marking::Queued),
            Flaw::Forgets(Memory::BothSeen, Marking::QueuedButNotTheStart),
            Flaw::Forgets(Memory::BothSeen, Marking::Taken),
            Flaw::Forgets(Memory::EitherSeen, Marking::Queued),
        ],
    ),
    (Known::SharesCell, Judge::ALL, &[Flaw::SharesCell]),
    (Known::StepsWrongMarble, Judge::ALL, &[Flaw::StepsLeaderBack]),
    (
        Known::MovesRedFirst,
        Judge::ALL,
        &[
            Flaw::MovesFirst { first: First::Red, passes_through: false },
            Flaw::MovesFirst { first: First::Red, passes_through: true },
        ],
    ),
    (Known::StartsAreWalls, Judge::ALL, &[Flaw::StartsAreWalls]),
    (
        Known::RollsOverHole,
        Judge::ALL,
        &[Flaw::RollsOverHole { parted_first: false }, Flaw::RollsOverHole { parted_first: true }],
    ),
    (
        Known::SkipsStillRed,
        Judge::ALL,
        &[
            Flaw::SkipsStillRed { only_at_a_wall: false },
            Flaw::SkipsStillRed { only_at_a_wall: true },
        ],
    ),
    (
        Known::MovesBlueFirst,
        Judge::ALL,
        &[
            Flaw::MovesFirst { first: First::Blue, passes_through: false },
            Flaw::MovesFirst { first: First::Blue, passes_through: true },
        ],
    ),
    (
        Known::MovesRearFirst,
        Judge::ALL,
        &[Flaw::MovesFirst { first: First::Rear, passes_through: false }],
    ),
    (Known::SkipsStillBlue, Judge::ALL, &[Flaw::SkipsStillBlue]),
    (Known::PlaysOnAfterBoth, Judge::ALL, &[Flaw::BothStopShort]),
    (
        Known::KeyIncomplete,
        Judge::ALL,
        &[
            Flaw::KeyLacks(Coordinate::RedRow),
            Flaw::KeyLacks(Coordinate::RedColumn),
            Flaw::KeyLacks(Coordinate::BlueRow),
            Flaw::KeyLacks(Coordinate::BlueColumn),
        ],
    ),
    (
        Known::DepthFirst,
        Judge::ALL,
        &[
            Flaw::DepthFirst(Dive::Stack { ends_at_limit: false }),
            Flaw::DepthFirst(Dive::Stack { ends_at_limit: true }),
            Flaw::DepthFirst(Dive::Recursion),
        ],
    ),
];

/// All 24 orders of the four tilts.
pub fn orders() -> impl Iterator<Item = [Tilt; 4]> {
    let any_four = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| Tilt::ALL[digits >> shift & 3]));
    any_four.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)))
}

const WRONG_STARTS_A_BOARD: usize = 8;

/// The start's four coordinates in any other order, or with one in the place of another; and a
/// cell of the start marked for one marble alone.
fn wrong_starts() -> Vec<Flaw> {
    let reordered = orders().skip(1).map(|order| order.map(|place| place as usize));
    let mistyped = (0..4).flat_map(|at| {
        (1..4).map(move |by| {
            std::array::from_fn(|place| if place == at { (at + by) % 4 } else { place })
        })
    });
    let alone = [First::Red, First::Blue].map(Flaw::BarsStartCell);
    reordered.chain(mistyped).map(Flaw::MarksWrongStart).chain(alone).collect()
}

fn suspect(judge: Judge, cause: Cause, forms: &[Flaw]) -> Suspect<Model> {
    let models = |&flaw: &Flaw| {
        // Where a route is printed, the order decides whether a false one is found first.
        let order_matters =
            flaw.depends_on_order() || judge == Judge::Boj15644 && matches!(cause, Cause::Known(_));
        orders()
            .take(if order_matters { usize::MAX } else { 1 })
            .map(move |order| Model { flaw, order })
    };
    let demand = match forms {
        // To print 11 on even one board that takes 11 is to allow that tilt.
        [.., Flaw::Leaks { .. }] => Demand::Some,
        // A limit of 12 fails on a part of the boards that no limit fails on.
        [Flaw::Limit(_)] => Demand::All,
        _ => Demand::NearlyAll,
    };
    Suspect { cause, models: forms.iter().flat_map(models).collect(), demand }
}

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let known = KNOWN.iter().filter(|(_, judges, _)| judges.contains(&self));
        known.map(|&(known, _, forms)| suspect(self, Cause::Known(known), forms)).collect()
    }

    fn nameless_suspects(self) -> Vec<Suspect<Model>> {
        let mut all = vec![
            (AsIf::RollsOneCell, vec![Flaw::RollsOneCell]),
            (AsIf::NoBlue, vec![Flaw::NoBlue]),
            (AsIf::BlueNeverMoves, vec![Flaw::BlueNeverMoves]),
            (
                AsIf::StopTogether,
                [false, true].map(|with_either| Flaw::StopTogether { with_either }).into(),
            ),
            (AsIf::TiltsAddUp, vec![Flaw::TiltsAddUp]),
            (AsIf::TiltsOnlyTheStart, vec![Flaw::Limit(Some(1))]),
            (
                AsIf::KeepsLastWin,
                [false, true].map(|leaves_position| Flaw::KeepsLastWin { leaves_position }).into(),
            ),
            (
                AsIf::SharesRows,
                [Marking::Queued, Marking::QueuedButNotTheStart].map(Flaw::SharesRows).into(),
            ),
            (AsIf::LevelsDrift, WinTest::BOTH.map(Flaw::LevelsDrift).into()),
            (AsIf::StopsAtVisited, vec![Flaw::StopsAtVisited]),
            (AsIf::SetsCountAgain, vec![Flaw::SetsCountAgain]),
            (
                AsIf::CountsEntries,
                [Counted::Pops, Counted::Pushes, Counted::Tries].map(Flaw::Counts).into(),
            ),
        ];
        all.extend(Tilt::ALL.map(|tilt| (AsIf::NeverTilts(tilt), vec![Flaw::NeverTilts(tilt)])));
        // All four would be a known mistake.
        for tilts in (1..0b1111).map(Tilts) {
            all.push((
                AsIf::PartsWrongly(tilts),
                [false, true].map(|shares| Flaw::PartsWrongly { tilts, shares }).into(),
            ));
        }
        // The mix aims one board of each round at each suspect, and no one board shows all of these.
        all.extend(
            wrong_starts()
                .chunks(WRONG_STARTS_A_BOARD)
                .map(|forms| (AsIf::MarksWrongStart, forms.into())),
        );
        all.into_iter().map(|(as_if, forms)| suspect(self, Cause::AsIf(as_if), &forms)).collect()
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
            Flaw::MarksWrongStart(_) if (1..=limit).contains(&tilts) => {
                -model.distance_from_route(board)
            }
            Flaw::MarksWrongStart(_) => -limit,
            // The rest need a route long enough to go wrong on, and short enough to count.
            _ if tilts > limit => 0,
            _ => tilts.min(5),
        }
    }
}
