//! The command that was meant, when a program is given where a board or a puzzle belongs.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Error, anyhow};

use crate::command_line::quote;
use crate::puzzle::Puzzle;
use crate::runner::source::{Language, Source};
use crate::show::join;

/// For a file that holds no readable board.
pub fn for_a_program<P: Puzzle>(file: &Path, puzzle: &P, is_judge_given: bool) -> Option<Error> {
    // A source that only spells a board is told what is wrong with the board.
    Source::read(file, Language::of(file)?).ok().filter(Source::is_a_program)?;
    let selector = if is_judge_given { puzzle.selector() } else { P::NAME.into() };
    Some(anyhow!(
        "{} is a program, not a board; to test it, run: puzzle stress {selector} {}",
        file.display(),
        quote(file.as_os_str())
    ))
}

/// For the refused words of a command line, if they have a source but no puzzle before it.
pub fn with_no_puzzle(words: &[OsString]) -> Option<Error> {
    const PUZZLES: [&str; 2] = ["snakes", "marbles"];
    let words = words.strip_prefix(&["stress".into()]).unwrap_or(words);
    if [PUZZLES, ["gen", "completions"]].as_flattened().contains(&words.first()?.to_str()?) {
        return None;
    }
    let (file, language) =
        words.iter().map(Path::new).find_map(|file| Some((file, Language::of(file)?)))?;
    let named = PUZZLES.into_iter().find(|puzzle| words.iter().any(|word| word == puzzle));
    let plain = || Source::read(file, language).ok()?.plain_puzzle();
    let others = words.iter().filter(|word| !PUZZLES.iter().any(|puzzle| word == puzzle));
    let others = join(others.map(|word| quote(word)), " ");
    let command = |puzzle| format!("puzzle stress {puzzle} {others}");
    let commands =
        named.or_else(plain).map_or_else(|| join(PUZZLES.map(command), ", or "), command);
    Some(anyhow!("the puzzle comes before the file; run: {commands}"))
}
