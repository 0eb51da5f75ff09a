//! The command that repeats a run, quoted so that a shell reads back the very same words.

use std::ffi::OsStr;

use puzzle_parse::printable;

use crate::args::StressArgs;
use crate::show::join;

/// It leaves out `--jobs`, which changes nothing, and `--out`, which would save the board again.
pub fn repeat(selector: &str, seed: u64, args: &StressArgs) -> String {
    let mut command = format!("puzzle stress {selector} --seed {seed}");
    if args.count != StressArgs::COUNT {
        command += &format!(" --count {}", args.count);
    }
    if let Some(timeout) = args.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    if let Some(cases) = &args.cases {
        // With `=`, a path that starts with a dash is still a value.
        command += &format!(" --cases={}", quote(cases.as_os_str()));
    }
    if !args.program.is_empty() {
        command += " --";
    }
    let sources = args.sources.iter().map(|source| source.as_os_str());
    let words = sources.chain(args.program.iter().map(|word| &**word));
    format!("{command} {}", join(words.map(quote), " "))
}

pub fn quote(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let text = printable(bytes);
    if text.as_bytes() != bytes {
        // Only this form, which bash and zsh know, can hold control characters without printing them.
        format!("$'{}'", bytes.escape_ascii())
    } else if !text.is_empty()
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:,+@".contains(c))
    {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
