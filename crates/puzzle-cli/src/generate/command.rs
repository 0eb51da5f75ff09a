//! `puzzle gen`: print boards, or save them with their answers.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::case_folder::CaseFolder;
use super::cases;
use super::climb::{GaveUp, with_answer};
use super::coverage::{Caught, Coverage};
use super::mix::Mix;
use super::problem::Problem;
use super::rng::choose_seed;
use super::test::Test;
use crate::args::GenArgs;
use crate::term::{Exit, Output, count, messages, progress_bar, shown_path, signals};

pub fn run<J: Problem>(judge: J, args: &GenArgs, output: &Output) -> Result<Exit> {
    if let Some(path) = &args.package {
        return super::package::command::run(judge, args, path, output);
    }
    let seed = choose_seed(args.seed);
    let tests: Box<dyn Iterator<Item = Result<Test<J>, GaveUp>>> = match args.answer {
        Some(answer) => Box::new(with_answer(judge, usize::try_from(answer).ok(), seed)),
        None => Box::new(Mix::new(judge, seed).map(Ok)),
    };
    let mut folder = args.out.as_deref().map(|path| cases::open_out(judge, path)).transpose()?;
    // Ctrl-C then waits for both files of a pair.
    let deferred = folder.is_some().then(signals::defer).transpose()?;
    let mut set = TestSet::new(judge);
    for file in folder.as_ref().map(CaseFolder::inputs).transpose()?.unwrap_or_default() {
        match cases::tests_in(judge, &file) {
            Ok(tests) => tests.iter().for_each(|test| set.add(test, &file)),
            Err(error) => messages::note(&format!("{error:#}")),
        }
    }
    let (mut saved, mut skipped) = (Vec::new(), 0);

    let progress = progress_bar("making boards", Some(args.count.into()));
    for (number, test) in (1..=args.count).zip(tests) {
        let test = test.with_context(|| {
            format!("--answer {}, board {number}", args.answer.unwrap_or_default())
        })?;
        signals::check()?;
        let input = test.input();
        match &mut folder {
            Some(_) if set.inputs.contains(&input) => skipped += 1,
            Some(folder) => {
                let file = folder.add(&input, test.expected())?;
                set.add(&test, &file);
                saved.push(file);
            }
            None => progress.suspend(|| output.print(&input))?,
        }
        if output.is_closed() {
            break;
        }
        progress.inc(1);
    }
    drop((progress, deferred));

    if folder.is_some() {
        if !saved.is_empty() {
            output.print(&CaseFolder::summary(&saved))?;
        }
        if skipped > 0 {
            output.print(&format!(
                "Skipped {} that the folder already has. Another --seed gives other boards.\n",
                count(skipped, "input")
            ))?;
        }
        output.print(&report(&set))?;
        if judge.wants_route() {
            messages::note(
                "each .out holds one shortest route, but others are right too: a judge needs a checker, which --package writes",
            );
        }
    }
    Ok(Exit::Done)
}

/// All the tests of a folder, old and new.
struct TestSet<J: Problem> {
    coverage: Coverage<J>,
    /// The file of each test that the coverage was given.
    files: Vec<PathBuf>,
    inputs: HashSet<String>,
}

impl<J: Problem> TestSet<J> {
    fn new(judge: J) -> Self {
        Self { coverage: Coverage::new(judge), files: Vec::new(), inputs: HashSet::new() }
    }

    fn add(&mut self, test: &Test<J>, file: &Path) {
        self.coverage.add(test);
        self.files.push(file.into());
        self.inputs.insert(test.input());
    }
}

fn name(file: &Path) -> String {
    shown_path(Path::new(file.file_name().unwrap_or_default()))
}

fn report(TestSet { coverage, files, .. }: &TestSet<impl Problem>) -> String {
    let all: Vec<_> = coverage.caught().zip(coverage.catchers()).collect();
    let name_width = all.iter().map(|((mistake, _), _)| mistake.len()).max().unwrap_or(0);
    let group = |(wanted, heading)| {
        let line = |((mistake, _), tests): &((&str, Caught), &[usize])| {
            let mut files: Vec<_> = tests.iter().map(|&test| name(&files[test])).collect();
            files.dedup();
            format!("  {:name_width$}  {}", mistake, files.join(", ")).trim_end().to_owned() + "\n"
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
