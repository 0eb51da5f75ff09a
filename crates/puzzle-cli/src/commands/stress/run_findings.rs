//! The findings that rest on how a process behaves, which core cannot see.

use anyhow::Result;
use puzzle_core::hunt::Problem;

use super::outcome::Finding;
use super::pool::Pool;
use super::trial::{Trial, Verdict};
use crate::puzzle::Puzzle;
use crate::runner::{Spent, Watch};

/// How much of a wrong answer to quote.
const QUOTED: usize = 24;

pub fn unsteady<J: Problem>(one: &Trial<J>, other: &Trial<J>) -> Finding {
    let tell = |trial: &Trial<J>| match trial.verdict {
        Verdict::Accepted => "the right answer".into(),
        Verdict::WrongAnswer => {
            format!("`{}`", trial.answer.trim().chars().take(QUOTED).collect::<String>())
        }
        verdict => verdict.code().into(),
    };
    let text = format!(
        "Run alone on this same board, it gave {} once and {} another time. Look for a variable or an array that is read before it is set, an index out of bounds, or chance.",
        tell(one),
        tell(other),
    );
    Finding::new("unsteady", text)
}

/// `passed` are the trials before the failure.
pub fn ignores_input<P: Puzzle>(
    pool: Pool<P>,
    failed: &Trial<P::Judge>,
    passed: &[Trial<P::Judge>],
) -> Result<Option<Finding>> {
    let give_up = |spent: Spent| pool.is_past_patience(spent);
    // One that maps its input moves no offset, but its answers would differ.
    if passed.iter().any(|trial| trial.answer != failed.answer)
        || pool.runner.reads(
            &pool.puzzle.write(failed.test.boards()),
            Watch { give_up: &give_up, may_flood: false },
        )?
    {
        return Ok(None);
    }
    let advice = match pool.runner.line_that_opens_a_file() {
        Some((number, line)) => format!("Line {number} opens a file, but the judge gives the board on stdin: `{line}`"),
        None if failed.verdict == Verdict::RuntimeError => "It may crash before it gets that far, or open a file that is not there: see its stderr.".into(),
        None => "The judge gives the board there: look for a file that it opens instead, or a main part that never runs.".into(),
    };
    Ok(Some(Finding::new(
        "ignores-input",
        format!("It read nothing from stdin, whether that was a file or a pipe. {advice}"),
    )))
}
