//! Why a file cannot run as it is, though its author has seen it run. Each language lists its own.

use anyhow::{Result, bail, ensure};

use super::file::Source;
use super::outline::Outline;
use crate::runner::languages::java;
use crate::runner::run::Site;

pub struct Obstacle {
    /// The compiler or the failed run says one of these.
    signs: &'static [&'static str],
    /// Whether the source shows it too.
    is_shown: fn(&Outline) -> bool,
    /// The sites that would run the file. There, the trouble is on this machine, so it gets no verdict.
    runs_on: &'static [Site],
    text: &'static str,
}

const EVERYWHERE: &[Site] = &[Site::Baekjoon, Site::HackerRank, Site::LeetCode];

impl Obstacle {
    const fn new(signs: &'static [&str], runs_on: &'static [Site], text: &'static str) -> Self {
        Self { signs, is_shown: |_| true, runs_on, text }
    }

    const fn only_if(self, is_shown: fn(&Outline) -> bool) -> Self {
        Self { is_shown, ..self }
    }
}

const FULL_DISK: Obstacle = Obstacle::new(
    &["No space left on device", "Disk quota exceeded"],
    EVERYWHERE,
    "the temporary folder is full; make room there, or set TMPDIR to another folder",
);
const NO_LIBRARIES: Obstacle = Obstacle::new(
    &["error while loading shared libraries", "' not found (required by"],
    EVERYWHERE,
    "this compiler's programs cannot load its libraries",
);
const STUDIO_HEADER: Obstacle = Obstacle::new(
    &["pch.h", "stdafx.h"],
    &[],
    "only Visual Studio has pch.h and stdafx.h, and no judge does: include the standard headers in their place",
);
const STUDIO_SCANF: Obstacle = Obstacle::new(
    &["scanf_s"],
    &[],
    "only Visual Studio has scanf_s, and no judge does: write scanf",
);
const CPP_AS_C: Obstacle =
    Obstacle::new(&["error"], &[], "this is C++ in a .c file, which is built as C: name it .cpp")
        .only_if(is_cpp);

pub const OF_CPP: &[Obstacle] = &[NO_LIBRARIES, STUDIO_HEADER, STUDIO_SCANF];
pub const OF_C: &[Obstacle] = &[NO_LIBRARIES, CPP_AS_C, STUDIO_HEADER, STUDIO_SCANF];

pub const OF_JAVA: &[Obstacle] = &[Obstacle::new(
    &["class, interface", "preview feature", "Main method not found", "Main method is not static", "variable IO"],
    EVERYWHERE,
    "this program needs JDK 25 or later; install that, or write `public static void main(String[] args)` in a class, and use no `IO`",
)
.only_if(java::is_for_java_25)];

/// A compiler that refuses some programs which the judges' own accept.
pub struct Unlike {
    /// What to say about any other error.
    pub remark: &'static str,
    obstacles: &'static [Obstacle],
}

const NEEDS_GCC: &str = "this program uses something that only GCC has; the judges use GCC, but the compiler here is Clang, so install GCC";

pub static CLANG: Unlike = Unlike {
    remark: "the compiler here is Clang, but the judges use GCC, which accepts some code that Clang refuses",
    obstacles: &[
        Obstacle::new(
            &["variable-sized object", "__gcd", "__lg", "__gnu_pbds", "_Find_", "'bits/", "'ext/"],
            EVERYWHERE,
            NEEDS_GCC,
        ),
        // The ranges of C++20 are missing or broken in all but the newest Clang.
        Obstacle::new(&["ranges", "views"], EVERYWHERE, NEEDS_GCC).only_if(|outline| {
            ["ranges", "views"].iter().any(|name| outline.has_run(&[name, ":", ":"]))
                || outline.has_run(&["<", "ranges", ">"])
        }),
    ],
};

const NEEDS_A_NEWER_JDK: &str = "the JDK here is too old for this program; install JDK 15 or later";

pub static OLD_JDK: Unlike = Unlike {
    remark: "the JDK here is older than the judges' newest, which accepts some code that this one refuses",
    obstacles: &[
        Obstacle::new(
            &[
                "method of(",
                "method copyOf(",
                "method entry(",
                "method ofEntries(",
                "class var",
                "method repeat(",
                "method strip",
                "method isBlank(",
                "method lines(",
                "method readAllBytes(",
                "method toList(",
                "with anonymous inner classes",
                "preview feature",
            ],
            EVERYWHERE,
            NEEDS_A_NEWER_JDK,
        ),
        Obstacle::new(&["expected"], EVERYWHERE, NEEDS_A_NEWER_JDK).only_if(|outline| {
            outline.after(&["record"]).any(|rest| rest.get(1) == Some(&"("))
                || outline.after(&["case"]).any(|rest| rest.get(1..3) == Some(&["-", ">"]))
        }),
    ],
};

const PYTHON_2: &str = "this looks like Python 2, but `stress` runs only Python 3";
const WITH_PYTHON_2: &[Site] = &[Site::HackerRank, Site::LeetCode];

pub const OF_PYTHON: &[Obstacle] = &[
    Obstacle::new(
        &[
            "in call to 'print'",
            "'raw_input' is not",
            "'xrange' is not",
            "named 'Queue'",
            "'maxint'",
            "'iteritems'",
        ],
        WITH_PYTHON_2,
        PYTHON_2,
    ),
    // This is LeetCode's template for Python 2, in which `/` gives a whole number.
    Obstacle::new(&["not float", "'float' object"], WITH_PYTHON_2, PYTHON_2)
        .only_if(|outline| outline.has_run(&["Solution", "(", "object"])),
    Obstacle::new(
        &["named 'sortedcontainers'", "name 'Sorted"],
        &[Site::LeetCode],
        "LeetCode has sortedcontainers, but this machine does not; run `pip install sortedcontainers`",
    ),
    Obstacle::new(
        &["named 'numpy'"],
        &[Site::LeetCode],
        "LeetCode has numpy, but this machine does not; run `pip install numpy`",
    ),
];

pub const OF_JAVASCRIPT: &[Obstacle] = &[
    Obstacle::new(
        &["Cannot find module 'lodash'"],
        &[Site::LeetCode],
        "LeetCode has lodash, but this machine does not; run `npm install --global lodash`, and set NODE_PATH to the folder that `npm root --global` prints",
    ),
    Obstacle::new(
        &[
            "Cannot find module '@datastructures-js",
            "Cannot find package '@datastructures-js",
            "puzzle lacks ",
        ],
        &[Site::LeetCode],
        "LeetCode has all of datastructures-js, but `stress` has only Queue, Deque and the priority queues; use those or an array, and import none of them",
    ),
];

/// No header of C lacks `.h`, and none is in the folder `bits`.
fn is_cpp(outline: &Outline) -> bool {
    let is_of_cpp = |header: &[&str]| matches!(header, [_, ">", ..] | ["bits", "/", ..]);
    outline.has_run(&["using", "namespace"]) || outline.after(&["include", "<"]).any(is_of_cpp)
}

impl Source {
    /// HackerRank shows a function to fill in, but it runs the whole text of its editor.
    pub fn check_is_whole(&self) -> Result<()> {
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

    /// Why the judge would not run it either. It fails if the judge would, and only this machine lacks
    /// something. `words` are the compiler's, or the error of a failed run.
    pub fn obstacle(
        &self,
        words: &str,
        site: Site,
        unlike: Option<&Unlike>,
    ) -> Result<Option<&'static str>> {
        let of_the_tool = unlike.map_or(&[][..], |unlike| unlike.obstacles);
        for obstacle in [&FULL_DISK].into_iter().chain(self.language.obstacles).chain(of_the_tool) {
            let has_sign = |line: &&str| obstacle.signs.iter().any(|sign| line.contains(sign));
            if let Some(line) = words.lines().find(has_sign)
                && (obstacle.is_shown)(&self.outline())
            {
                if obstacle.runs_on.contains(&site) {
                    bail!("{}. The error was: {}", obstacle.text, line.trim());
                }
                return Ok(Some(obstacle.text));
            }
        }
        Ok(None)
    }
}
