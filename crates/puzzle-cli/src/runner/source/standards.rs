//! Finds the standard that a source was written for. A judge offers several, and the file does not say which.

use std::sync::Arc;
use std::thread;

use anyhow::Result;

use super::messages::link_failed;
use super::plan::Target;
use super::second_build::SecondBuild;
use super::workshop::{Compiled, Workshop};
use crate::runner::language::Language;
use crate::runner::program::Answer;

/// The builds under one standard.
pub struct Attempt {
    pub target: Target,
    pub compiled: Compiled,
    pub sanitized: Option<SecondBuild>,
}

/// Builds under the first standard that accepts the file, or else fails under the one with the fewest errors.
pub fn best_attempt(
    workshop: &Arc<Workshop>,
    language: &Language,
    answer: Answer,
) -> Result<Attempt> {
    let mut best = attempt(workshop, language, language.standards[0], answer)?;
    // Another standard would not help the linker.
    if best.compiled.is_done || link_failed(&best.compiled.words) {
        return Ok(best);
    }
    let others = &language.standards[1..];
    let quick = |&standard| Target { flags: language.only_check, ..Target::plain(standard) };
    let trials = compile_all(workshop, language, others.iter().map(quick))?;
    let errors = |compiled: &Compiled| compiled.words.matches("error").count();
    for (&standard, trial) in others.iter().zip(trials) {
        if trial.is_done {
            return attempt(workshop, language, standard, answer);
        }
        // A compiler that lacks the standard has one error, which is not about the file.
        if trial.words.contains(&workshop.plan.name) && errors(&trial) < errors(&best.compiled) {
            best.compiled = trial;
        }
    }
    Ok(best)
}

fn attempt(
    workshop: &Arc<Workshop>,
    language: &Language,
    standard: &'static str,
    answer: Answer,
) -> Result<Attempt> {
    let mut target = Target { flags: language.static_link, ..Target::plain(standard) };
    let start = |target: fn(Answer) -> Target| {
        SecondBuild::start(workshop.clone(), language.build, Target { standard, ..target(answer) })
    };
    let sanitized = language.sanitized.map(start);
    let mut compiled = workshop.compile(language.build, target, &|| false)?;
    // Not every system has the libraries for a static link.
    if !compiled.is_done && link_failed(&compiled.words) {
        target = Target::plain(standard);
        compiled = workshop.compile(language.build, target, &|| false)?;
    }
    Ok(Attempt { target, sanitized: sanitized.filter(|_| compiled.is_done), compiled })
}

/// Compiles them side by side.
fn compile_all(
    workshop: &Arc<Workshop>,
    language: &Language,
    targets: impl Iterator<Item = Target>,
) -> Result<Vec<Compiled>> {
    thread::scope(|scope| {
        let start =
            |target| scope.spawn(move || workshop.compile(language.build, target, &|| false));
        let started: Vec<_> = targets.map(start).collect();
        started.into_iter().map(|build| build.join().expect("compiling does not panic")).collect()
    })
}
