//! From listed jumps to a board. Each fault of the board is placed in the text.

use std::collections::HashSet;

use puzzle_core::snakes::{Board, BoardError, Judge, Jump, Rules, Violation, square_at};

use super::matrix::Matrix;
use super::pairs::List;
use crate::error::{Error, ErrorKind, Role, Step};
use crate::notes::NoteKind;
use crate::source::{Source, Span};
use crate::text::tokens::{after, is_line_break, number};

/// Makes the boards of one input.
pub(super) struct Builder<'b, 'a> {
    pub(super) source: &'b mut Source<'a>,
    pub(super) rules: Rules,
    /// The judge whose constraints are demanded, if any.
    pub(super) judge: Option<Judge>,
    /// The jumps of the current board, as the text lists them.
    pub(super) jumps: &'b mut Vec<Jump>,
}

impl Builder<'_, '_> {
    pub(super) fn list_board(&mut self, list: &List) -> Step<Board> {
        // Counting them all is quicker than stopping at the first, which is seldom there.
        let is_odd = |(index, jump): &(usize, &Jump)| jump.is_ladder() != (*index < list.ladders);
        if self.jumps.iter().enumerate().filter(is_odd).count() > 0 {
            self.note_wrong_ways(list)?;
        }
        self.board(self.rules, &list.header, |source| list.places(source))
    }

    pub(super) fn matrix_board(&mut self, matrix: &Matrix) -> Step<Board> {
        let Matrix { ref header, rows, columns, ref entries } = *matrix;
        if rows != columns {
            return Err(self.source.error(ErrorKind::NotSquare { rows, columns }, header.clone()));
        }
        let rules = Rules::new(1, rows * columns, self.rules.die().into())
            .map_err(|error| self.source.error(ErrorKind::SnakesRules(error), header.clone()))?;
        self.jumps.extend(entries.iter().map(|entry| {
            let from_bottom = rows - 1 - entry.row;
            Jump { from: square_at(from_bottom, entry.column, columns), to: entry.to }
        }));
        self.board(rules, header, |_| entries.iter().map(|entry| entry.place.clone()).collect())
    }

    /// `places` finds the text of each jump, which is costly and seldom needed.
    fn board(
        &mut self,
        rules: Rules,
        header: &Span,
        places: impl Fn(&Source) -> Vec<Span>,
    ) -> Step<Board> {
        let board = Board::new(rules, self.jumps)
            .map_err(|error| self.place(error, &places(self.source)))?;
        if board.jumps().len() < self.jumps.len() {
            self.note_dropped(places(self.source))?;
        }
        match self.judge.map(|judge| judge.check(&board)) {
            Some(Err(violation)) => {
                Err(self.place_violation(violation, header, &places(self.source)))
            }
            Some(Ok(())) | None => Ok(board),
        }
    }

    /// With a pair on each line, a lost number shows as half a pair. Where pairs share a line it
    /// only shifts the rest, and the one sign left is a jump that runs the wrong way.
    #[cold]
    fn note_wrong_ways(&mut self, list: &List) -> Step<()> {
        let places = list.places(self.source);
        let starts_its_line = |place: &Span| {
            let before = self.source.text()[..place.start].iter().rev();
            before.take_while(|byte| !byte.is_ascii_digit()).any(|&byte| is_line_break(byte))
        };
        let shares_lines = !places.iter().all(starts_its_line);
        for (index, (&jump, place)) in self.jumps.iter().zip(places).enumerate() {
            match self.judge {
                _ if jump.from == jump.to || jump.is_ladder() == (index < list.ladders) => {}
                _ if shares_lines => {
                    return Err(self.source.error(ErrorKind::LostNumber(jump), place));
                }
                Some(_) => return Err(self.source.error(ErrorKind::WrongWay(jump), place)),
                None => self.source.note(NoteKind::WrongWay, place),
            }
        }
        Ok(())
    }

    #[cold]
    fn note_dropped(&mut self, places: Vec<Span>) -> Step<()> {
        let mut seen = HashSet::new();
        for (&jump, place) in self.jumps.iter().zip(places) {
            let kind = match jump {
                _ if jump.from == jump.to => NoteKind::JumpToItself,
                _ if !seen.insert(jump) => NoteKind::RepeatedJump,
                _ => continue,
            };
            // The board no longer has these jumps, so the judge's own check cannot find them.
            if self.judge.is_some_and(Judge::wants_distinct_ends) {
                return Err(self.source.error(ErrorKind::IdleJump(jump), place));
            }
            self.source.note(kind, place);
        }
        Ok(())
    }

    #[cold]
    fn place(&self, error: BoardError, places: &[Span]) -> Box<Error> {
        let (source, kind) = (&*self.source, ErrorKind::SnakesBoard(error));
        match error {
            BoardError::Conflict { index, first, .. } => {
                let first = source.place(places[first].clone());
                source.error(kind, places[index].clone()).beside(Role::First, first)
            }
            // Point at the end that is off the board, where the text has both ends.
            BoardError::OffBoard { index, square, .. } => {
                let jump = places[index].clone();
                match source.span(after(number, &source.text()[jump.clone()])) {
                    second if second.is_empty() => source.error(kind, jump),
                    second if square == self.jumps[index].from => {
                        source.error(kind, jump.start..second.start)
                    }
                    second => source.error(kind, second),
                }
            }
            BoardError::FromStart { index, .. } | BoardError::FromGoal { index, .. } => {
                source.error(kind, places[index].clone())
            }
        }
    }

    #[cold]
    fn place_violation(&self, violation: Violation, header: &Span, places: &[Span]) -> Box<Error> {
        let place_of = |wanted: &dyn Fn(&Jump) -> bool| {
            self.jumps.iter().position(wanted).map_or(header, |index| &places[index]).clone()
        };
        let kind = ErrorKind::SnakesConstraint(violation);
        match violation {
            Violation::EndOutOfRange(jump) => {
                self.source.error(kind, place_of(&|&other| other == jump))
            }
            Violation::SharedEnd(jump, square) => {
                let first = place_of(&|other| other.from == square || other.to == square);
                let error = self.source.error(kind, place_of(&|&other| other == jump));
                error.beside(Role::First, self.source.place(first))
            }
            _ => self.source.error(kind, header.clone()),
        }
    }
}
