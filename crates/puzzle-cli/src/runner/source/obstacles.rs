//! Why a file cannot run as it is, though its author has seen it run.

use super::file::Source;

impl Source {
    /// `words` are the compiler's, or the end of a failed run's stderr.
    pub fn obstacle(&self, words: &str) -> Option<&'static str> {
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let outline = self.outline();
        let has = |names: &[&str]| names.iter().any(|name| outline.has(name));
        match self.language.name {
            "Python"
                if says(&[
                    "in call to 'print'",
                    "'raw_input' is not",
                    "'xrange' is not",
                    "named 'Queue'",
                ]) =>
            {
                Some(
                    "this is Python 2, and is run as Python 3: write print(...), input(), range() and //",
                )
            }
            "C" if says(&["error"])
                && has(&["iostream", "namespace", "cstdio", "bits", "cin", "vector"]) =>
            {
                Some("this is C++ in a .c file, which is built as C: name it .cpp")
            }
            "C" | "C++" if says(&["pch.h", "stdafx.h"]) => Some(
                "only Visual Studio has pch.h and stdafx.h, and no judge does: include the standard headers in their place",
            ),
            "C" | "C++" if says(&["scanf_s"]) => {
                Some("only Visual Studio has scanf_s, and no judge does: write scanf")
            }
            _ => None,
        }
    }
}
