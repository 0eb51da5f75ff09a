//! A LeetCode solution is only a function. A harness gives it the names that LeetCode has at hand,
//! and calls it once for each matrix of the input, each time on a new `Solution`. What it returns goes
//! to the file of `OUTPUT_PATH`. No line of the solution moves.

use super::outline::Outline;
use super::plan::{Draft, Entry, Plan};
use crate::runner::languages::c::sanitizer;
use crate::runner::languages::java;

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
        plan.notes.push(format!(
            "LeetCode wants {FUNCTION} in a class Solution that is not inside another class"
        ));
    }
    scopes
}

pub fn wrap_cpp(draft: &Draft, plan: &mut Plan) {
    let call = match &scopes(&draft.outline, plan)[..] {
        [] => FUNCTION.into(),
        scopes => format!("(new {}())->{FUNCTION}", scopes.join("::")),
    };
    plan.add(
        "puzzleharness.cpp",
        include_str!("../languages/cpp/leetcode.cpp").replace("PUZZLE_CALL", &call),
    );
    plan.add(sanitizer::WORKER, include_str!("../languages/cpp/worker.cpp"));
    plan.compiled = Some("puzzleharness.cpp");
}

pub fn wrap_java(draft: &Draft, plan: &mut Plan) {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
    let package = java::package(&draft.outline);
    let class = java::class_name(package, &scopes(&draft.outline, plan));
    plan.text.insert_str(
        package.last().map_or(0, |semicolon| Outline::end_in(draft.text, semicolon)),
        IMPORTS,
    );
    plan.inserted = Some(IMPORTS);
    let harness = include_str!("../languages/java/LeetCode.java").replace("PUZZLE_CLASS", &class);
    plan.add_compiled("puzzleharness/LeetCode.java", harness);
    // The compiler looks for this file only if the JDK has no JavaFX of its own.
    plan.add("javafx/util/Pair.java", include_str!("../languages/java/Pair.java"));
    plan.entry = Entry::Class("puzzleharness.LeetCode".into());
}

pub fn wrap_python(_draft: &Draft, plan: &mut Plan) {
    // Where two have the same name, the later one wins, so `pow` is the built-in one.
    const AT_HAND: &str = "string re datetime random statistics io json typing collections functools \
                           itertools heapq bisect math operator copy sys builtins";
    plan.add(
        "puzzleharness/leetcode.py",
        include_str!("../languages/python/leetcode.py").replace("PUZZLE_AT_HAND", AT_HAND),
    );
    (plan.entry, plan.preloaded) = (Entry::Script("puzzleharness/leetcode.py"), AT_HAND);
}

/// The function is private to its file, so the harness goes at the end of that.
pub fn wrap_javascript(_draft: &Draft, plan: &mut Plan) {
    const CALL: &str = ";globalThis.puzzleHarness((board) => (typeof snakesAndLadders === 'undefined' \
                        ? new Solution().snakesAndLadders(board) : snakesAndLadders(board)));";
    plan.text += &format!("\n{CALL}\n");
    plan.inserted = Some(CALL);
    plan.add(
        "puzzleharness.cjs",
        include_str!("../languages/javascript/leetcode.cjs").replace("PUZZLE_FILE", &plan.name),
    );
    plan.entry = Entry::Script("puzzleharness.cjs");
}
