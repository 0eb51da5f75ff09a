//! The known mistakes with snakes and ladders, and their nameless kin.

use puzzle_core::snakes::{Board, Judge};

use super::flaw::{Dive, Flaw, Marks, Misreading, Overwritten, Toll, Which};
use super::generate::{barred, cascade, staircase};
use super::misplay::Model;
use crate::boards::{AsIf, Cause, Demand, Known, MistakeModels, Rng, Size, Suspect, WinTest};

/// Each mistake, the judges that it applies to, and its forms.
const KNOWN: &[(Known, &[Judge], &[Flaw])] = &[
    (Known::IgnoresSnakes, Judge::ALL, &[Flaw::Drops(Which::Snakes)]),
    (Known::DeclinesLadder, Judge::ALL, &[Flaw::Declines(Which::Ladders)]),
    (Known::DeclinesSnake, Judge::ALL, &[Flaw::Declines(Which::Snakes)]),
    (Known::OnePass, Judge::ALL, &[Flaw::Passes(1)]),
    (Known::TwoPasses, Judge::ALL, &[Flaw::Passes(2)]),
    (Known::Greedy, Judge::ALL, &[Flaw::Greedy]),
    (
        Known::JumpCostsRoll,
        Judge::ALL,
        &[
            Flaw::JumpCosts(Toll::Forced),
            Flaw::JumpCosts(Toll::Optional),
            Flaw::JumpCosts(Toll::Doubled),
        ],
    ),
    (Known::FiveFaces, Judge::ALL, &[Flaw::Faces(1, 5)]),
    (Known::FollowsChain, &[Judge::LeetCode], &[Flaw::FollowsChains]),
    (Known::ZeroIfUnreachable, &[Judge::HackerRank, Judge::LeetCode], &[Flaw::ZeroIfUnreachable]),
    (
        Known::MarksJumpStart,
        &[Judge::LeetCode],
        &[
            Flaw::MarksJumpStart(Marks::OnLandingAndChecks),
            Flaw::MarksJumpStart(Marks::OnLanding),
            Flaw::MarksJumpStart(Marks::WithItsEnd),
            Flaw::MarksJumpStart(Marks::ForItsEnd),
        ],
    ),
    (Known::KeepsJumps, &[Judge::HackerRank], &[Flaw::KeepsJumps]),
    (Known::ThreePasses, Judge::ALL, &[Flaw::Passes(3)]),
    (Known::DeclinesAnyJump, Judge::ALL, &[Flaw::Declines(Which::Both)]),
    (Known::StartsOnZero, Judge::ALL, &[Flaw::StartsOnZero]),
    (
        Known::DepthFirst,
        Judge::ALL,
        &[
            Flaw::DepthFirst(Dive::Stack),
            Flaw::DepthFirst(Dive::KeepsFewest),
            Flaw::DepthFirst(Dive::KeepsFirst),
            Flaw::DepthFirst(Dive::KeepsLast),
        ],
    ),
    (
        Known::OverwritesDistance,
        Judge::ALL,
        &[
            Flaw::Overwrites { what: Overwritten::JumpEnds, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::JumpEnds, stops_at_goal: false },
            Flaw::Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: false },
            Flaw::Overwrites { what: Overwritten::MarkingTheLanding, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::MarkingTheLanding, stops_at_goal: false },
            Flaw::Overwrites { what: Overwritten::All, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::All, stops_at_goal: false },
        ],
    ),
    (Known::NoTurningBack, &[Judge::LeetCode], &[Flaw::Misreads(Misreading::NoRows)]),
    (
        Known::RowsFromTheTop,
        &[Judge::LeetCode],
        &[
            Flaw::Misreads(Misreading::EvenRowsFromTheTop),
            Flaw::Misreads(Misreading::OddRowsFromTheTop),
            Flaw::Misreads(Misreading::UpsideDown),
        ],
    ),
];

fn suspect(cause: Cause, forms: &[Flaw]) -> Suspect<Model> {
    let models = |&flaw: &Flaw| {
        let orders = [false, true].into_iter().take(1 + usize::from(flaw.depends_on_order()));
        orders.map(move |highest_first| Model { flaw, highest_first })
    };
    // Each further pass fails on a part of the boards that the one before fails on.
    let demand = if let [Flaw::Passes(_)] = forms { Demand::All } else { Demand::NearlyAll };
    Suspect { cause, models: forms.iter().flat_map(models).collect(), demand }
}

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let known = KNOWN.iter().filter(|(_, judges, _)| judges.contains(&self));
        known.map(|&(known, _, forms)| suspect(Cause::Known(known), forms)).collect()
    }

    fn nameless_suspects(self) -> Vec<Suspect<Model>> {
        let shifts = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        let mut all = vec![
            (AsIf::NoLadders, vec![Flaw::Drops(Which::Ladders), Flaw::Drops(Which::Both)]),
            (
                AsIf::JumpsReversed,
                [Which::Both, Which::Ladders, Which::Snakes].map(Flaw::Reverses).into(),
            ),
            (AsIf::JumpsShifted, shifts.map(|(start, end)| Flaw::Shifts { start, end }).into()),
            (AsIf::JumpIsFree, vec![Flaw::JumpIsFree]),
            (AsIf::RollsBackToo, vec![Flaw::RollsBackToo]),
            (AsIf::RollsAddUp, vec![Flaw::RollsAddUp]),
            (AsIf::StopsAtJump, vec![Flaw::StopsAtJump]),
            (AsIf::StopsAtVisited, vec![Flaw::StopsAtVisited]),
            (AsIf::CountsEntries, vec![Flaw::CountsPops]),
            (AsIf::LevelsDrift, WinTest::BOTH.map(Flaw::LevelsDrift).into()),
            (
                AsIf::JumpLosesCount,
                [0, 1].map(|restarts_at| Flaw::JumpLosesCount { restarts_at }).into(),
            ),
            (AsIf::GoalOff, vec![Flaw::GoalMoved(-1), Flaw::GoalMoved(1)]),
            (AsIf::MarksWrongStart, vec![Flaw::MarksSecondSquare]),
        ];
        all.extend(
            [(1, 7), (2, 6), (1, 4), (2, 7), (1, 12)]
                .map(|(low, high)| (AsIf::Faces(low, high), vec![Flaw::Faces(low, high)])),
        );
        if self != Self::Boj16928 {
            all.push((AsIf::GoalBeforeJump, vec![Flaw::GoalBeforeJump]));
            all.push((AsIf::MarksWrongStart, vec![Flaw::StartIsUnmarked]));
        }
        if self == Self::LeetCode {
            all.push((
                AsIf::MatrixTurned,
                [Misreading::Mirrored, Misreading::Transposed].map(Flaw::Misreads).into(),
            ));
        }
        let mut all: Vec<_> =
            all.into_iter().map(|(as_if, forms)| suspect(Cause::AsIf(as_if), &forms)).collect();
        // This form has no answer where its queue explodes, so no test set can be held to catch it.
        all.push(suspect(
            Cause::Known(Known::OverwritesDistance),
            &[false, true].map(|stops_at_goal| Flaw::Overwrites {
                what: Overwritten::AndRequeued,
                stops_at_goal,
            }),
        ));
        all
    }

    fn predict(self, model: Model, boards: &[Board]) -> Option<String> {
        let mut output = String::new();
        for rolls in model.solve_all(boards).ok()? {
            self.answer(rolls, &mut output);
        }
        Some(output)
    }

    fn is_predictable(boards: &[Board]) -> bool {
        let ends = |flaw| Model { flaw, highest_first: false }.solve_all(boards).is_ok();
        [Flaw::Greedy, Flaw::FollowsChains, Flaw::KeepsJumps].into_iter().all(ends)
    }

    fn head_start(self, model: Model, _size: Size, rng: &mut Rng) -> Option<Board> {
        match model.flaw {
            Flaw::Passes(2) => staircase(self, 2, rng),
            Flaw::Passes(passes @ 3..) => cascade(self, passes as u32, rng),
            Flaw::ZeroIfUnreachable => barred(self, rng),
            _ => None,
        }
    }
}
