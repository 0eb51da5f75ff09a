//! What `stress` knows of marbles.

use anyhow::Result;
use puzzle_core::marbles::{Board, Ending, Judge, Limits, Marbles, Story, search};

use super::exam::{Exam, Reached};
use super::findings::contrast::{Contrast, sharpest};
use super::findings::{fails_on_axis, fails_on_shape, fails_past_length, fails_when, wrong_route};
use super::lab::{Check, ENDED, Lab, Role, Unproved, WRONG};
use crate::generate::Part;
use crate::runner::Site;
use crate::solve::frames;
use crate::solve::marbles::words::narrate;
use crate::term::{count, say, terminal_width, times};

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
        wrong_route::MISSPELT,
        Check::OFF_BY_ONE,
        // Is the answer on this board missing, or is it not a count at all?
        Check::NO_WIN_HERE,
        Check::NO_ANSWER,
        // Do the failures fall on one kind of board? If that is an event, a model may say more.
        Check(ENDED, Role::Clue, |lab| {
            contrast(lab)
                .filter(|one| one.kind.name != fails_when::NAME)
                .ok_or(Unproved::Refuted)
                .map(Contrast::proved)
        }),
        // Can one fault of several be told?
        wrong_route::ASTRAY,
        Check::PARTLY_ONE_MISTAKE,
        Check::OFF_ON_SIMPLE_BOARDS,
        Check::FITS_SIMPLE_BOARDS,
        fails_on_axis::CHECK,
        Check(WRONG, Role::Fallback, |lab| {
            contrast(lab).ok_or(Unproved::Refuted).map(Contrast::proved)
        }),
        Check::NO_WIN_ELSEWHERE,
        Check::UNEXPLAINED,
    ];

    fn site(self) -> Site {
        Site::Baekjoon
    }

    fn are_limits_known(self) -> bool {
        self != Self::Boj15653
    }

    fn right_answer(self, board: &Board, part: Option<Part>) -> Result<String> {
        let story = &Story::explain(board, Limits::tilts(self.max_tilts()))?;
        let is_drawn = match story.ending {
            // A losing route that no finding is about would look like the program's own.
            Ending::OverLimit(_) => part == Some(Part::Limit),
            Ending::BlueFallsToo | Ending::RedNeverFalls { blue_falls: true, .. } => {
                part == Some(Part::Hole)
            }
            _ => true,
        };
        let width = terminal_width();
        let frames = if is_drawn { frames(board, story, width) } else { String::new() };
        Ok(narrate(board, story).around(&frames, width))
    }

    fn reached(self, board: &Board) -> Reached {
        let position = |Marbles { red, blue }: &Marbles| {
            format!("({}, {}, {}, {})", red.row, red.column, blue.row, blue.column)
        };
        let level = |(tilts, positions): (usize, &Vec<Marbles>)| {
            let label = say!("after {}", count(tilts, "tilt"); "{} 기울인 뒤", times(tilts));
            (label, positions.iter().map(position).collect())
        };
        let key = say!("These are red's row and column, and then blue's. They count from 0.";
                   "빨간 구슬의 행과 열, 파란 구슬의 행과 열 순서이며, 0부터 셉니다.");
        Reached {
            levels: search(board, self.max_tilts())
                .levels()
                .iter()
                .enumerate()
                .skip(1)
                .map(level)
                .collect(),
            key,
        }
    }
}

fn contrast(lab: &Lab<Judge>) -> Option<Contrast<Judge>> {
    let mut kinds = Vec::from_iter(fails_past_length::kind(lab));
    kinds.extend(fails_on_shape::of_marbles());
    if fails_when::may_explain(&lab.failed) {
        kinds.extend(fails_when::kinds(lab.problem));
    }
    sharpest(lab, kinds)
}
