//! `puzzle gen`: print boards, or save them with their answers.

use anyhow::{Context, Result};
use puzzle_core::hunt::{Caught, Coverage, GaveUp, Mix, Problem, Test, with_answer};

use crate::args::GenArgs;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::show::{count, join, terminal_width};

pub fn run<P: Puzzle>(puzzle: &P, args: &GenArgs, output: &Output) -> Result<Exit> {
    let (judge, seed) = (puzzle.judge(), super::seed(args.seed));
    let tests: Box<dyn Iterator<Item = Result<Test<P::Judge>, GaveUp>>> = match args.answer {
        Some(answer) => Box::new(with_answer(judge, usize::try_from(answer).ok(), seed)),
        None => Box::new(Mix::new(judge, seed).map(Ok)),
    };
    let mut folder = args.out.as_deref().map(CaseFolder::open).transpose()?;
    let mut coverage = Coverage::new(judge);
    let mut saved = Vec::new();

    let progress = super::progress("making boards", Some(args.count.into()));
    for (number, test) in (1..=args.count).zip(tests) {
        let test = test.with_context(|| {
            format!("--answer {}, board {number}", args.answer.unwrap_or_default())
        })?;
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
    drop(progress);

    if let (Some(first), Some(last)) = (saved.first(), saved.last()) {
        let last = if saved.len() > 1 { format!(" to {}", last.display()) } else { String::new() };
        let wrote = format!(
            "Wrote {} with answers: {}{last}",
            count(saved.len(), "input"),
            first.display()
        );
        output.print(&format!(
            "{}\n{}",
            puzzle_parse::printable(wrote.as_bytes()),
            report(&coverage)
        ))?;
    }
    Ok(Exit::Done)
}

fn report(coverage: &Coverage<impl Problem>) -> String {
    let group = |(wanted, heading)| {
        let names: Vec<_> = coverage
            .mistakes()
            .filter(|&(_, caught)| caught == wanted)
            .map(|(mistake, _)| mistake.name)
            .collect();
        let options = textwrap::Options::new(terminal_width())
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false)
            .initial_indent("  ")
            .subsequent_indent("  ");
        let list = textwrap::fill(&join(&names, ", "), options);
        (!names.is_empty()).then(|| {
            format!(
                "{heading} {} of {} known mistakes:\n{list}\n",
                names.len(),
                coverage.mistakes().count()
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
