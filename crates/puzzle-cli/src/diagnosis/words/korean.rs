//! Every claim in Korean. A particle never follows a number or a quotation directly, since its form
//! would depend on how that is read.

use puzzle_core::marbles::{self, Tilt};
use puzzle_core::snakes::{self, Jump};

use crate::boards::{AsIf, Cause, Excess, Known, Tilts};
use crate::diagnosis::claim::{
    Claim, Condition, Effect, Event, Extra, Fit, Measure, Plain, Quote, Shape, Share, Task,
};
use crate::diagnosis::reading::Reading;
use crate::diagnosis::run::{Lean, Symptom};

const TRACE: &str =
    "이 입력에서 큐에 넣는 값을 출력해 보고, 올바른 탐색과 처음 달라지는 곳을 찾아보세요.";

pub fn text(claim: &Claim) -> String {
    match *claim {
        Claim::OtherJudge { other, own, right: Share { some, of } } => format!(
            "`--judge {}` 옵션으로 실행하거나, 입출력을 이 문제에 맞게 고치세요. 그 문제의 입력은 {of}개 중 {some}개를 맞힙니다. {} {}",
            other.name(),
            task(other, true),
            task(own, false)
        ),
        Claim::ExtraOutput { extra, boards: Share { some, of }, ref sample, reading } => {
            let advice = match extra {
                Extra::Text => {
                    "안내 문구와 디버그 출력을 지우거나 stderr로 보내세요. 채점기는 출력 전체를 읽습니다."
                }
                Extra::Numbers => {
                    "답을 한 번만 출력하고, 그 뒤에는 아무것도 출력하지 마세요. 채점기는 출력 전체를 읽습니다."
                }
                Extra::Spaces => "경로는 글자 사이에 공백 없이 붙여서 출력하세요.",
            };
            format!(
                "{advice} 입력 {of}개 중 {some}개에서 답 외의 내용이 나옵니다(예: {}).{}",
                quoted(sample),
                went_on_by(reading)
            )
        }

        Claim::RepeatsWork { excess, heavy, light, pushes } => {
            let advice = match excess {
                Excess::RequeuesJumps => {
                    "방문 확인과 방문 표시를 모두 사다리나 뱀을 탄 뒤의 칸에 하세요. 그러지 않으면 도착 칸이 밟을 때마다 큐에 들어갑니다."
                }
                Excess::MarksLate => {
                    "방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요. 그러지 않으면 같은 상태가 여러 번 큐에 들어갑니다."
                }
                Excess::NeverMarks => {
                    "방문 배열을 두고, 큐에 넣을 때 실제로 방문 표시가 되는지 확인하세요."
                }
            };
            format!(
                "{advice} 이 실수로 큐에 10^{}개 이상 들어가는 입력 {heavy}개에서는 모두 느리고, 적게 들어가는 입력 {light}개에서는 빠릅니다.",
                pushes.ilog10()
            )
        }
        Claim::NeverEnds { slow: Share { some, of } } => format!(
            "반복문이나 재귀의 종료 조건에 쓰이는 값을 출력해, 같은 값이 되풀이되거나 조건에 닿지 못하는지 보세요. 금방 끝나야 할 작은 입력 {of}개 중 {some}개에서도 멈추지 않습니다."
        ),
        Claim::AlwaysCrashes { boards } => format!(
            "항상 실행되는 코드에서 나는 에러이니 이것부터 고치세요. 시도한 입력 {boards}개 모두에서 아무것도 출력하기 전에 런타임 에러가 납니다."
        ),
        Claim::CrashesAfterAnswer { crashes: Share { some, of } } => format!(
            "답을 출력한 뒤에는 바로 정상 종료(종료 코드 0)하게 하세요. 런타임 에러 {of}번 중 {some}번은 정답을 출력한 뒤에 났습니다."
        ),

        Claim::NoOutput { boards } => format!(
            "답을 출력하는 줄이 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요. 입력 {boards}개 모두에서 아무것도 출력하지 않습니다."
        ),
        Claim::ConstantOutput { ref output, boards } => {
            format!(
                "{TRACE} 가장 쉬운 것을 포함한 입력 {boards}개 모두에서 출력이 같습니다({}).",
                quoted(output)
            )
        }
        Claim::Model { cause, fit } => {
            let advice = match cause {
                Cause::Known(known) => advice(known).into(),
                Cause::AsIf(as_if) => just_as_if(as_if),
            };
            let evidence = match fit {
                Fit::Whole(Share { some, of }) => {
                    format!("입력 {of}개에서 나온 오답 {some}개가 모두 이것으로 설명됩니다.")
                }
                Fit::Partly(Share { some, of }) => format!(
                    "오답 {of}개 중 이 반례를 포함한 {some}개가 이것으로 설명됩니다. 다른 실수가 더 있을 수 있습니다."
                ),
                Fit::OnPlainBoards(Plain::BlueWalledIn, Share { of, .. }) => format!(
                    "파란 구슬이 벽에 갇힌 입력 {of}개의 출력이 모두 이것으로 설명됩니다. 다른 실수가 더 있을 수 있습니다."
                ),
                Fit::OnPlainBoards(Plain::NoJumps | Plain::OneLadder, Share { of, .. }) => format!(
                    "사다리가 하나 이하인 입력 {of}개의 출력이 모두 이것으로 설명됩니다. 다른 실수가 더 있을 수 있습니다."
                ),
            };
            format!("{advice} {evidence}")
        }
        Claim::Off { by, counts, plain } => {
            let (way, by) = (if by > 0 { "큽니다" } else { "작습니다" }, by.unsigned_abs());
            let evidence = match plain {
                None => format!("출력한 횟수 {counts}개가 모두 정답보다 {by}만큼 {way}."),
                Some(Plain::BlueWalledIn) => format!(
                    "파란 구슬이 벽에 갇힌 입력 {counts}개에서 모두 정답보다 {by}만큼 {way}. 다른 실수가 더 있을 수 있습니다."
                ),
                Some(Plain::NoJumps | Plain::OneLadder) => format!(
                    "사다리가 하나 이하인 입력 {counts}개에서 모두 정답보다 {by}만큼 {way}. 다른 실수가 더 있을 수 있습니다."
                ),
            };
            format!("횟수의 초깃값과, 마지막 이동을 한 번만 더하는지 확인하세요. {evidence}")
        }

        Claim::Only { condition, symptom, inside: Share { some, of }, others } => {
            let evidence = match symptom {
                Symptom::WrongAnswer => format!(
                    "그런 입력 {of}개 중 {some}개에서 틀리고, 나머지 {others}개에서는 틀리지 않습니다."
                ),
                Symptom::Crash => format!(
                    "그런 입력 {of}개 중 {some}개에서 런타임 에러가 나고, 나머지 {others}개에서는 나지 않습니다."
                ),
                Symptom::Runaway => format!(
                    "그런 입력 {of}개 중 {some}개에서 멈추지 않고, 나머지 {others}개에서는 잘 끝납니다."
                ),
            };
            format!("{} {evidence}", only(condition, symptom))
        }
        Claim::MisprintsNoWin { ref output, lost: Share { some, of } } => format!(
            "탐색이 실패로 끝나는 모든 경우에 문제에서 정한 값을 한 번만 출력하세요. 답이 없는 입력 {of}개 중 {some}개에서 엉뚱한 출력이 나옵니다({}). 다른 실수가 더 있을 수 있습니다.",
            quoted(output)
        ),
        Claim::OneAxis { tilts, right_when_turned: Share { some, of } } => format!(
            "{} 방향의 코드를 다른 방향의 코드와 비교해 보세요. 따라가 본 반례 {of}개 모두 그 방향에서 어긋나고, 보드를 돌리면 {some}개를 맞힙니다.",
            directions(tilts)
        ),
        Claim::DependsOnOrder { changed: Share { some, of } } => format!(
            "사다리와 뱀을 빠짐없이 저장하고, 도착한 칸마다 찾아보세요. 반례 {of}개 중 {some}개에서 입력 순서만 바꿔도 답이 달라집니다."
        ),

        Claim::MisspeltRoute { is_backwards, has_other_letters, routes } => {
            match (is_backwards, has_other_letters) {
                (true, false) => format!(
                    "경로를 뒤집어서 출력하세요. 횟수는 맞고, 틀린 경로 {routes}개 모두 거꾸로 읽으면 정답입니다."
                ),
                (false, _) => format!(
                    "방향마다 어떤 글자를 출력하는지 확인하세요. 횟수는 맞고, 틀린 경로 {routes}개 모두 글자만 바꾸면 정답입니다."
                ),
                (true, true) => format!(
                    "경로를 뒤집고, 방향마다 어떤 글자를 출력하는지 확인하세요. 둘 다 고치면 틀린 경로 {routes}개가 모두 정답이 됩니다."
                ),
            }
        }
        Claim::NoRoute { ref printed } => format!(
            "횟수 다음에 대문자 U, D, L, R만 붙여 쓴 경로를 출력하세요. 횟수는 맞지만 그 뒤의 출력이 경로가 아닙니다({}).",
            quoted(printed)
        ),
        Claim::RouteAstray { number, tilt } => format!(
            "큐의 원소마다 경로를 따로 저장하는지 확인하세요. 횟수는 맞지만, 경로의 {number}번째인 {} 기울이기는 어떤 최단 경로에도 없습니다.",
            direction(tilt)
        ),
        Claim::RouteLength { tilts } => format!(
            "마지막 기울이기까지 경로에 한 번씩만 넣는지 확인하세요. 횟수는 맞지만 출력한 경로는 {tilts}글자입니다."
        ),

        Claim::MissesDirections { tilts } => format!(
            "{} 방향도 다른 방향과 같은 위치에서 실제로 시도하는지 확인하세요. 파란 구슬이 벽에 갇혀 있어도, 한 번이면 끝나는 입력을 그 방향에서만 놓칩니다.",
            directions(tilts)
        ),
        Claim::WrongTilt { tilt, effect, lean } => {
            let evidence = match lean {
                Lean::Misses if effect == Effect::Wins => "이 성공을 놓치고 있습니다.",
                Lean::Misses => "이렇게 시작하는 경로를 놓치지만, 기울인 뒤의 상태부터는 맞힙니다.",
                Lean::Invents => "프로그램이 센 경로는 첫 기울이기부터 실제와 다릅니다.",
            };
            format!(
                "{} 방향으로 기울인 뒤 두 구슬의 위치와, 그 상태를 큐에 넣는지 출력해 보세요. {} {evidence}",
                direction(tilt),
                what_happens(effect)
            )
        }
        Claim::IgnoresJump { jump: Jump { from, to } } => format!(
            "{from}번 칸에 도착했을 때 {to}번 칸으로 이동하는지 코드를 따라가 보세요. 이 이동이 없을 때의 정답을 출력하고 있습니다."
        ),
        Claim::Plainest { plain } => {
            let ruled_out = match plain {
                Some(Plain::BlueWalledIn) => {
                    "파란 구슬이 벽에 갇혀 부딪치지도 빠지지도 않는 입력인데도 틀립니다."
                }
                Some(Plain::NoJumps) => "사다리와 뱀이 답에 영향을 주지 않는 입력인데도 틀립니다.",
                Some(Plain::OneLadder) => "사다리 하나만 답에 영향을 주는 입력인데도 틀립니다.",
                None => "실험으로는 원인을 더 좁히지 못했습니다.",
            };
            format!("{TRACE} {ruled_out}")
        }
        Claim::Leans { lean: Lean::Misses, wrong: Share { some, of } } => {
            format!(
                "{TRACE} 입력 {of}개 중 {some}개에서 틀리는데, 언제나 있는 경로를 놓치는 쪽입니다."
            )
        }
        Claim::Leans { lean: Lean::Invents, wrong: Share { some, of } } => {
            format!(
                "{TRACE} 입력 {of}개 중 {some}개에서 틀리는데, 언제나 없는 경로를 찾아내는 쪽입니다."
            )
        }
    }
}

fn advice(known: Known) -> &'static str {
    match known {
        Known::EleventhTilt => {
            "기울이거나 성공을 판정하기 전에 횟수 제한부터 검사하고, 부등호도 확인하세요. 11번째 기울이기까지 성공으로 치고 있습니다."
        }
        Known::StopsAtNine => {
            "횟수 제한의 부등호를 확인하세요. 10번째에 빼내는 것도 성공인데 놓치고 있습니다."
        }
        Known::NoLimit => {
            "10번 기울인 뒤에는 탐색을 멈추세요. 15653번 문제처럼 더 많이 필요한 입력에도 답하고 있지만, 여기서는 실패입니다."
        }
        Known::KeepsLimit => {
            "10번 제한을 없애세요. 13460번 문제와 달리 15653번 문제에는 제한이 없습니다."
        }
        Known::BothFallWins => {
            "두 구슬을 끝까지 굴린 다음, 겹침을 처리하기 전에 파란 구슬부터 검사하세요. 둘 다 빠지는 경우를 성공으로 치고 있습니다."
        }
        Known::PlaysOnAfterBlue => {
            "파란 구슬이 빠진 상태는 큐에 넣지 마세요. 이미 실패한 상태에서 탐색을 이어 가고 있습니다."
        }
        Known::GivesUpAtBlue => {
            "파란 구슬이 빠지면 `return`이나 `break` 대신 `continue`로 그 방향만 건너뛰세요. 다른 방향까지 포기하고 있습니다."
        }
        Known::RemembersRedOnly => {
            "방문 배열에 두 구슬의 위치를 함께 기록하세요. 파란 구슬이 다른 곳에 있어도 빨간 구슬이 같은 칸에 다시 서지 못하고 있습니다."
        }
        Known::RemembersApart => {
            "방문 배열을 구슬마다 두지 말고, 두 위치의 쌍으로 하나만 두세요. 각각은 가 본 칸이어도 쌍으로는 새로운 상태를 건너뛰고 있습니다."
        }
        Known::SharesCell => {
            "두 구슬이 같은 칸에 멈추면 뒤에 있던 구슬을 한 칸 되돌리세요. 지금은 구슬이 겹칩니다."
        }
        Known::StepsWrongMarble => {
            "구슬이 겹치면 더 많이 굴러온 쪽을 되돌리세요. 반대쪽을 되돌려서 순서가 뒤바뀝니다."
        }
        Known::MovesRedFirst => {
            "구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하게 하세요. 항상 빨간 구슬이 먼저 움직이는 것처럼 동작합니다."
        }
        Known::StartsAreWalls => {
            "R과 B의 위치를 찾은 뒤에는 그 칸을 빈칸으로 취급하세요. 시작 칸이 벽처럼 구슬을 막고 있습니다."
        }
        Known::RollsOverHole => {
            "멈춘 칸뿐 아니라 지나가는 칸마다 구멍인지 검사하세요. 구슬이 구멍 위를 지나치고 있습니다."
        }
        Known::SkipsStillRed => {
            "빨간 구슬이 못 움직이는 방향으로도 기울여 보세요. 파란 구슬만 옮겨야 풀리는 경우를 놓치고 있습니다."
        }
        Known::MovesBlueFirst => {
            "구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하게 하세요. 항상 파란 구슬이 먼저 움직이는 것처럼 동작합니다."
        }
        Known::MovesRearFirst => {
            "앞에 있는 구슬부터 굴리세요. 뒤의 구슬이 앞 구슬의 원래 자리에 막히고 있습니다."
        }
        Known::SkipsStillBlue => {
            "파란 구슬이 못 움직이는 방향으로도 기울여 보세요. 빨간 구슬만 움직이는 경우를 놓치고 있습니다."
        }
        Known::PlaysOnAfterBoth => {
            "둘 다 빠지는 경우는 겹침을 처리하기 전에 버리세요. 구슬을 구멍 앞에 세워 두고 탐색을 이어 가고 있습니다."
        }
        Known::KeyIncomplete => {
            "방문 배열의 인덱스 네 개에 오타가 없는지 확인하세요. 좌표 하나만 다른 두 상태를 같은 것으로 보고 있습니다."
        }
        Known::DepthFirst => {
            "`pop()`이나 재귀 대신 `popleft()`처럼 큐의 앞에서 꺼내세요. 깊이 우선으로 탐색해서 먼 길이 가까운 길을 가리고 있습니다."
        }

        Known::IgnoresSnakes => {
            "뱀도 저장하고 사다리처럼 타는지 확인하세요. 뱀의 머리를 보통 칸처럼 취급하고 있습니다."
        }
        Known::DeclinesLadder => {
            "사다리의 아래 칸은 빼고 위 칸만 큐에 넣으세요. 사다리는 반드시 타야 하는데, 타지 않는 경우도 세고 있습니다."
        }
        Known::DeclinesSnake => {
            "뱀의 머리 칸은 빼고 꼬리 칸만 큐에 넣으세요. 뱀은 반드시 타야 하는데, 타지 않는 경우도 세고 있습니다."
        }
        Known::OnePass => {
            "BFS를 쓰고, 뱀을 타는 이동도 큐에 넣으세요. 한 번만 훑는 DP처럼, 뱀을 타고 내려가 더 좋은 사다리로 가는 경로를 놓칩니다."
        }
        Known::TwoPasses => {
            "DP를 몇 번 반복하는 것으로는 부족하니 BFS를 쓰세요. 뱀을 두 번 타는 경로를 놓칩니다."
        }
        Known::Greedy => {
            "BFS로 주사위의 모든 눈을 시도하세요. 항상 가장 멀리 가고 있지만, 덜 가야 더 좋은 사다리를 만나기도 합니다."
        }
        Known::JumpCostsRoll => {
            "사다리와 뱀은 도착한 그 차례에, 큐에 넣기 전에 타세요. 타는 것을 주사위 한 번으로 세고 있습니다."
        }
        Known::FiveFaces => {
            "주사위 반복문이 6까지 돌게 하세요. 가장 큰 눈을 시도하지 않고 있습니다."
        }
        Known::FollowsChain => {
            "`while` 대신 `if`를 써서 한 차례에 한 번만 타세요. 사다리와 뱀을 연달아 타고 있습니다."
        }
        Known::ZeroIfUnreachable => {
            "마지막 칸에 갈 수 없으면 `-1` 값을 출력하세요. 지금은 `0` 값이 나옵니다."
        }
        Known::MarksJumpStart => {
            "말이 최종적으로 서는 칸만 방문 확인하고 표시하세요. 사다리나 뱀의 출발 칸까지 표시해서, 다른 이동으로 그 칸에 서는 경우를 놓칩니다."
        }
        Known::KeepsJumps => {
            "테스트 케이스를 읽기 전마다 보드를 초기화하세요. 이전 케이스의 사다리와 뱀이 남아 있습니다."
        }
        Known::ThreePasses => {
            "DP를 몇 번 반복하는 것으로는 부족하니 BFS를 쓰세요. 뱀을 세 번 타는 경로를 놓칩니다."
        }
        Known::DeclinesAnyJump => {
            "사다리와 뱀의 출발 칸은 빼고 도착 칸만 큐에 넣으세요. 반드시 타야 하는데, 타지 않는 경우도 세고 있습니다."
        }
        Known::StartsOnZero => {
            "1번 칸에서 시작하고, 칸 번호를 한 가지 기준으로만 매기세요. 한 칸 뒤에서 출발하고 있습니다."
        }
        Known::OverwritesDistance => {
            "거리는 바로 그 칸을 처음 방문할 때만 기록하세요. 나중에 다시 도착했을 때 덮어쓰고 있습니다."
        }
        Known::NoTurningBack => {
            "칸 번호를 열로 바꿀 때 한 줄 걸러 방향을 뒤집으세요. 모든 줄을 왼쪽부터 읽고 있습니다."
        }
        Known::RowsFromTheTop => {
            "줄은 1번 칸이 있는 맨 아래부터 세고, 방향도 그 순서로 정하세요. 지금은 위에서부터 세고 있습니다."
        }
    }
}

fn just_as_if(as_if: AsIf) -> String {
    match as_if {
        AsIf::CountsEntries => "횟수를 큐의 원소마다 따로 저장하세요. 탐색 전체에서 변수 하나로 세는 코드와 답이 같습니다.",
        AsIf::StopsAtVisited => "이미 방문한 상태에서는 `break` 대신 `continue`를 쓰세요. 거기서 남은 이동을 포기하는 코드와 답이 같습니다.",
        AsIf::MarksWrongStart => "시작 상태를 방문 표시하는 줄과 그 인덱스를 확인하세요. 시작 상태 대신 엉뚱한 곳을 표시하는 코드와 답이 같습니다.",
        AsIf::SetsCountAgain => "횟수는 그 상태를 처음 방문할 때만 기록하세요. 도착할 때마다 덮어쓰는 코드와 답이 같습니다.",
        AsIf::LevelsDrift => "큐의 크기는 반복 중에 바뀌니, 한 단계를 돌기 전에 변수에 저장하세요. 매번 크기를 다시 읽는 코드와 답이 같습니다.",
        AsIf::TiltsOnlyTheStart => "새 상태가 큐에 들어가는지, 탐색이 그 상태까지 이어지는지 확인하세요. 시작 상태에서만 기울여 보는 코드와 답이 같습니다.",
        AsIf::KeepsLastWin => "처음 성공한 것이 최소 횟수이니 거기서 탐색 전체를 끝내세요. 계속 탐색해서 마지막 성공을 남기는 코드와 답이 같습니다.",
        AsIf::SharesRows => "방문 배열의 행을 각각 새로 만드세요. 파이썬의 `[row] * n` 식은 같은 행을 n번 가리킵니다. 마지막 인덱스만 구별하는 코드와 답이 같습니다.",
        AsIf::RollsOneCell => "벽이나 구멍을 만날 때까지 구슬을 계속 굴리세요. 한 번에 한 칸만 움직이는 코드와 답이 같습니다.",
        AsIf::NeverTilts(tilt) => return format!("방향 배열과 그 반복문을 확인하세요. {} 방향으로는 기울이지 않는 코드와 답이 같습니다.", direction(tilt)),
        AsIf::NoBlue => "기울일 때마다 파란 구슬도 함께 굴리세요. 파란 구슬이 아예 없는 코드와 답이 같습니다.",
        AsIf::BlueNeverMoves => "기울일 때마다 파란 구슬도 굴리고, 새 위치를 큐에 넣으세요. 파란 구슬이 움직이지 않는 코드와 답이 같습니다.",
        AsIf::StopTogether => "구슬마다 따로 멈출 때까지 굴리세요. 하나가 멈추면 다른 하나도 멈추는 코드와 답이 같습니다.",
        AsIf::TiltsAddUp => "네 방향 모두 큐에서 꺼낸 위치의 복사본에서 시작하세요. 앞 방향의 결과에서 이어서 기울이는 코드와 답이 같습니다.",
        AsIf::PartsWrongly(tilts) => return format!("{} 방향에서 구슬이 만날 때 어느 쪽을 되돌리는지 확인하세요. 그 방향에서만 겹침을 잘못 처리하는 코드와 답이 같습니다.", directions(tilts)),
        AsIf::Faces(low, high) => return format!("주사위 반복문이 1부터 6까지 돌게 하세요. 눈이 {low}부터 {high}까지인 코드와 답이 같습니다."),
        AsIf::RollsBackToo => "말은 앞으로만 움직이게 하세요. 뒤로도 갈 수 있는 코드와 답이 같습니다.",
        AsIf::RollsAddUp => "주사위 눈은 큐에서 꺼낸 칸에 더하되, 그 변수는 바꾸지 마세요. 앞의 눈에 다음 눈을 계속 더하는 코드와 답이 같습니다.",
        AsIf::StopsAtJump => "칸마다 여섯 눈을 모두 시도하세요. 사다리나 뱀을 만나면 남은 눈을 포기하는 코드와 답이 같습니다.",
        AsIf::NoLadders => "사다리를 저장하는 줄부터 위 칸을 큐에 넣는 줄까지 코드를 따라가 보세요. 사다리를 무시하는 코드와 답이 같습니다.",
        AsIf::JumpsReversed => "사다리와 뱀은 첫 번째 수에서 두 번째 수로 가게 저장하세요. 방향을 거꾸로 저장한 코드와 답이 같습니다.",
        AsIf::JumpsShifted => "칸 번호를 0부터 셀지 1부터 셀지 하나로 통일하세요. 사다리와 뱀의 위치가 한 칸 어긋난 코드와 답이 같습니다.",
        AsIf::JumpIsFree => "사다리나 뱀에 도착한 차례도 한 번으로 세세요. 그 차례를 세지 않는 코드와 답이 같습니다.",
        AsIf::JumpLosesCount => "사다리나 뱀의 도착 칸에도 그때까지의 횟수를 기록하세요. 타고 난 뒤 처음부터 다시 세는 코드와 답이 같습니다.",
        AsIf::GoalOff => "몇 번 칸을 마지막 칸으로 보는지 확인하세요. 목표가 한 칸 어긋난 코드와 답이 같습니다.",
        AsIf::GoalBeforeJump => "도착 판정은 사다리를 탄 뒤에 하세요. 사다리로는 마지막 칸에 갈 수 없는 코드와 답이 같습니다.",
        AsIf::MatrixTurned => "칸 번호를 행과 열로 바꾸는 식을 확인하세요. 1번 칸은 왼쪽 아래인데, 행렬을 뒤집어 읽는 코드와 답이 같습니다.",
    }
    .into()
}

/// What to do, and on which boards it fails.
fn only(condition: Condition, symptom: Symptom) -> String {
    match condition {
        Condition::NoWin if symptom == Symptom::WrongAnswer => "탐색이 실패로 끝나는 모든 경우에 문제에서 정한 값을 한 번만 출력하세요. 답이 없는 입력에서만 문제가 생깁니다.".into(),
        Condition::NoWin => "큐에 새 상태가 남지 않으면 탐색을 끝내세요. 답이 없는 입력에서만 문제가 생깁니다.".into(),
        Condition::Length { least, last, is_cut_off } => {
            let advice = match is_cut_off {
                true => "탐색을 포기하는 기준값을 찾아, 문제에 그런 제한이 있는지와 그 값을 확인하세요.",
                false => "이 길이의 경로 하나를 골라 코드를 따라가 보세요.",
            };
            match last {
                None => format!("{advice} 최소 횟수가 {least}번 이상일 때만 문제가 생깁니다."),
                Some(last) if last == least => format!("{advice} 최소 횟수가 정확히 {least}번일 때만 문제가 생깁니다."),
                Some(last) => format!("{advice} 최소 횟수가 {least}번에서 {last}번 사이일 때만 문제가 생깁니다."),
            }
        }
        Condition::SeveralCases => "테스트 케이스를 모두 읽고, 매번 초기화하고, 한 줄씩 출력하는지 확인하세요. 케이스가 여러 개일 때만 문제가 생깁니다.".into(),
        Condition::Shape(shape) => match shape {
            Shape::NotSquare => "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요. 정사각형이 아닌 보드에서만 문제가 생깁니다.",
            Shape::MoreRows => "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요. 세로가 더 긴 보드에서만 문제가 생깁니다.",
            Shape::MoreColumns => "행과 열, 또는 N과 M을 바꿔 쓴 곳이 없는지 확인하세요. 가로가 더 긴 보드에서만 문제가 생깁니다.",
            Shape::OddSide => "줄의 방향은 아래에서 몇 번째 줄인지로 정하세요. n이 홀수일 때만 문제가 생깁니다.",
            Shape::EvenSide => "줄의 방향은 아래에서 몇 번째 줄인지로 정하세요. n이 짝수일 때만 문제가 생깁니다.",
            Shape::UnequalCounts => "사다리를 N개, 뱀을 M개 읽는지 확인하세요. 두 개수가 다를 때만 문제가 생깁니다.",
        }
        .into(),
        Condition::AtLeast(measure, size) => {
            let boards = match measure {
                Measure::Rows => format!("세로가 {size}칸 이상일 때만 문제가 생깁니다."),
                Measure::Columns => format!("가로가 {size}칸 이상일 때만 문제가 생깁니다."),
                Measure::Side => format!("한 변이 {size}칸 이상일 때만 문제가 생깁니다."),
                Measure::Jumps => format!("사다리와 뱀이 합쳐서 {size}개 이상일 때만 문제가 생깁니다."),
                Measure::Ladders => format!("사다리가 {size}개 이상일 때만 문제가 생깁니다."),
                Measure::Snakes => format!("뱀이 {size}개 이상일 때만 문제가 생깁니다."),
            };
            format!("배열의 크기와 반복문의 범위가 가장 큰 입력에도 충분한지 확인하세요. {boards}")
        }
        Condition::Event(event) => match event {
            Event::MarblesMeet => "구슬이 만나면 뒤의 구슬이 한 칸 앞에서 멈추는지 확인하세요. 구슬이 만날 수 있는 보드에서만 문제가 생깁니다.",
            Event::BothFall => "한 번에 두 구슬이 다 빠지면 순서와 상관없이 실패로 처리하는지 확인하세요. 그럴 수 있는 보드에서만 문제가 생깁니다.",
            Event::BlueFalls => "파란 구슬이 빠지면 그 방향만 버리고 탐색을 이어 가는지 확인하세요. 파란 구슬이 빠질 수 있는 보드에서만 문제가 생깁니다.",
            Event::RedStays => "파란 구슬만 움직이는 기울이기가 큐에 들어가는지 코드를 따라가 보세요. 최단 경로에 그런 기울이기가 필요할 때만 문제가 생깁니다.",
            Event::BlueStays => "빨간 구슬만 움직이는 기울이기가 큐에 들어가는지 코드를 따라가 보세요. 최단 경로에 그런 기울이기가 필요할 때만 문제가 생깁니다.",
            Event::NeedsSnake => "정답 경로를 한 번씩 굴리며 따라가, 탐색이 처음 놓치거나 잘못 세는 칸을 찾으세요. 최단 경로에 뱀이 필요할 때만 문제가 생깁니다.",
            Event::NeedsLadder => "정답 경로를 한 번씩 굴리며 따라가, 탐색이 처음 놓치거나 잘못 세는 칸을 찾으세요. 최단 경로에 사다리가 필요할 때만 문제가 생깁니다.",
            Event::SnakesMatter => "뱀의 머리에 도착하면 어느 칸으로 가는지 코드를 따라가 보세요. 뱀 때문에 답이 달라질 때만 문제가 생깁니다.",
            Event::Chain => "다른 사다리나 뱀의 출발 칸에서 끝나는 이동을 따라가 보세요. 말은 거기서 멈춰야 하며, 그런 이동이 있을 때만 문제가 생깁니다.",
            Event::LadderToGoal => "마지막 칸으로 가는 사다리를 타면 바로 끝나는지 코드를 따라가 보세요. 그런 사다리가 있을 때만 문제가 생깁니다.",
            Event::SnakeToStart => "1번 칸으로 가는 뱀을 탔을 때 그 칸이 어떻게 되는지 코드를 따라가 보세요. 그런 뱀이 있을 때만 문제가 생깁니다.",
        }
        .into(),
    }
}

/// `is_other`: whether it is the judge that the program fits, and not the one given.
fn task(task: Task, is_other: bool) -> String {
    use {marbles::Judge::*, snakes::Judge::*};
    let problem = if is_other { "그 문제는" } else { "이 문제는" };
    match task {
        Task::Marbles(Boj13460) => format!("{problem} 10번 이내의 최소 횟수를 묻습니다."),
        Task::Marbles(Boj13459) => format!("{problem} 10번 안에 가능한지만 묻습니다."),
        Task::Marbles(Boj15644) => format!("{problem} 횟수와 경로를 함께 묻습니다."),
        Task::Marbles(Boj15653) => format!("{problem} 제한 없는 최소 횟수를 묻습니다."),
        Task::Snakes(Boj16928) => format!("{problem} 입력이 N과 M으로 시작하는 보드 하나입니다."),
        Task::Snakes(HackerRank) => format!("{problem} 입력이 테스트 케이스의 수로 시작합니다."),
        Task::Snakes(LeetCode) => format!("{problem} 입력이 행렬입니다."),
    }
}

fn went_on_by(reading: Reading) -> &'static str {
    match reading {
        Reading::Whole => "",
        Reading::Last => " 마지막 수를 답으로 보고 계속 검사했습니다.",
        Reading::First => " 첫 번째 수를 답으로 보고 계속 검사했습니다.",
        Reading::BareLines => " 수 하나만 있는 줄을 답으로 보고 계속 검사했습니다.",
        Reading::LineEnds => " 각 줄의 마지막 수를 답으로 보고 계속 검사했습니다.",
    }
}

fn what_happens(effect: Effect) -> &'static str {
    match effect {
        Effect::Wins => "이때 빨간 구슬만 구멍에 빠집니다.",
        Effect::DropsBoth => "이때 두 구슬이 모두 빠지므로 실패입니다.",
        Effect::DropsBlue => "이때 파란 구슬이 빠지므로 실패입니다.",
        Effect::MarblesMeet => "이때 한 구슬이 다른 구슬에 막힙니다.",
        Effect::MovesOnlyRed => "이때 빨간 구슬만 움직입니다.",
        Effect::MovesOnlyBlue => "이때 파란 구슬만 움직입니다.",
        Effect::MovesBoth => "이때 두 구슬이 모두 움직입니다.",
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

fn directions(tilts: Tilts) -> String {
    tilts.iter().map(direction).collect::<Vec<_>>().join(", ")
}

fn quoted(Quote(output): &Quote) -> String {
    if output.is_empty() { "출력 없음".into() } else { format!("`{output}`") }
}
