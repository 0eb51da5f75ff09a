//! `puzzle gen --package`: a whole problem, for a judge of one's own.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::whole_folder::WholeFolder;
use crate::args::GenArgs;
use crate::generate::coverage::{Caught, Coverage};
use crate::generate::mix::Mix;
use crate::generate::problem::Problem;
use crate::generate::rng::choose_seed;
use crate::generate::test::Test;
use crate::term::{Exit, Output, quote, shown_path, signals};

/// The mix shows every known mistake well within so many boards.
const ENOUGH_BOARDS: usize = 1000;

/// A sample with a win should show a few moves, but be easy to follow.
const SAMPLE_MOVES: std::ops::RangeInclusive<usize> = 2..=5;

pub fn run<J: Problem>(judge: J, args: &GenArgs, path: &Path, output: &Output) -> Result<Exit> {
    let kit = judge
        .kit()
        .context("--package is for Baekjoon's problems only; use --out for this judge")?;
    let folder = WholeFolder::at(path)?;
    check_name(&folder.name(), path)?;
    let seed = choose_seed(args.seed);

    let samples = samples(judge, seed);
    let mut seen: HashSet<_> = samples.iter().map(|test| test.input()).collect();
    let fresh = Mix::new(judge, seed).filter(|test| seen.insert(test.input()));
    let secrets = secrets(judge, fresh, args.count as usize)?;

    let shown: Vec<_> = samples.iter().map(|test| (test.input(), test.expected())).collect();
    let mut files = kit.files(judge.seconds_allowed(), &shown);
    for (group, tests) in [("sample", &samples), ("secret", &secrets)] {
        // Judges run the tests in the order of their names.
        let digits = tests.len().to_string().len().max(2);
        for (number, test) in (1..).zip(tests) {
            let stem = format!("data/{group}/{number:0digits$}");
            files.push((format!("{stem}.in"), test.input()));
            files.push((format!("{stem}.ans"), test.expected().into()));
        }
    }
    let deferred = signals::defer()?;
    folder.write(&files).with_context(|| format!("cannot write {}", path.display()))?;
    drop(deferred);

    output.print(&format!(
        "Wrote the problem to {}. Its {} secret tests catch all {} known mistakes.\n",
        shown_path(path),
        secrets.len(),
        Coverage::new(judge).caught().count()
    ))?;
    Ok(Exit::Done)
}

/// Judges take the folder's name as the problem's.
fn check_name(name: &str, path: &Path) -> Result<()> {
    let mut usable: String =
        name.to_ascii_lowercase().matches(|c: char| c.is_ascii_alphanumeric()).collect();
    if usable.is_empty() {
        usable = "problem".into();
    }
    ensure!(
        name == usable,
        "judges take the folder's name as the problem's, and allow only a-z and 0-9 in it, so they would reject `{name}`; use --package {}",
        quote(path.with_file_name(usable).as_os_str())
    );
    Ok(())
}

/// A small board that can be won, and one that cannot if the judge has such.
fn samples<J: Problem>(judge: J, seed: u64) -> Vec<Test<J>> {
    let small: Vec<_> = Mix::new(judge, seed)
        .take(ENOUGH_BOARDS)
        .filter(|test| J::is_small(test.boards()))
        .collect();
    let fewest = |test: &Test<J>| J::fewest(&test.boards()[0]);
    let won =
        small.iter().find(|test| fewest(test).is_some_and(|moves| SAMPLE_MOVES.contains(&moves)));
    let lost = small.iter().find(|test| fewest(test).is_none());
    won.or(small.first()).into_iter().chain(lost).cloned().collect()
}

/// The first `count` tests, and then those that catch a form of a mistake that none before has.
fn secrets<J: Problem>(
    judge: J,
    mut tests: impl Iterator<Item = Test<J>>,
    count: usize,
) -> Result<Vec<Test<J>>> {
    let mut coverage = Coverage::new(judge);
    let mut kept: Vec<_> = tests.by_ref().take(count).collect();
    kept.iter().for_each(|test| coverage.add(test));
    let catches = |coverage: &Coverage<J>| coverage.catchers().map(<[_]>::len).sum::<usize>();
    let is_complete =
        |coverage: &Coverage<J>| coverage.caught().all(|(_, caught)| caught == Caught::Always);
    for test in tests.take(ENOUGH_BOARDS) {
        if is_complete(&coverage) {
            break;
        }
        let before = catches(&coverage);
        coverage.add(&test);
        kept.extend((catches(&coverage) > before).then_some(test));
    }
    ensure!(is_complete(&coverage), "these boards miss a known mistake; try another --seed");
    Ok(kept)
}
