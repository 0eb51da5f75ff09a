//! The sentences of a `stress` report and of a class's table.

use std::time::Duration;

use crate::generate::TEST_BOARDS;
use crate::runner::{Crash, End, Limit, Limits, MAX_PROCESSES, MIB, Overrun, Stop, Why};
use crate::term::{count, join, ordinal, say};

/// A part of the run that can be left unfinished for lack of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Search,
    ExtraOutput,
    Shrinking,
    Diagnosis,
    Line,
    Bounds,
    Queue,
}

#[derive(Clone, Copy)]
pub enum Heading {
    RightAnswerToCase(usize),
    RightAnswer,
    DebugOutput,
    Stderr,
    SavedAs,
    Input,
    SmallerInput,
    SlowestInput,
    Expected,
    Actual,
    WhereItStopped,
    Diagnosis,
    YourQueue,
    RightSearch,
    SeeTheSearch,
    Repeat,
    WaitForTheRest,
    EachFinding,
}

pub fn heading(heading: Heading) -> String {
    match heading {
        Heading::RightAnswerToCase(case) => {
            say!("The right answer to case {case}"; "{} 케이스의 정답 풀이", ordinal(case))
        }
        Heading::RightAnswer => say!("The right answer"; "정답 풀이"),
        Heading::DebugOutput => say!("End of its debug output"; "디버그 출력의 끝부분"),
        Heading::Stderr => say!("End of its stderr"; "stderr의 끝부분"),
        Heading::SavedAs => say!("Saved as"; "저장한 파일"),
        Heading::Input => say!("Input"; "반례"),
        Heading::SmallerInput => say!("Input, made smaller"; "작게 줄인 반례"),
        Heading::SlowestInput => say!("Its slowest input"; "가장 오래 걸린 입력"),
        Heading::Expected => say!("Expected output"; "정답"),
        Heading::Actual => say!("Actual output"; "내 코드의 출력"),
        Heading::WhereItStopped => say!("Where it stopped"; "멈춘 곳"),
        Heading::Diagnosis => say!("Diagnosis"; "진단"),
        Heading::YourQueue => say!("Your queue"; "내 코드의 큐"),
        Heading::RightSearch => say!("The right search reaches"; "올바른 탐색이 닿는 곳"),
        Heading::SeeTheSearch => say!("To see the right search"; "올바른 탐색 보기"),
        Heading::Repeat => say!("To repeat this run"; "다시 실행하기"),
        Heading::WaitForTheRest => say!("To wait for the rest"; "남은 입력까지 기다리기"),
        Heading::EachFinding => say!("Programs with each finding"; "진단별 프로그램 수"),
    }
}

pub fn passed(boards: usize, seed: u64) -> String {
    say!("passed {} (seed {seed})", count(boards, "board");
         "입력 {boards}개를 모두 맞혔습니다 (시드 {seed})")
}

pub fn no_score() -> String {
    say!("With this --count, the {TEST_BOARDS} test boards were not run.";
         "지정한 --count 값이 작아서 테스트 {TEST_BOARDS}개는 실행하지 않았습니다.")
}

pub fn how_to_try_all(wanted: usize) -> String {
    say!("To try all {wanted} boards, add --count {wanted}.";
         "입력 {wanted}개를 모두 시도하려면 --count {wanted} 옵션을 붙이세요.")
}

pub fn undecided() -> String {
    say!("the time ran out before there was a verdict"; "판정을 내리기 전에 시간이 다 되었습니다")
}

pub fn right_so_far(right: usize, required: usize) -> String {
    say!("Your program was right on the {} that there was time for. An AC needs all of the first {required}.", count(right, "board");
         "시간 안에 실행한 입력 {right}개는 맞혔습니다. AC 판정에는 {required}개가 필요합니다.")
}

pub fn assumed_limit(end: &End) -> String {
    match end {
        End::Over(Limit::Memory(_)) => {
            say!("This judge's memory limit is not known, so we assumed this one.";
             "이 문제의 메모리 제한은 알려져 있지 않아 임의로 정한 값입니다.")
        }
        _ => {
            say!("This judge's time limit is not known, so we assumed this one; --timeout sets another.";
             "이 문제의 시간 제한은 알려져 있지 않아 임의로 정한 값이며, --timeout 옵션으로 바꿀 수 있습니다.")
        }
    }
}

pub fn slowest(time: Duration, limits: Limits) -> String {
    let (seconds, limit) = (time.as_secs_f64(), limits.cpu.unwrap_or(limits.wall).as_secs_f64());
    match limits.cpu {
        Some(_) => say!("The slowest run took {seconds:.3} s of CPU time; the limit is {limit} s.";
             "가장 오래 걸린 실행은 CPU 시간으로 {seconds:.3}초이고, 제한은 {limit}초입니다."),
        None => say!("The slowest run took {seconds:.3} s by the clock; the limit is {limit} s.";
             "가장 오래 걸린 실행은 실제 시간으로 {seconds:.3}초이고, 제한은 {limit}초입니다."),
    }
}

pub fn does_not_compile(file: &str) -> String {
    say!("{file} does not compile"; "컴파일 에러 ({file})")
}

pub fn is_empty(file: &str) -> String {
    say!("{file} is empty: it has no code"; "코드가 없는 빈 파일입니다 ({file})")
}

/// `file` is the file of `--cases` that the board came from.
pub fn failed_on(end: &End, board: usize, file: Option<String>) -> String {
    match file {
        Some(file) => say!("{} on {file}", cause(end);
             "{file} 파일에서 {}", cause(end)),
        None => say!("{} on board {board}", cause(end);
             "{} 입력에서 {}", ordinal(board), cause(end)),
    }
}

/// The failure is in the last of several calls in one process.
pub fn failed_after_other_calls(end: &End) -> String {
    say!("{} after another call in the same process", cause(end);
         "같은 프로세스에서 다른 호출 뒤에 {}", cause(end))
}

pub fn score_alone(of: usize) -> String {
    say!("With a process for each board, it is right on all {of} test boards.";
         "입력마다 프로세스를 따로 실행하면 테스트 {of}개를 모두 맞힙니다.")
}

fn cause(end: &End) -> String {
    match end {
        End::Finished => say!("wrong answer"; "틀렸습니다"),
        End::Crashed(Crash::Code(code)) => {
            say!("exit code {code}"; "런타임 에러가 났습니다(종료 코드 {code})")
        }
        End::Crashed(Crash::Signal(signal)) => {
            say!("killed by {signal}"; "런타임 에러가 났습니다({signal})")
        }
        End::Over(Limit::Wall(limit)) => say!("still running after {} s", limit.as_secs_f64();
             "시간 초과입니다({}초)", limit.as_secs_f64()),
        End::Over(Limit::Cpu(limit)) => say!("over {} s of CPU time", limit.as_secs_f64();
             "시간 초과입니다(CPU {}초)", limit.as_secs_f64()),
        End::Over(Limit::Memory(limit)) => say!("over {} MiB of memory", limit / MIB;
             "메모리 초과입니다({} MiB)", limit / MIB),
        End::Over(Limit::Output) => say!("over 1 MiB of output"; "출력 초과입니다(1 MiB)"),
        End::Over(Limit::Files) => say!("over 32 MiB of files"; "출력 초과입니다(파일 32 MiB)"),
        End::Over(Limit::Processes) => {
            say!("over {MAX_PROCESSES} processes"; "프로세스가 {MAX_PROCESSES}개를 넘었습니다")
        }
        End::Abandoned => say!("still running"; "끝나지 않습니다"),
    }
}

/// For a program that has failed. `by_the_answer` means that its extra output was overlooked.
pub fn score(right: usize, of: usize, by_the_answer: bool) -> String {
    if by_the_answer {
        say!("Apart from its extra output, it is right on {right} of {of} test boards.";
             "답이 아닌 출력을 빼고 보면 테스트 {of}개 중 {right}개를 맞힙니다.")
    } else if right == of {
        say!("The board that it fails on is a rare one: none of the {of} test boards shows the fault.";
             "드물게 나오는 반례입니다. 테스트 {of}개에서는 이 실수가 드러나지 않습니다.")
    } else {
        say!("It is right on {right} of {of} test boards.";
             "테스트 {of}개 중 {right}개를 맞힙니다.")
    }
}

pub fn no_output() -> String {
    say!("(nothing)"; "(출력 없음)")
}

/// Stands in for the lines of an output that are left out, if they were counted.
pub fn more_lines(lines: Option<usize>) -> String {
    match lines {
        Some(lines) => say!("({lines} more lines)"; "({lines}줄 생략)"),
        None => say!("(and more)"; "(이하 생략)"),
    }
}

pub fn out_of_time(stages: &[Stage]) -> String {
    let doing = |stage: &Stage| match stage {
        Stage::Search => say!("trying boards"; "입력 시도"),
        Stage::ExtraOutput => say!("checking for extra output"; "불필요한 출력 검사"),
        Stage::Shrinking => say!("making the board smaller"; "반례 줄이기"),
        Stage::Diagnosis => say!("looking for the mistake"; "원인 찾기"),
        Stage::Line => say!("finding the line"; "멈춘 줄 찾기"),
        Stage::Bounds => say!("checking array bounds"; "배열 범위 검사"),
        Stage::Queue => say!("watching the queue"; "큐 기록"),
    };
    let stages = join(stages.iter().map(doing), ", ");
    say!("There was no time to finish: {stages}."; "시간이 모자라 끝내지 못한 일: {stages}")
}

pub fn interrupted() -> String {
    say!("You interrupted the run, so this report has only what was found until then.";
         "중단되었습니다. 그때까지 찾은 내용만 보여 드립니다.")
}

/// What happened at the line where a program stopped.
pub fn stopped(&Stop { line, ref why, .. }: &Stop) -> String {
    let error = match why {
        // This one stands under the loop's keyword, so it needs no line number.
        Why::InLoop => {
            return say!("it kept running in this loop";
             "이 반복문을 계속 돌고 있었습니다");
        }
        Why::Error(error) | Why::TooDeep(error) => error.clone(),
        Why::Overrun(Overrun::Empty) => say!("the container is empty";
             "컨테이너가 비어 있습니다"),
        Why::Overrun(Overrun::At { .. }) => say!("an index is out of range";
             "인덱스가 범위를 벗어납니다"),
        Why::Overrun(_) => say!("it goes outside a variable or an array";
             "변수나 배열의 범위를 벗어납니다"),
        Why::Recursing => say!("it kept calling itself here";
             "재귀 호출을 계속하고 있었습니다"),
        Why::MostlyThere => say!("it spent most of its time here";
             "대부분의 시간을 여기서 썼습니다"),
    };
    say!("Line {line}: {error}"; "{line}행: {error}")
}

/// What the names on that line held, if we know.
pub fn values(values: &[String]) -> Vec<String> {
    let heading = say!("The values on that line:"; "그 줄의 값:");
    let lines = values.iter().map(|value| format!("  {value}"));
    if values.is_empty() { Vec::new() } else { [heading].into_iter().chain(lines).collect() }
}

pub fn called_from(line: usize) -> String {
    say!("That code was called from line {line}."; "이 코드는 {line}행에서 호출되었습니다.")
}

/// The headings of a class's table.
pub fn columns() -> [String; 6] {
    [
        say!("File"; "파일"),
        say!("Verdict"; "결과"),
        say!("Board"; "반례"),
        say!("Right"; "맞힘"),
        say!("Line"; "줄"),
        say!("Finding"; "진단"),
    ]
}

pub fn programs(programs: usize, seed: u64, verdicts: &str) -> String {
    say!("{} (seed {seed}): {verdicts}", count(programs, "program");
         "프로그램 {programs}개 (시드 {seed}): {verdicts}")
}

pub fn not_judged(programs: usize) -> String {
    say!("{programs} not judged"; "{programs} 채점 불가")
}

pub fn have_several_programs(students: &str) -> String {
    say!("These students have several programs, and the best one gives their grade: {students}. If one of them is really a folder of students, judge that folder by itself.";
         "프로그램을 여러 개 낸 학생은 가장 좋은 것으로 채점합니다: {students}. 여러 학생이 든 폴더라면 그 폴더만 따로 채점하세요.")
}

pub fn class_interrupted(left: usize, students: usize) -> String {
    let were = if left == 1 { "was" } else { "were" };
    say!("You interrupted the run, so {left} of {} {were} not judged, and there is no grade sheet.", count(students, "student");
         "중단되었습니다. 학생 {students}명 중 {left}명을 채점하지 못했고, 성적표는 저장하지 않았습니다.")
}

pub fn was_not_judged(reason: &str) -> String {
    say!("This submission was not judged: {reason}";
         "이 제출물은 채점하지 못했습니다: {reason}")
}

pub fn saved_reports(folder: &str, grades: &str) -> String {
    say!("Each program's report is in {folder}\nThe grade sheet is {grades}";
         "프로그램별 보고서를 저장했습니다: {folder}\n성적표를 저장했습니다: {grades}")
}

pub fn fail_the_class() -> String {
    say!("Together they fail every program that failed on a board.";
         "반례가 나온 프로그램은 모두 이 중 하나 이상에서 틀립니다.")
}
