//! In Java, `nextLine()` after `nextInt()` reads the empty rest of the number's line.

use super::finding::{Finding, SourceLine};
use crate::runner::Source;
use crate::term::say;

/// A program that knows this has a second `nextLine`, to throw that away.
pub fn check(source: &Source) -> Option<Finding> {
    let outline = source.outline();
    let after_a_number = outline.after(&[".", "nextInt"]).next()?;
    let mut reads = (3..after_a_number.len()).filter(|&at| after_a_number[at] == "nextLine");
    let (only, None) = (reads.next()?, reads.next()) else { return None };
    // In `in.nextLine();` the line is thrown away. The token before `in` tells that.
    let is_used = ["=", "("].contains(&after_a_number[only - 3]);
    let has_other_readers =
        outline.has("skip") || outline.has_run(&[".", "next", "("]) || outline.has("readLine");
    let line = SourceLine::of(source, source.line_of(after_a_number[only]));
    (is_used && !has_other_readers).then(|| finding(line))
}

pub fn finding(SourceLine { number, code }: SourceLine) -> Finding {
    let text = say!(
            "`nextLine()` after `nextInt()` reads the empty rest of the number's line, and not the next line. Call `nextLine()` once more to skip that, or use `next()`. See line {number}: `{code}`";
            "`nextInt()` 다음의 `nextLine()` 호출은 다음 줄이 아니라 그 수가 있던 줄의 빈 나머지를 읽습니다. `nextLine()` 호출을 한 번 더 넣어 건너뛰거나 `next()` 메서드를 쓰세요. {number}행을 보세요: `{code}`");
    Finding::new("reads-rest-of-line", text).on_line(number)
}
