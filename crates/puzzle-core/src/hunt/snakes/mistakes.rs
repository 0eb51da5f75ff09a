//! The known mistakes with snakes and ladders: their names, their advice and their forms.

use super::generate::{barred, staircase};
use super::misplay::{Flaw, Model, Toll};
use crate::hunt::{Known, MistakeModels, Rng, Suspect};
use crate::snakes::{Board, Judge};

const KNOWN: &[Known<Judge, Flaw>] = &[
    Known {
        name: "ignores-snakes",
        advice: "It ignores snakes, but they can block the way, and one can even lead to a better ladder.",
        judges: Judge::ALL,
        forms: &[Flaw::IgnoresSnakes],
    },
    Known {
        name: "may-decline-a-ladder",
        advice: "It may decline a ladder, but jumps are forced: queue only the ladder's top, never its foot.",
        judges: Judge::ALL,
        forms: &[Flaw::Declines { ladders: true }],
    },
    Known {
        name: "may-decline-a-snake",
        advice: "It may decline a snake, but jumps are forced: queue only the snake's tail, never its head.",
        judges: Judge::ALL,
        forms: &[Flaw::Declines { ladders: false }],
    },
    Known {
        name: "one-forward-pass",
        advice: "It only looks forward, like one pass of DP, so it misses routes that go down a snake: use BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Passes(1)],
    },
    Known {
        name: "two-forward-passes",
        advice: "It acts like two passes of DP, so it misses routes that go down two snakes: use BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Passes(2)],
    },
    Known {
        name: "takes-furthest-move",
        advice: "It always takes the furthest move, but a shorter one can lead to a better ladder: try every roll with BFS.",
        judges: Judge::ALL,
        forms: &[Flaw::Greedy],
    },
    Known {
        name: "jump-costs-a-roll",
        advice: "It counts a jump as a roll, but the jump is part of the roll that lands on it.",
        judges: Judge::ALL,
        forms: &[
            Flaw::JumpCosts(Toll::Forced),
            Flaw::JumpCosts(Toll::Optional),
            Flaw::JumpCosts(Toll::Doubled),
        ],
    },
    Known {
        name: "rolls-1-to-5",
        advice: "It rolls only 1 to 5: check the bound of the loop over the die.",
        judges: Judge::ALL,
        forms: &[Flaw::FiveFaces],
    },
    Known {
        name: "follows-chain-of-jumps",
        advice: "It follows a chain of jumps, but one roll takes one jump at most, wherever that ends.",
        judges: &[Judge::LeetCode],
        forms: &[Flaw::FollowsChains],
    },
    Known {
        name: "prints-0-if-unreachable",
        advice: "It prints 0 for an unreachable goal, where the answer is -1.",
        judges: &[Judge::HackerRank, Judge::LeetCode],
        forms: &[Flaw::ZeroIfUnreachable],
    },
    Known {
        name: "marks-jump-start-visited",
        advice: "It marks a jump's start as visited, but another jump may end there: mark only where the token rests.",
        judges: &[Judge::LeetCode],
        forms: &[
            Flaw::MarksJumpStart { checks_it: true },
            Flaw::MarksJumpStart { checks_it: false },
        ],
    },
    Known {
        name: "keeps-last-cases-jumps",
        advice: "It keeps the last case's jumps: clear the board before reading each case.",
        judges: &[Judge::HackerRank],
        forms: &[Flaw::KeepsJumps],
    },
];

impl MistakeModels<Board> for Judge {
    type Model = Model;

    fn suspects(self) -> Vec<Suspect<Model>> {
        let models = |flaw| {
            let order_matters =
                matches!(flaw, Flaw::MarksJumpStart { .. } | Flaw::JumpCosts(Toll::Doubled));
            let orders = [false, true].into_iter().take(1 + usize::from(order_matters));
            orders.map(move |highest_first| Model { flaw, highest_first })
        };
        // Each further pass fails on a part of the boards that the one before fails on.
        Known::suspects(KNOWN, self, models, |flaw| matches!(flaw, Flaw::Passes(_)))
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

    fn head_start(self, model: Model, rng: &mut Rng) -> Option<Board> {
        match model.flaw {
            Flaw::Passes(passes @ 2..) => staircase(self, passes as u32, rng),
            Flaw::ZeroIfUnreachable => barred(self, rng),
            _ => None,
        }
    }
}
