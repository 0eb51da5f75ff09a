//! The user's own boards, as people store them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use puzzle_parse::{Check, Error, ErrorKind, Options, Reader};

use super::case_folder::CaseFolder;
use super::problem::Problem;
use super::test::Test;
use crate::term::{entries_under, join, messages, selector_of};

/// More than any file of answers holds.
const MAX_ANSWERS: u64 = 1 << 24;

/// The file itself, or the inputs under a folder, less the boards that the judge forbids.
pub fn load<J: Problem>(judge: J, path: &Path) -> Result<Vec<(PathBuf, Test<J>)>> {
    let is_folder = fs::metadata(path).with_context(|| cannot_read(path))?.is_dir();
    let files = if is_folder {
        entries_under(path)?.into_iter().filter(|file| file.is_file() && is_input(file)).collect()
    } else {
        vec![path.into()]
    };
    if files.is_empty() {
        messages::note(&format!(
            "there is no .in file, nor any like input00.txt, under {}",
            path.display()
        ));
    }
    let mut all = Vec::new();
    for file in files {
        all.extend(tests_in(judge, &file)?.into_iter().map(|test| (file.clone(), test)));
    }
    Ok(all)
}

/// The folder of `--out`, unless it holds the tests of another puzzle or another judge.
pub fn open_out<J: Problem>(judge: J, path: &Path) -> Result<CaseFolder> {
    let folder = CaseFolder::open(path)?;
    for file in folder.inputs()? {
        if let Some(other) = other_judge(judge, &file) {
            bail!(
                "{} is a test for `{other}`, so tests for `{}` do not belong beside it; give --out another folder",
                file.display(),
                judge.selector()
            );
        }
    }
    Ok(folder)
}

/// The words that select the judge that a test is for, if its input or its answer shows that this is another.
fn other_judge<J: Problem>(judge: J, file: &Path) -> Option<String> {
    let mut reader = Reader::new(File::open(file).ok()?, judge.format(), Options::default());
    let boards = match reader.next_input() {
        Ok(boards) => boards?,
        Err(error) => return error.lookalike.map(selector_of),
    };
    let stored = stored_answer(file)?.1;
    let fits = |judge| Test::new(judge, boards.into()).is_some_and(|test| test.accepts(&stored));
    let other = J::all().iter().copied().find(|&judge| fits(judge))?;
    (J::SHARES_FORMAT && !fits(judge)).then(|| other.selector())
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `1.in`, `1.in.txt`, `input00.txt`, `in1.txt`, `sample_input.txt`, or `input/1.txt`.
fn is_input(path: &Path) -> bool {
    let name = lower_name(path);
    let Some(stem) = name.strip_suffix(".txt") else { return name.ends_with(".in") };
    let is_word_for_input = |word: &str| ["in", "input", "inputs"].contains(&word);
    let has_word =
        |wanted: &dyn Fn(&str) -> bool| stem.split(|c: char| !c.is_ascii_alphabetic()).any(wanted);
    let is_in_inputs = path.parent().is_some_and(|folder| is_word_for_input(&lower_name(folder)));
    (has_word(&is_word_for_input) || is_in_inputs) && !has_word(&|word| word.starts_with("out"))
}

pub fn tests_in<J: Problem>(judge: J, file: &Path) -> Result<Vec<Test<J>>> {
    let (mut inputs, error) = read(judge, file, Check::Constraints)?;
    let is_whole = error.is_none();
    if let Some(mut error) = error {
        // A board that breaks a rule costs only itself. After damage, no board can be trusted.
        let others = if error.kind.is_judges_rule() && file.is_file() {
            read(judge, file, Check::Readable)?.0
        } else {
            Vec::new()
        };
        let is_one_of_several = others.len() > 1;
        inputs.truncate(if is_one_of_several { inputs.len() } else { 0 });
        error.board = error.board.filter(|&board| board > 1 || is_one_of_several);
        let part = if is_one_of_several { "part of " } else { "" };
        messages::note(&format!("skipped {part}{}: {error}", file.display()));
        // The reader stopped at that one, so each later one is held to the judge by itself.
        let (refused, mut number) = (inputs.len(), 1);
        for (index, boards) in others.into_iter().enumerate() {
            let count = boards.len();
            match broken_rule(judge, &boards) {
                _ if index <= refused => {}
                Some(rule) => messages::note(&format!(
                    "skipped {part}{}: board {number}: {rule}",
                    file.display()
                )),
                None => inputs.push(boards),
            }
            number += count;
        }
    }
    let tests: Vec<_> = inputs.into_iter().filter_map(|boards| Test::new(judge, boards)).collect();
    if is_whole {
        check_stored_answer(file, &tests);
    }
    Ok(tests)
}

fn broken_rule<J: Problem>(judge: J, boards: &[J::Board]) -> Option<ErrorKind> {
    let text = judge.write(boards);
    let mut reader = Reader::new(
        text.as_bytes(),
        judge.format(),
        Options { batch: false, check: Check::Constraints },
    );
    reader.next_input().err().map(|error| error.kind)
}

type Inputs<J> = Vec<Vec<<J as Problem>::Board>>;

/// The inputs of a file, up to the first that is refused.
fn read<J: Problem>(
    judge: J,
    file: &Path,
    check: Check,
) -> Result<(Inputs<J>, Option<Box<Error>>)> {
    let text = File::open(file).with_context(|| cannot_read(file))?;
    let (mut reader, mut inputs) =
        (Reader::new(text, judge.format(), Options { batch: true, check }), Vec::new());
    loop {
        match reader.next_input() {
            Ok(Some(boards)) => inputs.push(boards.to_vec()),
            Ok(None) => {
                messages::notes(reader.notes(), Some(file));
                return Ok((inputs, None));
            }
            Err(error) if matches!(error.kind, ErrorKind::Io(_)) => {
                return Err(error).with_context(|| cannot_read(file));
            }
            Err(error) => return Ok((inputs, Some(error))),
        }
    }
}

/// The solver's answer is the one used, but a teacher will want to know of a stored one that differs.
fn check_stored_answer<J: Problem>(input: &Path, tests: &[Test<J>]) {
    let Some((path, stored)) = stored_answer(input) else { return };
    let mut words = stored.split_whitespace();
    let differs = |test: &&Test<J>| {
        let answer: Vec<_> =
            words.by_ref().take(test.expected().split_whitespace().count()).collect();
        !test.accepts(&answer.join(" "))
    };
    if let Some(test) =
        tests.iter().find(differs).or(tests.last().filter(|_| words.next().is_some()))
    {
        let right = join(test.expected().split_whitespace(), " ");
        messages::note(&format!(
            "{} differs from the solver's answer, {right}, which is the one used",
            path.display()
        ));
    }
}

/// The file with the answer to an input, and its text.
fn stored_answer(input: &Path) -> Option<(PathBuf, String)> {
    let path = answer_files(input).find(|path| path != input && path.is_file())?;
    let mut bytes = Vec::new();
    File::open(&path).ok()?.take(MAX_ANSWERS).read_to_end(&mut bytes).ok()?;
    Some((path, encoding_rs::UTF_8.decode(&bytes).0.into()))
}

/// Where the answer to an input may be: beside it, or in a folder named to match.
fn answer_files(input: &Path) -> impl Iterator<Item = PathBuf> {
    let renamed = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let words = [
            ("input", "output"),
            ("Input", "Output"),
            ("INPUT", "OUTPUT"),
            ("in", "out"),
            ("IN", "OUT"),
        ];
        let swap = |(old, new): (&str, &str)| {
            name.rsplit_once(old).map(|(before, after)| format!("{before}{new}{after}"))
        };
        words.into_iter().find_map(swap).unwrap_or_else(|| name.to_string())
    };
    let folder = input.parent().unwrap_or(input);
    let by_extension = ["out", "OUT", "ans"].map(|extension| input.with_extension(extension));
    by_extension.into_iter().chain([
        folder.join(renamed(input)),
        folder.with_file_name(renamed(folder)).join(renamed(input)),
    ])
}
