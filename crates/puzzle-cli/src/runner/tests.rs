//! Odd little scripts, each run warm and in a fresh process. Both must print the same and end in the same way.
//!
//! The scripts are in `tests/scripts`, one on each line, where `\n` stands for a line end. A line that starts
//! with `cold` may be handed over to a fresh process. All the others must stay warm.

use std::fs;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use super::confine::readable::Private;
use super::language::Language;
use super::run::{End, Runner, Site, Watch};
use super::source::build::{Build, Built, Setting};
use super::source::file::Source;
use super::source::tools::Toolbox;
use super::warm::Warm;

const INPUT: &str = "1 1\n2 99\n50 3\n";

/// Each script's text, and whether it may go cold.
fn scripts(list: &str) -> Vec<(String, bool)> {
    let script = |line: &str| {
        (line.trim_start_matches("cold ").replace("\\n", "\n"), line.starts_with("cold "))
    };
    let scripts = Vec::from_iter(list.lines().map(script));
    assert!(scripts.len() >= 30);
    scripts
}

fn with_the_build(name: &str, text: &str, toolbox: &mut Toolbox, work: impl FnOnce(&Built)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let source = Source::read(&path, Language::of(&path).unwrap()).unwrap();
    let site = if text.contains("OUTPUT_PATH") { Site::HackerRank } else { Site::Baekjoon };
    let setting = Setting { site, seconds: 2, timeout: None };
    match source.build(setting, toolbox, |_| {}).unwrap() {
        Build::Done(built) => work(&built),
        Build::Failed { words, .. } => panic!("{words}"),
    }
}

fn compare(built: &Built, input: &str, (script, may_go_cold): &(String, bool)) {
    let result = |runner: &dyn Runner| {
        let run = runner.run(input, Watch::TO_THE_END).unwrap();
        // How much of a flood we catch is chance.
        (run.end.clone(), if matches!(run.end, End::Over(_)) { String::new() } else { run.answer })
    };
    let (cold, went_cold) = (result(built), AtomicBool::new(false));
    let note = |_: &str| went_cold.store(true, SeqCst);
    let warm = Warm::new(built.worker.as_ref().unwrap(), built, &note);
    // The second run shows anything that the first has left behind.
    assert_eq!([result(&warm), result(&warm)], [cold.clone(), cold], "{script}");
    assert!(*may_go_cold || !went_cold.load(SeqCst), "it went cold: {script}");
}

fn compare_each(name: &str, heading: &str, list: &str) {
    let mut toolbox = Toolbox::new(Private::with([]));
    for script in scripts(list) {
        let text = format!("{heading}\n{}\n", script.0);
        with_the_build(name, &text, &mut toolbox, |built| compare(built, INPUT, &script));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn python_does_the_same_both_ways() {
    compare_each("a.py", "import sys", include_str!("../../tests/scripts/python.txt"));
}

#[test]
#[ignore = "needs Node.js"]
#[cfg(unix)]
fn javascript_does_the_same_both_ways() {
    let heading = "'use strict'; const fs = require('fs');
        const lines = () => require('readline').createInterface({ input: process.stdin });";
    compare_each("a.js", heading, include_str!("../../tests/scripts/javascript.txt"));
}

/// The compiler is slow, so each script is a class of one program. The input's first byte chooses it.
#[test]
#[ignore = "needs a JDK"]
fn java_does_the_same_both_ways() {
    let scripts = scripts(include_str!("../../tests/scripts/java.txt"));
    let (mut calls, mut classes) = (String::new(), String::new());
    for ((body, _), number) in scripts.iter().zip(1..) {
        calls += &format!("if (chosen == {number}) S{number}.run();\n");
        classes += &format!(
            "class S{number} {{ static int runs; static void run() throws Exception {{ {body} }} }}\n"
        );
    }
    let text = format!(
        "import java.io.*; import java.util.*;
         public class Main {{ public static void main(String[] args) throws Exception {{
             int chosen = System.in.read(); {calls} }} }} {classes}"
    );
    with_the_build("Main.java", &text, &mut Toolbox::new(Private::with([])), |built| {
        for (script, number) in scripts.iter().zip(1..) {
            compare(built, &format!("{}{INPUT}", char::from(number)), script);
        }
    });
}
