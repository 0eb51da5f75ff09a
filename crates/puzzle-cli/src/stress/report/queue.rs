//! The record of a program's queue, and the levels of the right search.

use std::collections::BTreeSet;

use puzzle_parse::printable;
use textwrap::core::display_width;

use crate::stress::exam::Reached;
use crate::stress::record::{Record, Step, Total};
use crate::term::{cut, join, say, wrap};

/// How much of a row to show.
const LONGEST_ENTRY: usize = 40;
const LONGEST_LIST: usize = 100;

const GAP: &str = "    ";

/// Lines are not broken at this space, which keeps an entry together.
const GLUE: &str = "\u{A0}";

pub fn record(Record { steps, totals, complete }: &Record, width: usize) -> String {
    let took = |step: &Step| match &step.took {
        Some(taken) => say!("took {}", entry(taken); "꺼냄 {}", entry(taken)),
        None => say!("at first"; "처음"),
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
    text + &wrap(&in_all(totals, *complete), width)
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
    text.extend(key.iter().map(|key| wrap(key, width)));
    text
}

/// `has_cycles` is whether the problem allows routes of any length.
pub fn not_seen(has_cycles: bool) -> String {
    let which = say!(
        "We saw nothing go into a queue that we can watch. Those are `collections.deque` in Python, `std::queue` in C++, and `LinkedList` and `ArrayDeque` in Java. If you use one of them and run this again, we can show what goes through it.";
        "기록할 수 있는 큐에 값이 들어가는 것을 보지 못했습니다. 기록할 수 있는 큐는 Python의 `collections.deque`, C++의 `std::queue`, Java의 `LinkedList`, `ArrayDeque`입니다. 이 중 하나로 바꾸고 다시 실행하면 큐의 내용을 보여 드립니다.");
    let cycles = say!(
        "Recursion and rules of thumb go wrong on this problem, because moves can form cycles. If your program uses either, change to BFS, which is the usual way.";
        "이 문제는 이동이 순환할 수 있어서 재귀나 어림 규칙으로 풀면 틀리기 쉽습니다. 그렇게 풀었다면 일반적인 풀이인 BFS로 바꾸세요.");
    if has_cycles { format!("{which} {cycles}") } else { which }
}

fn in_all(totals: &[Total], complete: bool) -> String {
    let total = |&Total { line, added }: &Total| {
        let noun = if added == 1 { "entry" } else { "entries" };
        match line {
            Some(line) => say!("line {line} added {added} {noun}"; "{line}행에서 {added}개"),
            None => {
                say!("lines that we cannot name added {added} {noun}"; "위치를 알 수 없는 줄에서 {added}개")
            }
        }
    };
    let totals = join(totals.iter().map(total), &say!(" and "; ", "));
    match complete {
        true => say!("In all, {totals}."; "모두 합쳐 {totals}를 넣었습니다."),
        false => {
            say!("Before we stopped watching, {totals}."; "기록을 멈출 때까지 {totals}를 넣었습니다.")
        }
    }
}

fn lines(lines: &BTreeSet<usize>) -> String {
    match lines.len() {
        0 => String::new(),
        1 => say!("line {}", join(lines, ""); "{}행", join(lines, "")),
        _ => say!("lines {}", join(lines, ", "); "{}행", join(lines, ", ")),
    }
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
