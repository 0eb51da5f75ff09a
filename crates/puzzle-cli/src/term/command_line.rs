//! The command that repeats a run, quoted so that a shell reads back the very same words.

use std::ffi::OsStr;
use std::path::Path;

use clap::ValueEnum;
use puzzle_parse::printable;

use crate::args::StressArgs;
use crate::show::join;

/// It leaves out `--jobs`, which changes nothing, and `--out`, which would save the board again.
pub fn repeat(selector: &str, seed: u64, args: &StressArgs, source: Option<&Path>) -> String {
    let mut command = format!("puzzle stress {selector} --seed {seed}");
    if let Some(count) = args.count {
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

pub fn quote(word: &OsStr) -> String {
    if cfg!(windows) { for_windows(word) } else { for_posix(word) }
}

fn is_plain(text: &str, signs: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}

/// In double quotes, which cmd and PowerShell both know. Where they would differ, or run something,
/// it is PowerShell's single quotes.
fn for_windows(word: &OsStr) -> String {
    let text = printable(word.as_encoded_bytes());
    if is_plain(&text, r"_-./\:+") {
        text
    } else if text.contains(['"', '$', '`', '%', '“', '”', '„']) || text.ends_with('\\') {
        let doubled =
            |c: char| c.to_string().repeat(if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("'{}'", text.chars().map(doubled).collect::<String>())
    } else {
        format!("\"{text}\"")
    }
}

fn for_posix(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let text = printable(bytes);
    if text.as_bytes() != bytes {
        // Only this form, which bash and zsh know, can hold control characters without printing them.
        format!("$'{}'", bytes.escape_ascii())
    } else if is_plain(&text, "_-./:,+@") {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_words_are_quoted_for_its_shells() {
        let quoted = [r"src\Main.java", "é ü.py", "", "it's $HOME", r"a b\"]
            .map(|word| for_windows(word.as_ref()));
        assert_eq!(quoted, [r"src\Main.java", "\"é ü.py\"", "\"\"", "'it''s $HOME'", r"'a b\'"]);
    }
}
