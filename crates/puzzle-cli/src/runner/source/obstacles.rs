//! Why a file cannot run as it is, though its author has seen it run.
//!
//! If its judge would run it, the trouble is on this machine. That is an error, and the file gets no verdict.

use anyhow::{Result, bail, ensure};

use super::file::Source;
use super::java;
use crate::runner::site::Site;

const PYTHON_2: &str =
    "this is Python 2, but `stress` runs only Python 3: write print(...), input(), range() and //";

/// What Python 3 says about things that only Python 2 has.
const PYTHON_2_SIGNS: &[&str] = &[
    "in call to 'print'",
    "'raw_input' is not",
    "'xrange' is not",
    "named 'Queue'",
    "'maxint'",
    "'iteritems'",
];

/// What a JDK before 25 says about the newer ways to write `main`.
const OLD_JDK_SIGNS: &[&str] = &[
    "class, interface",
    "preview feature",
    "Main method not found",
    "Main method is not static",
    "variable IO",
];

impl Source {
    /// HackerRank shows a function to fill in, but it runs the whole text of its editor.
    pub(super) fn check_is_whole(&self) -> Result<()> {
        let outline = self.outline();
        ensure!(
            !outline.has("quickestWayUp")
                || outline.has("main")
                || outline.reads_stdin()
                || outline.file_opener().is_some(),
            "{} has only the function quickestWayUp; copy all the text of HackerRank's editor, with the part that reads the input",
            self.path.display()
        );
        Ok(())
    }

    /// Fails if this machine lacks something that the judge has. `words` are the compiler's, or the end
    /// of a failed run's stderr.
    pub fn check_machine(&self, words: &str, site: Site) -> Result<()> {
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let is_leetcode = site == Site::LeetCode;
        match self.language.name {
            _ if says(&["No space left on device", "Disk quota exceeded"]) => {
                bail!(
                    "the temporary folder is full; make room there, or set TMPDIR to another folder"
                )
            }
            "C" | "C++"
                if says(&["error while loading shared libraries", "' not found (required by"]) =>
            {
                bail!(
                    "this compiler's programs cannot load its libraries: {}",
                    words.lines().next().unwrap_or_default()
                )
            }
            "Python" if site != Site::Baekjoon && self.is_python_2(words) => bail!(PYTHON_2),
            "Python" if is_leetcode && says(&["named 'sortedcontainers'", "name 'Sorted"]) => {
                bail!(
                    "LeetCode has sortedcontainers, but this machine does not; run `pip install sortedcontainers`"
                )
            }
            "Python" if is_leetcode && says(&["named 'numpy'"]) => {
                bail!("LeetCode has numpy, but this machine does not; run `pip install numpy`")
            }
            "JavaScript" if is_leetcode && says(&["Cannot find module 'lodash'"]) => bail!(
                "LeetCode has lodash, but this machine does not; run `npm install --global lodash`, and set NODE_PATH to the folder that `npm root --global` prints"
            ),
            "Java" if says(OLD_JDK_SIGNS) && java::is_for_java_25(&self.outline()) => bail!(
                "this program needs JDK 25 or later; install that, or write `public static void main(String[] args)` in a class, and use no `IO`"
            ),
            _ => Ok(()),
        }
    }

    /// Why the judge would not run it either. `words` are as for [`Self::check_machine`].
    pub fn obstacle(&self, words: &str) -> Option<&'static str> {
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let outline = self.outline();
        let has = |names: &[&str]| names.iter().any(|name| outline.has(name));
        match self.language.name {
            "Python" if self.is_python_2(words) => Some(PYTHON_2),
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

    fn is_python_2(&self, words: &str) -> bool {
        // This is LeetCode's template for Python 2, in which `/` gives a whole number.
        let has_old_template = self.outline().after(&["Solution", "(", "object"]).next().is_some();
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        says(PYTHON_2_SIGNS) || has_old_template && says(&["not float", "'float' object"])
    }
}
