//! The command that repeats a `stress` run.

use std::path::Path;

use clap::ValueEnum;

use crate::args::StressArgs;
use crate::term::{join, quote};

/// It leaves out `--jobs`, which changes nothing, and `--out`, which would save the board again.
pub fn repeat(
    selector: &str,
    seed: u64,
    count: Option<usize>,
    args: &StressArgs,
    source: Option<&Path>,
) -> String {
    let mut command = format!("puzzle stress {selector} --seed {seed}");
    if let Some(count) = count {
        command += &format!(" --count {count}");
    }
    if let Some(timeout) = args.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    if let Some(language) = args.lang.and_then(|language| language.to_possible_value()) {
        command += &format!(" --lang {}", language.get_name());
    }
    if let Some(cases) = &args.cases {
        // With `=`, a path that starts with a dash is still a value.
        command += &format!(" --cases={}", quote(cases.as_os_str()));
    }
    if !args.program.is_empty() {
        command += " --";
    }
    let words =
        source.map(Path::as_os_str).into_iter().chain(args.program.iter().map(|word| &**word));
    format!("{command} {}", join(words.map(quote), " "))
}
