//! A program that does not read its board.

use anyhow::Result;

use super::finding::{Finding, SourceLine};
use crate::generate::Problem;
use crate::runner::Watch;
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::patience::Patience;
use crate::stress::table::Table;
use crate::term::say;

pub const NAME: &str = "ignores-input";

/// What runtimes say about a file that is not there.
const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "ENOENT", "NotFound"];

/// `earlier` are the runs of the search.
pub fn check<J: Problem>(
    table: &Table<J>,
    failed: &JudgedRun<J>,
    earlier: &[JudgedRun<J>],
    patience: Patience,
) -> Result<Option<Finding>> {
    let source = table.subject.built.map(|built| built.source);
    let opener = source.and_then(|source| Some(SourceLine::of(source, source.file_opener()?)));
    // A program that maps its input moves no offset either, but its answers differ from board to board.
    let is_constant = earlier.iter().all(|judged| judged.answer == failed.answer);
    // A crash before the first read shows nothing, unless it is for a missing file. C does not say so.
    let stderr = &failed.run.stderr;
    let lacks_a_file = NO_SUCH_FILE.iter().any(|words| stderr.contains(words))
        || opener.is_some() && stderr.is_empty();
    let crashes_too_soon = failed.verdict == Verdict::RuntimeError && !lacks_a_file;
    if opener.is_none() && (!is_constant || failed.verdict.is_runaway()) || crashes_too_soon {
        return Ok(None);
    }
    let watch = Watch { give_up: &|spent| patience.is_over(spent), may_flood: false };
    if table.subject.cold.reads(&failed.test.input(), watch)? {
        return Ok(None);
    }
    Ok(Some(finding(opener)))
}

/// `opener` is the line that opens a file.
pub fn finding(opener: Option<SourceLine>) -> Finding {
    let Some(SourceLine { number, code }) = opener else {
        return Finding::new(
            NAME,
            say!(
            "Your program reads nothing from standard input. Read the board from there, because that is where the judge gives it.";
            "표준 입력을 전혀 읽지 않습니다. 채점기는 보드를 표준 입력으로 주니 거기서 읽으세요."),
        );
    };
    let text = say!(
            "Your program opens a file, but the judge gives the board on standard input. Read it from there. The file is opened on line {number}: `{code}`";
            "파일을 열고 있지만, 채점기는 보드를 표준 입력으로 줍니다. 표준 입력에서 읽으세요. 파일을 여는 곳은 {number}행입니다: `{code}`");
    Finding::new(NAME, text).on_line(number)
}
