//! C, and all that C++ shares with it.

pub mod sanitizer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::runner::language::Language;
use crate::runner::source::messages::link_failed;
use crate::runner::source::obstacles::{EVERYWHERE, Obstacle, Unlike};
use crate::runner::source::outline::{Comments, Outline};
use crate::runner::source::plan::{Draft, Helper, Plan};
use crate::runner::source::tools::{Location, Wanted, value_of};
use crate::runner::source::traces::{Errors, Trace, after_last};
use crate::term::has_extension;

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    companions: HEADERS,
    missing: r"error: '?([^':\n]+)(?:' file not found|: No such file)",
    offer_helpers: offer_the_other_sources,
    tool: Wanted {
        names: &["gcc", "clang", "cc"],
        install: "gcc or clang",
        question: &["-v"],
        answer: locate,
        helpers: &["as", "ld", "ar"],
    },
    plan,
    build: "{tool} -O2 -DONLINE_JUDGE -DBOJ -Wall -idirafter puzzleharness {file} -o {exe} -lm {stack}",
    // Today's compilers refuse old C that the judges' GCC only warns about. The second set allows
    // it in GCC, and the third in Clang.
    standards: &[
        "-std=gnu11",
        "-std=gnu11 -fpermissive",
        "-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
         -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type",
        "-std=gnu2x",
    ],
    only_check: "-fsyntax-only",
    static_link: if cfg!(target_os = "macos") { "" } else { "-static" },
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    errors: &ERRORS,
    sanitized: Some(sanitizer::target),
    obstacles: &[NO_LIBRARIES, CPP_AS_C, STUDIO_HEADER, STUDIO_SCANF],
    ..Language::PLAIN
};

const HEADERS: &str = "h hh hpp hxx inc inl ipp tpp";

/// GCC names its driver, and Clang its folder. The one on `PATH` may be a wrapper such as ccache.
fn locate(asked: &Path, words: &str) -> Option<Location> {
    let gcc = value_of("COLLECT_GCC=", words).map(PathBuf::from);
    let clang = value_of("InstalledDir: ", words).zip(asked.file_name());
    let named = gcc.or(clang.map(|(folder, name)| Path::new(folder).join(name)));
    let real = named.filter(|path| path.is_absolute() && path.is_file());
    let unlike_the_judges = words.contains("clang version").then_some(&CLANG);
    Some(Location { unlike_the_judges, ..Location::at(real.unwrap_or(asked.into())) })
}

pub fn plan(draft: &Draft) -> Plan {
    let mut plan = Plan::of_a_copy(draft, "c");
    // GCC allows U+FFFD in a name, so two names that could not be decoded might become one.
    plan.text = plan.text.replace(char::REPLACEMENT_CHARACTER, "@");
    if cfg!(target_os = "linux") && draft.outline.has("tmpfile") {
        plan.add_compiled("puzzleharness/tmpfile.c", include_str!("tmpfile.c"));
    }
    plan.add(sanitizer::SAMPLER, include_str!("sampler.c"));
    plan.add(sanitizer::WORKER, include_str!("worker.c"));
    let headers = draft.helpers.iter().filter(|helper| has_extension(&helper.path, HEADERS));
    for folder in BTreeSet::from_iter(headers.flat_map(|header| header.path.ancestors().skip(1))) {
        // With a plain `-I`, a student's `time.h` would hide the system's.
        for option in ["-iquote", "-idirafter"] {
            plan.options.extend([option.into(), plan.way_to(folder)]);
        }
    }
    plan
}

/// After a failed link, offers the linker the student's other sources. It takes only those that define
/// something that is missing, and it comes to those with a `main` last.
fn offer_the_other_sources(draft: &Draft, plan: &mut Plan, words: &str) -> bool {
    if !link_failed(words) || !plan.library.is_empty() {
        return false;
    }
    let is_another =
        |helper: &&Helper| helper.path != draft.place && !has_extension(&helper.path, HEADERS);
    let mut others = Vec::from_iter(draft.helpers.iter().filter(is_another));
    others
        .sort_by_key(|helper| Outline::of(&helper.text, Comments::Slashes).has_run(&["main", "("]));
    plan.library = others.iter().map(|helper| helper.path.clone()).collect();
    !plan.library.is_empty()
}

const ERRORS: Errors = Errors {
    last: |stderr| sanitizer::report(stderr).or_else(|| uncaught_exception(stderr)),
    is_innermost_last: false,
    out_of_memory: "^'?std::bad_alloc",
    too_deep: "^stack-overflow$",
    of_the_system: r"^'?std::\S*(system_error|failure)",
};

/// Its type and its message, as GCC's library or Clang's prints them.
fn uncaught_exception(stderr: &str) -> Option<Trace<'_>> {
    let error = after_last(stderr, "terminate called after throwing an instance of ")
        .or_else(|| Some(after_last(stderr, "libc++abi: ")?.split_once(" of type ")?.1))?;
    Some(Trace { frames: "", error })
}

pub const NO_LIBRARIES: Obstacle = Obstacle::new(
    &["error while loading shared libraries", "' not found (required by"],
    EVERYWHERE,
    "this compiler's programs cannot load its libraries",
);
pub const STUDIO_HEADER: Obstacle = Obstacle::new(
    &["pch.h", "stdafx.h"],
    &[],
    "only Visual Studio has pch.h and stdafx.h, and no judge does: include the standard headers in their place",
);
pub const STUDIO_SCANF: Obstacle = Obstacle::new(
    &["scanf_s"],
    &[],
    "only Visual Studio has scanf_s, and no judge does: write scanf",
);
const CPP_AS_C: Obstacle =
    Obstacle::new(&["error"], &[], "this is C++ in a .c file, which is built as C: name it .cpp")
        .only_if(is_cpp);

/// No header of C lacks `.h`, and none is in the folder `bits`.
fn is_cpp(outline: &Outline) -> bool {
    let is_of_cpp = |header: &[&str]| matches!(header, [_, ">", ..] | ["bits", "/", ..]);
    outline.has_run(&["using", "namespace"]) || outline.after(&["include", "<"]).any(is_of_cpp)
}

const NEEDS_GCC: &str = "this program uses something that only GCC has; the judges use GCC, but the compiler here is Clang, so install GCC";

static CLANG: Unlike = Unlike {
    remark: "the compiler here is Clang, but the judges use GCC, which accepts some code that Clang refuses",
    obstacles: &[
        Obstacle::new(
            &["variable-sized object", "__gcd", "__lg", "__gnu_pbds", "_Find_", "'bits/", "'ext/"],
            EVERYWHERE,
            NEEDS_GCC,
        ),
        // The ranges of C++20 are missing or broken in all but the newest Clang.
        Obstacle::new(&["ranges", "views"], EVERYWHERE, NEEDS_GCC).only_if(|outline| {
            ["ranges", "views"].iter().any(|name| outline.has_run(&[name, ":", ":"]))
                || outline.has_run(&["<", "ranges", ">"])
        }),
    ],
};
