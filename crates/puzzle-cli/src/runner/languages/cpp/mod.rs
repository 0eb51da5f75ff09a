//! C++. What it shares with C is in `c/`.

use super::c::{self, C, NO_LIBRARIES, STUDIO_HEADER, STUDIO_SCANF};
use crate::runner::language::Language;
use crate::runner::source::leetcode::{FUNCTION, scopes};
use crate::runner::source::outline::Outline;
use crate::runner::source::plan::{Draft, Plan};
use crate::runner::source::tools::Wanted;

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: Wanted { names: &["g++", "clang++", "c++"], install: "g++ or clang++", ..C.tool },
    plan,
    wrap: Some(wrap),
    watch: Some(watch),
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

fn watch(draft: &Draft, plan: &mut Plan) {
    let are_wide = !has_a_narrow_field(&draft.outline);
    let header = plan.filled(include_str!("queue.h"));
    plan.add(
        "puzzleharness/queue.h",
        header.replace("PUZZLE_FIELDS_ARE_WIDE", &are_wide.to_string()),
    );
    plan.options.extend(["-include", "puzzleharness/queue.h"].map(Into::into));
}

/// Whether some struct has a field that would be misread as an int.
fn has_a_narrow_field(outline: &Outline) -> bool {
    const NARROW: [&str; 8] =
        ["char", "short", "bool", "float", "int8_t", "uint8_t", "int16_t", "uint16_t"];
    NARROW.into_iter().any(|kind| {
        outline.after(&[kind]).any(|rest| match *rest {
            [_, "(", ..] | ["operator", ..] | [] => false,
            [name, ..] => outline.scopes_of(&[kind, name]).iter().any(|scopes| !scopes.is_empty()),
        })
    })
}
