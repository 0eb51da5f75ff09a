//! A program that is stopped even where there is hardly any work.

use super::finding::Finding;
use crate::generate::Problem;
use crate::stress::heavy_boards::{is_light, smallest};
use crate::stress::judged::{JudgedRun, Verdict};
use crate::stress::lab::{Check, Checked, Lab, Origin, Role, STOPPED, require};
use crate::term::say;

pub const NAME: &str = "never-ends";
pub const TOO_MUCH_MEMORY: &str = "too-much-memory";

impl<J: Problem> Check<J> {
    pub const NEVER_ENDS: Self = Self(STOPPED, Role::Whole, never_ends);
}

/// It is stopped on boards too small for any search to be slow on.
fn never_ends<J: Problem>(lab: &mut Lab<J>) -> Checked<J> {
    if !is_light(&lab.failed.test) {
        let runs = lab.observe(&smallest(lab.test_boards), Origin::Independent)?;
        require(runs.iter().filter(|run| run.was_stopped()).count() > 1)?;
    }
    Ok(about(&lab.failed).into())
}

/// The runs on other boards were given up early, so only the one that is shown can tell of memory.
pub fn about<J: Problem>(shown: &JudgedRun<J>) -> Finding {
    if shown.verdict == Verdict::MemoryLimit { too_much_memory() } else { finding() }
}

pub fn too_much_memory() -> Finding {
    let text = say!(
        "Your program uses too much memory, and we had to stop it even on a very easy board. Check the size of each array, and that no position is queued twice.";
        "메모리를 너무 많이 쓰며, 아주 쉬운 입력에서도 실행을 중단해야 했습니다. 배열마다 크기를 확인하고, 같은 상태를 큐에 두 번 넣지 않는지 확인하세요.");
    Finding::new(TOO_MUCH_MEMORY, text).with_the_cause_open(true)
}

pub fn finding() -> Finding {
    let text = say!(
            "Your program takes too long, even on very easy boards. Often that is a loop that never ends, or a search that tries every route. Check that each loop makes progress, and that no position is searched twice.";
            "아주 쉬운 입력에서도 너무 오래 걸립니다. 흔한 원인은 끝나지 않는 반복문이나 모든 경로를 시도하는 탐색입니다. 반복문이 돌 때마다 진행되는지, 같은 상태를 두 번 탐색하지 않는지 확인하세요.");
    Finding::new(NAME, text).with_the_cause_open(true)
}
