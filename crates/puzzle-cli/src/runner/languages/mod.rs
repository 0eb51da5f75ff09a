//! A folder for each language, with Baekjoon's options for it and with its harnesses.

pub mod c;
pub mod cpp;
pub mod java;
pub mod javascript;
pub mod python;
pub mod rust;

use std::path::Path;

use anyhow::{Result, bail};

use super::language::Language;
use crate::term::{has_extension, join};

const LANGUAGES: &[Language] =
    &[c::C, cpp::CPP, java::JAVA, python::PYTHON, javascript::JAVASCRIPT, rust::RUST];

pub const ARCHIVES: &str = "zip 7z rar tar gz tgz";

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = match path.extension()?.to_str()? {
            // As compilers take it.
            "C" => "cpp".into(),
            extension => extension.to_lowercase(),
        };
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The same, with an error that says what to do.
    pub fn wanted(path: &Path) -> Result<&'static Self> {
        if let Some(language) = Self::of(path) {
            return Ok(language);
        }
        let (name, stem) =
            (path.file_name().unwrap_or_default(), path.file_stem().unwrap_or_default());
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match &*extension {
            _ if has_extension(path, ARCHIVES) => bail!("this is an archive; unzip it first"),
            "txt" if Self::of(stem.as_ref()).is_some() => {
                bail!("{} has the extension .txt; rename it to {}", name.display(), stem.display())
            }
            _ => bail!("not in a language that `stress` runs ({})", Self::usual_extensions()),
        }
    }

    /// ".c, .cpp, ..."
    pub fn usual_extensions() -> String {
        join(LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])), ", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::source::traces::{Errors, Raised};

    #[track_caller]
    fn assert_raised(errors: &Errors, stderr: &str, kind: Raised) {
        let trace = (errors.last)(stderr);
        assert_eq!(trace.map_or(Raised::Other, |trace| errors.kind_of(trace.error)), kind);
    }

    #[test]
    fn only_the_error_itself_tells_its_kind() {
        use Raised::{FileTooLarge, Other, OutOfMemory, Refused, TooDeep};
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 3\n    MemoryError + EPERM\n";
        for (error, kind) in [
            ("IndexError: list index out of range", Other),
            ("NameError: name 'RecursionError2' is not defined", Other),
            ("ValueError: Permission denied", Other),
            ("MemoryErrorSeen", Other),
            ("MemoryError", OutOfMemory),
            ("RecursionError: maximum recursion depth exceeded", TooDeep),
            ("PermissionError: [Errno 13] Permission denied: '/a'", Refused),
            ("OSError: [Errno 27] File too large", FileTooLarge),
        ] {
            assert_raised(python::PYTHON.errors, &format!("{python}{error}\n"), kind);
        }
        for (error, kind) in [
            ("java.lang.IllegalStateException: java.lang.OutOfMemoryError EACCES", Other),
            ("java.lang.OutOfMemoryError: Java heap space", OutOfMemory),
            ("java.io.FileNotFoundException: /a (Permission denied)", Refused),
        ] {
            for heading in ["Exception in thread \"main\" ", "debug\n"] {
                assert_raised(
                    java::JAVA.errors,
                    &format!("{heading}{error}\n\tat Main.main(Main.java:3)\n"),
                    kind,
                );
            }
        }
        for (error, kind) in [
            ("Error: heap out of memory, EACCES", Other),
            ("Error: EACCES: permission denied, open '/a'", Refused),
            ("RangeError: Maximum call stack size exceeded", TooDeep),
        ] {
            assert_raised(
                javascript::JAVASCRIPT.errors,
                &format!("a.js:1\nmyError = EPERM\n^\n\n{error}\n    at a.js:1:1\n"),
                kind,
            );
        }
        let thrown = "terminate called after throwing an instance of";
        assert_raised(
            cpp::CPP.errors,
            &format!("{thrown} 'std::bad_alloc'\n  what():  std::bad_alloc\n"),
            OutOfMemory,
        );
        assert_raised(
            cpp::CPP.errors,
            &format!("{thrown} 'std::runtime_error'\n  what():  std::bad_alloc\n"),
            Other,
        );
        assert_raised(cpp::CPP.errors, "std::bad_alloc Permission denied\n", Other);
        assert_raised(rust::RUST.errors, "memory allocation of 8 bytes failed\n", OutOfMemory);
        assert_raised(
            rust::RUST.errors,
            "thread 'main' panicked at a.rs:1:1:\nno memory allocation of EPERM\n",
            Other,
        );
    }
}
