//! Oddities that were read all the same. They are tallied, so a batch of any length fits in memory.

use crate::text::place::Place;

const PLACES_KEPT: usize = 3;

/// Something unusual that leaves no doubt about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// Text outside a board was skipped.
    Remark,
    /// A ladder goes down or a snake goes up; it was taken as written.
    WrongWay,
    /// A jump is given twice.
    RepeatedJump,
    /// A jump ends where it starts.
    JumpToItself,
}

/// Every oddity of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What they are.
    pub kind: NoteKind,
    /// How many there were.
    pub count: u64,
    /// Where the first few are.
    pub places: Vec<Place>,
}

/// Counts an oddity. Its place is only worked out if it will be kept.
pub(crate) fn tally(notes: &mut Vec<Note>, kind: NoteKind, place: impl FnOnce() -> Place) {
    match notes.iter_mut().find(|note| note.kind == kind) {
        Some(note) => {
            note.count += 1;
            if note.places.len() < PLACES_KEPT {
                note.places.push(place());
            }
        }
        None => notes.push(Note { kind, count: 1, places: vec![place()] }),
    }
}
