//! What a report says about a program. Each finding has a file here with its check, its name and its sentences.
//!
//! A finding says what the program does, then what to check, and then gives one short piece of evidence.

use crate::generate::{Part, TEST_BOARDS};
use crate::runner::Source;
use crate::term::{cut, join, say};

/// Something about a program that has been tested.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// These names are a promise to users.
    pub name: &'static str,
    pub text: String,
    /// The part of the program that an experiment has isolated, if any. The advice may name no other.
    pub part: Option<Part>,
    /// The line of the source that it points at.
    pub line: Option<usize>,
    /// The known mistake that explains some of the wrong answers, or all.
    pub mistake: Option<&'static str>,
    /// Whether it says only what goes wrong, so that the cause must be looked for in the search.
    pub leaves_the_cause_open: bool,
}

impl Finding {
    pub fn new(name: &'static str, text: String) -> Self {
        Self { name, text, part: None, line: None, mistake: None, leaves_the_cause_open: false }
    }

    pub fn about(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn with_the_cause_open(self, is_open: bool) -> Self {
        Self { leaves_the_cause_open: is_open, ..self }
    }

    /// The known mistake, if it explains only some of the wrong answers.
    pub fn partial_mistake(&self) -> Option<&'static str> {
        self.mistake.filter(|&mistake| mistake != self.name)
    }

    /// The known mistake, if it explains every wrong answer.
    pub fn whole_mistake(&self) -> Option<&'static str> {
        self.mistake.filter(|&mistake| mistake == self.name)
    }

    /// Its name, and for `partly-fits` the name of the mistake too.
    pub fn title(&self) -> String {
        self.partial_mistake()
            .map_or(self.name.into(), |mistake| format!("{} {mistake}", self.name))
    }
}

/// A line of the user's source.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub number: usize,
    pub code: String,
}

impl SourceLine {
    pub fn of(source: &Source, number: usize) -> Self {
        Self { number, code: source.quote(number) }
    }
}

/// The start of a program's output, on one line.
pub fn quote(output: &str) -> String {
    const LONGEST: usize = 24;
    cut(&join(output.split_ascii_whitespace().take(LONGEST), " "), LONGEST)
}

/// A [`quote`], for use in a sentence.
pub fn quoted(output: &str) -> String {
    if output.is_empty() { say!("nothing"; "출력 없음") } else { format!("`{output}`") }
}

/// Whether a finding covers all that is wrong.
pub fn how_much_it_explains(is_all: bool) -> String {
    match is_all {
        true => {
            say!("This explains every failure that we saw."; "확인한 오답이 모두 이것으로 설명됩니다.")
        }
        false => say!("There may be other faults too."; "다른 실수가 더 있을 수 있습니다."),
    }
}

/// So many test boards, of those that were run.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub boards: usize,
    pub of: usize,
}

impl Count {
    pub fn in_words(self) -> String {
        let Self { boards, of } = self;
        say!("{boards} of the {of} {}", test_boards(of); "{} {of}개 중 {boards}개", test_boards(of))
    }
}

/// What to call the boards of a count that is over so many of them.
pub fn test_boards(counted: usize) -> String {
    match counted {
        TEST_BOARDS => say!("test boards"; "테스트"),
        _ => say!("test boards that we tried"; "실행해 본 테스트"),
    }
}
