//! A program that is slow just where a search without a proper visited set is.

use super::{Ending, Finding, Lab, Origin, Seen};
use crate::hunt::{Problem, Test};

/// No language is slow for fewer pushes than the first, nor notices as few as the second.
const HEAVY: u64 = 50_000;
const LIGHT: u64 = 2_000;

/// Each heavy board costs a wait, so they are few.
const HEAVY_BOARDS: usize = 4;
const LIGHT_BOARDS: usize = 24;

pub fn repeats_work<P: Problem>(lab: &mut Lab<P>) -> Option<Finding<P::Board>> {
    let is_slow = |seen: &Seen<P>| seen.ending == Ending::Runaway;
    if !is_slow(&lab.failed) {
        return None;
    }
    let problem = lab.problem;
    P::wastes().iter().find_map(|waste| {
        let pushes = |test: &Test<P>| test.boards().iter().map(|board| (waste.pushes)(problem, board)).sum::<u64>();
        let here = Some(pushes(&lab.failed.test)).filter(|&pushes| pushes >= HEAVY)?;

        let is_light = |test: &Test<P>| pushes(test) <= LIGHT;
        let mut light: Vec<_> = lab.probes.iter().filter(|test| is_light(test)).cloned().collect();
        // The longest routes first: they are what a worse waste would be slow on.
        light.sort_by_cached_key(|test| std::cmp::Reverse(P::fewest(&test.boards()[0])));
        light.truncate(LIGHT_BOARDS);
        let light = lab.observe_until(&light, Origin::Independent, is_slow)?;

        let is_heavy = |test: &Test<P>| pushes(test) >= here;
        let mut heavy: Vec<_> = lab.probes.iter().filter(|test| is_heavy(test)).take(HEAVY_BOARDS).cloned().collect();
        let start = lab.failed.test.boards().last()?.clone();
        for _ in heavy.len()..HEAVY_BOARDS {
            let known: Vec<_> = heavy.iter().chain([&lab.failed.test]).cloned().collect();
            heavy.extend(lab.edited(start.clone(), 200, |test| !known.contains(test) && is_heavy(test)));
        }
        let heavy = lab.observe_until(&heavy, Origin::Independent, |seen| !is_slow(seen))?;

        let text = format!(
            "It is slow on all {} boards tried where a search that {} would push {} entries or more, and quick on {} where that pushes few. {} The board is legal, though the judge's own tests may lack it.",
            heavy.len(),
            waste.search,
            in_round_figures(here),
            light.len(),
            waste.advice
        );
        (heavy.len() >= 2 && light.len() >= 4).then(|| Finding::new("repeats-work", text))
    })
}

fn in_round_figures(number: u64) -> String {
    format!("10^{}", number.ilog10())
}
