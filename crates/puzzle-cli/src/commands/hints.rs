//! What to type instead, when the program was given in the wrong one of the two ways.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use crate::boards::Problem;
use crate::diagnosis::{JudgedRun, Verdict};
use crate::runner::source::{Language, Source};
use crate::runner::{CannotStart, Site};
use crate::term::command_line::quote;

/// Hints for one puzzle and judge, given by the words that select them.
pub struct Hints(pub String);

impl Hints {
    fn source_form(&self, file: impl AsRef<OsStr>) -> String {
        format!("puzzle stress {} {}", self.0, quote(file.as_ref()))
    }

    /// For a SOURCE whose name tells no language.
    pub fn no_source(&self, words: &[PathBuf], unknown: &Path) -> anyhow::Error {
        let is_here = words[0].is_file() && words[0].components().count() == 1;
        let first = if is_here { Path::new(".").join(&words[0]) } else { words[0].clone() };
        let command = crate::show::join(
            [&first].into_iter().chain(&words[1..]).map(|word| quote(word.as_os_str())),
            " ",
        );
        let advice = if words.len() > 1 || may_run_as_it_is(unknown) {
            format!(
                "a program to run as it is goes after `--`: puzzle stress {} -- {command}",
                self.0
            )
        } else {
            format!(
                "build it yourself, and give the command that runs it: puzzle stress {} -- COMMAND",
                self.0
            )
        };
        anyhow!(
            "{} is not a source file that `stress` builds ({}); {advice}",
            unknown.display(),
            Language::usual_extensions()
        )
    }

    pub fn cannot_start(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(CannotStart { name, error: cause }) = error.downcast_ref() else { return error };
        let path = Path::new(name);
        let crlf = if has_crlf_shebang(path) { "its #! line ends in CRLF; " } else { "" };
        let hint = match cause.kind() {
            _ if path.is_file() && Language::of(path).is_some() => {
                format!("{crlf}give a source file with no `--`: {}", self.source_form(path))
            }
            _ if !crlf.is_empty() => {
                format!("{crlf}save it with LF, or put its interpreter before it")
            }
            ErrorKind::NotFound if path.is_file() && !name.contains(std::path::is_separator) => {
                format!("for a file in this folder, write ./{name}")
            }
            ErrorKind::NotFound if name.contains(' ') => {
                "no shell is used, so do not put quotes around the whole command".into()
            }
            ErrorKind::PermissionDenied => {
                "compile this file first, or put its interpreter before it".into()
            }
            _ => return error,
        };
        anyhow!("{error}; {hint}")
    }

    /// For a command that may have failed before the program in it began.
    pub fn after_failure(
        &self,
        words: &[OsString],
        judged: &JudgedRun<impl Problem>,
    ) -> Option<String> {
        if !matches!(judged.verdict, Verdict::RuntimeError | Verdict::WrongAnswer) {
            return None;
        }
        let stderr = &judged.run.stderr;
        if ["Could not find or load main class", "NoClassDefFoundError", "Main method not found"]
            .iter()
            .any(|words| stderr.contains(words))
        {
            let class = Path::new(words.last()?).to_string_lossy();
            let file = format!(
                "{}.java",
                class.trim_end_matches(".class").trim_end_matches(".java").rsplit('.').next()?
            );
            return Some(format!(
                "Java found no such class to run; give the source file, and it is built for you: {}",
                self.source_form(file)
            ));
        }
        let (path, language) =
            words.iter().map(Path::new).find_map(|path| Some((path, Language::of(path)?)))?;
        let Ok(source) = Source::read(path, language) else {
            let is_named = stderr.contains(&*path.file_name()?.to_string_lossy());
            return (is_named && !path.exists()).then(|| {
                format!(
                    "there is no file {}; check its path, then give it with no `--`: {}",
                    path.display(),
                    self.source_form(path)
                )
            });
        };
        if source.site() == Some(Site::LeetCode) {
            let command = format!("puzzle stress snakes {}", quote(path.as_os_str()));
            return Some(format!(
                "a LeetCode solution has no main; leave out the `--`, and one is added for you: {command}"
            ));
        }
        let is_unreadable =
            ["unmappable character", "illegal character", "Non-UTF-8", "(unicode error)"]
                .iter()
                .any(|words| stderr.contains(words));
        (has_crlf_shebang(path) && path == words[0] || is_unreadable).then(|| {
            format!(
                "the file's encoding or its CRLF line ends stopped it; leave out the `--`, and `stress` handles them: {}",
                self.source_form(path)
            )
        })
    }
}

fn may_run_as_it_is(path: &Path) -> bool {
    let is_for_programs = |extension: &OsStr| {
        ["out", "exe", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    path.extension().is_none_or(is_for_programs) || shebang(path).is_some()
}

fn has_crlf_shebang(path: &Path) -> bool {
    shebang(path).is_some_and(|line| line.ends_with(b"\r\n"))
}

fn shebang(path: &Path) -> Option<Vec<u8>> {
    let (file, mut line) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    BufReader::new(file.take(256)).read_until(b'\n', &mut line).ok()?;
    line.starts_with(b"#!").then_some(line)
}
