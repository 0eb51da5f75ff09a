//! A program that imports or includes a file beside it.

use std::path::PathBuf;

use super::finding::Finding;
use crate::runner::{Source, missing_names};
use crate::term::{say, shown_path};

pub const NAME: &str = "needs-another-file";

/// `words` are the compiler's, or a failed run's stderr.
pub fn check(source: &Source, words: &str) -> Option<Finding> {
    Some(finding(&shown_path(&missing_neighbour(source, words)?)))
}

/// The file beside it that it was not given, if a tool's `words` say that this file is missing.
fn missing_neighbour(source: &Source, words: &str) -> Option<PathBuf> {
    let folder = source.path.parent().filter(|_| source.helpers.is_empty())?;
    let candidates = missing_names(source.language.missing, words).into_iter().flat_map(|name| {
        let name = PathBuf::from(name.trim_start_matches("./"));
        [name.with_added_extension(source.language.extensions[0]), name]
    });
    // A report must not tell what lies in any other folder.
    let is_beside = |name: &PathBuf| name.is_relative() && !name.iter().any(|part| part == "..");
    candidates
        .filter(is_beside)
        .find(|name| folder.join(name).exists() && folder.join(name) != source.path)
}

pub fn finding(file: &str) -> Finding {
    let text = say!(
            "Your program needs the file {file} beside it, but the judge takes only one file. Put all of your code in this one.";
            "옆에 있는 {file} 파일이 필요하지만, 채점기는 파일을 하나만 받습니다. 모든 코드를 이 파일 하나에 넣으세요.");
    Finding::new(NAME, text)
}
