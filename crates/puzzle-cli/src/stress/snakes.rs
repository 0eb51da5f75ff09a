//! What `stress` knows of snakes and ladders.

use anyhow::Result;
use puzzle_core::snakes::{Board, Judge, Step, Story, search};

use super::exam::{Exam, Reached};
use super::findings::contrast::{Contrast, sharpest};
use super::findings::{fails_on_shape, fails_past_length};
use super::lab::{Check, ENDED, Role, Unproved};
use crate::generate::Part;
use crate::runner::Site;
use crate::solve::rolled;
use crate::solve::snakes::words::narrate;
use crate::term::{count, say, terminal_width, times, wrap};

impl Exam for Judge {
    const CHECKS: &[Check<Self>] = &[
        Check::OTHER_JUDGE,
        // Does it hang, crash, or print the same whatever the board?
        Check::REPEATS_WORK,
        Check::STOPS_WITH_NO_WIN,
        Check::NEVER_ENDS,
        Check::SAME_OUTPUT,
        Check::CRASHES_AFTER_ANSWER,
        // Does one mistake explain it all?
        Check::ONE_MISTAKE,
        Check::OFF_BY_ONE,
        // Is the answer on this board missing, or is it not a count at all?
        Check::NO_WIN_HERE,
        Check::NO_ANSWER,
        // Do the failures fall on one kind of board?
        Check(ENDED, Role::Clue, |lab| {
            let kinds = fails_past_length::kind(lab)
                .into_iter()
                .chain(fails_on_shape::of_snakes(lab.problem));
            sharpest(lab, kinds.collect()).ok_or(Unproved::Refuted).map(Contrast::proved)
        }),
        // Can one fault of several be told?
        Check::PARTLY_ONE_MISTAKE,
        Check::OFF_ON_SIMPLE_BOARDS,
        Check::FITS_SIMPLE_BOARDS,
        Check::NO_WIN_ELSEWHERE,
        Check::UNEXPLAINED,
    ];

    fn site(self) -> Site {
        match self {
            Self::HackerRank => Site::HackerRank,
            Self::LeetCode => Site::LeetCode,
            Self::Boj16928 => Site::Baekjoon,
        }
    }

    fn are_limits_known(self) -> bool {
        self == Self::Boj16928
    }

    fn right_answer(self, board: &Board, _part: Option<Part>) -> Result<String> {
        let (story, width) = (Story::explain(board), terminal_width());
        let steps: String = folded(&story.steps).iter().map(|line| wrap(line, width)).collect();
        Ok(narrate(board, &story).around(&steps, width))
    }

    fn reached(self, board: &Board) -> Reached {
        let level = |(rolls, squares): (usize, &Vec<u32>)| {
            let label = say!("after {}", count(rolls, "roll"); "{} 굴린 뒤", times(rolls));
            let in_order = std::collections::BTreeSet::from_iter(squares);
            (label, in_order.iter().map(ToString::to_string).collect())
        };
        Reached {
            levels: search(board).levels().iter().enumerate().skip(1).map(level).collect(),
            key: say!("These are squares, and they count from 1."; "칸 번호는 1부터 셉니다."),
        }
    }
}

/// A numbered line for each roll, but one for a whole run of equal rolls that take no jump.
pub fn folded(steps: &[Step]) -> Vec<String> {
    let is_run = |one: &Step, next: &Step| {
        one.roll == next.roll && one.jump().is_none() && next.jump().is_none()
    };
    let mut told = 0;
    let line = |run: &[Step]| {
        let number = told + 1;
        told += run.len();
        match *run {
            [Step { roll, from, .. }, .., Step { to, .. }] => {
                let rolled = say!("rolled {roll} each time: {from} to {to}";
                     "매번 주사위 {roll}: {from}번에서 {to}번으로");
                format!("{number}-{told}. {rolled}")
            }
            _ => format!("{number}. {}", rolled(&run[0])),
        }
    };
    steps.chunk_by(is_run).map(line).collect()
}
