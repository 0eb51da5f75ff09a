//! A LeetCode solution is only a function. A harness gives it the names that LeetCode has at hand,
//! reads the matrix, and writes what it returns to the file of `OUTPUT_PATH`. No line of it moves.

use super::build::{Entry, Plan};
use super::outline::Outline;
use super::{Source, java};

const FUNCTION: &str = "snakesAndLadders";

/// Whether it has LeetCode's function, and is not a whole program with a helper of that name.
pub fn is_solution(outline: &Outline) -> bool {
    (outline.has(FUNCTION) || outline.has("snakes_and_ladders") && outline.has("impl"))
        && (outline.has("Solution") || !outline.reads_stdin())
}

/// The classes around the function. Of several, the one that LeetCode would call.
fn scopes<'a>(outline: &Outline<'a>, plan: &mut Plan) -> Vec<&'a str> {
    let all = outline.scopes_of(&[FUNCTION, "("]);
    let scopes = (all.iter().find(|scopes| scopes[..] == ["Solution"]))
        .or(all.iter().find(|scopes| scopes.last() == Some(&"Solution")))
        .or(all.first())
        .cloned()
        .unwrap_or(vec!["Solution"]);
    if scopes != ["Solution"] {
        plan.notes
            .push(format!("LeetCode wants {FUNCTION} in a class Solution that stands in no other"));
    }
    scopes
}

pub fn wrap_cpp(source: &Source, plan: &mut Plan) {
    let call = match &scopes(&source.outline(), plan)[..] {
        [] => FUNCTION.into(),
        scopes => format!("(new {}())->{FUNCTION}", scopes.join("::")),
    };
    plan.beside
        .push(("harness.cpp", include_str!("harness/leetcode.cpp").replace("PUZZLE_CALL", &call)));
    plan.compiled = Some("harness.cpp");
}

pub fn wrap_java(source: &Source, plan: &mut Plan) {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
    let outline = source.outline();
    let package = java::package(&outline);
    let class = java::class_name(package, &scopes(&outline, plan));
    plan.text.insert_str(
        package.last().map_or(0, |semicolon| Outline::end_in(&source.text, semicolon)),
        IMPORTS,
    );
    plan.beside.extend([
        (
            "harness/PuzzleHarness.java",
            include_str!("harness/PuzzleHarness.java").replace("PUZZLE_CLASS", &class),
        ),
        ("harness/Pair.java", include_str!("harness/Pair.java").into()),
    ]);
    plan.also_compiled = &["harness/PuzzleHarness.java", "harness/Pair.java"];
    plan.entry = Entry::Class("PuzzleHarness".into());
}

pub fn wrap_python(_source: &Source, plan: &mut Plan) {
    plan.beside.push(("harness.py", include_str!("harness/leetcode.py").into()));
    plan.entry = Entry::Script("harness.py");
}

/// The function is private to its file, so the harness goes at the end of that.
pub fn wrap_javascript(_source: &Source, plan: &mut Plan) {
    plan.text += "\n;globalThis.puzzleSolve((board) => (typeof snakesAndLadders === 'undefined' \
                  ? new Solution().snakesAndLadders(board) : snakesAndLadders(board)));\n";
    plan.beside.push((
        "harness.cjs",
        include_str!("harness/leetcode.cjs").replace("PUZZLE_FILE", &plan.name),
    ));
    plan.entry = Entry::Script("harness.cjs");
}
