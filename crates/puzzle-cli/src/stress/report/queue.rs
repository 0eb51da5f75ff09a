//! The record of a program's queue, and the levels of the right search.

use std::collections::BTreeSet;

use puzzle_parse::printable;
use textwrap::core::display_width;

use crate::runner::CodePlace;
use crate::stress::exam::Reached;
use crate::stress::record::{Record, Step, Total};
use crate::term::{count, cut, join, say, wrap};

/// How much of a row to show.
const LONGEST_ENTRY: usize = 40;
const LONGEST_LIST: usize = 100;

const GAP: &str = "    ";

/// Lines are not broken at this space, which keeps an entry together.
const GLUE: &str = "\u{A0}";

pub fn record(record @ Record { steps, .. }: &Record, width: usize) -> String {
    let took = |step: &Step| match (&step.took, &step.looked_at) {
        (Some(taken), _) => say!("took {}", entry(taken); "꺼냄 {}", entry(taken)),
        (_, Some(seen)) => say!("looked at {}", entry(seen); "보기만 함 {}", entry(seen)),
        _ => say!("at first"; "처음"),
    };
    let added = |step: &Step| say!("added {}", list(&step.added); "넣음 {}", list(&step.added));
    let (left, middle) = (widest(steps.iter().map(took)), widest(steps.iter().map(added)));
    let mut text = String::new();
    for (index, step) in steps.iter().enumerate() {
        if index > 0 && step.number > steps[index - 1].number + 1 {
            text += "...\n";
        }
        let lines = lines(&step.lines).replace(' ', GLUE);
        let fits = left + middle + 2 * GAP.len() + display_width(&lines) <= width;
        let added = padded(&added(step), if fits { middle } else { 0 });
        text += &row(&took(step), left, &format!("{added}{GAP}{lines}"), width);
    }
    text + &wrap(&in_all(record), width)
}

/// The first two levels and the last.
pub fn right_search(Reached { levels, key }: &Reached, width: usize) -> String {
    let last = levels.iter().rposition(|(_, positions)| !positions.is_empty()).unwrap_or(0);
    let shown =
        || levels.iter().enumerate().filter(|&(index, _)| index < 2.min(last) || index == last);
    let left = widest(shown().map(|(_, (label, _))| label.clone()));
    let mut text = String::new();
    for (index, (label, positions)) in shown() {
        text += if index > 2 { "...\n" } else { "" };
        text += &row(label, left, &list(positions), width);
    }
    let all = 1 + levels.iter().map(|(_, positions)| positions.len()).sum::<usize>();
    let size = say!("With the start, the right search reaches {} in all.", count(all, "position");
                    "시작을 포함해 모두 {all}가지 상태입니다.");
    text + &wrap(&format!("{key} {size}"), width)
}

/// For a problem that allows routes of any length.
pub fn if_it_has_no_queue() -> String {
    say!(
        "If your program searches by recursion or by a rule of thumb, change to BFS with a queue, because the moves of this problem can form cycles.";
        "재귀나 어림 규칙으로 탐색하고 있다면 큐를 쓰는 BFS로 바꾸세요. 이 문제는 이동이 순환할 수 있습니다.")
}

fn in_all(Record { totals, taken, complete, .. }: &Record) -> String {
    let entries = |number| format!("{number} {}", if number == 1 { "entry" } else { "entries" });
    let total = |&Total { ref line, added }: &Total| match line {
        Some(line) => {
            say!("{} added {}", place(line), entries(added); "{}에서 {added}개", place(line))
        }
        None => say!("lines that we cannot name added {}", entries(added);
                     "위치를 알 수 없는 줄에서 {added}개"),
    };
    let added = match totals.is_empty() {
        true => say!("nothing was added"; "0개"),
        false => join(totals.iter().map(total), &say!(" and "; ", ")),
    };
    match complete {
        true => say!("In all, {added}. Your program took {}.", entries(*taken);
                     "모두 합쳐 {added}를 넣고, {taken}개를 꺼냈습니다."),
        false => say!(
            "Before we stopped watching, {added}. By then your program had taken {}.", entries(*taken);
            "기록을 멈출 때까지 {added}를 넣고, {taken}개를 꺼냈습니다."
        ),
    }
}

fn place(CodePlace { other_file, line }: &CodePlace) -> String {
    match other_file.as_ref().map(|file| printable(file.as_bytes())) {
        Some(file) => say!("line {line} of {file}"; "{file} {line}행"),
        None => say!("line {line}"; "{line}행"),
    }
}

fn lines(lines: &BTreeSet<CodePlace>) -> String {
    if lines.len() > 1 && lines.iter().all(|line| line.other_file.is_none()) {
        return say!("lines {}", join(lines, ", "); "{}행", join(lines, ", "));
    }
    join(lines.iter().map(place), ", ")
}

/// It is the program's own text.
fn entry(text: &str) -> String {
    cut(&printable(text.as_bytes()), LONGEST_ENTRY).replace(' ', GLUE)
}

fn list(entries: &[String]) -> String {
    let mut text = String::new();
    for (index, one) in entries.iter().enumerate() {
        if display_width(&text) > LONGEST_LIST {
            let more = entries.len() - index;
            return text + &say!("and {more} more"; "외 {more}개");
        }
        text += &(entry(one) + " ");
    }
    if text.is_empty() { say!("nothing"; "없음") } else { text.trim_end().into() }
}

/// A label in a column of its own, and a text that goes on under itself.
fn row(label: &str, column: usize, text: &str, width: usize) -> String {
    let (first, others) = (padded(label, column) + GAP, padded("", column) + GAP);
    let options = textwrap::Options::new(width).break_words(false);
    let options = options.initial_indent(&first).subsequent_indent(&others);
    textwrap::fill(text.trim_end(), options).replace(GLUE, " ") + "\n"
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

fn widest(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|text| display_width(&text)).max().unwrap_or(0)
}
