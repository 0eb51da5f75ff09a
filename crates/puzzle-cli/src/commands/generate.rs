//! `puzzle gen`: print boards, or save them with their answers.

use std::path::PathBuf;

use anyhow::{Context, Result};
use puzzle_core::hunt::{Caught, Coverage, GaveUp, Mistake, Mix, Problem, Test, with_answer};

use crate::args::GenArgs;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::show::join;
use crate::{messages, signals};

pub fn run<P: Puzzle>(puzzle: &P, args: &GenArgs, output: &Output) -> Result<Exit> {
    let (judge, seed) = (puzzle.judge(), super::seed(args.seed));
    let tests: Box<dyn Iterator<Item = Result<Test<P::Judge>, GaveUp>>> = match args.answer {
        Some(answer) => Box::new(with_answer(judge, usize::try_from(answer).ok(), seed)),
        None => Box::new(Mix::new(judge, seed).map(Ok)),
    };
    let mut folder = args.out.as_deref().map(CaseFolder::open).transpose()?;
    // Ctrl-C then waits for both files of a pair.
    let deferred = folder.is_some().then(signals::defer).transpose()?;
    let mut coverage = Coverage::new(judge);
    let mut saved = Vec::new();

    let progress = super::progress("making boards", Some(args.count.into()));
    for (number, test) in (1..=args.count).zip(tests) {
        let test = test.with_context(|| {
            format!("--answer {}, board {number}", args.answer.unwrap_or_default())
        })?;
        signals::check()?;
        let input = puzzle.write(test.boards());
        if let Some(folder) = &mut folder {
            saved.push(folder.add(&input, test.expected())?);
            coverage.add(&test);
        } else {
            progress.suspend(|| output.print(&input))?;
        }
        if output.is_closed() {
            break;
        }
        progress.inc(1);
    }
    drop((progress, deferred));

    if !saved.is_empty() {
        output.print(&(CaseFolder::summary(&saved) + &report(&coverage, &saved)))?;
        if puzzle.needs_checker() {
            messages::note(
                "each .out holds one shortest route, but others are right too: a judge needs a checker for these",
            );
        }
    }
    Ok(Exit::Done)
}

/// `saved` has a file for each test that the coverage was given.
fn report(coverage: &Coverage<impl Problem>, saved: &[PathBuf]) -> String {
    let all: Vec<_> = coverage.mistakes().zip(coverage.catchers()).collect();
    let name_width = all.iter().map(|((mistake, _), _)| mistake.name.len()).max().unwrap_or(0);
    let group = |(wanted, heading)| {
        let line = |((mistake, _), tests): &((Mistake, Caught), &[usize])| {
            let files =
                tests.iter().filter_map(|&test| saved[test].file_name()).map(|name| name.display());
            format!("  {:name_width$}  {}", mistake.name, join(files, ", ")).trim_end().to_owned()
                + "\n"
        };
        let lines: Vec<String> =
            all.iter().filter(|((_, caught), _)| *caught == wanted).map(line).collect();
        (!lines.is_empty()).then(|| {
            format!(
                "{heading} {} of {} known mistakes:\n{}",
                lines.len(),
                all.len(),
                lines.concat()
            )
        })
    };
    let groups = [
        (Caught::Always, "Catches"),
        (Caught::Sometimes, "Catches only some forms of"),
        (Caught::Never, "Misses"),
    ];
    groups.into_iter().filter_map(group).collect()
}
