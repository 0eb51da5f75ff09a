//! Just enough of a program's structure to find a function and the classes around it. The
//! compiler is the judge of everything else.

/// How a language writes comments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Slashes,
    Hash,
}

/// A program's words, signs and whole strings, without its comments.
pub struct Outline<'a> {
    tokens: Vec<&'a str>,
}

const SCOPE_WORDS: [&str; 6] = ["class", "struct", "namespace", "interface", "enum", "record"];

/// Names that only a program which reads standard input has a use for.
const READERS: [&str; 7] =
    ["cin", "scanf", "getchar", "stdin", "readFileSync", "readline", "fgets"];

const OPENERS: [&str; 9] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileReader",
    "FileInputStream",
    "readFileSync",
    "read_to_string",
];

impl<'a> Outline<'a> {
    pub fn of(mut text: &'a str, comments: Comments) -> Self {
        let mut tokens = Vec::new();
        while !text.is_empty() {
            let comment = comment_length(text, comments);
            let (token, rest) = text.split_at(comment.unwrap_or_else(|| token_length(text)));
            tokens.extend((comment.is_none() && !token.trim().is_empty()).then_some(token));
            text = rest;
        }
        Self { tokens }
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    pub fn has(&self, word: &str) -> bool {
        self.tokens.contains(&word)
    }

    /// Whether these tokens stand in a row somewhere.
    pub fn has_run(&self, run: &[&str]) -> bool {
        self.find(run).next().is_some()
    }

    /// Whether some string is just this text.
    pub fn quotes(&self, text: &str) -> bool {
        self.tokens
            .iter()
            .any(|token| token.len() > text.len() && token.trim_matches(['"', '\'']) == text)
    }

    /// The first string that is one of these texts, and is compared with something or searched for.
    pub fn looked_for(&self, texts: &[&str]) -> Option<&'a str> {
        let is_one = |token: &str| {
            token.starts_with(['"', '\'']) && texts.contains(&token.trim_matches(['"', '\'']))
        };
        let is_test = |before: &[&str]| {
            matches!(
                before,
                ["=" | "!", "="] | [_, "case"] | ["equals" | "index" | "indexOf" | "find", "("]
            )
        };
        self.tokens
            .windows(3)
            .find(|three| is_one(three[2]) && is_test(&three[..2]))
            .map(|three| three[2])
    }

    pub fn reads_stdin(&self) -> bool {
        READERS.iter().any(|name| self.has(name))
            || [&["System", ".", "in"][..], &["input", "("], &["open", "(", "0"]]
                .iter()
                .any(|run| self.has_run(run))
    }

    /// The first name that opens a file, other than standard input or an output.
    pub fn file_opener(&self) -> Option<&'a str> {
        let is_another = |token: &&str| {
            ["0", "OUTPUT_PATH", "stdout", "w"].contains(&token.trim_matches(['"', '\'']))
        };
        let opens = |&at: &usize| {
            let statement = self.tokens[at..]
                .split(|&token| token == ")" || token == ";")
                .next()
                .unwrap_or_default();
            let only_reads_stdin = statement.contains(&"stdin") && self.tokens[at] != "freopen";
            OPENERS.contains(&self.tokens[at])
                && !only_reads_stdin
                && statement.contains(&"(")
                && !statement.iter().any(is_another)
        };
        (0..self.tokens.len()).find(opens).map(|at| self.tokens[at])
    }

    /// What follows each place where these tokens stand in a row.
    pub fn after(&self, run: &[&str]) -> impl Iterator<Item = &[&'a str]> {
        self.find(run).map(move |at| &self.tokens[at + run.len()..])
    }

    /// For each place outside any function where these tokens stand in a row, the names of the
    /// classes around it, outermost first.
    pub fn scopes_of(&self, run: &[&str]) -> Vec<Vec<&'a str>> {
        let (mut open, mut heading, mut found) = (Vec::new(), 0, Vec::new());
        for (at, &token) in self.tokens.iter().enumerate() {
            if self.tokens[at..].starts_with(run) {
                found.extend(open.iter().copied().collect::<Option<Vec<_>>>());
            }
            match token {
                "{" => open.push(scope_name(&self.tokens[heading..at])),
                "}" => _ = open.pop(),
                ";" => {}
                _ => continue,
            }
            heading = at + 1;
        }
        found
    }

    /// The name of the public class that stands in no other.
    pub fn public_class(&self) -> Option<&'a str> {
        let mut depth = 0;
        let is_public_outside = |&token: &&str| {
            depth += i32::from(token == "{") - i32::from(token == "}");
            depth == 0 && token == "public"
        };
        let heading = &self.tokens[self.tokens.iter().position(is_public_outside)?..];
        scope_name(heading.split(|&token| token == "{").next()?)
    }

    /// The names of the classes that stand in no other.
    pub fn top_classes(&self) -> Vec<&'a str> {
        let (mut depth, mut heading, mut names) = (0, 0, Vec::new());
        for (at, &token) in self.tokens.iter().enumerate() {
            if token == "{" && depth == 0 {
                names.extend(scope_name(&self.tokens[heading..at]));
                heading = at;
            }
            depth += i32::from(token == "{") - i32::from(token == "}");
        }
        names
    }

    /// Where a token of this outline ends in the text that it was made of.
    pub fn end_in(text: &str, token: &str) -> usize {
        token.as_ptr().addr() - text.as_ptr().addr() + token.len()
    }

    fn find(&self, run: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&at| self.tokens[at..].starts_with(run))
    }
}

pub fn is_word(token: &str) -> bool {
    token.chars().all(is_in_word)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The name that the tokens before a brace give to its scope, if it is a class or the like.
fn scope_name<'a>(heading: &[&'a str]) -> Option<&'a str> {
    heading
        .windows(2)
        .rfind(|pair| SCOPE_WORDS.contains(&pair[0]) && is_word(pair[1]))
        .map(|pair| pair[1])
}

fn comment_length(text: &str, comments: Comments) -> Option<usize> {
    let line = || text.find(['\n', '\r']).unwrap_or(text.len());
    match comments {
        Comments::Hash => text.starts_with('#').then(line),
        Comments::Slashes if text.starts_with("/*") => {
            Some(text[2..].find("*/").map_or(text.len(), |at| at + 4))
        }
        Comments::Slashes => text.starts_with("//").then(line),
    }
}

fn token_length(text: &str) -> usize {
    if let Some(quote) =
        ["\"\"\"", "'''", "`", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))
    {
        return string_length(text, quote);
    }
    // C++ may separate the digits of a number with quotes.
    let is_number = text.starts_with(|first: char| first.is_ascii_digit());
    match text.find(|character| !(is_in_word(character) || is_number && character == '\'')) {
        Some(0) => text.chars().next().map_or(0, char::len_utf8),
        end => end.unwrap_or(text.len()),
    }
}

/// A stray quote, as in prose, spoils only its own line.
fn string_length(text: &str, quote: &str) -> usize {
    let spans_lines = !matches!(quote, "\"" | "'");
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if !spans_lines => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_braces_and_names() {
        let text = r#"
            // public class Old { void main(
            class Node { char c = '{'; String s = "\" } void main("; }
            public final class Énigme extends Base { /* } */ static class Inner { static void main(String[] a) {} } }"#;
        let outline = Outline::of(text, Comments::Slashes);
        assert_eq!(outline.scopes_of(&["void", "main", "("]), [["Énigme", "Inner"]]);
        assert_eq!(outline.public_class(), Some("Énigme"));
    }

    #[test]
    fn a_call_inside_a_function_is_no_declaration() {
        let outline = Outline::of("struct A { int f(); }; int main() { f(); }", Comments::Slashes);
        assert_eq!(outline.scopes_of(&["f", "("]), [["A"]]);
    }

    #[test]
    fn a_quote_in_a_number_opens_nothing() {
        let outline = Outline::of(
            "struct A { void g() { for (; i < 1'000;) {\n} } int f(); };",
            Comments::Slashes,
        );
        assert_eq!(outline.scopes_of(&["f", "("]), [["A"]]);
    }

    #[test]
    fn a_name_in_a_docstring_reads_nothing() {
        let reads = |text| Outline::of(text, Comments::Hash).reads_stdin();
        assert!(reads("n = input()") && !reads("'''\ninput()\n''' # stdin"));
    }

    #[test]
    fn reading_stdin_opens_no_file() {
        let opener = |text| Outline::of(text, Comments::Slashes).file_opener();
        assert_eq!(opener("io::read_to_string(io::stdin());"), None);
        assert_eq!(opener(r#"fs::read_to_string("input.txt");"#), Some("read_to_string"));
        assert_eq!(opener(r#"freopen("input.txt", "r", stdin);"#), Some("freopen"));
    }
}
