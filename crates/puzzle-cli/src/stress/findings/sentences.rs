//! The sentences of each finding.
//!
//! A finding says what the program does, then what to change, and then gives one short piece of
//! evidence. Its advice names no part of the program except [`Finding::part`].

use super::compiler_warning::WarningKind;
use super::finding::{Breach, Condition, Extra, Finding, Fit, Measure, SourceLine};
use super::slips::Slip;
use crate::generate::Excess;
use crate::runner::Overrun;
use crate::solve::direction;
use crate::stress::verdict::Verdict;
use crate::term::{count, ordinal, say};

pub fn text(finding: &Finding) -> String {
    match finding {
        Finding::Unsteady(one, other) => say!(
            "Your program gives different results on the same board. Give every variable and array a value before you read it. On this board it gave {one} once, and {other} another time.";
            "같은 입력인데도 실행할 때마다 결과가 다릅니다. 모든 변수와 배열을 읽기 전에 초기화하세요. 이 입력에서 나온 결과: {one}, {other}"),
        Finding::IgnoresInput(None) => say!(
            "Your program reads nothing from standard input. Read the board from there, because that is where the judge gives it.";
            "표준 입력을 전혀 읽지 않습니다. 채점기는 보드를 표준 입력으로 주니 거기서 읽으세요."),
        Finding::IgnoresInput(Some(SourceLine { number, code })) => say!(
            "Your program opens a file, but the judge gives the board on standard input. Read it from there. The file is opened on line {number}: `{code}`";
            "파일을 열고 있지만, 채점기는 보드를 표준 입력으로 줍니다. 표준 입력에서 읽으세요. 파일을 여는 곳은 {number}행입니다: `{code}`"),
        Finding::NotAllowed(Breach::Refused(error)) => say!(
            "Your program tries something that is not allowed here, such as using a file outside its own folder. Remove that, and use only standard input and output. It was refused with: `{error}`";
            "자기 폴더 밖의 파일을 쓰는 것처럼 허용되지 않는 일을 하려고 합니다. 그 부분을 지우고 표준 입출력만 쓰세요. 거부된 내용: `{error}`"),
        Finding::NotAllowed(Breach::Processes) => say!(
            "Your program starts too many processes. Solve the board in one process.";
            "프로세스를 너무 많이 만듭니다. 프로세스 하나로 푸세요."),
        Finding::NotAllowed(Breach::Files) => say!(
            "Your program keeps writing to a file. Remove that, and use only standard input and output.";
            "파일에 끝없이 쓰고 있습니다. 그 부분을 지우고 표준 입출력만 쓰세요."),
        Finding::OutOfBounds { overrun, line, other_board } => {
            out_of_bounds(*overrun, *line, other_board.as_deref())
        }
        Finding::Warning(kind, line) => warning(*kind, line),
        Finding::MisspeltHole(SourceLine { number, code }) => say!(
            "The hole is the capital letter `O`, but your program never looks for it. Line {number} looks for the digit zero or a small `o`: `{code}`";
            "구멍은 알파벳 대문자 `O`인데, 그 글자를 찾는 곳이 없습니다. {number}행은 숫자 영(0)이나 소문자를 찾습니다: `{code}`"),
        Finding::NeedsAnotherFile(file) => say!(
            "Your program needs the file {file} beside it, but the judge takes only one file. Put all of your code in this one.";
            "옆에 있는 {file} 파일이 필요하지만, 채점기는 파일을 하나만 받습니다. 모든 코드를 이 파일 하나에 넣으세요."),
        Finding::KeepsState => say!(
            "Your program is right on each of these boards alone, but fails on the last one when it comes after the other calls. LeetCode runs all its tests in one process. Look for a static, class-level or global variable, or a default argument, that keeps its value from one call to the next. Set it afresh in each call.";
            "각 입력을 따로 주면 맞히지만, 앞의 호출 뒤에 마지막 입력을 주면 틀립니다. LeetCode는 모든 테스트를 한 프로세스에서 실행합니다. 호출이 끝나도 값이 남는 static 변수, 클래스 변수, 전역 변수, 기본 인자가 있는지 찾아보고, 호출할 때마다 새로 초기화하세요."),
        Finding::Slip(Slip::VoidMain, SourceLine { number, .. }) => say!(
            "Line {number} has `void main`, so the exit code can be any number, and a judge takes all but 0 for a crash. Write `int main`, and end it with `return 0;`.";
            "{number}행이 `void main`이라서 종료 코드가 아무 값이나 될 수 있고, 채점기는 0이 아니면 런타임 에러로 봅니다. `int main`으로 바꾸고 끝에 `return 0;` 문장을 넣으세요."),
        Finding::Slip(Slip::NextLineAfterNextInt, SourceLine { number, code }) => say!(
            "`nextLine()` after `nextInt()` reads the empty rest of the number's line, and not the next line. Call `nextLine()` once more to skip that, or use `next()`. See line {number}: `{code}`";
            "`nextInt()` 다음의 `nextLine()` 호출은 다음 줄이 아니라 그 수가 있던 줄의 빈 나머지를 읽습니다. `nextLine()` 호출을 한 번 더 넣어 건너뛰거나 `next()` 메서드를 쓰세요. {number}행을 보세요: `{code}`"),

        Finding::OtherJudge { id, theirs, ours } => say!(
            "Your program solves another problem. Test it with `--judge {id}`, or change its input and output. There {theirs}, and here {ours}.";
            "다른 문제의 풀이입니다. `--judge {id}` 옵션으로 실행하거나, 입출력을 이 문제에 맞게 고치세요. 그 문제는 {theirs}. 이 문제는 {ours}."),
        Finding::ExtraOutput { extra, sample, is_all: false } => extra_output(*extra, sample),
        Finding::ExtraOutput { extra, sample, is_all: true } => say!(
            "{} Apart from that, every answer that we saw was right.", extra_output(*extra, sample);
            "{} 그 출력만 빼면 확인한 답은 모두 맞습니다.", extra_output(*extra, sample)),
        Finding::RepeatsWork(Excess::RequeuesJumps) => say!(
            "Your program is slow on just the boards where many rolls land on the same jump. That happens if the end of a jump is searched again at every landing. Test and mark the same square: the one where the token ends up.";
            "같은 사다리나 뱀을 여러 번 밟게 되는 입력에서만 느립니다. 밟을 때마다 도착 칸을 다시 탐색하면 이렇게 됩니다. 방문 확인과 방문 표시를 모두 말이 최종적으로 서는 칸에 하세요."),
        Finding::RepeatsWork(Excess::MarksLate) => say!(
            "Your program is slow on just the boards with many equally short routes. That happens if a position is searched again for each of them. Go on from a position only the first time that you reach it.";
            "길이가 같은 경로가 많은 입력에서만 느립니다. 경로마다 같은 상태를 다시 탐색하면 이렇게 됩니다. 각 상태는 처음 도달했을 때만 탐색하세요."),
        Finding::RepeatsWork(Excess::NeverMarks) => say!(
            "Your program is slow on just the boards where a search with no visited set is slow. Keep a visited set, and check that each position is really marked when you first reach it.";
            "방문 표시가 없는 탐색이 느려지는 입력에서만 느립니다. 방문 배열을 두고, 처음 도달했을 때 실제로 방문 표시가 되는지 확인하세요."),
        Finding::NeverEnds => say!(
            "Your program takes too long, even on very easy boards. Often that is a loop that never ends, or a search that tries every route. Check that each loop makes progress, and that no position is searched twice.";
            "아주 쉬운 입력에서도 너무 오래 걸립니다. 흔한 원인은 끝나지 않는 반복문이나 모든 경로를 시도하는 탐색입니다. 반복문이 돌 때마다 진행되는지, 같은 상태를 두 번 탐색하지 않는지 확인하세요."),
        Finding::TooSlow => say!(
            "None of our checks explains why your program passes the limit here. Check that each loop makes progress, and that no position is searched twice.";
            "검사로는 이 입력에서 제한을 넘는 원인을 찾지 못했습니다. 반복문이 돌 때마다 진행되는지, 같은 상태를 두 번 탐색하지 않는지 확인하세요."),
        Finding::DeepRecursion => say!(
            "Check whether that call can come back to a position that it is already working on. If it can, the recursion never ends.";
            "그 재귀 호출이 탐색 중인 상태로 되돌아올 수 있는지 확인하세요. 되돌아올 수 있다면 재귀가 끝나지 않습니다."),
        Finding::Crashes { has_line: true } => say!(
            "Find the value on that line that is wrong, and follow it back to where your program set it.";
            "그 줄에서 잘못된 값을 찾고, 그 값이 정해진 곳까지 거슬러 올라가 보세요."),
        Finding::Crashes { has_line: false } => say!(
            "We did not find the line where it stopped. Run it yourself on this input, and print to stderr after each step.";
            "멈춘 줄을 찾지 못했습니다. 이 입력으로 직접 실행하면서 단계마다 stderr로 출력해 보세요."),
        Finding::CrashesAfterAnswer => say!(
            "Your program prints the right answer and then crashes. Make it end, with exit code 0, as soon as it has printed.";
            "정답을 출력한 뒤에 런타임 에러가 납니다. 답을 출력하면 바로 정상 종료(종료 코드 0)하게 하세요."),
        Finding::SameOnEveryBoard(Verdict::RuntimeError, _) => say!(
            "Your program stops with an error on every board that we tried, before it prints anything. Fix that first.";
            "시도한 모든 입력에서 아무것도 출력하기 전에 에러로 멈춥니다. 이것부터 고치세요."),
        Finding::SameOnEveryBoard(_, output) if output.is_empty() => say!(
            "Your program prints nothing. Check that it reaches the line that prints the answer, and that the output is flushed. It happens on every board that we tried.";
            "아무것도 출력하지 않습니다. 답을 출력하는 줄이 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요. 시도한 모든 입력에서 그렇습니다."),
        Finding::SameOnEveryBoard(_, output) => say!(
            "Your program prints `{output}` on every board that we tried. Check that its search can reach a win, and check its test for one.";
            "시도한 모든 입력에서 같은 값(`{output}`)을 출력합니다. 탐색이 성공 상태에 닿을 수 있는지와 성공 판정을 확인하세요."),
        Finding::NoAnswer => say!(
            "Your program ends without printing an answer, although this board can be won. Find out why its search never reaches the line that prints the count.";
            "성공할 수 있는 입력인데 답을 출력하지 않고 끝납니다. 탐색이 횟수를 출력하는 줄에 닿지 못하는 이유를 찾아보세요."),
        Finding::NoWin { symptom, output, is_all } => {
            format!("{} {}", no_win(*symptom, output), reach(*is_all))
        }

        Finding::Model(cause, Fit::Whole) => say!(
            "{} This mistake explains every wrong answer that we saw.", cause.advice;
            "{} 확인한 오답이 모두 이 실수로 설명됩니다.", cause.advice),
        Finding::Model(cause, Fit::Partly) => say!(
            "{} This explains many of the wrong answers, but not all.", cause.advice;
            "{} 많은 오답이 이것으로 설명되지만, 전부는 아닙니다.", cause.advice),
        Finding::Model(cause, Fit::OnSimpleBoards) => say!(
            "{} This explains its answers on simple boards, but more may be wrong.", cause.advice;
            "{} 간단한 입력의 답은 이것으로 설명되지만, 다른 실수가 더 있을 수 있습니다.", cause.advice),
        Finding::CountIsOff { by, is_all } => {
            let way = if *by > 0 { say!("high"; "큽니다") } else { say!("low"; "작습니다") };
            let (by, reach) = (by.unsigned_abs(), reach(*is_all));
            say!("Your program's count is too {way} by {by}. Check what the count starts from, and that the last move is counted once. {reach}";
                 "출력한 횟수가 정답보다 {by}만큼 {way}. 횟수의 초깃값과, 마지막 이동을 한 번만 더하는지 확인하세요. {reach}")
        }
        Finding::Only(condition) => only(*condition),
        Finding::OneAxis(directions) => say!(
            "Your program goes wrong when it tilts {directions}. Compare that code with the code for the other directions. It gets most of the same boards right once they are turned.";
            "{directions} 방향으로 기울일 때 틀립니다. 그 방향의 코드를 다른 방향의 코드와 비교해 보세요. 같은 보드를 돌려서 주면 대부분 맞힙니다."),
        Finding::Unexplained => say!(
            "None of our checks explains this wrong answer. Follow this board through your code, beside the right answer.";
            "검사로는 이 오답의 원인을 찾지 못했습니다. 정답 풀이를 보면서 이 입력으로 코드를 따라가 보세요."),

        Finding::MisspeltRoute { is_backwards: true, has_other_letters: false } => say!(
            "Your program prints the route backwards. Reverse it before you print it. Every wrong route that we saw wins when it is read from the end.";
            "경로를 거꾸로 출력합니다. 뒤집어서 출력하세요. 틀린 경로를 끝에서부터 읽으면 모두 정답입니다."),
        Finding::MisspeltRoute { is_backwards: false, .. } => say!(
            "Your program prints the wrong letters for its tilts. Check which letter goes with each direction. Every wrong route that we saw wins once its letters are swapped.";
            "방향과 맞지 않는 글자를 출력합니다. 방향마다 어떤 글자를 쓰는지 확인하세요. 틀린 경로의 글자만 바꾸면 모두 정답입니다."),
        Finding::MisspeltRoute { .. } => say!(
            "Your program prints the route backwards, and with the wrong letters. Reverse it, and check which letter goes with each direction.";
            "경로를 거꾸로 출력하고, 글자도 방향과 맞지 않습니다. 경로를 뒤집고, 방향마다 어떤 글자를 쓰는지 확인하세요."),
        Finding::NoRoute(printed) => say!(
            "Your program's count is right, but then it prints {}. Print the route as one word of the capitals U, D, L and R.", quoted(printed);
            "횟수는 맞지만 그 뒤의 출력이 경로가 아닙니다({}). 대문자 U, D, L, R만 붙여 쓴 경로를 출력하세요.", quoted(printed)),
        Finding::RouteAstray(number, tilt) => say!(
            "Your program's count is right, but its route is not. Give each entry of the queue its own copy of the route. Tilt {number} here, {}, is not on any shortest route.", direction(*tilt);
            "횟수는 맞지만 경로가 틀립니다. 큐의 원소마다 경로를 따로 저장하세요. 이 경로의 {} 이동인 {} 기울이기는 어떤 최단 경로에도 없습니다.", ordinal(*number), direction(*tilt)),
        Finding::RouteLength(tilts) => say!(
            "Your program's count is right, but its route has {}. Add each tilt to the route once, including the winning one.", count(*tilts, "tilt");
            "횟수는 맞지만 출력한 경로는 {tilts}글자입니다. 마지막 기울이기까지 경로에 한 번씩만 넣으세요."),
    }
}

/// Whether a finding covers all that is wrong.
fn reach(is_all: bool) -> String {
    match is_all {
        true => {
            say!("This explains every failure that we saw."; "확인한 오답이 모두 이것으로 설명됩니다.")
        }
        false => say!("There may be other faults too."; "다른 실수가 더 있을 수 있습니다."),
    }
}

fn extra_output(extra: Extra, sample: &str) -> String {
    match extra {
        Extra::Text => say!(
            "Your program prints other text, such as `{sample}`, and a judge reads all of it. Remove its prompts and debug prints, or send them to stderr.";
            "답이 아닌 내용도 출력하는데(예: `{sample}`), 채점기는 출력 전체를 읽습니다. 안내 문구와 디버그 출력을 지우거나 stderr로 보내세요."),
        Extra::Numbers => say!(
            "Your program prints more numbers after the answer, as in `{sample}`. Print the answer once, and nothing after it.";
            "답 뒤에 다른 수를 더 출력합니다(예: `{sample}`). 답을 한 번만 출력하고, 그 뒤에는 아무것도 출력하지 마세요."),
        Extra::Spaces => say!(
            "Your program prints spaces between the letters of the route, as in `{sample}`. Print the route as one word.";
            "경로의 글자 사이에 공백을 넣습니다(예: `{sample}`). 경로는 붙여서 출력하세요."),
        Extra::NoAnswer => say!(
            "Your program prints no answer that we can find, only other text such as `{sample}`. Print the answer, and nothing else.";
            "출력에서 답을 찾을 수 없고, 다른 내용만 나옵니다(예: `{sample}`). 답만 출력하세요."),
    }
}

fn no_win(symptom: Verdict, output: &str) -> String {
    match symptom {
        Verdict::WrongAnswer => say!(
            "Your program prints {} when there is no win. Check what it prints at each place where the search can end.", quoted(output);
            "답이 없는 입력에서 출력이 틀립니다({}). 탐색이 실패로 끝나는 모든 곳에서 문제가 정한 값을 출력하는지 확인하세요.", quoted(output)),
        Verdict::RuntimeError => say!(
            "Your program crashes when there is no win. End the search when the queue is empty.";
            "답이 없는 입력에서 런타임 에러가 납니다. 큐가 비면 탐색을 끝내세요."),
        _ => say!(
            "Your program does not end in time when there is no win. End the search when no new position is left.";
            "답이 없는 입력에서 제한 시간 안에 끝나지 않습니다. 새로운 상태가 남지 않으면 탐색을 끝내세요."),
    }
}

fn only(condition: Condition) -> String {
    let swapped = || {
        say!(
        "Look for a place where rows and columns, or N and M, are mixed up.";
        "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요.")
    };
    // The evidence does not show which part is at fault.
    let follow =
        || say!("Follow this board through your code."; "이 입력으로 코드를 따라가 보세요.");
    let (boards, advice) = match condition {
        Condition::Length { least, last, is_a_limit: false } => (lengths(least, last), follow()),
        Condition::Length { least, last, is_a_limit: true } => (
            lengths(least, last),
            say!(
            "Find the count at which its search gives up, and compare that with the problem's limit, if there is one.";
            "탐색을 포기하는 기준값을 찾아, 문제에 그런 제한이 있는지와 그 값을 확인하세요."),
        ),
        Condition::SeveralCases => (
            say!("the input has several cases"; "테스트 케이스가 여러 개일"),
            say!(
            "Check that it reads every case, starts each one afresh, and prints a line for each.";
            "케이스를 모두 읽고, 매번 초기화하고, 한 줄씩 출력하는지 확인하세요."),
        ),
        Condition::NotSquare => {
            (say!("the grid is not square"; "보드가 정사각형이 아닐"), swapped())
        }
        Condition::MoreRows => {
            (say!("the grid has more rows than columns"; "보드의 세로가 더 길"), swapped())
        }
        Condition::MoreColumns => {
            (say!("the grid has more columns than rows"; "보드의 가로가 더 길"), swapped())
        }
        Condition::OddSide => (say!("n is odd"; "n이 홀수일"), follow()),
        Condition::EvenSide => (say!("n is even"; "n이 짝수일"), follow()),
        Condition::UnequalCounts => (
            say!("N and M differ"; "N과 M이 다를"),
            say!(
            "Check that it reads N ladders and then M snakes."; "사다리를 N개, 뱀을 M개 읽는지 확인하세요."),
        ),
        Condition::AtLeast(size, measure) => (
            at_least(size, measure),
            say!(
            "Check that its arrays, and the loops over them, are large enough for the largest input.";
            "배열의 크기와 반복문의 범위가 가장 큰 입력에도 충분한지 확인하세요."),
        ),
        Condition::MarblesMeet => (
            say!("the marbles can meet"; "두 구슬이 만날 수 있을"),
            say!(
            "Follow such a tilt through your code. The marble behind must stop right next to the other.";
            "그런 기울이기로 코드를 따라가 보세요. 뒤의 구슬은 앞 구슬 바로 옆에 멈춰야 합니다."),
        ),
        Condition::BothFall => (
            say!("both marbles can fall in one tilt"; "한 번에 두 구슬이 다 빠질 수 있을"),
            say!(
            "Check that such a tilt loses, whichever marble falls first.";
            "어느 구슬이 먼저 빠지든 실패로 처리하는지 확인하세요."),
        ),
        Condition::BlueFalls => (
            say!("blue can fall"; "파란 구슬이 빠질 수 있을"),
            say!(
            "Check that it skips just that tilt, and goes on with the search.";
            "그 방향만 건너뛰고 탐색을 이어 가는지 확인하세요."),
        ),
    };
    say!("Your program fails only when {boards}. {advice}"; "{boards} 때만 틀립니다. {advice}")
}

fn lengths(least: usize, last: Option<usize>) -> String {
    match last {
        None => say!("the fewest moves are {least} or more"; "최소 횟수가 {least} 이상일"),
        Some(last) if last == least => {
            say!("the fewest moves are exactly {least}"; "최소 횟수가 정확히 {least}일")
        }
        Some(last) => {
            say!("the fewest moves are {least} to {last}"; "최소 횟수가 {least} 이상 {last} 이하일")
        }
    }
}

fn at_least(size: usize, measure: Measure) -> String {
    match measure {
        Measure::Rows => say!("the grid has {size} rows or more"; "세로가 {size}칸 이상일"),
        Measure::Columns => say!("the grid has {size} columns or more"; "가로가 {size}칸 이상일"),
        Measure::Side => say!("the board has a side of {size} or more"; "한 변이 {size}칸 이상일"),
        Measure::Jumps => {
            say!("the board has {size} jumps or more"; "사다리와 뱀이 합쳐서 {size}개 이상일")
        }
        Measure::Ladders => {
            say!("the board has {size} ladders or more"; "사다리가 {size}개 이상일")
        }
        Measure::Snakes => say!("the board has {size} snakes or more"; "뱀이 {size}개 이상일"),
    }
}

fn out_of_bounds(overrun: Overrun, line: Option<usize>, other_board: Option<&str>) -> String {
    let place = line.map_or(String::new(), |line| say!(" on line {line}"; "{line}행에서 "));
    let advice = match overrun {
        Overrun::Index => say!(
            "Your program uses an index outside its array{place}. Test the index before you use it.";
            "{place}인덱스가 배열 범위를 벗어납니다. 쓰기 전에 범위를 검사하세요."),
        Overrun::At { index, size } => say!(
            "Your program uses the index {index}{place}, but the array has only {size} elements. Test the index before you use it.";
            "{place}크기가 {size}인 배열에 범위 밖의 인덱스({index})를 씁니다. 쓰기 전에 범위를 검사하세요."),
        Overrun::Empty => say!(
            "Your program takes from an empty container{place}. Test whether it is empty first.";
            "{place}빈 컨테이너에서 값을 꺼냅니다. 비어 있지 않은지 먼저 검사하세요."),
    };
    let board = other_board
        .map_or(say!("this board"; "이"), |board| say!("the board `{board}`"; "`{board}`"));
    say!("{advice} A build that checks for this stops there on {board}.";
         "{advice} 범위 검사를 켜고 빌드하면 {board} 입력에서 그 자리에 멈춥니다.")
}

fn warning(kind: WarningKind, SourceLine { number, code }: &SourceLine) -> String {
    match kind {
        // Its line is only the function's closing brace, which is not worth quoting.
        WarningKind::NoReturn => say!(
            "The function that ends on line {number} can finish without a `return`. Return a value on every path, or make it `void`. The compiler warns about this.";
            "{number}행에서 끝나는 함수에 `return` 없이 끝나는 경로가 있습니다. 모든 경우에 값을 반환하거나, 반환형을 `void`로 바꾸세요. 컴파일러가 경고한 곳입니다."),
        WarningKind::Unset => say!(
            "Line {number} uses a variable that has no value yet. Give it a value first. The compiler warns about it: `{code}`";
            "{number}행에서 초기화하지 않은 변수를 씁니다. 쓰기 전에 값을 넣으세요. 컴파일러가 경고한 곳입니다: `{code}`"),
        WarningKind::AssignsInATest => say!(
            "Line {number} assigns with `=` inside a test. Write `==` if you meant to compare. The compiler warns about it: `{code}`";
            "{number}행의 조건식에서 대입을 합니다. 비교하려던 것이라면 `==` 연산자를 쓰세요. 컴파일러가 경고한 곳입니다: `{code}`"),
        WarningKind::ComparesInVain => say!(
            "Line {number} compares with `==` and does not use the result. Write `=` if you meant to assign. The compiler warns about it: `{code}`";
            "{number}행에서 비교만 하고 결과를 쓰지 않습니다. 대입하려던 것이라면 `=` 연산자를 쓰세요. 컴파일러가 경고한 곳입니다: `{code}`"),
    }
}

fn quoted(output: &str) -> String {
    if output.is_empty() { say!("nothing"; "출력 없음") } else { format!("`{output}`") }
}
