//! The languages, with Baekjoon's options and allowances for each.
//!
//! In a command, `{tool}` is the tool found, `{runtime}` the interpreter behind it, `{file}` the file
//! to compile, `{exe}` what that makes, `{entry}` what to start and `{folder}` where all of it lies.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::build::Plan;
use super::outline::Comments;
use super::{Source, java, leetcode};
use crate::puzzle::Site;
use crate::runner::{Limits, MIB};

/// What every judge is taken to allow, before a language's allowance.
const MEMORY_MIB: u64 = 512;

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub(super) comments: Comments,
    /// The first of these on `PATH` that works is used.
    pub(super) tools: &'static [&'static str],
    pub(super) install: &'static str,
    pub(super) locate: Option<Locate>,
    /// Lays out the files, as a whole program.
    pub(super) plan: fn(&Source, Site) -> Plan,
    /// Adds to that what runs a LeetCode solution.
    pub(super) wrap: Option<fn(&Source, &mut Plan)>,
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
    pub(super) has_sanitizers: bool,
    /// What its runtime says when it gives up for lack of memory.
    pub(super) out_of_memory: &'static [&'static str],
    seconds: Allowance,
    memory: Allowance,
}

/// How to ask a tool for the real interpreter. Through a version manager's shim, each run is slow.
pub(super) struct Locate {
    pub(super) args: &'static [&'static str],
    pub(super) path_in: fn(line: &str) -> Option<PathBuf>,
}

struct Allowance {
    times: u64,
    plus: u64,
}

const AS_GIVEN: Allowance = Allowance { times: 1, plus: 0 };

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    comments: Comments::Slashes,
    tools: &["g++", "clang++", "c++"],
    install: "g++ or clang++",
    locate: None,
    plan: Plan::as_it_is,
    wrap: Some(leetcode::wrap_cpp),
    build: &[
        "{tool}",
        "-O2",
        "-std=gnu++17",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "{file}",
        "-o",
        "{exe}",
        "-lm",
    ],
    run: &["{exe}"],
    has_sanitizers: true,
    out_of_memory: &["std::bad_alloc"],
    seconds: AS_GIVEN,
    memory: AS_GIVEN,
};

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        install: "gcc or clang",
        wrap: None,
        build: &["{tool}", "-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "{file}", "-o", "{exe}", "-lm"],
        ..CPP
    },
    CPP,
    Language {
        name: "Java",
        extensions: &["java"],
        comments: Comments::Slashes,
        tools: &["javac"],
        install: "a JDK",
        // The `java` on PATH may be an older one than the compiler's own.
        locate: Some(Locate { args: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"], path_in: java::runtime_in }),
        plan: java::plan,
        wrap: Some(leetcode::wrap_java),
        build: &[
            "{tool}", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
            "-encoding", "UTF-8", "-cp", ".", "-d", ".", "{file}",
        ],
        run: &[
            "{runtime}", "-Xss512m", "-Xmx1040m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "{folder}", "{entry}",
        ],
        has_sanitizers: false,
        out_of_memory: &["java.lang.OutOfMemoryError"],
        seconds: Allowance { times: 2, plus: 1 },
        memory: Allowance { times: 2, plus: 16 },
    },
    Language {
        name: "Python",
        extensions: &["py"],
        comments: Comments::Hash,
        tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        install: "Python 3",
        locate: Some(Locate { args: &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"], path_in: a_file }),
        plan: python_plan,
        wrap: Some(leetcode::wrap_python),
        build: &["{runtime}", "-W", "ignore", "-m", "py_compile", "{file}"],
        run: &["{runtime}", "-W", "ignore", "-X", "utf8", "{entry}"],
        has_sanitizers: false,
        out_of_memory: &["MemoryError"],
        seconds: Allowance { times: 3, plus: 2 },
        memory: Allowance { times: 2, plus: 32 },
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        comments: Comments::Slashes,
        tools: &["node", "nodejs"],
        install: "Node.js",
        locate: Some(Locate { args: &["-p", "process.execPath"], path_in: a_file }),
        plan: javascript_plan,
        wrap: Some(leetcode::wrap_javascript),
        build: &["{runtime}", "--check", "{file}"],
        run: &["{runtime}", "--stack-size=65536", "{entry}"],
        has_sanitizers: false,
        out_of_memory: &["heap out of memory"],
        seconds: Allowance { times: 3, plus: 2 },
        memory: Allowance { times: 2, plus: 0 },
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        comments: Comments::Slashes,
        tools: &["rustc"],
        install: "Rust",
        locate: None,
        plan: Plan::as_it_is,
        wrap: None,
        build: &["{tool}", "--edition", "2021", "-O", "{file}", "-o", "{exe}"],
        run: &["{exe}"],
        has_sanitizers: false,
        out_of_memory: &["memory allocation of"],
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

    /// ".c, .cpp, ..."
    pub fn usual_extensions() -> String {
        crate::show::join(
            LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])),
            ", ",
        )
    }

    /// The limits in this language of a problem that allows so many seconds.
    pub(super) fn limits(&self, seconds: u64) -> Limits {
        let with = |allowance: &Allowance, given| given * allowance.times + allowance.plus;
        Limits::judged(
            Duration::from_secs(with(&self.seconds, seconds)),
            with(&self.memory, MEMORY_MIB) * MIB,
        )
    }
}

fn a_file(line: &str) -> Option<PathBuf> {
    Some(PathBuf::from(line)).filter(|path| path.is_absolute() && path.is_file())
}

/// The copy is UTF-8, so a comment that names another encoding must not count.
fn python_plan(source: &Source, site: Site) -> Plan {
    let mut plan = Plan::as_it_is(source, site);
    let line = |(line, number): (&str, _)| match number {
        1 | 2 if line.trim_start().starts_with('#') => line.replace("coding", "      "),
        _ => line.into(),
    };
    plan.text = source.text.split_inclusive('\n').zip(1..).map(line).collect();
    plan
}

fn javascript_plan(source: &Source, site: Site) -> Plan {
    let mut plan = Plan::as_it_is(source, site);
    if source.path.extension().is_some_and(|extension| extension == "mjs") {
        plan.name = "solution.mjs".into();
    }
    // A package.json above the temporary folder must not decide what kind of script this is.
    plan.beside.push(("package.json", "{}".into()));
    if cfg!(windows) {
        // Windows has no such file, but Node.js takes 0 for standard input there too.
        for path in ["'/dev/stdin'", "\"/dev/stdin\""] {
            plan.text = plan.text.replace(path, "0");
        }
    }
    plan
}
