//! Every program in `fixtures/programs`, with a snapshot of its whole report. These need the tools of all
//! six languages, so they are ignored by default: `cargo test --test reports -- --ignored`.

mod support;

use std::fs;
use std::path::Path;

use regex::Regex;
use support::*;

const JUDGES: [(&str, &str); 7] = [
    ("snakes", "16928"),
    ("snakes", "hackerrank"),
    ("snakes", "leetcode"),
    ("marbles", "13459"),
    ("marbles", "13460"),
    ("marbles", "15644"),
    ("marbles", "15653"),
];

/// What differs from one run, machine or compiler to the next, and what stands in its place.
const VARYING: [(&str, &str); 3] = [
    (r"There was no time to finish: [^.]*\.\n", ""),
    (r"took \d+\.\d+ s", "took [time] s"),
    (r"(?s)(does not compile\n\n).*?([\w.-]+:\d+).*?(\n--- )", "$1$2: [the compiler's words]$3"),
];

/// The puzzle and the judge: from a file of arguments beside the program, or else from its name.
fn arguments(program: &Path, name: &str) -> String {
    fs::read_to_string(program.with_extension("args")).unwrap_or_else(|_| {
        let named = JUDGES.into_iter().find(|(_, judge)| name.contains(judge));
        let (puzzle, judge) = named.unwrap_or_else(|| panic!("{name} does not name its judge"));
        format!("{puzzle} --judge {judge}")
    })
}

/// The programs run one after another, so that none of them runs out of time because of a neighbour.
#[test]
#[ignore = "needs the tools of all six languages"]
fn reports() {
    insta::glob!("../../../fixtures/programs", "*.{c,cpp,java,py,js,rs}", |program| {
        let name = program.file_name().unwrap().to_str().unwrap();
        let args =
            format!("stress {} --seed 1 --count 160 {name}", arguments(program, name).trim());
        let run = run(puzzle(&args).current_dir(program.parent().unwrap()), "");
        assert!(!name.starts_with("right-") || run.exit == 0, "{run:#?}");
        let steady = VARYING.iter().fold(run.transcript(&args), |text, (pattern, instead)| {
            Regex::new(pattern).unwrap().replace_all(&text, *instead).into()
        });
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!("report", steady);
        });
    });
}
