//! Jumps as the text lists them, and the step from there to a board, which every format shares.

use std::collections::HashSet;
use std::ops::Range;

use puzzle_core::snakes::{Board, BoardError, Judge, Jump, Rules, Violation};

use crate::error::{Fault, Step};
use crate::source::Source;
use crate::tokens::number;
use crate::{ErrorKind, NoteKind, Role};

#[derive(Clone, Debug, Default)]
pub(super) struct Listed {
    pub(super) jumps: Vec<Jump>,
    /// The text of each jump.
    pub(super) spans: Vec<Range<usize>>,
}

impl Listed {
    pub(super) fn clear(&mut self) {
        self.jumps.clear();
        self.spans.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, jump: Jump, span: Range<usize>) {
        self.jumps.push(jump);
        self.spans.push(span);
    }

    /// Makes the board, held to a judge's constraints if one is given.
    #[inline]
    pub(super) fn board(
        &self,
        source: &mut Source,
        rules: Rules,
        judge: Option<Judge>,
        header: &Range<usize>,
    ) -> Step<Board> {
        let board =
            Board::new(rules, &self.jumps).map_err(|error| self.locate(source, error, header))?;
        if board.jumps().len() < self.jumps.len() {
            self.note_dropped(source, judge)?;
        }
        if let Some(Err(violation)) = judge.map(|judge| judge.check(&board)) {
            return Err(self.locate_violation(violation, header));
        }
        Ok(board)
    }

    #[cold]
    fn note_dropped(&self, source: &mut Source, judge: Option<Judge>) -> Step<()> {
        let mut seen = HashSet::new();
        for (&jump, span) in self.jumps.iter().zip(&self.spans) {
            let kind = match jump {
                _ if jump.from == jump.to => NoteKind::JumpToItself,
                _ if !seen.insert(jump) => NoteKind::RepeatedJump,
                _ => continue,
            };
            // The board no longer shows these, so the judge cannot find them.
            if judge.is_some_and(|judge| judge != Judge::LeetCode) {
                return Err(ErrorKind::IdleJump(jump).at(span.clone()));
            }
            source.note(kind, span.clone());
        }
        Ok(())
    }

    fn locate(&self, source: &Source, error: BoardError, header: &Range<usize>) -> Box<Fault> {
        let kind = ErrorKind::SnakesBoard(error);
        match error {
            BoardError::Conflict { index, first, .. } => {
                kind.at(self.spans[index].clone()).see(Role::First, self.spans[first].clone())
            }
            BoardError::OffBoard { index, square, .. } => {
                // Point at the end at fault, where the text has both.
                let whole = self.spans[index].clone();
                let first = source.span(whole.start, number);
                kind.at(match first.end {
                    end if end == whole.start || end >= whole.end => whole,
                    _ if square == self.jumps[index].from => first,
                    end => end..whole.end,
                })
            }
            BoardError::FromStart { index, .. } | BoardError::FromGoal { index, .. } => {
                kind.at(self.spans[index].clone())
            }
            _ => kind.at(header.clone()),
        }
    }

    fn locate_violation(&self, violation: Violation, header: &Range<usize>) -> Box<Fault> {
        let span_of = |wanted: &dyn Fn(&Jump) -> bool| {
            self.jumps
                .iter()
                .position(wanted)
                .map_or(header.clone(), |index| self.spans[index].clone())
        };
        let kind = ErrorKind::SnakesConstraint(violation);
        match violation {
            Violation::EndOutOfRange(jump) => kind.at(span_of(&|&other| other == jump)),
            Violation::SharedEnd(jump, square) => kind
                .at(span_of(&|&other| other == jump))
                .see(Role::First, span_of(&|other| other.from == square || other.to == square)),
            _ => kind.at(header.clone()),
        }
    }
}
