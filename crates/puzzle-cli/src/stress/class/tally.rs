//! The counts under a class's table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzle_parse::printable;

use super::rows::Row;
use crate::stress::judged::Verdict;
use crate::stress::report::words::{self, Heading};
use crate::term::{BOLD, Exit, join, paint, terminal_width, wrap};

pub struct Tally<'a> {
    /// The rows of each student who was judged.
    graded: &'a [Vec<Row>],
    students: usize,
}

impl<'a> Tally<'a> {
    pub fn of(graded: &'a [Vec<Row>], students: usize) -> Self {
        Self { graded, students }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.graded.iter().flatten()
    }

    pub fn exit(&self) -> Exit {
        if self.graded.len() < self.students {
            Exit::Interrupted
        } else if self.rows().any(|row| row.verdict.is_some_and(|one| one != Verdict::Accepted)) {
            Exit::Failed
        } else if self.rows().any(|row| row.is_an_error) {
            Exit::Refused
        } else {
            Exit::Done
        }
    }

    /// What a teacher must know before trusting the rows.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let with_several = self.graded.iter().filter(|rows| rows.len() > 1);
        let name =
            |rows: &Vec<Row>| format!("{} ({})", printable(rows[0].student.as_bytes()), rows.len());
        let names = join(with_several.map(name), ", ");
        if !names.is_empty() {
            warnings.push(words::have_several_programs(&names));
        }
        if self.graded.len() < self.students {
            warnings
                .push(words::class_interrupted(self.students - self.graded.len(), self.students));
        }
        warnings
    }

    pub fn text(&self, seed: u64) -> String {
        let verdicts = counted(self.rows().filter_map(|row| Some(row.verdict?.code())));
        let mut counts =
            Vec::from_iter(verdicts.iter().map(|(code, programs)| format!("{programs} {code}")));
        let not_judged = self.rows().filter(|row| row.verdict.is_none()).count();
        if not_judged > 0 {
            counts.push(words::not_judged(not_judged));
        }
        let mut text =
            format!("\n{}\n", words::programs(self.rows().count(), seed, &counts.join(", ")));

        let mut findings = counted(self.rows().filter_map(|row| row.counts_as));
        findings.sort_by_key(|&(_, programs)| Reverse(programs));
        if !findings.is_empty() {
            text += &format!(
                "\n{}\n",
                paint(BOLD, format!("{}:", words::heading(Heading::EachFinding)))
            );
        }
        text.extend(findings.into_iter().map(|(name, programs)| format!("{programs:4}  {name}\n")));
        text.extend(
            self.warnings().iter().map(|warning| format!("\n{}", wrap(warning, terminal_width()))),
        );
        text
    }
}

/// Each name, and how often it comes.
fn counted(names: impl Iterator<Item = &'static str>) -> Vec<(&'static str, usize)> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts.into_iter().collect()
}
