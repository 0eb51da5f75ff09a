//! Rust.

use std::path::Path;

use crate::runner::language::{Allowance, Language};
use crate::runner::source::plan::Plan;
use crate::runner::source::tools::{Location, Wanted, program_in};
use crate::runner::source::traces::{Errors, NEVER, Trace};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    missing: r"file not found for module `(\w+)`",
    tool: Wanted {
        names: &["rustc"],
        install: "Rust",
        question: &["--print", "sysroot"],
        answer: locate,
        helpers: &["cc", "ld"],
    },
    plan: |draft| Plan::of_a_copy(draft, "rs"),
    build: "{tool} -O {file} -o {exe}",
    standards: &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
    only_check: "--emit=metadata",
    // Without a fixed address, a static program crashes at once if its C library is an old one.
    static_link: if cfg!(target_os = "linux") {
        "-Ctarget-feature=+crt-static -Crelocation-model=static"
    } else {
        ""
    },
    trivial: "fn main() {}",
    errors: &ERRORS,
    memory: Allowance { times: 1, plus: 16 },
    ..Language::PLAIN
};

fn locate(_asked: &Path, words: &str) -> Option<Location> {
    Some(Location::at(program_in(Path::new(words.lines().next()?), "rustc")?))
}

const ERRORS: Errors = Errors {
    last: last_error,
    is_innermost_last: false,
    out_of_memory: "^memory allocation of [0-9]+ bytes failed$",
    too_deep: NEVER,
    of_the_system: r"Os \{ code: [0-9]+|\(os error [0-9]+\)",
};

fn last_error(stderr: &str) -> Option<Trace<'_>> {
    if let Some((_, frames)) = stderr.rsplit_once("panicked at ") {
        return Some(Trace { frames, error: frames.lines().nth(1)? });
    }
    // Running out of memory is not a panic, and nor is an error that `main` returns.
    let is_an_error =
        |line: &&str| line.starts_with("memory allocation of ") || line.starts_with("Error: ");
    Some(Trace { frames: "", error: stderr.lines().rfind(is_an_error)? })
}
