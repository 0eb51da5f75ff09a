//! What a program queued, beside the right search.

use textwrap::core::display_width;

use crate::diagnosis::Queue;
use crate::language::say;
use crate::show::join;

/// A few lines, each of which may need wrapping.
pub fn queue_lines(queue: &Queue) -> Vec<String> {
    let by = |line: &Option<usize>| {
        line.map_or(say!("your program"; "내 코드가"), |line| say!("line {line}"; "{line}행이"))
    };
    match queue {
        Queue::Differs { from, line, queued, right } => {
            let labels = [
                say!("From {}, {} queues", place(from), by(line); "{}에서 {} 넣는 값", place(from), by(line)),
                say!("The right search queues"; "올바른 탐색이 넣는 값"),
            ];
            let width = labels.iter().map(|label| display_width(label)).max().unwrap_or(0) + 3;
            let row = |(label, entries): (&String, _)| {
                format!("{label}{}{}", " ".repeat(width - display_width(label)), list(entries))
            };
            labels.iter().zip([&queued[..], right]).map(row).chain(key(from)).collect()
        }
        Queue::Repeats { position, line, times } => {
            let sentence = say!("Early in the search, {} queues {} at least {times} times. The right search queues it once.", by(line), place(position);
                 "탐색 초반에만 {} 같은 상태, 즉 {} 상태를 {times}번 이상 넣습니다. 올바른 탐색은 한 번만 넣습니다.", by(line), place(position));
            [sentence].into_iter().chain(key(position)).collect()
        }
        Queue::Same => vec![say!(
            "Nothing in it differs from the right search. That leaves your test for a win, your count, and what you print.";
            "올바른 탐색과 다른 점이 없습니다. 성공 판정, 횟수 세기, 출력을 확인하세요.")],
        Queue::Unread { line, queued } => vec![say!(
            "We cannot tell which numbers are positions. The first entries, mostly from {}, are {}", by(line), list(queued);
            "어느 수가 위치인지 알 수 없어, {} 넣는 처음 몇 개를 그대로 보여 드립니다: {}", by(line), list(queued))],
    }
}

fn place(position: &[i64]) -> String {
    match position {
        [square] => say!("square {square}"; "{square}번 칸"),
        _ => entry(position),
    }
}

fn key(position: &[i64]) -> Option<String> {
    (position.len() > 1).then(|| {
        say!(
        "Each is red's row and column, then blue's, counted from 0.";
        "빨간 구슬의 행과 열, 파란 구슬의 행과 열을 0부터 센 값입니다.")
    })
}

fn entry(numbers: &[i64]) -> String {
    if let [number] = numbers { number.to_string() } else { format!("({})", join(numbers, ",")) }
}

fn list(entries: &[Vec<i64>]) -> String {
    if entries.is_empty() {
        say!("nothing"; "없음")
    } else {
        join(entries.iter().map(|numbers| entry(numbers)), " ")
    }
}
