//! Boards with a part of the game left out. On a small board much happens at once; a program that
//! is wrong even on one of these has a fault in what is left.

use super::claim::Unproved::Refuted;
use super::claim::{Checked, Claim};
use super::lab::Lab;
use super::output::{common_offset, leans_one_way};
use crate::boards::Problem;

pub fn off_by_one<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let (by, counts) = common_offset(lab.problem, lab.plain_runs().map(|(_, run)| run))?;
    let (_, plainest) = lab.plain_runs().find(|(_, run)| !run.is_right).ok_or(Refuted)?;
    let plain = lab.plain_runs().last().map(|(plain, _)| plain);
    Claim::Off { by, counts, plain }.held_on(plainest.clone())
}

pub fn plainest<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    let (plain, run) = lab.plain_runs().find(|(_, run)| !run.is_right).ok_or(Refuted)?;
    Claim::Plainest { plain: Some(plain) }.held_on(run.clone())
}

pub fn last_resort<P: Problem>(lab: &mut Lab<P>) -> Checked<P> {
    leans_one_way(lab).or_else(|_| Claim::Plainest { plain: None }.held())
}
