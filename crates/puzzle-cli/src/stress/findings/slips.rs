//! Slips that belong to one language, and that the text of a source really shows.

use crate::runner::{Crash, End, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    VoidMain,
    NextLineAfterNextInt,
}

/// Finds a slip that could make a run end in this way, and the token that shows it.
pub type FindSlip = for<'a> fn(&Outline<'a>, &End) -> Option<(Slip, &'a str)>;

/// In C, the exit code of a `void main` is whatever was left in a register.
pub fn void_main<'a>(outline: &Outline<'a>, end: &End) -> Option<(Slip, &'a str)> {
    let bracket = outline.after(&["void", "main"]).next()?.first()?;
    let has_stray_code = matches!(end, End::Crashed(Crash::Code(_)));
    has_stray_code.then_some((Slip::VoidMain, bracket))
}

/// A program that knows of the empty rest of the line has a second `nextLine`, to throw that away.
pub fn next_line_after_next_int<'a>(outline: &Outline<'a>, _: &End) -> Option<(Slip, &'a str)> {
    let after_a_number = outline.after(&[".", "nextInt"]).next()?;
    let mut reads = (3..after_a_number.len()).filter(|&at| after_a_number[at] == "nextLine");
    let (only, None) = (reads.next()?, reads.next()) else { return None };
    // In `in.nextLine();` the line is thrown away. The token before `in` tells that.
    let is_used = ["=", "("].contains(&after_a_number[only - 3]);
    let has_other_readers =
        outline.has("skip") || outline.has_run(&[".", "next", "("]) || outline.has("readLine");
    (is_used && !has_other_readers).then_some((Slip::NextLineAfterNextInt, after_a_number[only]))
}
