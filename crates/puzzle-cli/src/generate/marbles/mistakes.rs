//! The mistakes that programs make with marbles. Each is one row.

use puzzle_core::marbles::Judge::{self, Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::marbles::{MAX_TILTS, Tilt};

use super::flaw::Flaw::{self, *};
use super::flaw::{
    AfterBlue, Coordinate, Counted, DepthFirstForm, First, GiveUp, Leak, Marking, Memory,
};
use super::misplay::Model;
use super::tilts::Tilts;
use crate::generate::levels::WinTest;
use crate::generate::mistake::{self, Cause, Demand, Mistake, Part};
use crate::solve::direction;
use crate::term::say;

const ALL: &[Judge] = Judge::ALL;
const LIMITED: &[Judge] = &[Boj13460, Boj13459, Boj15644];

/// No one board exposes all the wrong starts, so the mix aims at this many of them at a time.
const WRONG_STARTS_A_BOARD: usize = 8;

/// A mistake's name, the part that it is in, the judges that it applies to, its forms, and the advice.
type Row<'a> = (&'static str, Part, &'a [Judge], &'a [Flaw], String);

#[rustfmt::skip]
pub fn known(judge: Judge) -> Vec<Mistake<Model>> {
    let rows: [Row; _] = [
        ("allows-11th-tilt", Part::Limit, LIMITED, &[
            Limit(Some(MAX_TILTS + 1)), Leaks { leak: Leak::WinBeforeLimit, marks_late: false },
            Leaks { leak: Leak::WinBeforeLimit, marks_late: true },
            Leaks { leak: Leak::LimitAfterTilts, marks_late: false },
            Leaks { leak: Leak::LimitAfterTilts, marks_late: true },
        ], say!(
            "Your program answers as if a win on the 11th tilt counted, but the limit is 10. Check the limit, and that it is tested before the win.";
            "11번째 기울이기까지 성공으로 치는 코드와 답이 같습니다. 기울이거나 성공을 판정하기 전에 횟수 제한부터 검사하는지, 부등호가 맞는지 확인하세요.")),
        ("stops-at-9", Part::Limit, LIMITED, &[Limit(Some(MAX_TILTS - 1))], say!(
            "Your program answers as if the limit were 9, but a win on the 10th tilt is allowed. Check your test of the limit.";
            "10번째에 빼내는 경우를 놓치는 코드와 답이 같습니다. 10번째도 성공이니 횟수 제한의 부등호를 확인하세요.")),
        ("no-limit", Part::Limit, LIMITED, &[Limit(None)], say!(
            "Your program answers as if there were no limit, as in problem 15653. Check that the search stops after 10 tilts.";
            "15653번 문제처럼 횟수 제한이 없는 코드와 답이 같습니다. 10번 기울인 뒤에는 탐색을 멈추는지 확인하세요.")),
        ("keeps-limit", Part::Limit, &[Boj15653], &[Limit(Some(MAX_TILTS))], say!(
            "Your program answers as if it gave up after 10 tilts, but problem 15653 has no limit. Look for such a limit, and remove it.";
            "10번 기울인 뒤에 포기하는 코드와 답이 같습니다. 15653번 문제에는 제한이 없으니 10번 제한을 찾아 없애세요.")),
        ("both-fall-wins", Part::Hole, ALL, &[
            BothFallWins { if_red_is_first: false }, BothFallWins { if_red_is_first: true },
        ], say!(
            "Your program answers as if it were a win when both marbles fall. Check that both finish the tilt, and that it tests blue before it separates them or tests red.";
            "둘 다 빠지는 경우를 성공으로 치는 코드와 답이 같습니다. 두 구슬을 끝까지 굴린 다음, 겹침을 처리하기 전에 파란 구슬부터 검사하는지 확인하세요.")),
        ("plays-on-after-blue-falls", Part::Hole, ALL, &[
            PlaysOn(AfterBlue::Gone), PlaysOn(AfterBlue::RollsOut),
            PlaysOn(AfterBlue::SeparatedAndRollsOut), PlaysOn(AfterBlue::SeparatedAndStays),
        ], say!(
            "Your program answers as if the game went on after blue has fallen, but that game is lost. Check that it never goes on from such a position.";
            "파란 구슬이 빠진 뒤에도 계속하는 코드와 답이 같습니다. 이미 실패한 그 상태에서 탐색을 이어 가지 않는지 확인하세요.")),
        ("gives-up-when-blue-falls", Part::Hole, ALL, &[
            GivesUp(GiveUp::Always), GivesUp(GiveUp::IfAlone), GivesUp(GiveUp::IfWithRed),
            GivesUp(GiveUp::OnThisPosition),
        ], say!(
            "Your program answers as if it gave up on the other tilts when blue falls. Check that it skips only that tilt, with `continue` and not `return` or `break`.";
            "파란 구슬이 빠지면 다른 방향까지 포기하는 코드와 답이 같습니다. `return`이나 `break` 대신 `continue`로 그 방향만 건너뛰는지 확인하세요.")),
        ("remembers-red-only", Part::Visited, ALL, &[
            Forgets(Memory::RedOnly, Marking::Queued),
            Forgets(Memory::RedOnly, Marking::QueuedButNotTheStart),
            Forgets(Memory::RedOnly, Marking::Taken),
        ], say!(
            "Your program answers as if red could never rest on a cell twice, even with blue somewhere else. Check that it marks the cells of both marbles as visited together.";
            "파란 구슬이 다른 곳에 있어도 빨간 구슬이 같은 칸에 다시 서지 못하는 코드와 답이 같습니다. 방문 배열에 두 구슬의 위치를 함께 기록하는지 확인하세요.")),
        ("remembers-marbles-apart", Part::Visited, ALL, &[
            Forgets(Memory::BothSeen, Marking::Queued),
            Forgets(Memory::BothSeen, Marking::QueuedButNotTheStart),
            Forgets(Memory::BothSeen, Marking::Taken),
            Forgets(Memory::EitherSeen, Marking::Queued),
        ], say!(
            "Your program answers as if it skipped a new position once it has seen each marble on that cell at another time. Check that it keeps one visited set for the pair.";
            "각각은 가 본 칸이어도 쌍으로는 새로운 상태를 건너뛰는 코드와 답이 같습니다. 방문 배열을 구슬마다 두지 않고, 두 위치의 쌍으로 하나만 두는지 확인하세요.")),
        ("marbles-share-a-cell", Part::Collisions, ALL, &[SharesCell], say!(
            "Your program answers as if the marbles could share a cell. When they end on the same cell, check that the one that was behind moves back by one.";
            "두 구슬이 한 칸에 겹치는 코드와 답이 같습니다. 두 구슬이 같은 칸에 멈추면 뒤에 있던 구슬을 한 칸 되돌리는지 확인하세요.")),
        ("steps-wrong-marble-back", Part::Collisions, ALL, &[StepsLeaderBack], say!(
            "Your program answers as if the marbles changed places when they meet. Check that it moves back the one that rolled further, because that one was behind.";
            "구슬이 만나면 순서가 뒤바뀌는 코드와 답이 같습니다. 구슬이 겹치면 더 많이 굴러온 쪽을 되돌리는지 확인하세요.")),
        ("moves-red-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Red, passes_through: false },
            MovesFirst { first: First::Red, passes_through: true },
        ], say!(
            "Your program answers as if red always moved first. When the marbles meet, check that the one in front keeps its place.";
            "항상 빨간 구슬이 먼저 움직이는 코드와 답이 같습니다. 구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하는지 확인하세요.")),
        ("start-cells-are-walls", Part::Roll, ALL, &[StartsAreWalls], say!(
            "Your program answers as if the starting cells of R and B stopped a marble. Check that it treats those cells as floor.";
            "시작 칸이 벽처럼 구슬을 막는 코드와 답이 같습니다. R과 B의 위치를 찾은 뒤에는 그 칸을 빈칸으로 취급하는지 확인하세요.")),
        ("rolls-over-the-hole", Part::Hole, ALL, &[
            RollsOverHole { separated_first: false }, RollsOverHole { separated_first: true },
        ], say!(
            "Your program answers as if a marble could roll over the hole. Check that it tests for the hole on every cell of a roll, and not only on the last one.";
            "구슬이 구멍 위를 지나치는 코드와 답이 같습니다. 멈춘 칸뿐 아니라 지나가는 칸마다 구멍인지 검사하는지 확인하세요.")),
        ("skips-tilt-if-red-stays", Part::Roll, ALL, &[
            SkipsStillRed { only_at_a_wall: false }, SkipsStillRed { only_at_a_wall: true },
        ], say!(
            "Your program answers as if it skipped a tilt in which red cannot move. Check that it tries such a tilt, because moving blue alone can open the way.";
            "파란 구슬만 옮겨야 풀리는 경우를 놓치는 코드와 답이 같습니다. 빨간 구슬이 못 움직이는 방향으로도 기울이는지 확인하세요.")),
        ("moves-blue-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Blue, passes_through: false },
            MovesFirst { first: First::Blue, passes_through: true },
        ], say!(
            "Your program answers as if blue always moved first. When the marbles meet, check that the one in front keeps its place.";
            "항상 파란 구슬이 먼저 움직이는 코드와 답이 같습니다. 구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하는지 확인하세요.")),
        ("moves-rear-marble-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Rear, passes_through: false },
        ], say!(
            "Your program answers as if the marble behind stopped where the other one used to be. Check that the marble in front moves first.";
            "뒤의 구슬이 앞 구슬의 원래 자리에 막히는 코드와 답이 같습니다. 앞에 있는 구슬부터 굴리는지 확인하세요.")),
        ("skips-tilt-if-blue-stays", Part::Roll, ALL, &[SkipsStillBlue], say!(
            "Your program answers as if it skipped a tilt in which blue cannot move. Check that it tries such a tilt, because red may move alone.";
            "빨간 구슬만 움직이는 경우를 놓치는 코드와 답이 같습니다. 파란 구슬이 못 움직이는 방향으로도 기울이는지 확인하세요.")),
        ("plays-on-after-both-fall", Part::Hole, ALL, &[BothStopShort], say!(
            "Your program answers as if the game went on after both marbles have fallen. Check that it skips such a tilt before it separates the marbles.";
            "둘 다 빠졌는데도 구슬을 구멍 앞에 세워 두고 계속하는 코드와 답이 같습니다. 둘 다 빠지는 경우를 겹침 처리 전에 버리는지 확인하세요.")),
        ("visited-key-incomplete", Part::Visited, ALL, &[
            KeyLacks(Coordinate::RedRow), KeyLacks(Coordinate::RedColumn),
            KeyLacks(Coordinate::BlueRow), KeyLacks(Coordinate::BlueColumn),
        ], say!(
            "Your program answers as if two positions were the same when they differ in one coordinate. Check all four indices of the visited set for a typo.";
            "좌표 하나만 다른 두 상태를 같은 것으로 보는 코드와 답이 같습니다. 방문 배열의 인덱스 네 개에 오타가 없는지 확인하세요.")),
        ("depth-first-order", Part::Queue, ALL, &[
            DepthFirst(DepthFirstForm::Stack { ends_at_limit: false }),
            DepthFirst(DepthFirstForm::Stack { ends_at_limit: true }), DepthFirst(DepthFirstForm::Recursion),
        ], mistake::depth_first()),
    ];
    let rows = rows.into_iter().filter(|(_, _, judges, ..)| judges.contains(&judge));
    rows.map(|(name, part, _, forms, advice)| mistake(judge, Cause { name: Some(name), part, advice }, forms)).collect()
}

/// The mistakes that have no name. No test set has to catch these.
#[rustfmt::skip]
pub fn nameless(judge: Judge) -> Vec<Mistake<Model>> {
    let mut rows = vec![
        (Part::Roll, vec![RollsOneCell], say!(
            "Your program answers as if a tilt moved a marble by one cell. Roll each marble until it meets a wall or the hole.";
            "한 번에 한 칸만 움직이는 코드와 답이 같습니다. 벽이나 구멍을 만날 때까지 구슬을 계속 굴리세요.")),
        (Part::Roll, vec![NoBlue], say!(
            "Your program answers as if there were no blue marble. Roll blue in every tilt, as you roll red.";
            "파란 구슬이 아예 없는 코드와 답이 같습니다. 기울일 때마다 파란 구슬도 함께 굴리세요.")),
        (Part::Roll, vec![BlueNeverMoves], say!(
            "Your program answers as if blue never moved. Roll blue in every tilt, and queue its new cell.";
            "파란 구슬이 움직이지 않는 코드와 답이 같습니다. 기울일 때마다 파란 구슬도 굴리고, 새 위치를 큐에 넣으세요.")),
        (Part::Roll, vec![StopTogether { with_either: false }, StopTogether { with_either: true }], say!(
            "Your program answers as if one marble stopped as soon as the other did. Let each marble roll until it is stopped itself.";
            "하나가 멈추면 다른 하나도 멈추는 코드와 답이 같습니다. 구슬마다 따로 멈출 때까지 굴리세요.")),
        (Part::Roll, vec![TiltsAddUp], say!(
            "Your program answers as if each tilt began where the one before it ended. Start all four tilts from a fresh copy of the position.";
            "앞 방향의 결과에서 이어서 기울이는 코드와 답이 같습니다. 네 방향 모두 큐에서 꺼낸 위치의 복사본에서 시작하세요.")),
        (Part::Queue, vec![Limit(Some(1))], say!(
            "Your program answers as if it tilted only from the start. Check that it queues each new position, and goes on to take it from the queue.";
            "시작 상태에서만 기울여 보는 코드와 답이 같습니다. 새 상태가 큐에 들어가는지, 탐색이 그 상태까지 이어지는지 확인하세요.")),
        (Part::Queue, [false, true].map(|leaves_position| KeepsLastWin { leaves_position }).into(), say!(
            "Your program answers as if it searched on after a win, and kept the last one. End the whole search at the first win, which is the shortest.";
            "성공한 뒤에도 계속 탐색해서 마지막 성공을 남기는 코드와 답이 같습니다. 처음 성공한 것이 최소 횟수이니 거기서 탐색 전체를 끝내세요.")),
        (Part::Visited, vec![SharesRows(Marking::Queued), SharesRows(Marking::QueuedButNotTheStart)], say!(
            "Your program answers as if only the last index of the visited array counted. Check that each row is made separately, so that no row is used twice.";
            "방문 배열의 마지막 인덱스만 구별하는 코드와 답이 같습니다. 같은 행을 여러 번 가리키지 않도록 행을 각각 새로 만드는지 확인하세요.")),
        (Part::Count, WinTest::BOTH.map(LevelsDrift).into(), mistake::levels_drift()),
        (Part::Visited, vec![StopsAtVisited], mistake::stops_at_visited()),
        (Part::Count, vec![SetsCountAgain], say!(
            "Your program answers as if it overwrote the count of a position that it has already visited. Set a count only on the first visit.";
            "도착할 때마다 횟수를 덮어쓰는 코드와 답이 같습니다. 횟수는 그 상태를 처음 방문할 때만 기록하세요.")),
        (Part::Count, [Counted::Pops, Counted::Pushes, Counted::Tries].map(Counts).into(), mistake::counts_entries()),
    ];
    for tilt in Tilt::ALL {
        rows.push((Part::Roll, vec![NeverTilts(tilt)], say!(
            "Your program answers as if it never tilted {}. Check the table of directions, and the loop over it.", direction(tilt);
            "{} 방향으로는 기울이지 않는 코드와 답이 같습니다. 방향 배열과 그 반복문을 확인하세요.", direction(tilt))));
    }
    // To get it wrong in all four directions is a known mistake.
    for tilts in (1..0b1111).map(Tilts) {
        rows.push((Part::Collisions, [false, true].map(|shares| PartsWrongly { tilts, shares }).into(), say!(
            "Your program answers as if it separated the marbles wrongly when they meet in a tilt {}. Check which marble it moves back there.", tilts.in_words();
            "특정 방향에서만 겹침을 잘못 처리하는 코드와 답이 같습니다. {} 방향에서 구슬이 만날 때 어느 쪽을 되돌리는지 확인하세요.", tilts.in_words())));
    }
    for forms in wrong_starts().chunks(WRONG_STARTS_A_BOARD) {
        rows.push((Part::Visited, forms.into(), mistake::marks_wrong_start()));
    }
    rows.into_iter().map(|(part, forms, advice)| mistake(judge, Cause { name: None, part, advice }, &forms)).collect()
}

/// All 24 orders of the four tilts.
pub fn orders() -> impl Iterator<Item = [Tilt; 4]> {
    let any_four = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| Tilt::ALL[digits >> shift & 3]));
    any_four.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)))
}

/// The start's four coordinates in any other order, or with one in the place of another; and a
/// cell of the start marked for one marble alone.
fn wrong_starts() -> Vec<Flaw> {
    let reordered = orders().skip(1).map(|order| order.map(|place| place as usize));
    let mistyped = (0..4).flat_map(|at| {
        (1..4).map(move |by| {
            std::array::from_fn(|place| if place == at { (at + by) % 4 } else { place })
        })
    });
    let alone = [First::Red, First::Blue].map(BarsStartCell);
    reordered.chain(mistyped).map(MarksWrongStart).chain(alone).collect()
}

fn mistake(judge: Judge, cause: Cause, forms: &[Flaw]) -> Mistake<Model> {
    let models = |flaw: Flaw, offset| {
        // Where a route is printed, the order decides whether a false one is found first.
        let order_matters =
            flaw.depends_on_order() || judge == Judge::Boj15644 && cause.name.is_some();
        orders().take(if order_matters { usize::MAX } else { 1 }).map(move |order| Model {
            flaw,
            order,
            offset,
        })
    };
    let with_offset = |&offset| forms.iter().flat_map(move |&flaw| models(flaw, offset));
    let models = cause.count_offsets().iter().flat_map(with_offset).collect();
    let demand = match forms {
        // To print 11 on even one board that takes 11 is to allow that tilt.
        [.., Leaks { .. }] => Demand::Some,
        // A limit of 12 fails on a part of the boards that no limit fails on.
        [Limit(_)] => Demand::All,
        _ => Demand::NearlyAll,
    };
    // Chance seldom makes a board that needs the very position which a wrong start has marked.
    let is_aimed_at =
        cause.name.is_some() || matches!(forms[0], MarksWrongStart(_) | BarsStartCell(_));
    Mistake { models, cause, demand, is_aimed_at }
}
