//! The C++ programs of `gen --package`, held to `puzzle`'s own answers.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::*;

const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

/// The package, and the temporary folder that holds it.
fn package(selector: &str) -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("problem");
    let args = format!("gen {selector} --seed 1 --count 150 --package");
    assert_eq!(run(puzzle(&args).arg(&package), "").exit, 0);
    (package, folder)
}

fn build(package: &Path, source: &str) -> PathBuf {
    let (source, program) = (package.join(source), package.join("program.exe"));
    let built =
        run(command("g++").args(["-std=c++17", "-Wall", "-o"]).arg(&program).arg(source), "");
    assert_eq!((built.exit, built.stderr.as_str()), (0, ""));
    program
}

#[test]
#[ignore = "needs g++"]
fn the_solutions_agree_with_the_solver_for_a_release() {
    let marbles =
        ["13459", "13460", "15644", "15653"].map(|judge| format!("marbles --judge {judge}"));
    for selector in marbles.iter().map(String::as_str).chain(["snakes"]) {
        let (package, _folder) = package(selector);
        let solution = build(&package, "submissions/accepted/solution.cpp");
        let args = format!("stress {selector} --seed 2 --cases");
        let run = run(puzzle(&args).arg(&package).arg("--").arg(solution), "");
        assert!(run.stdout.starts_with("AC: ") && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_validators_agree_with_strict_on_damaged_inputs_for_a_release() {
    for name in ["snakes", "marbles"] {
        let (package, _folder) = package(name);
        let validator = build(&package, "input_validators/validate/validate.cpp");
        let input = fs::read_to_string(package.join("data/sample/01.in")).unwrap();
        let mut damaged = vec![input.clone(), input.repeat(2), format!("{input}\n"), String::new()];
        for at in 0..input.len() {
            let (before, after) = input.split_at(at);
            for text in ["", " ", "\n", "0", "1", "9", "+", "#", ".", "R", "o"] {
                damaged.push(format!("{before}{text}{}", &after[1..]));
                damaged.push(format!("{before}{text}{after}"));
            }
        }
        let walled_off = "1 6\n2 3\n20 4\n21 5\n22 6\n23 7\n24 8\n25 9\n";
        damaged.push(walled_off.into());
        for text in damaged {
            let is_legal = run(&mut puzzle(&format!("{name} --strict")), &text).exit == 0;
            let exit = run(&mut command(validator.to_str().unwrap()), &text).exit;
            assert_eq!(exit, if is_legal { ACCEPTED } else { REJECTED }, "{text:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn the_checker_takes_any_shortest_route_and_nothing_else_for_a_release() {
    let (package, _folder) = package("marbles --judge 15644");
    let checker = build(&package, "output_validators/check/check.cpp");
    let verdict = |board: &str, answer: &str, output: &str| {
        fs::write(package.join("in"), board).unwrap();
        fs::write(package.join("ans"), answer).unwrap();
        let mut command = command(checker.to_str().unwrap());
        run(command.args(["in", "ans", "."]).current_dir(&package), output).exit
    };
    // Blue is walled in, and red may go round either side.
    let two_ways = "5 7\n#######\n#R..#B#\n#.#.###\n#..O###\n#######\n";
    for right in ["2\nDR\n", "2\nRD\n", " 2 RD"] {
        assert_eq!(verdict(two_ways, "2\nDR\n", right), ACCEPTED, "{right:?}");
    }
    for wrong in ["3\nUDR\n", "2\nUDR\n", "2\nDU\n", "2\ndr\n", "2\n", "", "-1\n", "2\nDR\n2\n"] {
        assert_eq!(verdict(two_ways, "2\nDR\n", wrong), REJECTED, "{wrong:?}");
    }
    let both_fall = "3 5\n#####\n#BRO#\n#####\n";
    assert_eq!(verdict(both_fall, "-1\n", "-1\n"), ACCEPTED);
    assert_eq!(verdict(both_fall, "-1\n", "1\nR\n"), REJECTED);
    // Up and then right wins; right and then up sinks blue.
    let write_up = String::from_utf8(fixture("marbles-13460/write-up.in")).unwrap();
    assert_eq!(verdict(&write_up, "2\nUR\n", "2\nRU\n"), REJECTED);
}
