//! Which of a student's sources are programs. A run on the first board tells that better than the text.

use super::students::{Student, is_a_test};
use crate::runner::Source;
use crate::stress::exam::Exam;
use crate::stress::session::Session;
use crate::term::{Interrupted, signals};

/// Each comes with the student's other files. There is at least one, if the student has any source.
pub fn programs_of<J: Exam>(
    student: &Student,
    session: &mut Session<J>,
) -> Result<Vec<Source>, Interrupted> {
    let with_helpers = |source: &Source| source.with_helpers(&student.path, &student.files);
    let (tests, others): (Vec<_>, Vec<_>) =
        student.sources.iter().filter(|one| one.can_start()).partition(|one| is_a_test(&one.path));
    let has_a_choice = tests.len() + others.len() > 1;
    for candidates in [&others, &tests] {
        let reading = Vec::from_iter(candidates.iter().copied().filter(|one| one.is_a_program()));
        let mut programs = Vec::new();
        if has_a_choice && (candidates.len(), reading.len()) != (1, 1) {
            // If a source that cannot be tried is the program after all, its row will have the error.
            let answers = |source: &Source| session.answers_a_board(source).unwrap_or(false);
            programs.extend(candidates.iter().copied().map(with_helpers).filter(answers));
            signals::check()?;
        }
        if programs.is_empty() {
            programs.extend(reading.into_iter().map(with_helpers));
        }
        if !programs.is_empty() {
            return Ok(programs);
        }
    }
    let first = others.into_iter().chain(tests).chain(&student.sources).next();
    Ok(Vec::from_iter(first.map(with_helpers)))
}
