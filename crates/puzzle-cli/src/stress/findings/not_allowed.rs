//! A program that tries something which is confined.

use super::finding::Finding;
use crate::runner::{End, Limit, Run};
use crate::term::say;

const NAME: &str = "not-allowed";

pub fn check(run: &Run) -> Option<Finding> {
    let text = match run.end {
        End::Over(Limit::Processes) => say!(
            "Your program starts too many processes. Solve the board in one process.";
            "프로세스를 너무 많이 만듭니다. 프로세스 하나로 푸세요."),
        End::Over(Limit::Files) => say!(
            "Your program keeps writing to a file. Remove that, and use only standard input and output.";
            "파일에 끝없이 쓰고 있습니다. 그 부분을 지우고 표준 입출력만 쓰세요."),
        _ => return run.refusal.as_deref().map(refused),
    };
    Some(Finding::new(NAME, text))
}

pub fn refused(error: &str) -> Finding {
    let text = say!(
            "Your program tries something that is not allowed here, such as using a file outside its own folder. Remove that, and use only standard input and output. It was refused with: `{error}`";
            "자기 폴더 밖의 파일을 쓰는 것처럼 허용되지 않는 일을 하려고 합니다. 그 부분을 지우고 표준 입출력만 쓰세요. 거부된 내용: `{error}`");
    Finding::new(NAME, text)
}
