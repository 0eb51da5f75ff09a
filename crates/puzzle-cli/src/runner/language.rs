//! The languages, with Baekjoon's options and allowances for each.
//!
//! In a command, `{tool}` is the tool found, `{runtime}` the interpreter behind it, `{file}` the file
//! to compile, `{exe}` what that makes, `{entry}` what to start and `{folder}` where all of it lies.
//! `workshop.rs` fills in these and a few more.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::languages::java;
use super::limits::{Limits, MIB};
use super::source::file::Source;
use super::source::obstacles::Obstacle;
use super::source::outline::Comments;
use super::source::plan::{Draft, HEADERS, Plan};
use super::source::tools::{Location, Wanted};
use super::source::traces::Errors;
use super::source::{leetcode, obstacles, project, traces, watched};
use crate::term::{has_extension, join};

pub const ARCHIVES: &str = "zip 7z rar tar gz tgz";

/// What every judge is taken to allow, before a language's allowance.
const MEMORY_MIB: u64 = 512;

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub comments: Comments,
    /// The extensions of other files that its programs may use.
    pub companions: &'static str,
    pub needs_main: bool,
    /// What its tools say about a file of the program that is not there. The group is the name.
    pub missing: &'static str,
    /// Adds helpers to a plan whose build failed with these words. Returns false if none could help.
    pub offer_helpers: fn(&Source, &mut Plan, &str) -> bool,
    pub tool: Wanted,
    /// Lays out the files, as a whole program.
    pub plan: fn(&Draft) -> Plan,
    /// Adds to that what runs a LeetCode solution.
    pub wrap: Option<fn(&Draft, &mut Plan)>,
    /// Adds what makes its queues report their entries.
    pub watch: Option<fn(&Draft, &mut Plan)>,
    pub build: &'static [&'static str],
    /// The sets of options to try in turn. A file is right if any of them builds it.
    pub standards: &'static [&'static [&'static str]],
    /// The options that try one of those without building anything.
    pub only_check: &'static [&'static str],
    /// The options for a program that needs no libraries, as on Baekjoon. It starts much sooner.
    pub static_link: &'static [&'static str],
    /// A program that any working tool builds and runs.
    pub trivial: &'static str,
    pub run: &'static [&'static str],
    /// What starts a worker for warm runs.
    pub worker: Option<&'static [&'static str]>,
    /// What runs it with its stack printed every few milliseconds. A sanitized build can do that itself.
    pub sampler: Option<&'static [&'static str]>,
    /// What runs it so that a crash prints the values on its line.
    pub inspector: Option<&'static [&'static str]>,
    pub errors: &'static Errors,
    pub has_sanitizers: bool,
    pub obstacles: &'static [Obstacle],
    seconds: Allowance,
    memory: Allowance,
}

struct Allowance {
    times: u64,
    plus: u64,
}

const AS_GIVEN: Allowance = Allowance { times: 1, plus: 0 };

/// Includes what makes today's compilers accept the C++ that the judges accept.
const AS_THE_JUDGE: &str = "--include=puzzleharness/judge.h";

#[rustfmt::skip]
const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    comments: Comments::Slashes,
    companions: HEADERS,
    needs_main: true,
    missing: r"error: '?([^':\n]+)(?:' file not found|: No such file)",
    offer_helpers: project::offer_the_other_sources,
    tool: Wanted {
        names: &["g++", "clang++", "c++"],
        install: "g++ or clang++",
        question: &["-v"],
        answer: Location::of_a_c_compiler,
        helpers: &["as", "ld", "ar"],
    },
    plan: Plan::cpp,
    wrap: Some(leetcode::wrap_cpp),
    watch: Some(watched::watch_cpp),
    build: &[
        "{tool}", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wall", "-idirafter", "puzzleharness",
        "{file}", "-o", "{exe}", "-lm", "{stack}",
    ],
    standards: &[
        &["-std=gnu++17"], &["-std=gnu++17", AS_THE_JUDGE], &["-std=gnu++20", AS_THE_JUDGE],
        &["-std=gnu++14", AS_THE_JUDGE], &["-std=gnu++11", AS_THE_JUDGE], &["-std=gnu++2b", AS_THE_JUDGE],
    ],
    only_check: &["-fsyntax-only"],
    static_link: if cfg!(target_os = "macos") { &[] } else { &["-static"] },
    trivial: "#include <iostream>\nint main() { std::cout.flush(); }",
    run: &["{exe}"],
    worker: None,
    sampler: None,
    inspector: None,
    errors: &traces::OF_C,
    has_sanitizers: true,
    obstacles: obstacles::OF_CPP,
    seconds: AS_GIVEN,
    memory: AS_GIVEN,
};

/// A command that starts the JVM as the judge does.
macro_rules! jvm {
    ($($word:literal),*) => {
        &[
            "{runtime}", "-Xss512m", "-Xmx1040m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=1", "-DBOJ=1",
            "-cp", "{folder}", $($word),*
        ]
    };
}

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tool: Wanted { names: &["gcc", "clang", "cc"], install: "gcc or clang", ..CPP.tool },
        plan: Plan::c,
        wrap: None,
        watch: None,
        // Today's compilers refuse old C that the judges' GCC only warns about. The second set allows
        // it in GCC, and the third in Clang.
        standards: &[
            &["-std=gnu11"],
            &["-std=gnu11", "-fpermissive"],
            &[
                "-std=gnu11", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wno-error=return-type",
            ],
            &["-std=gnu2x"],
        ],
        trivial: "#include <stdio.h>\nint main(void) { return 0; }",
        obstacles: obstacles::OF_C,
        ..CPP
    },
    CPP,
    Language {
        name: "Java",
        extensions: &["java"],
        comments: Comments::Slashes,
        companions: "",
        needs_main: true,
        missing: r"(?:symbol: +(?:class|variable)|error: package) (\w+)",
        offer_helpers: project::offer_a_missing_class,
        tool: Wanted {
            names: &["javac"],
            install: "a JDK",
            // Each JDK heeds one of the encodings.
            question: &[
                "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8",
                "-J-Dstderr.encoding=UTF-8", "-J-XshowSettings:properties", "-version",
            ],
            answer: Location::of_a_jdk,
            helpers: &[],
        },
        plan: java::plan,
        wrap: Some(leetcode::wrap_java),
        watch: Some(watched::watch_java),
        build: &[
            "{tool}", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8",
            "-encoding", "UTF-8", "-proc:none", "-cp", ".", "-sourcepath", ".", "-d", ".", "{file}",
        ],
        standards: &[&[]],
        only_check: &[],
        static_link: &[],
        trivial: "class Main { public static void main(String[] args) {} }",
        run: jvm!("{entry}"),
        worker: Some(jvm!("-XX:TieredStopAtLevel=1", "puzzleharness.Worker", "{folder}", "{entry}")),
        // Compiled code may never come to a point where its stack can be taken. On a smaller stack an
        // endless recursion ends with a trace, before it is too deep to sample.
        sampler: Some(jvm!("-Xint", "-Xss4m", "-XX:MaxJavaStackTraceDepth=100", "puzzleharness.Sampler", "{entry}")),
        inspector: None,
        errors: &traces::OF_JAVA,
        has_sanitizers: false,
        obstacles: obstacles::OF_JAVA,
        seconds: Allowance { times: 2, plus: 1 },
        memory: Allowance { times: 2, plus: 16 },
    },
    Language {
        name: "Python",
        extensions: &["py"],
        comments: Comments::Hash,
        companions: "",
        needs_main: false,
        missing: r"(?m)^ModuleNotFoundError: No module named '(\w+)",
        offer_helpers: |_, _, _| false,
        tool: Wanted {
            names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
            install: "Python 3",
            // With -E, a module on PYTHONPATH cannot run here, where nothing is confined yet.
            question: &["-E", "-X", "utf8", "-c", r"import sys; print(sys.executable, sys.base_prefix + '/lib', *sys.path, sep='\n')"],
            answer: Location::of_an_interpreter,
            helpers: &[],
        },
        plan: Plan::python,
        wrap: Some(leetcode::wrap_python),
        watch: Some(watched::watch_python),
        build: &["{runtime}", "-I", "-W", "ignore", "-m", "py_compile", "{file}"],
        standards: &[&[]],
        only_check: &[],
        static_link: &[],
        trivial: "pass",
        run: &["{runtime}", "-W", "ignore", "-X", "utf8", "{through}", "{entry}"],
        worker: Some(&["{runtime}", "-W", "ignore", "-X", "utf8", "{folder}/puzzleharness/worker.py", "{entry}", "{preloaded}"]),
        sampler: Some(&["{runtime}", "-W", "ignore", "-X", "utf8", "{folder}/puzzleharness/sampler.py", "{entry}"]),
        inspector: Some(&["{runtime}", "-W", "ignore", "-X", "utf8", "{folder}/puzzleharness/values.py", "{entry}"]),
        errors: &traces::OF_PYTHON,
        has_sanitizers: false,
        obstacles: obstacles::OF_PYTHON,
        seconds: Allowance { times: 3, plus: 2 },
        memory: Allowance { times: 2, plus: 32 },
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        comments: Comments::Slashes,
        companions: "json",
        needs_main: false,
        missing: r"(?m)^Error\b.*: Cannot find module '(?:[^']*puzzle-\w+.)?([^']+)'",
        offer_helpers: |_, _, _| false,
        tool: Wanted {
            names: &["node", "nodejs"],
            install: "Node.js",
            question: &["-p", "process.execPath"],
            answer: Location::of_an_interpreter,
            helpers: &[],
        },
        plan: Plan::javascript,
        wrap: Some(leetcode::wrap_javascript),
        watch: None,
        build: &["{runtime}", "--check", "{file}"],
        standards: &[&[]],
        only_check: &[],
        static_link: &[],
        trivial: "",
        run: &["{runtime}", "--stack-size={node-stack}", "--require", "{folder}/puzzleharness_linux.cjs", "{entry}"],
        worker: Some(&["{runtime}", "--stack-size={node-stack}", "{folder}/puzzleharness_worker.cjs", "{entry}"]),
        sampler: None,
        inspector: None,
        errors: &traces::OF_NODE,
        has_sanitizers: false,
        obstacles: obstacles::OF_JAVASCRIPT,
        seconds: Allowance { times: 3, plus: 2 },
        memory: Allowance { times: 2, plus: 0 },
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        comments: Comments::Slashes,
        companions: "",
        needs_main: true,
        missing: r"file not found for module `(\w+)`",
        offer_helpers: |_, _, _| false,
        tool: Wanted {
            names: &["rustc"],
            install: "Rust",
            question: &["--print", "sysroot"],
            answer: Location::of_rustc,
            helpers: &["cc", "ld"],
        },
        plan: Plan::rust,
        wrap: None,
        watch: None,
        build: &["{tool}", "-O", "{file}", "-o", "{exe}"],
        standards: &[&["--edition=2021"], &["--edition=2024"], &["--edition=2018"], &["--edition=2015"]],
        only_check: &["--emit=metadata"],
        // Without a fixed address, a static program crashes at once if its C library is an old one.
        static_link: if cfg!(target_os = "linux") { &["-Ctarget-feature=+crt-static", "-Crelocation-model=static"] } else { &[] },
        trivial: "fn main() {}",
        run: &["{exe}"],
        worker: None,
        sampler: None,
        inspector: None,
        errors: &traces::OF_RUST,
        has_sanitizers: false,
        obstacles: &[],
        seconds: AS_GIVEN,
        memory: Allowance { times: 1, plus: 16 },
    },
];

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

    /// Whether its programs need no runtime to start.
    pub fn is_native(&self) -> bool {
        self.run == ["{exe}"]
    }

    /// The limits in this language of a problem that allows so many seconds.
    pub fn limits(&self, seconds: u64) -> Limits {
        let with = |allowance: &Allowance, given| given * allowance.times + allowance.plus;
        Limits::judged(
            Duration::from_secs(with(&self.seconds, seconds)),
            with(&self.memory, MEMORY_MIB) * MIB,
        )
    }
}
