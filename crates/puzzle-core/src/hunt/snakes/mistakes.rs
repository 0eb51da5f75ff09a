//! The known mistakes with snakes and ladders: their names, their advice and their forms.

use super::generate::{barred, cascade, staircase};
use super::misplay::{Declined, Flaw, Marks, Misreading, Model, Overwritten, Toll};
use crate::hunt::{Demand, Known, MistakeModels, Rng, Size, Suspect};
use crate::snakes::{Board, Judge};

const KNOWN: &[Known<Judge, Flaw>] = &[
    Known {
        name: "ignores-snakes",
        advice: "It treats a snake's head as a plain square. The snakes may not be read or stored, or a jump may be taken only if it goes up.",
        judges: Judge::ALL,
        forms: &[Flaw::IgnoresSnakes],
    },
    Known {
        name: "may-decline-a-ladder",
        advice: "It may stay at a ladder's foot, but jumps are forced. Check that only the top is queued, never the foot as well.",
        judges: Judge::ALL,
        forms: &[Flaw::Declines(Declined::Ladders)],
    },
    Known {
        name: "may-decline-a-snake",
        advice: "It may stay on a snake's head, but jumps are forced. Check that only the tail is queued, never the head as well.",
        judges: Judge::ALL,
        forms: &[Flaw::Declines(Declined::Snakes)],
    },
    Known {
        name: "one-forward-pass",
        advice: "It misses routes that go down a snake to a better ladder. It may skip any roll onto a snake, or be one pass of DP, which needs to be BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Passes(1)],
    },
    Known {
        name: "two-forward-passes",
        advice: "It misses routes that go down two snakes, as two passes of DP do. No fixed few passes are enough: use BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Passes(2)],
    },
    Known {
        name: "takes-furthest-move",
        advice: "It always takes the furthest move, but a shorter one can lead to a better ladder. Try every roll, with BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Greedy],
    },
    Known {
        name: "jump-costs-a-roll",
        advice: "It counts a jump as a roll. Take the jump in the roll that lands on it, before the square is queued.",
        judges: Judge::ALL,
        forms: &[
            Flaw::JumpCosts(Toll::Forced),
            Flaw::JumpCosts(Toll::Optional),
            Flaw::JumpCosts(Toll::Doubled),
        ],
    },
    Known {
        name: "rolls-1-to-5",
        advice: "It never rolls a 6. Check the bound of the loop over the die.",
        judges: Judge::ALL,
        forms: &[Flaw::FiveFaces],
    },
    Known {
        name: "follows-chain-of-jumps",
        advice: "It follows a chain of jumps, but one roll takes one jump at most. Look for a `while` where `if` belongs.",
        judges: &[Judge::LeetCode],
        forms: &[Flaw::FollowsChains],
    },
    Known {
        name: "prints-0-if-unreachable",
        advice: "It prints 0 for an unreachable goal, where the answer is -1. It may print a distance that was never set.",
        judges: &[Judge::HackerRank, Judge::LeetCode],
        forms: &[Flaw::ZeroIfUnreachable],
    },
    Known {
        name: "marks-jump-start-visited",
        advice: "It will not rest on a square that it has jumped from, though another jump may end there. Test and mark only the square where the token rests.",
        judges: &[Judge::LeetCode],
        forms: &[
            Flaw::MarksJumpStart(Marks::OnLandingAndChecks),
            Flaw::MarksJumpStart(Marks::OnLanding),
            Flaw::MarksJumpStart(Marks::WithItsEnd),
            Flaw::MarksJumpStart(Marks::ForItsEnd),
        ],
    },
    Known {
        name: "keeps-last-cases-jumps",
        advice: "It keeps the last case's jumps. Clear the board before reading each case.",
        judges: &[Judge::HackerRank],
        forms: &[Flaw::KeepsJumps],
    },
    Known {
        name: "three-forward-passes",
        advice: "It misses routes that go down three snakes, as three passes of DP do. No fixed few passes are enough: use BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Passes(3)],
    },
    Known {
        name: "may-decline-any-jump",
        advice: "It may stay where a ladder or a snake starts, but jumps are forced. Queue only the jump's end, never the square landed on as well.",
        judges: Judge::ALL,
        forms: &[Flaw::Declines(Declined::Both)],
    },
    Known {
        name: "starts-on-square-0",
        advice: "It starts one square too far back. The token begins on square 1: check the first entry of the queue, and any shift of the squares' numbers.",
        judges: Judge::ALL,
        forms: &[Flaw::StartsOnZero],
    },
    Known {
        name: "depth-first-order",
        advice: "It searches depth first, so a long way to a square hides a shorter one. Look for `pop()` in place of `popleft()`, or recursion that never unmarks.",
        judges: Judge::ALL,
        forms: &[Flaw::DepthFirst { is_recursive: false }, Flaw::DepthFirst { is_recursive: true }],
    },
    Known {
        name: "overwrites-distance",
        advice: "It sets a square's distance again when a later roll or jump ends there. Set it only inside the test that the square is unvisited.",
        judges: Judge::ALL,
        forms: &[
            Flaw::Overwrites { what: Overwritten::JumpEnds, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::JumpEnds, stops_at_goal: false },
            Flaw::Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: false },
            Flaw::Overwrites { what: Overwritten::All, stops_at_goal: true },
            Flaw::Overwrites { what: Overwritten::All, stops_at_goal: false },
        ],
    },
    Known {
        name: "no-turning-back",
        advice: "It reads every row of the matrix from left to right, but the squares turn back at the end of each row. Check how a square becomes a column.",
        judges: &[Judge::LeetCode],
        forms: &[Flaw::Misreads(Misreading::NoRows)],
    },
    Known {
        name: "counts-rows-from-the-top",
        advice: "It counts the matrix's rows from the top. Square 1 is at the bottom left, and a row's direction goes by its distance from the bottom.",
        judges: &[Judge::LeetCode],
        forms: &[
            Flaw::Misreads(Misreading::EvenRowsFromTheTop),
            Flaw::Misreads(Misreading::OddRowsFromTheTop),
            Flaw::Misreads(Misreading::UpsideDown),
        ],
    },
];

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let models = |flaw| {
            let order_matters = matches!(
                flaw,
                Flaw::MarksJumpStart(_)
                    | Flaw::DepthFirst { .. }
                    | Flaw::Overwrites { .. }
                    | Flaw::JumpCosts(Toll::Doubled)
            );
            let orders = [false, true].into_iter().take(1 + usize::from(order_matters));
            orders.map(move |highest_first| Model { flaw, highest_first })
        };
        // Each further pass fails on a part of the boards that the one before fails on.
        Known::suspects(KNOWN, self, models, |flaws| match flaws {
            [Flaw::Passes(_)] => Demand::All,
            _ => Demand::NearlyAll,
        })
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
