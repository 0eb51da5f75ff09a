//! The comparison of queues must find no difference in right programs, whatever their style.

use std::path::Path;

use puzzle_core::{marbles, snakes};

use crate::boards::mix::Mix;
use crate::diagnosis::queue::{Queue, compare};
use crate::marbles::Marbles;
use crate::puzzle::Puzzle;
use crate::runner::run::{Runner, Watch};
use crate::runner::source::build::{Build, Setting};
use crate::runner::source::file::Source;
use crate::runner::source::languages::Language;
use crate::runner::source::tools::Toolbox;
use crate::runner::source::watched::queue_events;
use crate::snakes::Snakes;

fn assert_same<P: Puzzle>(puzzle: P, boards: usize, names: &[&str]) {
    for name in names {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name);
        let source = Source::read(&path, Language::of(&path).unwrap()).unwrap();
        let setting = Setting { site: puzzle.site(), seconds: 2, timeout: None };
        let Build::Done(built) = source
            .build(setting, &mut Toolbox::new(crate::runner::Private::with([])), |_| {})
            .unwrap()
        else {
            panic!("{name} does not build");
        };
        let (watched, _workshop) = built.watched().unwrap().expect(name);
        let run = |board: &P::Board| {
            let input = puzzle.write(std::slice::from_ref(board));
            watched.run(&input, Watch { give_up: &|_| false, may_flood: true }).unwrap()
        };
        let (sample, start) = puzzle.queue_sample().unwrap();
        let sample = queue_events(&run(&sample).stderr);
        for test in Mix::new(puzzle.judge(), 1).step_by(3).take(boards) {
            let (board, run) = (&test.boards()[0], run(&test.boards()[0]));
            assert!(test.accepts(&run.answer), "{name}: {run:?}");
            let queue = compare(
                &sample,
                &start,
                &queue_events(&run.stderr),
                &puzzle.queue_styles(board),
                false,
            );
            // A program that wins at once may never have taken an entry.
            let is_trivial = queue.is_none() && test.expected() == "1\n";
            assert!(
                queue == Some(Queue::Same) || is_trivial,
                "{name}: {queue:?}\n{}",
                puzzle.write(test.boards())
            );
        }
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn right_snakes_programs_show_no_difference() {
    let styles = ["furthest-only.py", "jumps-later.py", "two-queues.cpp", "whole-level.java"];
    let names = styles.map(|style| format!("queues/snakes-{style}"));
    assert_same(Snakes::from(snakes::Judge::Boj16928), 30, &names.each_ref().map(String::as_str));
    let wrapped = ["leetcode.py", "leetcode.cpp", "Solution.java"];
    assert_same(Snakes::from(snakes::Judge::LeetCode), 20, &wrapped);
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn right_marbles_programs_show_no_difference() {
    let names = [
        "marbles.py",
        "queues/marbles-queues-the-fallen.py",
        "queues/marbles-struct.cpp",
        "queues/marbles-objects.java",
    ];
    assert_same(Marbles::from(marbles::Judge::Boj13460), 40, &names);
}
