//! C++. What it shares with C is in `c/`.

use super::c::{self, C, NO_LIBRARIES, STUDIO_HEADER, STUDIO_SCANF};
use crate::runner::language::Language;
use crate::runner::source::leetcode::{FUNCTION, scopes};
use crate::runner::source::plan::{Draft, Plan};
use crate::runner::source::tools::Wanted;

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: Wanted { names: &["g++", "clang++", "c++"], install: "g++ or clang++", ..C.tool },
    plan,
    wrap: Some(wrap),
    watch: &[|_, plan| watch(plan, true), |_, plan| watch(plan, false)],
    // `judge.h` makes today's compilers accept the C++ that the judges accept.
    standards: &[
        "-std=gnu++17",
        "-std=gnu++17 --include=puzzleharness/judge.h",
        "-std=gnu++20 --include=puzzleharness/judge.h",
        "-std=gnu++14 --include=puzzleharness/judge.h",
        "-std=gnu++11 --include=puzzleharness/judge.h",
        "-std=gnu++2b --include=puzzleharness/judge.h",
    ],
    trivial: "#include <iostream>\nint main() { std::cout.flush(); }",
    obstacles: &[NO_LIBRARIES, STUDIO_HEADER, STUDIO_SCANF],
    ..C
};

fn plan(draft: &Draft) -> Plan {
    let mut plan = Plan { name: "puzzlemain.cpp".into(), ..c::plan(draft) };
    plan.add("puzzleharness/bits/stdc++.h", include_str!("stdc++.h"));
    plan.add("puzzleharness/judge.h", include_str!("judge.h"));
    plan
}

fn wrap(draft: &Draft, plan: &mut Plan) {
    let call = match &scopes(&draft.outline, plan)[..] {
        [] => FUNCTION.into(),
        scopes => format!("(new {}())->{FUNCTION}", scopes.join("::")),
    };
    plan.add("puzzleharness.cpp", include_str!("leetcode.cpp").replace("PUZZLE_CALL", &call));
    plan.compiled = Some("puzzleharness.cpp");
}

/// The compiler refuses to take some structs apart. They are then shown as `?`, in a second build.
fn watch(plan: &mut Plan, shows_fields: bool) {
    plan.add("puzzleharness/queue.h", plan.filled(include_str!("queue.h")));
    plan.options.extend(["-include", "puzzleharness/queue.h"].map(Into::into));
    plan.options.extend(shows_fields.then(|| "-DPUZZLE_SHOWS_FIELDS".into()));
}
