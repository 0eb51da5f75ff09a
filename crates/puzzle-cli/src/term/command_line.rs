//! Quotes the words of a printed command, so that a shell reads back the very same words.

use std::ffi::OsStr;

use puzzle_parse::printable;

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
