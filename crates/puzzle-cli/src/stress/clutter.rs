//! Prompts and debug prints. If they are what failed, the hunt goes on by the answer alone, so that
//! a real fault shows too.

use anyhow::Result;

use super::boards::Boards;
use super::budget::Budget;
use super::judged::{JudgedRun, Verdict};
use super::outcome::Finding;
use super::pool::Pool;
use super::search::{Search, Settled};
use super::witness::Witness;
use crate::diagnosis::Reading;
use crate::language::say;
use crate::puzzle::Puzzle;
use crate::show::count;

pub enum Clutter<'a, P: Puzzle> {
    /// Read by the answer alone, as this pool does, the program still fails.
    Hides {
        finding: Finding,
        pool: Pool<'a, P>,
        passed: Vec<JudgedRun<P::Judge>>,
        failure: Box<Settled<P::Judge>>,
    },
    /// No other fault can be seen.
    IsAll(Finding),
}

pub fn look_past_extra_output<'a, P: Puzzle>(
    pool: Pool<'a, P>,
    passed: &[JudgedRun<P::Judge>],
    failed: &JudgedRun<P::Judge>,
    boards: &Boards<P::Judge>,
    budget: &Budget,
) -> Result<Option<Clutter<'a, P>>> {
    let pool = Pool { may_flood: true, ..pool };
    let mut witness = Witness::new(pool.impatient(passed, failed, budget), failed);
    let found = boards.investigator.find_extra_output(&failed.observation(), &mut witness);
    witness.finish()?;
    let Some((reading, finding)) = found else { return Ok(None) };
    let mut finding = Finding::from(&finding);
    if reading == Reading::Whole {
        return Ok(Some(Clutter::IsAll(finding)));
    }

    let mut pool = Pool { reading, ..pool };
    Ok(Some(match pool.first_failure(boards)? {
        Search { passed, failure: None } => {
            finding.text += &format!(" {}", {
                let boards = passed.len();
                say!("Apart from that output, it is right on all {}.", count(boards, "board");
     "그 출력만 빼면 입력 {boards}개를 모두 맞힙니다.")
            });
            Clutter::IsAll(finding)
        }
        // A flood that never ends is still over the limit on output first.
        Search { failure: Some(deeper), .. }
            if failed.verdict == Verdict::OutputLimit && deeper.judged.verdict.is_runaway() =>
        {
            Clutter::IsAll(finding)
        }
        Search { passed, failure: Some(failure) } => {
            Clutter::Hides { finding, pool, passed, failure: failure.into() }
        }
    }))
}
