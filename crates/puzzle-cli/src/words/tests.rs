//! Every sentence of a report and of a story, snapshotted in each language.

use std::time::Duration;

use puzzle_core::marbles::{self, Limits as SearchLimits};
use puzzle_core::snakes::{self, Jump, Rules};
use puzzle_parse::{Options, Reader};

use super::report::{self, Heading};
use crate::language::Language;
use crate::runner::source::{Overrun, Stop, Why};
use crate::runner::{Crash, End, Limit, Limits, MIB};
use crate::show::Narration;

pub fn snapshot_in_each_language(subject: &str, lines: impl Fn() -> Vec<String>) {
    for (name, language) in [("english", Language::English), ("korean", Language::Korean)] {
        let text = language.speak(&lines).join("\n");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{subject}_{name}"), text);
        });
    }
}

#[test]
#[rustfmt::skip]
fn the_report() {
    use Heading::*;
    let second = Duration::from_secs(1);
    let limits = [Limit::Wall(second), Limit::Cpu(second), Limit::Memory(512 * MIB), Limit::Output];
    let crashes = [Crash::Code("1".into()), Crash::Signal("signal: 11 (SIGSEGV)".into())];
    let ends = [&[End::Finished, End::Abandoned][..], &limits.map(End::Over), &crashes.map(End::Crashed)].concat();
    let whys = [
        Why::Error("IndexError".into()), Why::Overrun(Overrun::Index), Why::Overrun(Overrun::Empty),
        Why::InLoop, Why::Recursing, Why::MostlyThere,
    ];
    let stops = whys.map(|why| Stop { line: 12, why });
    snapshot_in_each_language("report", || {
        let mut all = vec![
            report::passed(500, 1), report::does_not_compile("a.c"), report::score(96, 160),
            report::slowest(second / 10, Limits::judged(2 * second, MIB)),
            report::slowest(second / 10, Limits::wall_clock(2 * second)),
            report::failed_on(&ends[0], 3, Some("01.in".into())), report::no_output(),
            report::more_lines(None), report::more_lines(Some(3)), report::none_matches(),
            report::out_of_budget(15), report::interrupted(), report::what_to_print(None),
            report::programs(2, 1, "2 AC"), report::not_judged(1), report::fail_the_class(),
            report::wrote(1, "01.in", "01.in"), report::wrote(2, "01.in", "02.in"),
            report::columns().join(" "),
        ];
        all.extend(ends.iter().flat_map(|end| [report::failed_on(end, 3, None), report::failed_on_this(end)]));
        all.extend(stops.iter().flat_map(|stop| [report::stopped(stop), report::what_to_print(Some(stop))]));
        all.extend([
            RightAnswerToCase(2), RightAnswer, StepInDoubt, DebugOutput, Stderr, SavedAs, AlsoFound, Input, SmallerInput,
            Expected, Actual, WhereItStopped, AroundTheLine, Diagnosis, SeeTheSearch, Repeat, EachFinding,
        ].map(report::heading));
        all
    });
}

fn lines(Narration { title, steps, verdict }: Narration) -> String {
    format!("{title}\n  {}\n", [steps, verdict].concat().join("\n  "))
}

#[test]
fn the_marbles_stories() {
    let board = |rows: &str| {
        let format = puzzle_parse::marbles::Format::new(marbles::Judge::Boj13460);
        let mut reader = Reader::new(rows.as_bytes(), format, Options::default());
        reader.next_input().unwrap().unwrap()[0].clone()
    };
    let (two_tilts, ten) = ("3 3 ..O .#. RB.", SearchLimits::tilts(Some(10)));
    let one = SearchLimits::tilts(Some(1));
    let explained = [
        (two_tilts, ten),
        (two_tilts, one),
        (two_tilts, SearchLimits { max_states: 2, ..one }),
        ("1 3 BRO", ten),
        ("1 5 R#B.O", ten),
        ("1 5 RB.#O", ten),
        ("2 4 R.#O ..#B", ten),
        ("2 4 RB#O ..##", ten),
    ];
    let played = [("UR", ten), ("DUR", ten), ("U", ten), ("RU", ten), ("URL", ten), ("UR", one)];
    let played = played.map(|(route, limits)| (two_tilts, route, limits));
    snapshot_in_each_language("marbles", || {
        let explain = |(rows, limits)| {
            let story = marbles::Story::explain(&board(rows), limits).unwrap();
            lines(super::marbles::narrate(&board(rows), &story))
        };
        let play = |(rows, route, limits)| {
            let route = puzzle_parse::marbles::read_route(route).unwrap();
            let story = marbles::Story::play(&board(rows), &route, limits).unwrap();
            lines(super::marbles::narrate(&board(rows), &story))
        };
        let both_fall = play(("1 3 BRO", "LR", ten));
        [&explained.map(explain)[..], &played.map(play), &[both_fall]].concat()
    });
}

#[test]
fn the_snakes_stories() {
    let board = |die, jumps: &[(u32, u32)]| {
        let jumps: Vec<_> = jumps.iter().map(|&(from, to)| Jump { from, to }).collect();
        snakes::Board::new(Rules::new(1, 12, die).unwrap(), &jumps).unwrap()
    };
    let open = board(6, &[(2, 9), (10, 3)]);
    let barred =
        [board(1, &[(4, 2)]), board(2, &[(5, 3), (6, 3)]), board(1, &[(2, 4), (3, 9), (6, 5)])];
    snapshot_in_each_language("snakes", || {
        let tell = |board, story| lines(super::snakes::narrate(board, &story));
        let mut all = vec![super::snakes::key(), super::snakes::key_to_bars()];
        for board in [&open].into_iter().chain(&barred) {
            all.push(tell(board, snakes::Story::explain(board)));
        }
        for route in [&[1, 3][..], &[1, 1, 6, 3], &[1, 6], &[1, 3, 1], &[2, 2]] {
            all.push(tell(&open, snakes::Story::play(&open, route)));
        }
        all.extend(super::snakes::folded(&snakes::Story::play(&open, &[2, 2, 1]).steps));
        all.push(super::story::board_number(2));
        all
    });
}
