//! The findings about a failure: first those that rest on how the process behaves, then core's.

use anyhow::{Result, ensure};

use super::boards::Boards;
use super::judged::{JudgedRun, Verdict};
use super::outcome::{Clues, Finding, Score};
use super::pool::Pool;
use super::search::Settled;
use super::witness::Witness;
use crate::boards::Problem;
use crate::diagnosis::Study;
use crate::language::say;
use crate::puzzle::Puzzle;
use crate::runner::{NotWarm, Spent, Watch};

/// How much of a wrong answer to quote.
const QUOTED: usize = 24;

/// What runtimes say of a file that is not there.
const NO_SUCH_FILE: [&str; 4] = ["No such file", "FileNotFound", "ENOENT", "NotFound"];

pub struct Diagnosis<J: Problem> {
    pub findings: Vec<Finding>,
    pub clues: Clues<J>,
    /// A plainer failure, to be shown in the place of the one diagnosed.
    pub plainest: Option<JudgedRun<J>>,
    pub is_cut_short: bool,
}

impl<J: Problem> Default for Diagnosis<J> {
    fn default() -> Self {
        Self { findings: Vec::new(), clues: Clues::default(), plainest: None, is_cut_short: false }
    }
}

/// `is_readable`: whether its answers can be told from the rest of its output.
pub fn diagnose<'r, P: Puzzle>(
    pool: Pool<P>,
    Settled { judged: failed, rival, .. }: &Settled<P::Judge>,
    earlier: impl Iterator<Item = &'r JudgedRun<P::Judge>> + Clone,
    boards: &Boards<P::Judge>,
    is_readable: bool,
) -> Result<Diagnosis<P::Judge>> {
    pool.status.begin("diagnosing: run", None);
    if let Some(rival) = rival {
        return Ok(Diagnosis { findings: vec![unsteady(failed, rival)], ..Diagnosis::default() });
    }
    // One that maps its input moves no offset, but its answers would differ.
    if earlier.clone().all(|judged| judged.answer == failed.answer)
        && let Some(finding) = ignores_input(pool, failed)?
    {
        let clues = Clues { lacks_its_board: true, ..Clues::default() };
        return Ok(Diagnosis { findings: vec![finding], clues, ..Diagnosis::default() });
    }
    if !is_readable && failed.verdict != Verdict::RuntimeError {
        return Ok(Diagnosis::default());
    }

    let mut witness =
        Witness::new(pool, earlier.clone().find(|judged| !judged.failed()).unwrap_or(failed));
    let study = boards.investigator.study(
        failed.observation(),
        earlier.map(JudgedRun::observation).collect(),
        &mut witness,
    );
    witness.finish()?;
    let Study { findings, mistake, plainest, score, needs_trace, never_wins, is_cut_short, .. } =
        study;
    let cold = plainest.as_ref().map(|plainest| pool.run_alone(&plainest.test)).transpose()?;
    if cold.as_ref().map(JudgedRun::conduct) != plainest.map(|plainest| plainest.conduct) {
        ensure!(pool.warm.is_none(), NotWarm::Differs);
        return Ok(Diagnosis::default());
    }
    let clues = Clues {
        mistake: mistake.map(|mistake| mistake.name),
        step: findings.first().and_then(|finding| finding.step.clone()),
        score: score.map(|(right, of)| Score { right, of }),
        needs_trace,
        never_wins,
        lacks_its_board: false,
    };
    Ok(Diagnosis {
        findings: findings.iter().map(Finding::from).collect(),
        clues,
        plainest: cold,
        is_cut_short,
    })
}

fn unsteady<J: Problem>(one: &JudgedRun<J>, other: &JudgedRun<J>) -> Finding {
    let tell = |judged: &JudgedRun<J>| match judged.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => {
            format!("`{}`", judged.answer.trim().chars().take(QUOTED).collect::<String>())
        }
        verdict => verdict.code().into(),
    };
    let (one, other) = (tell(one), tell(other));
    let text = say!("Give every variable and array a value before you read it, and leave nothing to chance. Run alone on this same board, it gave {one} once and {other} another time.";
         "모든 변수와 배열을 읽기 전에 초기화하고, 난수에 기대지 마세요. 같은 입력으로 따로 실행했는데 결과가 달랐습니다({one}, {other}).");
    Finding::new("unsteady", text, None)
}

fn ignores_input<P: Puzzle>(
    pool: Pool<P>,
    failed: &JudgedRun<P::Judge>,
) -> Result<Option<Finding>> {
    let (opener, stderr) = (pool.runner.line_that_opens_a_file(), &failed.run.stderr);
    // A crash before the first read shows nothing, unless it is for a missing file. C has no words for that.
    let lacks_a_file = NO_SUCH_FILE.iter().any(|words| stderr.contains(words))
        || opener.is_some() && stderr.is_empty();
    if failed.verdict.is_runaway() || failed.verdict == Verdict::RuntimeError && !lacks_a_file {
        return Ok(None);
    }
    let watch = Watch { give_up: &|spent: Spent| pool.is_past_patience(spent), may_flood: false };
    if pool.runner.reads(&pool.puzzle.write(failed.test.boards()), watch)? {
        return Ok(None);
    }
    let phrase = match opener {
        Some((line, code)) => {
            say!("Read the board from standard input, where the judge gives it. Line {line} opens a file instead: `{code}`";
      "보드는 표준 입력에서 읽으세요. {line}번째 줄에서 파일을 열고 있습니다: `{code}`")
        }
        None => {
            say!("Read the board from standard input, where the judge gives it. It read nothing there, whether that was a file or a pipe.";
      "보드는 표준 입력에서 읽으세요. 파일로 주어도 파이프로 주어도 표준 입력을 전혀 읽지 않습니다.")
        }
    };
    Ok(Some(Finding::new("ignores-input", phrase, opener.map(|(line, _)| line))))
}
