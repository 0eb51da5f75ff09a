//! Keeps the README and the manual true.

#![cfg(unix)]

mod support;

use std::fs;

use support::*;

const PAGES: &[&str] = &[
    "README.md",
    "crates/README.md",
    "fixtures/README.md",
    "crates/puzzle-cli/docs/changelog.md",
    "crates/puzzle-cli/docs/commands.md",
    "crates/puzzle-cli/docs/counterexamples.md",
    "crates/puzzle-cli/docs/extending.md",
    "crates/puzzle-cli/docs/findings.md",
    "crates/puzzle-cli/docs/formats.md",
    "crates/puzzle-cli/docs/platforms.md",
    "crates/puzzle-cli/docs/quick-start.ko.md",
    "crates/puzzle-cli/docs/sources.md",
    "crates/puzzle-cli/docs/teaching.md",
    "crates/puzzle-cli/docs/performance.md",
];

fn read(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// Runs a line in a shell at the top of the workspace, and returns all that it printed.
fn shell(line: &str) -> String {
    let line = format!("exec 2>&1; {line}");
    run(
        command("sh").args(["-c", &line]).current_dir(workspace()).env("PATH", path_with_puzzle()),
        "",
    )
    .stdout
}

/// Whether the output is the sample, in which a line of `...` stands for any lines.
fn matches(output: &str, sample: &str) -> bool {
    match sample.split_once("...\n") {
        None => output == sample,
        Some((start, rest)) => output.strip_prefix(start).is_some_and(|output| {
            output.match_indices('\n').any(|(at, _)| matches(&output[at + 1..], rest))
        }),
    }
}

#[test]
fn sample_output_is_real() {
    assert!(check_samples(|line| !line.contains(".py")) >= 12);
}

#[test]
#[ignore = "needs Python 3"]
fn sample_output_for_a_source_is_real() {
    assert!(check_samples(|line| line.contains(".py")) >= 2);
}

/// Runs the samples whose command is `wanted`, and counts them.
fn check_samples(wanted: fn(&str) -> bool) -> usize {
    let mut samples = 0;
    for page in PAGES.iter().map(|page| read(page)) {
        for sample in blocks(&page, "console").flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = sample.split_once('\n').unwrap();
            if !wanted(line) {
                continue;
            }
            let output = shell(line);
            assert!(matches(&output, &format!("{}\n", expected.trim_end())), "$ {line}\n{output}");
            samples += 1;
        }
    }
    samples
}

#[test]
fn the_readmes_commands_work() {
    let readme = read("README.md");
    let lines = blocks(&readme, "sh\n").flat_map(str::lines);
    let commands: Vec<&str> = lines.map(|line| line.split('#').next().unwrap().trim()).collect();
    let [main_job, test, install, "cargo insta review"] = commands[..] else {
        panic!("{commands:?}")
    };
    assert!(read(".ci/run").lines().any(|line| line == test));
    let folder = install.strip_prefix("cargo install --locked --path ").unwrap();
    assert!(read(&format!("{folder}/Cargo.toml")).contains("[[bin]]\nname = \"puzzle\""));
    assert_eq!(shell(&main_job.replace("cargo run --", "puzzle")), "3\n");
    assert!(readme.contains(&format!("Rust {}", env!("CARGO_PKG_RUST_VERSION"))));
}

#[test]
fn the_picture_is_the_real_one() {
    assert_is_current("snakes --svg", "snakes-16928/write-up.in", "write-up.svg");
    assert_is_current("marbles --trace --svg", "marbles-13460/search-tree.in", "search-tree.svg");
}

fn assert_is_current(args: &str, input: &str, name: &str) {
    let picture = tempfile::NamedTempFile::with_suffix(".svg").unwrap();
    run(puzzle(args).arg(picture.path()), fixture(input));
    let is_current =
        fs::read_to_string(picture).unwrap() == read(&format!("crates/puzzle-cli/docs/{name}"));
    assert!(is_current, "draw docs/{name} again from fixtures/{input}");
}

#[test]
fn links_lead_to_files() {
    for page in PAGES {
        for link in read(page).split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(workspace().join(page).with_file_name(target).exists(), "{page}: {target}");
        }
    }
}
