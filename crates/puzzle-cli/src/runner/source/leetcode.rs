//! A LeetCode solution is only a function. A harness gives it the names that LeetCode has at hand,
//! and calls it once for each matrix of the input, each time on a new `Solution`. What it returns goes
//! to the file of `OUTPUT_PATH`. No line of the solution moves.

use super::outline::Outline;
use super::plan::Plan;

pub const FUNCTION: &str = "snakesAndLadders";

/// Whether it has LeetCode's function, and is not a whole program with a helper of that name.
pub fn is_solution(outline: &Outline) -> bool {
    (outline.has(FUNCTION) || outline.has("snakes_and_ladders") && outline.has("impl"))
        && (outline.has("Solution") || !outline.reads_stdin())
}

/// The classes around the function. Of several, the one that LeetCode would call.
pub fn scopes<'a>(outline: &Outline<'a>, plan: &mut Plan) -> Vec<&'a str> {
    let all = outline.scopes_of(&[FUNCTION, "("]);
    let scopes = (all.iter().find(|scopes| scopes[..] == ["Solution"]))
        .or(all.iter().find(|scopes| scopes.last() == Some(&"Solution")))
        .or(all.first())
        .cloned()
        .unwrap_or(vec!["Solution"]);
    if scopes != ["Solution"] {
        plan.notes.push(format!(
            "LeetCode wants {FUNCTION} in a class Solution that is not inside another class"
        ));
    }
    scopes
}
