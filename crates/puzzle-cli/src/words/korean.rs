//! Every phrase in Korean. A particle never follows a number or a quotation directly, since its
//! form would depend on how that is read.

use puzzle_core::marbles::{Stop, Tilt};

use super::phrase::{Column, Heading, Marble, Move, Phrase};
use crate::runner::source::{Overrun, Slip};
use crate::runner::{Crash, End, Limit, MIB};

pub fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        Passed { boards, seed } => format!("입력 {boards}개를 모두 맞혔습니다 (시드 {seed})"),
        Slowest { seconds, limit, is_cpu_time: true } => format!("가장 오래 걸린 실행은 CPU 시간으로 {seconds:.3}초이고, 제한은 {limit}초입니다."),
        Slowest { seconds, limit, .. } => format!("가장 오래 걸린 실행은 실제 시간으로 {seconds:.3}초이고, 제한은 {limit}초입니다."),
        DoesNotCompile { file } => format!("컴파일 에러 ({file})"),
        FailedOnBoard { end, board } => format!("{board}번째 입력에서 {}", cause(end)),
        FailedOnFile { end, file } => format!("{file} 파일에서 {}", cause(end)),
        FailedOnThis { end: End::Crashed(Crash::Signal(_)) } => "이 입력에서 비정상 종료했습니다.".into(),
        FailedOnThis { end } => format!("이 입력에서 {}.", cause(end)),
        Score { right, of } => format!("테스트 {of}개 중 {right}개를 맞힙니다."),
        Heading(which) => heading(which),
        NoOutput => "(출력 없음)".into(),
        AndMore => "(이하 생략)".into(),
        MoreLines(lines) => format!("({lines}줄 생략)"),
        NoneMatches => "알려진 실수 중에는 들어맞는 것이 없습니다.".into(),
        OutOfBudget { seconds } => format!("프로그램이 느려서 반례 줄이기와 진단을 약 {seconds}초에 맞춰 줄였습니다."),
        Interrupted => "중단되었습니다. 지금까지 찾은 가장 작은 반례입니다.".into(),
        StoppedByError { line, error } => format!("{line}번째 줄: {error}"),
        StoppedByOverrun(Overrun::Index) => "인덱스가 범위를 벗어납니다".into(),
        StoppedByOverrun(Overrun::Empty) => "컨테이너가 비어 있습니다".into(),
        StoppedInLoop => "이 반복문을 계속 돌고 있었습니다".into(),
        StoppedRecursing => "재귀 호출을 계속하고 있었습니다".into(),
        StoppedMostlyHere => "대부분의 시간을 여기서 썼습니다".into(),
        CheckTheLine { line } => format!("이 입력에서 {line}번째 줄이 쓰는 값들을 출력해 보고, 잘못된 값을 찾아보세요."),
        CheckTheLoop { line } => format!("{line}번째 줄의 반복문을 돌 때마다 종료 조건에 쓰이는 값을 출력해, 같은 값이 되풀이되거나 조건에 닿지 못하는지 보세요."),
        CheckTheCall { line } => format!("{line}번째 줄의 호출 인자를 출력해, 같은 값이 되풀이되거나 종료 조건에 닿지 못하는지 보세요."),
        CheckTheWait { line } => format!("{line}번째 줄 앞에 출력을 넣어, 그 줄이 계속 되풀이되는지 아니면 끝나지 않는지 보세요."),
        RunItYourself => "이 입력으로 직접 실행하면서 단계마다 출력을 넣어, 어디서 멈추는지 확인해 보세요.".into(),

        Unsteady { one, other } => format!(
            "모든 변수와 배열을 읽기 전에 초기화하고, 난수에 기대지 마세요. 같은 입력으로 따로 실행했는데 결과가 달랐습니다({one}, {other})."
        ),
        IgnoresInput => "보드는 표준 입력에서 읽으세요. 파일로 주어도 파이프로 주어도 표준 입력을 전혀 읽지 않습니다.".into(),
        OpensAFile { line, code } => format!("보드는 표준 입력에서 읽으세요. {line}번째 줄에서 파일을 열고 있습니다: `{code}`"),
        PassesByTheAnswer { boards } => format!("그 출력만 빼면 입력 {boards}개를 모두 맞힙니다."),
        OutOfBounds { overrun, line, board } => {
            let advice = match (overrun, line) {
                (Overrun::Index, Some(line)) => format!("{line}번째 줄의 인덱스가 배열 범위를 벗어나니, 쓰기 전에 범위를 검사하세요."),
                (Overrun::Index, None) => "인덱스가 배열 범위를 벗어나니, 쓰기 전에 범위를 검사하세요.".into(),
                (Overrun::Empty, Some(line)) => format!("{line}번째 줄에서 꺼내기 전에 컨테이너가 비어 있지 않은지 검사하세요."),
                (Overrun::Empty, None) => "꺼내기 전에 컨테이너가 비어 있지 않은지 검사하세요.".into(),
            };
            match board {
                None => format!("{advice} 새니타이저를 켜고 빌드하면 이 입력에서 그 자리에 멈춥니다."),
                Some(board) => format!("{advice} 새니타이저를 켜고 빌드하면 `{board}` 입력에서 그 자리에 멈춥니다."),
            }
        }
        Warning { slip, line, code } => {
            let advice = match slip {
                Slip::NoReturn => return format!("{line}번째 줄에서 끝나는 함수가 모든 경우에 값을 반환하게 하거나, 반환형을 `void`로 바꾸세요. 컴파일러가 `return` 없는 경로를 경고했습니다."),
                Slip::Unset => format!("{line}번째 줄의 변수를 쓰기 전에 초기화하세요."),
                Slip::AssignsInATest => format!("{line}번째 줄에서 비교하려던 것이라면 `=` 대신 `==` 연산자를 쓰세요."),
                Slip::ComparesInVain => format!("{line}번째 줄에서 대입하려던 것이라면 `==` 대신 `=` 연산자를 쓰세요."),
            };
            format!("{advice} 컴파일러가 경고한 곳입니다: `{code}`")
        }
        HoleIsALetter { line, code } => format!("구멍은 알파벳 대문자 `O`인데, {line}번째 줄에서는 다른 글자를 찾고 있습니다: `{code}`."),

        Column(which) => column(which).into(),
        Programs { programs, seed, verdicts } => format!("프로그램 {programs}개 (시드 {seed}): {verdicts}"),
        NotJudged(programs) => format!("{programs} 채점 불가"),
        Wrote { inputs: 1, first, .. } => format!("입력 1개를 정답과 함께 저장했습니다: {first}"),
        Wrote { inputs, first, last } => format!("입력 {inputs}개를 정답과 함께 저장했습니다: {first} ~ {last}"),
        FailTheClass => "반례가 나온 프로그램은 모두 이 중 하나 이상에서 틀립니다.".into(),

        BoardNumber(number) => format!("{number}번째 보드"),
        NoneIsShorter => "이보다 짧은 경로는 없습니다.".into(),
        YouWin(kind, moves) => format!("입력한 경로는 {} {moves}번 만에 성공합니다", noun(kind)),
        YouFailAt(kind, number) => format!("입력한 경로는 {number}번째 {}에서 실패합니다", noun(kind)),
        YouStopShort => "입력한 경로는 도중에 끝납니다".into(),
        ShortestTakes(kind, moves) => format!("최단 경로는 {} {moves}번입니다.", noun(kind)),
        ShortestTakesFewer { kind, moves, fewer } => format!("최단 경로는 {} {moves}번으로, {fewer}번 더 짧습니다.", noun(kind)),
        NoRouteWins => "성공하는 경로가 없으므로 답은 -1입니다.".into(),

        Start => "시작".into(),
        Direction(tilt) => direction(tilt).into(),
        Motion { marble, stop, cells } => {
            let (marble, other) = match marble {
                Marble::Red => ("빨강", "파랑"),
                Marble::Blue => ("파랑", "빨강"),
            };
            match (stop, cells) {
                (Stop::Hole, _) => format!("{marble} 구멍에 빠짐"),
                (Stop::Wall, 0) => format!("{marble} 그대로"),
                (Stop::Wall, _) => format!("{marble} {cells}칸 이동"),
                (Stop::Marble, 0) => format!("{marble} 그대로, {other}에 막힘"),
                (Stop::Marble, _) => format!("{marble} {cells}칸 이동, {other}에 막힘"),
            }
        }
        Tilted { tilt, red, blue } => format!("{} 기울이기: {red}; {blue}", direction(tilt)),
        RedEscapes { tilts, route } => format!("{tilts}번 기울이면 빨간 구슬이 탈출합니다: {route}"),
        RedIsIn => "빨간 구슬만 빠졌습니다. 이보다 짧은 경로는 없습니다.".into(),
        NeedsTooMany { tilts, limit } => format!("-1: {tilts}번 기울여야 해서 {limit}번 제한을 넘습니다"),
        RouteIsOverLimit { route, limit } => format!("최단 경로({route})가 {limit}번 제한보다 깁니다."),
        BlueAlwaysFalls => "-1: 항상 파란 구슬도 함께 빠집니다".into(),
        BlueFollowsRed { route } => format!("빨간 구슬이 빠질 때마다 파란 구슬도 빠지므로 실패입니다. 가장 짧은 예: {route}"),
        RedNeverFalls => "-1: 빨간 구슬이 구멍에 닿지 못합니다".into(),
        RedRests { on_blues_start, on_marks, while_blue_is_on } => {
            let red = if while_blue_is_on { "파란 구슬이 남아 있는 동안 빨간 구슬은" } else { "빨간 구슬은" };
            let places = match (on_blues_start, on_marks) {
                (false, false) => "자기 시작 칸",
                (true, false) => "두 구슬의 시작 칸",
                (false, true) => "자기 시작 칸과 + 표시된 칸",
                (true, true) => "두 구슬의 시작 칸과 + 표시된 칸",
            };
            format!("{red} {places}에만 멈출 수 있고, 거기서는 어느 쪽으로 기울여도 구멍에 닿지 않습니다.")
        }
        OnlyBlueFalls { route } => format!("빠질 수 있는 것은 파란 구슬뿐이고(예: {route}), 그러면 게임이 끝납니다."),
        NoWinWithin(limit) => format!("-1: {limit}번 안에는 성공할 수 없습니다"),
        TooManyPositions => "더 살펴보면 탐색할 상태 수의 제한(--max-states)을 넘습니다.".into(),
        BlueFallsToo { tilt } => format!("{tilt}번째 기울이기에서 파란 구슬도 빠집니다. 빨간 구슬과 함께 빠져도 실패입니다."),
        BlueFalls { tilt } => format!("{tilt}번째 기울이기에서 파란 구슬이 빠지므로 실패입니다."),
        TiltsGoOn { tilt, extra } => format!("{tilt}번째에 빨간 구슬이 탈출해 게임이 끝나는데, 경로는 {extra}번 더 이어집니다."),
        TiltIsOverLimit { tilt, limit } => format!("{tilt}번째 기울이기는 {limit}번 제한을 넘습니다."),
        RedIsStillOn { tilt } => format!("마지막인 {tilt}번째 기울이기 뒤에도 빨간 구슬이 남아 있습니다."),

        Key => "[n] 멈춘 칸, (n) 밟고 이동한 칸, ^n n번으로 가는 사다리, vn n번으로 가는 뱀".into(),
        KeyToBars => "!n! 길을 막는 칸".into(),
        Reaches { goal, rolls, route: "" } => format!("주사위 {rolls}번이면 {goal}번 칸에 도착합니다"),
        Reaches { goal, rolls, route } => format!("주사위 {rolls}번이면 {goal}번 칸에 도착합니다: {route}"),
        Rolled { roll, from, landed, to } if to > landed => format!("주사위 {roll}: {from}번에서 {landed}번으로, 사다리를 타고 {to}번으로"),
        Rolled { roll, from, landed, to } if to < landed => format!("주사위 {roll}: {from}번에서 {landed}번으로, 뱀을 타고 {to}번으로"),
        Rolled { roll, from, landed, .. } => format!("주사위 {roll}: {from}번에서 {landed}번으로"),
        RolledEachTime { roll, from, to } => format!("매번 주사위 {roll}: {from}번에서 {to}번으로"),
        Barred { first, last } if first == last => format!("-1: {first}번 칸의 뱀이 길을 막습니다"),
        Barred { first, last } => format!("-1: {first}번부터 {last}번 칸까지의 뱀이 길을 막습니다"),
        GetsNoFurther(square) => format!("말은 {square}번 칸보다 멀리 가지 못합니다. 거기서는 어떤 눈이 나와도 뱀을 밟습니다."),
        LaddersOutOfReach => "그 너머로 가는 사다리는 밟을 수 없는 칸에서 시작합니다.".into(),
        Overshoots { from, roll, goal } => format!("{from}번 칸에서 {roll}칸을 가면 {goal}번 칸을 넘어가므로 이동할 수 없습니다."),
        RollsGoOn { roll, goal, extra } => format!("{roll}번째에 {goal}번 칸에 도착해 게임이 끝나는데, 경로는 {extra}번 더 이어집니다."),
        EndsShort { at, goal } => format!("{goal}번 칸이 아니라 {at}번 칸에서 끝납니다."),
    }
}

fn cause(end: &End) -> String {
    match end {
        End::Finished => "틀렸습니다".into(),
        End::Crashed(Crash::Code(code)) => format!("런타임 에러가 났습니다(종료 코드 {code})"),
        End::Crashed(Crash::Signal(signal)) => format!("런타임 에러가 났습니다({signal})"),
        End::Over(Limit::Wall(limit)) => format!("시간 초과입니다({}초)", limit.as_secs_f64()),
        End::Over(Limit::Cpu(limit)) => format!("시간 초과입니다(CPU {}초)", limit.as_secs_f64()),
        End::Over(Limit::Memory(limit)) => format!("메모리 초과입니다({} MiB)", limit / MIB),
        End::Over(Limit::Output) => "출력 초과입니다(1 MiB)".into(),
        End::Abandoned => "끝나지 않습니다".into(),
    }
}

fn heading(heading: Heading) -> String {
    match heading {
        Heading::RightAnswer => "정답 풀이",
        Heading::RightAnswerToCase(case) => return format!("{case}번째 케이스의 정답 풀이"),
        Heading::StepInDoubt => "확인할 단계",
        Heading::DebugOutput => "디버그 출력의 끝부분",
        Heading::Stderr => "stderr의 끝부분",
        Heading::SavedAs => "저장한 파일",
        Heading::AlsoFound => "그 밖의 진단",
        Heading::Input => "반례",
        Heading::SmallerInput => "작게 줄인 반례",
        Heading::Expected => "정답",
        Heading::Actual => "내 코드의 출력",
        Heading::WhereItStopped => "멈춘 곳",
        Heading::AroundTheLine => "멈춘 곳의 앞뒤",
        Heading::Diagnosis => "진단",
        Heading::SeeTheSearch => "올바른 탐색 보기",
        Heading::Repeat => "다시 실행하기",
        Heading::EachFinding => "진단별 프로그램 수",
    }
    .into()
}

fn column(column: Column) -> &'static str {
    match column {
        Column::File => "파일",
        Column::Verdict => "결과",
        Column::Board => "반례",
        Column::Right => "맞힘",
        Column::Line => "줄",
        Column::Finding => "진단",
    }
}

fn noun(kind: Move) -> &'static str {
    match kind {
        Move::Tilt => "기울이기",
        Move::Roll => "주사위",
    }
}

fn direction(tilt: Tilt) -> &'static str {
    match tilt {
        Tilt::Up => "위쪽(U)",
        Tilt::Down => "아래쪽(D)",
        Tilt::Left => "왼쪽(L)",
        Tilt::Right => "오른쪽(R)",
    }
}
