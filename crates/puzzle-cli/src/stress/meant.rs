//! Suggests the command that was meant, when the one that was typed cannot work.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Error, anyhow};
use clap::Parser;
use puzzle_core::{marbles, snakes};

use crate::args::Cli;
use crate::generate::Problem;
use crate::runner::{Language, Source};
use crate::term::{join, quote};

/// For a file that holds no readable board.
pub fn for_a_program<J: Problem>(file: &Path, judge: J, is_judge_given: bool) -> Option<Error> {
    // A source that only spells a board is told what is wrong with the board.
    Source::read(file, Language::of(file)?).ok().filter(Source::is_a_program)?;
    let selector = if is_judge_given { judge.selector() } else { J::PUZZLE.into() };
    Some(anyhow!(
        "{} is a program, not a board; to test it, run: puzzle stress {selector} {}",
        file.display(),
        quote(file.as_os_str())
    ))
}

/// The command that was meant by words in the wrong order, or by a problem's number in place of a
/// puzzle. Only a command that parses is suggested.
pub fn command(words: &[OsString], is_refused: bool) -> Option<Error> {
    let Parts { verb, puzzle, judge, others } = Parts::of(words);
    let has_bare_judge = judge.is_some_and(|judge| judge.is_bare);
    if !is_refused && !has_bare_judge {
        return None;
    }
    let source = others.iter().map(Path::new).find_map(|file| Some((file, Language::of(file)?)));
    let shown_by_source = || plain_puzzle(&Source::read(source?.0, source?.1).ok()?);
    let puzzles = match judge.map(|judge| judge.puzzle).or(puzzle).or_else(shown_by_source) {
        Some(puzzle) => vec![puzzle],
        None => source.and(Some(PUZZLES.to_vec()))?,
    };
    let mut commands = Vec::new();
    for puzzle in puzzles {
        let mut meant: Vec<OsString> = Vec::new();
        meant.extend(verb.or(source.and(Some("stress"))).map(OsString::from));
        meant.push(puzzle.into());
        if let Some(judge) = judge {
            meant.extend(["--judge".into(), judge.name.into()]);
        }
        meant.extend_from_slice(&others);
        Cli::try_parse_from([&["puzzle".into()], &meant[..]].concat()).ok()?;
        commands.push(format!("puzzle {}", join(meant.iter().map(|word| quote(word)), " ")));
    }
    let why = match judge {
        Some(Judge { name, puzzle, .. }) => format!("{name} is a {puzzle} problem"),
        None => "the command and the puzzle come first".into(),
    };
    Some(anyhow!("{why}; run: {}", commands.join(", or ")))
}

/// The puzzle that a source was plainly written for.
fn plain_puzzle(source: &Source) -> Option<&'static str> {
    if source.quotes("#") || source.quotes("R") {
        Some("marbles")
    } else {
        (source.has("100") || source.has("101") || source.site().is_some()).then_some("snakes")
    }
}

const PUZZLES: [&str; 2] = ["snakes", "marbles"];

/// The words of a command line, sorted by what they are.
#[derive(Default)]
struct Parts<'a> {
    verb: Option<&'a str>,
    puzzle: Option<&'a str>,
    judge: Option<Judge<'a>>,
    others: Vec<OsString>,
}

#[derive(Clone, Copy)]
struct Judge<'a> {
    name: &'a str,
    puzzle: &'static str,
    /// Whether it came without `--judge`.
    is_bare: bool,
}

impl<'a> Parts<'a> {
    fn of(words: &'a [OsString]) -> Self {
        let (mut parts, mut before) = (Self::default(), "");
        let program = words.iter().position(|word| word == "--").unwrap_or(words.len());
        for word in &words[..program] {
            let text = word.to_str().unwrap_or_default();
            // A flag's value and a file's name mean what they say, even if they are `13460`.
            let is_free = || !before.starts_with('-') && !Path::new(word).exists();
            let name = text.strip_prefix("--judge=").unwrap_or(text);
            let is_flagged = before == "--judge" || name != text;
            match (text, Judge::named(name, !is_flagged)) {
                ("stress" | "gen", _) if parts.verb.is_none() => parts.verb = Some(text),
                ("snakes" | "marbles", _) if parts.puzzle.is_none() => parts.puzzle = Some(text),
                (_, Some(judge)) if is_flagged || is_free() => {
                    parts.others.pop_if(|last| last == "--judge");
                    parts.judge = Some(judge);
                }
                _ => parts.others.push(word.clone()),
            }
            before = text;
        }
        parts.others.extend_from_slice(&words[program..]);
        parts
    }
}

impl<'a> Judge<'a> {
    fn named(name: &'a str, is_bare: bool) -> Option<Self> {
        let snakes = name.parse::<snakes::Judge>().map(|_| "snakes");
        let puzzle = snakes.or(name.parse::<marbles::Judge>().map(|_| "marbles")).ok()?;
        Some(Self { name, puzzle, is_bare })
    }
}
