//! From listed jumps to a board, with each fault of the board placed in the text.

use std::collections::HashSet;

use puzzle_core::snakes::{Board, BoardError, Judge, Jump, Rules, Violation, square_at};

use super::matrix::Matrix;
use super::pairs::List;
use crate::fault::{Checked, Refusal};
use crate::format::Harvest;
use crate::text::tokens::{after, is_line_break, matched, number};
use crate::{ErrorKind, NoteKind, Role};

/// Makes the boards of one input.
pub(super) struct Builder<'b, 'a> {
    pub(super) rules: Rules,
    /// Whose constraints to demand, if anyone's.
    pub(super) judge: Option<Judge>,
    /// The jumps of the board in hand, as the text lists them.
    pub(super) jumps: &'b mut Vec<Jump>,
    pub(super) harvest: &'b mut Harvest<'a, Board>,
}

impl<'a> Builder<'_, 'a> {
    pub(super) fn add_list(&mut self, list: List<'a>) -> Checked<'a, ()> {
        // Counting is quicker than stopping at the first, which is seldom there.
        let is_odd = |(index, jump): &(usize, &Jump)| jump.is_ladder() != (*index < list.ladders);
        if self.jumps.iter().enumerate().filter(is_odd).count() > 0 {
            self.note_wrong_ways(list)?;
        }
        self.add(self.rules, list.header, || list.texts().map(|(_, pair)| pair).collect())
    }

    pub(super) fn add_matrix(&mut self, matrix: &Matrix<'a>) -> Checked<'a, ()> {
        let Matrix { bracket, rows, columns, ref entries } = *matrix;
        if rows != columns {
            return Err(
                ErrorKind::NotSquare { rows: rows as usize, columns: columns as usize }.at(bracket)
            );
        }
        let rules = Rules::new(1, rows * columns, self.rules.die().into())
            .map_err(|error| ErrorKind::SnakesRules(error).at(bracket))?;
        self.jumps.extend(entries.iter().map(|entry| {
            let from_bottom = rows - 1 - entry.row;
            Jump { from: square_at(from_bottom, entry.column, columns), to: entry.to }
        }));
        self.add(rules, bracket, || entries.iter().map(|entry| entry.text).collect())
    }

    /// `texts` finds the text of each jump, which is costly and seldom needed.
    fn add(
        &mut self,
        rules: Rules,
        header: &'a [u8],
        texts: impl Fn() -> Vec<&'a [u8]>,
    ) -> Checked<'a, ()> {
        let board = Board::new(rules, self.jumps).map_err(|error| self.place(error, &texts()))?;
        if board.jumps().len() < self.jumps.len() {
            self.note_dropped(&texts())?;
        }
        if let Some(Err(violation)) = self.judge.map(|judge| judge.check(&board)) {
            return Err(self.place_violation(violation, header, &texts()));
        }
        self.harvest.boards.push(board);
        Ok(())
    }

    /// With a pair on each line, a lost number shows as half a pair. Where pairs share a line it
    /// only shifts the rest, and the one sign left is a jump that runs the wrong way.
    #[cold]
    fn note_wrong_ways(&mut self, list: List<'a>) -> Checked<'a, ()> {
        let shares_lines =
            list.texts().any(|(gap, _)| !gap.iter().any(|&byte| is_line_break(byte)));
        for (index, (&jump, (_, text))) in self.jumps.iter().zip(list.texts()).enumerate() {
            match self.judge {
                _ if jump.from == jump.to || jump.is_ladder() == (index < list.ladders) => {}
                _ if shares_lines => return Err(ErrorKind::LostNumber(jump).at(text)),
                Some(_) => return Err(ErrorKind::WrongWay(jump).at(text)),
                None => self.harvest.oddities.push((NoteKind::WrongWay, text)),
            }
        }
        Ok(())
    }

    #[cold]
    fn note_dropped(&mut self, texts: &[&'a [u8]]) -> Checked<'a, ()> {
        let mut seen = HashSet::new();
        for (&jump, &text) in self.jumps.iter().zip(texts) {
            let kind = match jump {
                _ if jump.from == jump.to => NoteKind::JumpToItself,
                _ if !seen.insert(jump) => NoteKind::RepeatedJump,
                _ => continue,
            };
            // The board no longer shows these, so the judge cannot find them.
            if self.judge.is_some_and(Judge::wants_distinct_ends) {
                return Err(ErrorKind::IdleJump(jump).at(text));
            }
            self.harvest.oddities.push((kind, text));
        }
        Ok(())
    }

    #[cold]
    fn place(&self, error: BoardError, texts: &[&'a [u8]]) -> Refusal<'a> {
        let kind = ErrorKind::SnakesBoard(error);
        match error {
            BoardError::Conflict { index, first, .. } => {
                kind.at(texts[index]).see(Role::First, texts[first])
            }
            // Point at the end at fault, where the text has both.
            BoardError::OffBoard { index, square, .. } => match after(number, texts[index]) {
                [] => kind.at(texts[index]),
                _ if square == self.jumps[index].from => kind.at(matched(number, texts[index])),
                second => kind.at(second),
            },
            BoardError::FromStart { index, .. } | BoardError::FromGoal { index, .. } => {
                kind.at(texts[index])
            }
        }
    }

    #[cold]
    fn place_violation(
        &self,
        violation: Violation,
        header: &'a [u8],
        texts: &[&'a [u8]],
    ) -> Refusal<'a> {
        let text_of = |wanted: &dyn Fn(&Jump) -> bool| {
            self.jumps.iter().position(wanted).map_or(header, |index| texts[index])
        };
        let kind = ErrorKind::SnakesConstraint(violation);
        match violation {
            Violation::EndOutOfRange(jump) => kind.at(text_of(&|&other| other == jump)),
            Violation::SharedEnd(jump, square) => kind
                .at(text_of(&|&other| other == jump))
                .see(Role::First, text_of(&|other| other.from == square || other.to == square)),
            _ => kind.at(header),
        }
    }
}
