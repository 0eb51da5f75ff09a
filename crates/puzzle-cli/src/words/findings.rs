//! The sentences of each finding.
//!
//! A finding says what the program does, then what to change, and then gives one short piece of
//! evidence. Its advice names no part of the program except [`Finding::part`].

use super::korean::ordinal;
use super::marbles::direction;
use crate::boards::Excess;
use crate::diagnosis::{Breach, Condition, Extra, Finding, Fit, Measure, SourceLine, Verdict};
use crate::language::say;
use crate::runner::source::{Overrun, WarningKind};
use crate::show::count;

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
            "The hole is the capital letter `O`, but your program only looks for the digit zero or a small `o`. See line {number}: `{code}`";
            "구멍은 알파벳 대문자 `O`인데, 숫자 영(0)이나 소문자만 찾고 있습니다. {number}행을 보세요: `{code}`"),

        Finding::OtherJudge { id, theirs, ours } => say!(
            "Your program solves another problem. Test it with `--judge {id}`, or change its input and output. There {theirs}, and here {ours}.";
            "다른 문제의 풀이입니다. `--judge {id}` 옵션으로 실행하거나, 입출력을 이 문제에 맞게 고치세요. 그 문제는 {theirs}. 이 문제는 {ours}."),
        Finding::ExtraOutput { extra, sample, is_all: false } => extra_output(*extra, sample),
        Finding::ExtraOutput { extra, sample, is_all: true } => say!(
            "{} Apart from that, every answer that we saw was right.", extra_output(*extra, sample);
            "{} 그 출력만 빼면 확인한 답은 모두 맞습니다.", extra_output(*extra, sample)),
        Finding::RepeatsWork(Excess::RequeuesJumps) => say!(
            "Your program queues the end of a jump again each time it lands on that jump. Test and mark the same square: the one where the token ends up. It is slow on just the boards where this happens often.";
            "사다리나 뱀을 밟을 때마다 그 도착 칸을 큐에 다시 넣습니다. 방문 확인과 방문 표시를 모두 말이 최종적으로 서는 칸에 하세요. 이런 일이 많이 생기는 입력에서만 느립니다."),
        Finding::RepeatsWork(Excess::MarksLate) => say!(
            "Your program queues the same position many times. Queue a position only the first time that you reach it, and never again for an equally short route. It is slow on just the boards with many equally short routes.";
            "같은 상태를 큐에 여러 번 넣습니다. 처음 도달했을 때만 넣고, 같은 횟수로 다시 도달했을 때는 넣지 마세요. 길이가 같은 경로가 많은 입력에서만 느립니다."),
        Finding::RepeatsWork(Excess::NeverMarks) => say!(
            "Your program goes back to positions that it has already visited. Keep a visited set, and check that each position is really marked when you queue it. It is slow on just the boards where this matters.";
            "이미 방문한 상태를 다시 탐색합니다. 방문 배열을 두고, 큐에 넣을 때 실제로 방문 표시가 되는지 확인하세요. 이 차이가 큰 입력에서만 느립니다."),
        Finding::NeverEnds => say!(
            "Your program does not end. Print the values that should end its loop or recursion, and see whether they ever change. It had to be stopped even on very easy boards.";
            "프로그램이 끝나지 않습니다. 반복문이나 재귀의 종료 조건에 쓰이는 값을 출력해, 그 값이 바뀌는지 확인하세요. 아주 쉬운 입력에서도 멈추지 않습니다."),
        Finding::Crashes => say!(
            "Your program crashes on this board before it prints its answer. Fix that error first.";
            "이 입력에서는 답을 출력하기 전에 런타임 에러가 납니다. 이 에러부터 고치세요."),
        Finding::CrashesAfterAnswer => say!(
            "Your program prints the right answer and then crashes. Make it end, with exit code 0, as soon as it has printed.";
            "정답을 출력한 뒤에 런타임 에러가 납니다. 답을 출력하면 바로 정상 종료(종료 코드 0)하게 하세요."),
        Finding::SameOnEveryBoard(Verdict::RuntimeError, _) => say!(
            "Your program crashes before it prints anything. Fix this error first. It happens on every board that we tried.";
            "아무것도 출력하기 전에 런타임 에러가 납니다. 이 에러부터 고치세요. 시도한 모든 입력에서 그렇습니다."),
        Finding::SameOnEveryBoard(_, output) if output.is_empty() => say!(
            "Your program prints nothing. Check that it reaches the line that prints the answer, and that the output is flushed. It happens on every board that we tried.";
            "아무것도 출력하지 않습니다. 답을 출력하는 줄이 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요. 시도한 모든 입력에서 그렇습니다."),
        Finding::SameOnEveryBoard(_, output) => say!(
            "Your program prints `{output}` whatever the board. Compare what it queues with the right search, and check its test for a win.";
            "입력과 상관없이 항상 같은 값(`{output}`)을 출력합니다. 큐에 넣는 값을 올바른 탐색과 비교하고, 성공 판정도 확인하세요."),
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
            "None of our checks explains this wrong answer. Compare what your program queues on this board with the right search.";
            "검사로는 이 오답의 원인을 찾지 못했습니다. 이 입력에서 큐에 넣는 값을 올바른 탐색과 비교해 보세요."),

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
        false => say!("It has other faults too."; "다른 실수도 더 있습니다."),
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
