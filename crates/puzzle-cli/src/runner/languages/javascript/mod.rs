//! JavaScript, run by Node.js.

use regex::Regex;

use crate::runner::language::{Allowance, Language};
use crate::runner::run::Site;
use crate::runner::source::obstacles::Obstacle;
use crate::runner::source::plan::{Draft, Entry, Plan};
use crate::runner::source::tools::{Location, Wanted};
use crate::runner::source::traces::{Errors, Trace};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    companions: "json",
    needs_main: false,
    missing: r"(?m)^Error\b.*: Cannot find module '(?:[^']*puzzle-\w+.)?([^']+)'",
    tool: Wanted {
        names: &["node", "nodejs"],
        install: "Node.js",
        question: &["-p", "process.execPath"],
        answer: Location::of_an_interpreter,
        helpers: &[],
    },
    plan,
    wrap: Some(wrap),
    watch: &[watch],
    build: "{runtime} --check {file}",
    run: "{runtime} --stack-size={node-stack} --require {folder}/puzzleharness_linux.cjs {through} {entry}",
    worker: Some("{runtime} --stack-size={node-stack} {folder}/puzzleharness_worker.cjs {entry}"),
    errors: &ERRORS,
    obstacles: OBSTACLES,
    seconds: Allowance { times: 3, plus: 2 },
    memory: Allowance { times: 2, plus: 0 },
    ..Language::PLAIN
};

fn plan(draft: &Draft) -> Plan {
    // `node --check` finds the errors in a module only if the file's name says that it is one.
    let imports = draft.outline.after(&["import"]).any(|rest| rest.first() != Some(&"("));
    let is_module = draft.extension == "mjs" || imports;
    let mut plan = Plan::of_a_copy(draft, if is_module { "mjs" } else { "js" });
    // A package.json above the temporary folder must not decide what kind of script this is.
    let are_all_modules = imports && draft.extension == "js";
    plan.add("package.json", if are_all_modules { r#"{"type": "module"}"# } else { "{}" });
    plan.add("puzzleharness_worker.cjs", include_str!("worker.cjs"));
    plan.add("puzzleharness_linux.cjs", include_str!("linux.cjs"));
    plan
}

/// The function is private to its file, so the harness goes at the end of that.
fn wrap(_draft: &Draft, plan: &mut Plan) {
    const CALL: &str = ";globalThis.puzzleHarness((board) => (typeof snakesAndLadders === 'undefined' \
                        ? new Solution().snakesAndLadders(board) : snakesAndLadders(board)));";
    plan.text += &format!("\n{CALL}\n");
    plan.inserted = Some(CALL);
    plan.add("puzzleharness.cjs", plan.filled(include_str!("leetcode.cjs")));
    plan.entry = Entry::Script("puzzleharness.cjs");
}

/// An array cannot tell when it is indexed, so each `name[0]` becomes a property that can.
fn watch(_draft: &Draft, plan: &mut Plan) {
    let first = Regex::new(r"(\w)\[0\]").expect("the pattern is valid");
    plan.rewrite(|text| first.replace_all(text, "$1.puzzleFirst").into());
    plan.add("puzzleharness_record.cjs", plan.filled(include_str!("record.cjs")));
    plan.run_through = Some("puzzleharness_record.cjs");
}

const ERRORS: Errors = Errors {
    last: last_error,
    is_innermost_last: false,
    out_of_memory: "^FATAL ERROR: .*heap out of memory",
    too_deep: "^RangeError: Maximum call stack",
    of_the_system: r"^Error: (\w+ )?E[A-Z]+\b",
};

fn last_error(stderr: &str) -> Option<Trace<'_>> {
    let fatal = stderr.lines().rfind(|line| line.starts_with("FATAL ERROR: "));
    // Above the error stands the quoted line of source, and below it are the frames.
    let is_an_error =
        |line: &&str| line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"));
    let thrown = || stderr.split_once("\n    at ")?.0.lines().rfind(is_an_error);
    Some(Trace { frames: stderr, error: fatal.or_else(thrown)? })
}

const OBSTACLES: &[Obstacle] = &[
    Obstacle::new(
        &["Cannot find module 'lodash'"],
        &[Site::LeetCode],
        "LeetCode has lodash, but this machine does not; run `npm install --global lodash`, and set NODE_PATH to the folder that `npm root --global` prints",
    ),
    Obstacle::new(
        &[
            "Cannot find module '@datastructures-js",
            "Cannot find package '@datastructures-js",
            "puzzle lacks ",
        ],
        &[Site::LeetCode],
        "LeetCode has all of datastructures-js, but `stress` has only Queue, Deque and the priority queues; use those or an array, and import none of them",
    ),
];
