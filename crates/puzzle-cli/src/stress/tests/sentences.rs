//! Every sentence of a report and of a story, snapshotted in each language.

use std::fs;
use std::time::Duration;

use puzzle_core::marbles::{self, Limits as SearchLimits};
use puzzle_core::snakes::{self, Jump, Rules};
use puzzle_parse::{Options, Reader};
use regex::Regex;

use crate::generate::case_folder::wrote;
use crate::generate::mistake::{Cause, Part};
use crate::generate::problem::Problem;
use crate::generate::waste::Excess;
use crate::runner::languages::c::sanitizer::Overrun;
use crate::runner::limits::{Limit, Limits, MIB};
use crate::runner::run::{Crash, End, Run};
use crate::runner::source::stop::{Stop, Why};
use crate::runner::source::watched::QueueEvent;
use crate::solve::marbles::words as marbles_words;
use crate::solve::snakes::words as snakes_words;
use crate::solve::story::{self, Narration};
use crate::stress::exam::Exam;
use crate::stress::findings::compiler_warning::WarningKind;
use crate::stress::findings::contrast::{Contrast, Kind};
use crate::stress::findings::extra_output::{Extra, ExtraOutput};
use crate::stress::findings::fails_past_length::{at_a_limit, between};
use crate::stress::findings::finding::{Count, Finding, SourceLine};
use crate::stress::findings::known_mistake::Fit;
use crate::stress::findings::{
    compiler_warning, constant_output, crashes, fails_on_axis, fails_on_shape, fails_when,
    ignores_input, keeps_state, known_mistake, misspelt_hole, needs_another_file, never_ends,
    no_way_misprinted, not_allowed, off_by_one, other_judge, out_of_bounds, reads_rest_of_line,
    repeats_work, unexplained, unsteady, void_main, wrong_route,
};
use crate::stress::judged::Verdict;
use crate::stress::reading::Reading;
use crate::stress::record::Record;
use crate::stress::report::words::{Heading, Stage};
use crate::stress::report::{queue, words};
use crate::term::locale::Locale;

pub fn snapshot_in_each_language(subject: &str, lines: impl Fn() -> Vec<String>) {
    for (name, language) in [("english", Locale::English), ("korean", Locale::Korean)] {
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
    use Stage::{Bounds, ExtraOutput, Line, Search, Shrinking};
    let second = Duration::from_secs(1);
    let limits = [Limit::Wall(second), Limit::Cpu(second), Limit::Memory(512 * MIB), Limit::Output, Limit::Processes];
    let crashes = [Crash::Code("1".into()), Crash::Signal("signal: 11 (SIGSEGV)".into())];
    let ends = [&[End::Finished, End::Abandoned][..], &limits.map(End::Over), &crashes.map(End::Crashed)].concat();
    let whys = [
        Why::Error("IndexError".into()), Why::Overrun(Overrun::Index), Why::Overrun(Overrun::Empty),
        Why::InLoop, Why::Recursing, Why::MostlyThere,
    ];
    let stops = whys.map(|why| Stop::at(12, why));
    snapshot_in_each_language("report", || {
        let mut all = vec![
            words::passed(500, 1), words::does_not_compile("a.c"), words::no_score(),
            words::score(96, 160, false), words::score(160, 160, false), words::score(160, 160, true),
            words::undecided(), words::right_so_far(9, 160),
            words::slowest(second / 10, Limits::judged(2 * second, MIB)),
            words::slowest(second / 10, Limits::wall_clock(2 * second)),
            words::failed_on(&ends[0], 3, Some("01.in".into())), words::no_output(),
            words::more_lines(None), words::more_lines(Some(3)),
            words::how_to_try_all(500), words::assumed_limit(&End::Over(Limit::Cpu(second))),
            words::assumed_limit(&End::Over(Limit::Memory(MIB))),
            words::out_of_time(&[Search, ExtraOutput, Shrinking, Stage::Diagnosis, Line, Bounds, Stage::Queue]),
            words::interrupted(), words::is_empty("a.c"),
            words::values(&["x = 1".into()]).join("\n"), words::called_from(20),
            words::programs(2, 1, "2 AC"), words::not_judged(1), words::fail_the_class(),
            wrote(1, "01.in", "01.in"), wrote(2, "01.in", "02.in"),
            words::columns().join(" "),
        ];
        all.extend(ends.iter().map(|end| words::failed_on(end, 3, None)));
        all.extend(stops.iter().map(words::stopped));
        all.extend([
            RightAnswerToCase(2), RightAnswer, DebugOutput, Stderr, SavedAs, Input, SmallerInput, SlowestInput,
            Expected, Actual, WhereItStopped, Diagnosis, YourQueue, RightSearch, SeeTheSearch, Repeat, WaitForTheRest, EachFinding,
        ].map(words::heading));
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
        (two_tilts, SearchLimits { max_states: 3, ..one }),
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
            lines(marbles_words::narrate(&board(rows), &story))
        };
        let play = |(rows, route, limits)| {
            let route = puzzle_parse::marbles::read_route(route).unwrap();
            let story = marbles::Story::play(&board(rows), &route, limits).unwrap();
            lines(marbles_words::narrate(&board(rows), &story))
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
        let tell = |board, story| lines(snakes_words::narrate(board, &story));
        let mut all = vec![snakes_words::key(), snakes_words::key_to_bars()];
        for board in [&open].into_iter().chain(&barred) {
            all.push(tell(board, snakes::Story::explain(board)));
        }
        for route in [&[1, 3][..], &[1, 1, 6, 3], &[1, 6], &[1, 3, 1], &[2, 2]] {
            all.push(tell(&open, snakes::Story::play(&open, route)));
        }
        all.extend(crate::stress::snakes::folded(&snakes::Story::play(&open, &[2, 2, 1]).steps));
        all.push(story::board_number(2));
        all
    });
}

#[rustfmt::skip]
fn every_finding() -> Vec<Finding> {
    let count = Count { boards: 150, of: 160 };
    let line = || SourceLine { number: 12, code: "x = 1".into() };
    let model = |name, part, fit| known_mistake::finding(&Cause { name, part, advice: "(Advice.)".into() }, fit);
    let stopped_at = |limit| {
        let run = Run { end: End::Over(limit), ..Run::default() };
        not_allowed::check(&run).unwrap()
    };
    let mut all = vec![
        unsteady::finding("`3`", "RTE"), ignores_input::finding(None), ignores_input::finding(Some(line())),
        not_allowed::refused("Permission denied: '../a.py'"), stopped_at(Limit::Files), stopped_at(Limit::Processes),
        out_of_bounds::finding(Overrun::Index, Some(line()), None), out_of_bounds::finding(Overrun::Empty, None, Some("1 1 2 3 9 4")),
        misspelt_hole::finding(line()), other_judge::finding(marbles::Judge::Boj13459, marbles::Judge::Boj13460),
        out_of_bounds::finding(Overrun::At { index: 106, size: 101 }, Some(line()), None),
        out_of_bounds::finding(Overrun::Read { bytes: 1 }, None, None), out_of_bounds::finding(Overrun::Write { bytes: 2 }, None, None),
        needs_another_file::finding("tilt.py"), void_main::finding(12), reads_rest_of_line::finding(line()),
        crashes::finding(true, Some(Count { boards: 3, of: 90 })), crashes::finding(false, None),
        model(None, Part::Mapping, Fit::Whole), model(None, Part::Visited, Fit::Partly),
        keeps_state::finding(), never_ends::finding(), never_ends::too_much_memory(), unexplained::too_slow(true), crashes::too_deep(), crashes::after_the_answer(),
        constant_output::silent(count), unexplained::wrong_answer(true), unexplained::wrong_answer(false),
        constant_output::same("", count, 0),
        constant_output::same("-1", count, 10), fails_on_axis::finding(&marbles_words::direction(marbles::Tilt::Up), 9, 8),
        off_by_one::finding(1, true), off_by_one::finding(-2, false),
        wrong_route::no_route("ur"), wrong_route::astray(1, marbles::Tilt::Left), wrong_route::wrong_length(3),
        model(Some("no-limit"), Part::Limit, Fit::Whole), model(Some("no-limit"), Part::Limit, Fit::Partly),
        model(None, Part::Roll, Fit::OnSimpleBoards), model(None, Part::Collisions, Fit::Whole),
    ];
    let kinds = [WarningKind::NoReturn, WarningKind::Unset, WarningKind::AssignsInATest, WarningKind::ComparesInVain];
    all.extend(kinds.map(|kind| compiler_warning::finding(kind, line())));
    let extras = [Extra::Text, Extra::Numbers, Extra::Spaces, Extra::NoAnswer];
    all.extend(extras.map(|extra| ExtraOutput { reading: Reading::Last, kind: extra, sample: "N? 3".into(), is_all: extra == Extra::Text }.finding()));
    all.extend([Excess::RequeuesJumps, Excess::MarksLate, Excess::NeverMarks].map(|excess| repeats_work::finding(excess, [4, 5, 24])));
    let symptoms = [Verdict::WrongAnswer, Verdict::RuntimeError, Verdict::TimeLimit];
    all.extend(symptoms.map(|symptom| no_way_misprinted::finding(symptom, "", Count { boards: 40, of: 41 }, true)));
    let spellings = [(true, false), (false, true), (true, true)];
    all.extend(spellings.map(|(is_backwards, has_other_letters)| wrong_route::misspelt(is_backwards, has_other_letters)));
    let lengths = [at_a_limit(between(11, None)), between(11, Some(11)), between(11, Some(20))];
    all.extend(contrasts(lengths.into_iter().chain(fails_on_shape::of_marbles()).chain(fails_when::kinds(marbles::Judge::Boj13460))));
    all.extend(contrasts([snakes::Judge::HackerRank, snakes::Judge::LeetCode].into_iter().flat_map(fails_on_shape::of_snakes)));
    all
}

/// A finding for each kind of board, but for only one of its sizes.
fn contrasts<J: Problem>(kinds: impl Iterator<Item = Kind<J>>) -> impl Iterator<Item = Finding> {
    let is_listed = |kind: &Kind<J>| {
        kind.name != "fails-on-shape"
            || kind.clause.contains("10")
            || !kind.clause.contains(char::is_numeric)
    };
    let (inside, outside) = (Count { boards: 31, of: 34 }, Count { boards: 2, of: 126 });
    kinds
        .filter(is_listed)
        .map(move |kind| Contrast { kind, inside, outside, is_only_wrong: true }.finding())
}

/// Every mistake of every judge, each once.
fn every_cause() -> Vec<Cause> {
    fn of<J: Problem>() -> impl Iterator<Item = Cause> {
        let all = |judge: &J| [judge.known_mistakes(), judge.nameless_mistakes()].concat();
        J::all().iter().flat_map(all).map(|mistake| mistake.cause)
    }
    let mut causes = Vec::new();
    for cause in of::<marbles::Judge>().chain(of::<snakes::Judge>()) {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes
}

#[test]
fn the_findings() {
    let line =
        |finding: &Finding| format!("{} {:?}\n  {}", finding.title(), finding.part, finding.text);
    snapshot_in_each_language("findings", || every_finding().iter().map(line).collect());
}

#[test]
fn the_queues() {
    // Each event is a sign, a place and an entry.
    let record = |events: &[(char, &str, &str)], complete| {
        let event = |(sign, place, entry): &(char, &str, &str)| {
            QueueEvent::read(&format!("{sign} queue 1 1 {place}\t{entry}")).unwrap()
        };
        queue::record(&Record::of(&Vec::from_iter(events.iter().map(event)), complete), 80)
    };
    let squares = [
        ('+', "9 ", "1"),
        ('-', "11 ", "1"),
        ('+', "22 ", "94"),
        ('+', "24 ", "3"),
        ('-', "11 ", "94"),
        ('-', "11 ", "3"),
        ('+', "24 ", "8"),
        ('-', "11 ", "8"),
        ('-', "11 ", "7"),
        ('+', "24 ", "9"),
        ('-', "11 ", "9"),
    ];
    let never_taken = [('+', "0 ", "(1, 2, 3, 4, \x1B)"); 30];
    let only_seen = [('?', "5 ", "1"), ('+', "7 bfs.h", "2"), ('+', "9 ", "3"), ('?', "5 ", "1")];
    let snakes = snakes::Board::new(Rules::CLASSIC, &[Jump { from: 2, to: 70 }]).unwrap();
    let cells =
        [marbles::Cell::Red, marbles::Cell::Hole, marbles::Cell::Floor, marbles::Cell::Blue];
    let marbles = marbles::Board::new(2, &cells).unwrap();
    snapshot_in_each_language("queues", || {
        vec![
            record(&squares, true),
            record(&never_taken, false),
            queue::right_search(&snakes::Judge::Boj16928.reached(&snakes), 80),
            queue::right_search(&marbles::Judge::Boj15653.reached(&marbles), 80),
            record(&only_seen, false),
            record(&[('-', "3 ", "1")], true),
            queue::if_it_has_no_queue(),
        ]
    });
}

#[test]
fn the_mistakes() {
    let line =
        |Cause { name, part, advice }| format!("{} {part:?}\n  {advice}", name.unwrap_or("-"));
    snapshot_in_each_language("mistakes", || every_cause().into_iter().map(line).collect());
}

/// A sentence that is not in the list would go unread.
#[test]
fn the_list_of_findings_has_every_sentence() {
    let listed = Locale::English.speak(|| format!("{:?}", every_finding()));
    let sentence = Regex::new(r#"say!\(\s*"([^"{]{20,})"#).unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/stress/findings")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for (_, [start]) in sentence.captures_iter(&source).map(|found| found.extract()) {
            assert!(listed.contains(start), "{start}");
        }
    }
}

#[test]
fn the_manual_has_a_row_for_every_name() {
    let manual = include_str!("../../../docs/findings.md");
    let mistakes = every_cause().into_iter().filter_map(|cause| cause.name);
    for name in every_finding().iter().map(|finding| finding.name).chain(mistakes) {
        assert!(manual.contains(&format!("| `{name}` |")), "{name}");
    }
}
