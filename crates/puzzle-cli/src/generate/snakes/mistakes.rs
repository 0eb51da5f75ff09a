//! The mistakes that programs make with snakes and ladders. Each is one row.

use puzzle_core::snakes::Judge::{self, Boj16928, HackerRank, LeetCode};

use super::flaw::Flaw::{self, *};
use super::flaw::{DepthFirstForm, JumpCost, Lost, Marks, Misreading, Overwritten, Which};
use super::misplay::Model;
use crate::generate::levels::WinTest;
use crate::generate::mistake::{self, Cause, Demand, Mistake, Part};
use crate::term::say;

const ALL: &[Judge] = Judge::ALL;

/// A mistake's name, the part that it is in, the judges that it applies to, its forms, and the advice.
type Row<'a> = (&'static str, Part, &'a [Judge], &'a [Flaw], String);

#[rustfmt::skip]
pub fn known(judge: Judge) -> Vec<Mistake<Model>> {
    let rows: [Row; _] = [
        ("ignores-snakes", Part::Jumps, ALL, &[Drops(Which::Snakes)], say!(
            "Your program answers as if a snake's head were a plain square. Check that it stores snakes, and follows them as it follows ladders.";
            "뱀의 머리를 보통 칸처럼 취급하는 코드와 답이 같습니다. 뱀도 저장하고 사다리처럼 타는지 확인하세요.")),
        ("may-decline-a-ladder", Part::Jumps, ALL, &[Declines(Which::Ladders)], say!(
            "Your program answers as if it could stay at the foot of a ladder, but the rules make it climb. Check that it goes on only from the ladder's top.";
            "사다리를 타지 않아도 되는 코드와 답이 같습니다. 사다리는 반드시 타야 하니, 아래 칸은 빼고 위 칸에서만 탐색을 이어 가는지 확인하세요.")),
        ("may-decline-a-snake", Part::Jumps, ALL, &[Declines(Which::Snakes)], say!(
            "Your program answers as if it could stay on a snake's head, but the rules make it slide down. Check that it goes on only from the snake's tail.";
            "뱀을 타지 않아도 되는 코드와 답이 같습니다. 뱀은 반드시 타야 하니, 머리 칸은 빼고 꼬리 칸에서만 탐색을 이어 가는지 확인하세요.")),
        ("one-forward-pass", Part::Queue, ALL, &[Passes(1)], say!(
            "Your program answers as if it never went down a snake to reach a better ladder. Check that a roll onto a snake is followed like any other, and that the squares are searched in the order of their counts. One pass over the board cannot do that.";
            "뱀을 타고 내려가 더 좋은 사다리로 가는 경로를 놓치는 코드와 답이 같습니다. 뱀을 타는 이동도 똑같이 따라가는지, 횟수가 작은 칸부터 탐색하는지 확인하세요. 보드를 한 번 훑는 것으로는 부족합니다.")),
        ("two-forward-passes", Part::Queue, ALL, &[Passes(2)], say!(
            "Your program answers as if a route could go down only one snake. Check that the squares are searched in the order of their counts. Two passes over the board cannot do that.";
            "뱀을 두 번 타는 경로를 놓치는 코드와 답이 같습니다. 횟수가 작은 칸부터 탐색하는지 확인하세요. 보드를 두 번 훑는 것으로는 부족합니다.")),
        ("takes-furthest-move", Part::Queue, ALL, &[Greedy], say!(
            "Your program answers as if it always took the furthest move, but a shorter one can lead to a better ladder. Check that it goes on from every roll.";
            "항상 가장 멀리 가는 코드와 답이 같습니다. 덜 가야 더 좋은 사다리를 만나기도 하니, 주사위의 모든 눈에서 탐색을 이어 가는지 확인하세요.")),
        ("jump-costs-a-roll", Part::Jumps, ALL, &[
            JumpCosts(JumpCost::Forced), JumpCosts(JumpCost::Optional), JumpCosts(JumpCost::Doubled),
        ], say!(
            "Your program answers as if a ladder or a snake cost one more roll. Check that it takes the jump in the same roll that lands there.";
            "사다리나 뱀을 타는 것을 주사위 한 번으로 세는 코드와 답이 같습니다. 사다리와 뱀을 도착한 그 차례에 타는지 확인하세요.")),
        ("rolls-1-to-5", Part::Roll, ALL, &[Faces(1, 5)], say!(
            "Your program answers as if it never rolled a 6. Check that the loop over the die reaches 6.";
            "가장 큰 눈을 시도하지 않는 코드와 답이 같습니다. 주사위 반복문이 6까지 도는지 확인하세요.")),
        ("follows-chain-of-jumps", Part::Jumps, &[LeetCode], &[FollowsChains], say!(
            "Your program answers as if it took several jumps in one roll, but only one is allowed. Check that it does not look for another jump at the end of the first.";
            "사다리와 뱀을 연달아 타는 코드와 답이 같습니다. 한 차례에 한 번만 타는지 확인하세요.")),
        ("prints-0-if-unreachable", Part::Printing, &[HackerRank, LeetCode], &[
            ZeroIfUnreachable,
        ], say!(
            "Your program prints 0 when the last square cannot be reached. Print -1 there.";
            "마지막 칸에 갈 수 없을 때 `0` 값을 출력합니다. 그럴 때는 `-1` 값을 출력하세요.")),
        ("marks-jump-start-visited", Part::Visited, &[LeetCode], &[
            MarksJumpStart(Marks::OnLandingAndChecks), MarksJumpStart(Marks::OnLanding),
            MarksJumpStart(Marks::WithItsEnd), MarksJumpStart(Marks::ForItsEnd), MarksJumpStart(Marks::BothEnds),
        ], say!(
            "Your program answers as if it marked the start of a jump as visited, so that another jump could never end there. Check that it tests and marks only the square where the token ends up.";
            "사다리나 뱀의 출발 칸까지 방문 표시하는 코드와 답이 같습니다. 그러면 다른 이동으로 그 칸에 서는 경우를 놓칩니다. 말이 최종적으로 서는 칸만 방문 확인하고 표시하는지 확인하세요.")),
        ("keeps-last-cases-jumps", Part::Reading, &[HackerRank], &[KeepsJumps], say!(
            "Your program answers as if it kept the jumps of the case before. Check that it clears the board before it reads each case.";
            "이전 케이스의 사다리와 뱀이 남아 있는 코드와 답이 같습니다. 테스트 케이스를 읽기 전마다 보드를 초기화하는지 확인하세요.")),
        ("three-forward-passes", Part::Queue, ALL, &[Passes(3)], say!(
            "Your program answers as if a route could go down only two snakes. Check that the squares are searched in the order of their counts. Three passes over the board cannot do that.";
            "뱀을 세 번 타는 경로를 놓치는 코드와 답이 같습니다. 횟수가 작은 칸부터 탐색하는지 확인하세요. 보드를 세 번 훑는 것으로는 부족합니다.")),
        ("may-decline-any-jump", Part::Jumps, ALL, &[Declines(Which::Both)], say!(
            "Your program answers as if it could stay where a ladder or a snake starts, but the rules make it jump. Check that it goes on only from the jump's end.";
            "사다리와 뱀을 타지 않아도 되는 코드와 답이 같습니다. 반드시 타야 하니, 출발 칸은 빼고 도착 칸에서만 탐색을 이어 가는지 확인하세요.")),
        ("starts-on-square-0", Part::Mapping, ALL, &[StartsOnZero], say!(
            "Your program answers as if it started one square too far back. Check that it starts on square 1, and numbers the squares in the same way everywhere.";
            "한 칸 뒤에서 출발하는 코드와 답이 같습니다. 1번 칸에서 시작하는지, 칸 번호를 한 가지 기준으로만 매기는지 확인하세요.")),
        ("depth-first-order", Part::Queue, ALL, &[
            DepthFirst(DepthFirstForm::Stack), DepthFirst(DepthFirstForm::KeepsFewest), DepthFirst(DepthFirstForm::KeepsFirst),
            DepthFirst(DepthFirstForm::KeepsLast),
        ], mistake::depth_first()),
        ("overwrites-distance", Part::Count, ALL, &[
            Overwrites { what: Overwritten::JumpEnds, stops_at_goal: true },
            Overwrites { what: Overwritten::JumpEnds, stops_at_goal: false },
            Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: true },
            Overwrites { what: Overwritten::JumpEndsOnce, stops_at_goal: false },
            Overwrites { what: Overwritten::MarkingTheLanding, stops_at_goal: true },
            Overwrites { what: Overwritten::MarkingTheLanding, stops_at_goal: false },
            Overwrites { what: Overwritten::All, stops_at_goal: true },
            Overwrites { what: Overwritten::All, stops_at_goal: false },
        ], say!(
            "Your program answers as if it overwrote the distance of a square that it has already visited. Check that it sets a distance only on the first visit.";
            "이미 방문한 칸의 거리를 덮어쓰는 코드와 답이 같습니다. 바로 그 칸을 처음 방문할 때만 거리를 기록하는지 확인하세요.")),
        ("no-turning-back", Part::Mapping, &[LeetCode], &[Misreads(Misreading::NoRows)], say!(
            "Your program answers as if every row ran from left to right. Check that it reverses every second row when it turns a square into a column.";
            "모든 줄을 왼쪽부터 읽는 코드와 답이 같습니다. 칸 번호를 열로 바꿀 때 한 줄 걸러 방향을 뒤집는지 확인하세요.")),
        ("counts-rows-from-the-top", Part::Mapping, &[LeetCode], &[
            Misreads(Misreading::EvenRowsFromTheTop), Misreads(Misreading::OddRowsFromTheTop),
            Misreads(Misreading::UpsideDown),
        ], say!(
            "Your program answers as if it counted the rows from the top. Check that it counts them from the bottom, where square 1 is, and takes each row's direction from that.";
            "줄을 위에서부터 세는 코드와 답이 같습니다. 줄을 1번 칸이 있는 맨 아래부터 세고, 방향도 그 순서로 정하는지 확인하세요.")),
    ];
    let rows = rows.into_iter().filter(|(_, _, judges, ..)| judges.contains(&judge));
    rows.map(|(name, part, _, forms, advice)| mistake(Cause { name: Some(name), part, advice }, forms)).collect()
}

/// The mistakes that have no name. No test set has to catch these.
#[rustfmt::skip]
pub fn nameless(judge: Judge) -> Vec<Mistake<Model>> {
    let shifts = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let mut rows = vec![
        (Part::Jumps, vec![Drops(Which::Ladders), Drops(Which::Both)], say!(
            "Your program answers as if there were no ladders. Follow one ladder through your code, from where it is stored to where its top is queued.";
            "사다리를 무시하는 코드와 답이 같습니다. 사다리를 저장하는 줄부터 위 칸을 큐에 넣는 줄까지 코드를 따라가 보세요.")),
        (Part::Jumps, [Which::Both, Which::Ladders, Which::Snakes].map(Reverses).into(), say!(
            "Your program answers as if the jumps ran the other way. Store each jump from its first number to its second.";
            "사다리와 뱀의 방향을 거꾸로 저장한 코드와 답이 같습니다. 사다리와 뱀은 첫 번째 수에서 두 번째 수로 가게 저장하세요.")),
        (Part::Mapping, shifts.map(|(start, end)| Shifts { start, end }).into(), say!(
            "Your program answers as if each jump began or ended one square off. Number the squares in the same way everywhere, from 0 or from 1.";
            "사다리와 뱀의 위치가 한 칸 어긋난 코드와 답이 같습니다. 칸 번호를 0부터 셀지 1부터 셀지 하나로 통일하세요.")),
        (Part::Count, vec![JumpIsFree], say!(
            "Your program answers as if a roll onto a ladder or a snake were free. Count that roll too.";
            "사다리나 뱀을 밟은 차례를 세지 않는 코드와 답이 같습니다. 사다리나 뱀에 도착한 차례도 한 번으로 세세요.")),
        (Part::Roll, vec![RollsBackToo], say!(
            "Your program answers as if the token could also move backwards. Move it forwards only.";
            "뒤로도 갈 수 있는 코드와 답이 같습니다. 말은 앞으로만 움직이게 하세요.")),
        (Part::Roll, vec![RollsAddUp], say!(
            "Your program answers as if each roll began where the one before it landed. Add each roll to the square that you took from the queue, and do not change that variable.";
            "앞의 눈에 다음 눈을 계속 더하는 코드와 답이 같습니다. 주사위 눈은 큐에서 꺼낸 칸에 더하되, 그 변수는 바꾸지 마세요.")),
        (Part::Roll, vec![StopsAtJump], say!(
            "Your program answers as if it tried no more rolls after one that lands on a jump. Try all six rolls from each square.";
            "사다리나 뱀을 만나면 남은 눈을 포기하는 코드와 답이 같습니다. 칸마다 여섯 눈을 모두 시도하세요.")),
        (Part::Visited, vec![StopsAtVisited], mistake::stops_at_visited()),
        (Part::Count, vec![CountsPops], mistake::counts_entries()),
        (Part::Count, WinTest::BOTH.map(LevelsDrift).into(), mistake::levels_drift()),
        (Part::Count, [0, 1].map(|restarts_at| JumpLosesCount { restarts_at }).into(), say!(
            "Your program answers as if it began counting again after a jump. Give the jump's end the count of the roll that leads there.";
            "사다리나 뱀을 타고 난 뒤 처음부터 다시 세는 코드와 답이 같습니다. 사다리나 뱀의 도착 칸에도 그때까지의 횟수를 기록하세요.")),
        (Part::Mapping, vec![GoalMoved(-1), GoalMoved(1)], say!(
            "Your program answers as if the goal were one square off. Check which square it treats as the last.";
            "목표가 한 칸 어긋난 코드와 답이 같습니다. 몇 번 칸을 마지막 칸으로 보는지 확인하세요.")),
        (Part::Visited, vec![MarksSecondSquare], mistake::marks_wrong_start()),
    ];
    for (low, high) in [(1, 7), (2, 6), (1, 4), (2, 7), (1, 12)] {
        rows.push((Part::Roll, vec![Faces(low, high)], say!(
            "Your program answers as if the die showed {low} to {high}. Make the loop over the die run from 1 to 6.";
            "눈이 {low}부터 {high}까지인 코드와 답이 같습니다. 주사위 반복문이 1부터 6까지 돌게 하세요.")));
    }
    if judge != LeetCode {
        let lost = [Lost::AllButTheFirst, Lost::AllButTheLast, Lost::TheLast];
        let forms = [Which::Ladders, Which::Snakes, Which::Both].map(|which| lost.map(|lost| Loses(which, lost)));
        rows.push((Part::Jumps, forms.concat(), say!(
            "Your program uses only some of the ladders and snakes. Check that the loop which reads them stores every one.";
            "사다리와 뱀 중 일부만 씁니다. 입력을 읽는 반복문이 빠짐없이 저장하는지 확인하세요.")));
    }
    if judge != Boj16928 {
        rows.push((Part::Jumps, vec![GoalBeforeJump], say!(
            "Your program answers as if a ladder could not end on the last square. Test for the goal after the jump, not before it.";
            "사다리로는 마지막 칸에 갈 수 없는 코드와 답이 같습니다. 도착 판정은 사다리를 탄 뒤에 하세요.")));
        rows.push((Part::Visited, vec![StartIsUnmarked], mistake::marks_wrong_start()));
    }
    if judge == LeetCode {
        rows.push((Part::Mapping, vec![Misreads(Misreading::Mirrored), Misreads(Misreading::Transposed)], say!(
            "Your program answers as if the matrix were mirrored. Check how it turns a square into a row and a column: square 1 is at the bottom left.";
            "1번 칸은 왼쪽 아래인데, 행렬을 뒤집어 읽는 코드와 답이 같습니다. 칸 번호를 행과 열로 바꾸는 식을 확인하세요.")));
    }
    let nameless = rows.into_iter().map(|(part, forms, advice)| mistake(Cause { name: None, part, advice }, &forms));
    nameless.chain(requeues_and_overwrites(judge)).collect()
}

/// One more form of a known mistake. It gives no answer where its queue explodes, so no test set can
/// be required to catch it.
fn requeues_and_overwrites(judge: Judge) -> Option<Mistake<Model>> {
    let overwrites = |known: &Mistake<Model>| matches!(known.models[0].flaw, Overwrites { .. });
    let cause = known(judge).into_iter().find(overwrites)?.cause;
    let form = |stops_at_goal| Overwrites { what: Overwritten::AndRequeued, stops_at_goal };
    Some(Mistake { is_aimed_at: false, ..mistake(cause, &[form(false), form(true)]) })
}

fn mistake(cause: Cause, forms: &[Flaw]) -> Mistake<Model> {
    let models = |flaw: Flaw, offset| {
        let orders = [false, true].into_iter().take(1 + usize::from(flaw.depends_on_order()));
        orders.map(move |highest_first| Model { flaw, highest_first, offset })
    };
    let with_offset = |&offset| forms.iter().flat_map(move |&flaw| models(flaw, offset));
    let models = cause.count_offsets().iter().flat_map(with_offset).collect();
    // Each further pass fails on a part of the boards that the one before fails on.
    let demand = if let [Passes(_)] = forms { Demand::All } else { Demand::NearlyAll };
    // Chance seldom makes a board that needs the very square which a wrong start has marked.
    let is_aimed_at =
        cause.name.is_some() || matches!(forms, [MarksSecondSquare | StartIsUnmarked]);
    Mistake { models, cause, demand, is_aimed_at }
}
