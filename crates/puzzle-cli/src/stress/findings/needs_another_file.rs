//! A program that imports or includes a file beside it.

use super::finding::Finding;
use crate::runner::Source;
use crate::term::{say, shown_path};

pub const NAME: &str = "needs-another-file";

/// `words` are the compiler's, or a failed run's stderr.
pub fn check(source: &Source, words: &str) -> Option<Finding> {
    Some(finding(&shown_path(&source.missing_neighbour(words)?)))
}

pub fn finding(file: &str) -> Finding {
    let text = say!(
            "Your program needs the file {file} beside it, but the judge takes only one file. Put all of your code in this one.";
            "옆에 있는 {file} 파일이 필요하지만, 채점기는 파일을 하나만 받습니다. 모든 코드를 이 파일 하나에 넣으세요.");
    Finding::new(NAME, text)
}
