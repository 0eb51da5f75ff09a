//! Python 3.

use crate::runner::language::{Allowance, Language};
use crate::runner::run::Site;
use crate::runner::source::obstacles::Obstacle;
use crate::runner::source::outline::Comments;
use crate::runner::source::plan::{Draft, Entry, Plan};
use crate::runner::source::tools::{Location, Wanted};
use crate::runner::source::traces::{Errors, Trace};

/// A command that starts Python as the judge does.
macro_rules! python {
    ($words:literal) => {
        concat!("{runtime} -W ignore -X utf8 ", $words)
    };
}

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    comments: Comments::Hash,
    needs_main: false,
    missing: r"(?m)^ModuleNotFoundError: No module named '(\w+)",
    tool: Wanted {
        names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        install: "Python 3",
        // With -E, a module on PYTHONPATH cannot run here, where nothing is confined yet.
        question: &["-E", "-X", "utf8", "-c", WHERE_IT_IS],
        answer: Location::of_an_interpreter,
        helpers: &[],
    },
    plan,
    wrap: Some(wrap),
    watch: &[watch],
    build: "{runtime} -I -W ignore -m py_compile {file}",
    trivial: "pass",
    run: python!("{through} {entry}"),
    worker: Some(python!("{folder}/puzzleharness/worker.py {entry} {preloaded}")),
    sampler: Some(python!("{folder}/puzzleharness/sampler.py {entry}")),
    inspector: Some(python!("{folder}/puzzleharness/values.py {entry}")),
    errors: &ERRORS,
    obstacles: OBSTACLES,
    seconds: Allowance { times: 3, plus: 2 },
    memory: Allowance { times: 2, plus: 32 },
    ..Language::PLAIN
};

const WHERE_IT_IS: &str =
    r"import sys; print(sys.executable, sys.base_prefix + '/lib', *sys.path, sep='\n')";

fn plan(draft: &Draft) -> Plan {
    let mut plan = Plan::of_a_copy(draft, "py");
    // The copy is UTF-8, so a comment that names another encoding must not count.
    let line = |(line, number): (&str, _)| match number {
        1 | 2 if line.trim_start().starts_with('#') => line.replace("coding", "      "),
        _ => line.into(),
    };
    plan.text = draft.text.split_inclusive('\n').zip(1..).map(line).collect();
    plan.add("puzzleharness/as_main.py", include_str!("as_main.py"));
    plan.add("puzzleharness/worker.py", include_str!("worker.py"));
    plan.add("puzzleharness/sampler.py", include_str!("sampler.py"));
    let values = plan.filled(include_str!("values.py"));
    plan.add("puzzleharness/values.py", values);
    plan
}

fn wrap(_draft: &Draft, plan: &mut Plan) {
    // Where two have the same name, the later one wins, so `pow` is the built-in one.
    const AT_HAND: &str = "string re datetime random statistics io json typing collections functools \
                           itertools heapq bisect math operator copy sys builtins";
    plan.add(
        "puzzleharness/leetcode.py",
        include_str!("leetcode.py").replace("PUZZLE_AT_HAND", AT_HAND),
    );
    (plan.entry, plan.preloaded) = (Entry::Script("puzzleharness/leetcode.py"), AT_HAND);
}

fn watch(_draft: &Draft, plan: &mut Plan) {
    plan.add("puzzleharness/record.py", plan.filled(include_str!("record.py")));
    plan.run_through = Some("puzzleharness/record.py");
}

const ERRORS: Errors = Errors {
    last: last_error,
    is_innermost_last: true,
    out_of_memory: r"^(numpy\S*Array)?MemoryError\b",
    too_deep: r"^RecursionError\b",
    of_the_system: r"^(Permission|OS)Error: \[Errno ",
};

fn last_error(stderr: &str) -> Option<Trace<'_>> {
    if let Some((_, frames)) = stderr.rsplit_once("Traceback (most recent call last):\n") {
        return Some(Trace { frames, error: frames.lines().find(|line| !line.starts_with(' '))? });
    }
    // We have only the end of a very long trace, and with no memory left Python prints none.
    let error = stderr.lines().last()?;
    let is_known = error == "MemoryError" || error.starts_with("RecursionError: ");
    is_known.then_some(Trace { frames: stderr, error })
}

const PYTHON_2: &str = "this looks like Python 2, but `stress` runs only Python 3";

const WITH_PYTHON_2: &[Site] = &[Site::HackerRank, Site::LeetCode];

const OBSTACLES: &[Obstacle] = &[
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
