//! The mistakes that programs make with marbles. Each is one row.

use puzzle_core::marbles::Judge::{self, Boj13459, Boj13460, Boj15644, Boj15653};
use puzzle_core::marbles::{MAX_TILTS, Tilt};

use super::flaw::Flaw::{self, *};
use super::flaw::{
    AfterBlue, Coordinate, Counted, DepthFirstForm, First, GiveUp, Leak, Marking, Memory,
};
use super::misplay::Model;
use super::tilts::Tilts;
use crate::boards::{Cause, Demand, Mistake, Part, WinTest, shared};
use crate::language::say;
use crate::words::marbles::direction;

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
            "Test the limit before a position is tilted or counted as a win, and check it for an off-by-one. It lets an 11th tilt win.";
            "기울이거나 성공을 판정하기 전에 횟수 제한부터 검사하고, 부등호도 확인하세요. 11번째 기울이기까지 성공으로 치고 있습니다.")),
        ("stops-at-9", Part::Limit, LIMITED, &[Limit(Some(MAX_TILTS - 1))], say!(
            "Check the limit for an off-by-one. It misses a win on the 10th tilt, which counts.";
            "횟수 제한의 부등호를 확인하세요. 10번째에 빼내는 것도 성공인데 놓치고 있습니다.")),
        ("no-limit", Part::Limit, LIMITED, &[Limit(None)], say!(
            "Stop the search after 10 tilts. It answers boards that need far more, as problem 15653 would, but here they count as lost.";
            "10번 기울인 뒤에는 탐색을 멈추세요. 15653번 문제처럼 더 많이 필요한 입력에도 답하고 있지만, 여기서는 실패입니다.")),
        ("keeps-limit", Part::Limit, &[Boj15653], &[Limit(Some(MAX_TILTS))], say!(
            "Take out the limit of 10 tilts. Problem 13460 has one, but 15653 does not.";
            "10번 제한을 없애세요. 13460번 문제와 달리 15653번 문제에는 제한이 없습니다.")),
        ("both-fall-wins", Part::Hole, ALL, &[
            BothFallWins { if_red_is_first: false }, BothFallWins { if_red_is_first: true },
        ], say!(
            "Let both marbles finish the tilt, and test blue before you part them or test red. It counts both falling as a win.";
            "두 구슬을 끝까지 굴린 다음, 겹침을 처리하기 전에 파란 구슬부터 검사하세요. 둘 다 빠지는 경우를 성공으로 치고 있습니다.")),
        ("plays-on-after-blue-falls", Part::Hole, ALL, &[
            PlaysOn(AfterBlue::Gone), PlaysOn(AfterBlue::RollsOut),
            PlaysOn(AfterBlue::PartedAndRollsOut), PlaysOn(AfterBlue::PartedAndStays),
        ], say!(
            "Drop a tilt in which blue falls, before it is queued. It plays on from there, but that game is lost.";
            "파란 구슬이 빠진 상태는 큐에 넣지 마세요. 이미 실패한 상태에서 탐색을 이어 가고 있습니다.")),
        ("gives-up-when-blue-falls", Part::Hole, ALL, &[
            GivesUp(GiveUp::Always), GivesUp(GiveUp::IfAlone), GivesUp(GiveUp::IfWithRed),
            GivesUp(GiveUp::OnThisPosition),
        ], say!(
            "When blue falls, skip only that tilt: use `continue`, not `return` or `break`. It gives up on other tilts too.";
            "파란 구슬이 빠지면 `return`이나 `break` 대신 `continue`로 그 방향만 건너뛰세요. 다른 방향까지 포기하고 있습니다.")),
        ("remembers-red-only", Part::Visited, ALL, &[
            Forgets(Memory::RedOnly, Marking::Queued),
            Forgets(Memory::RedOnly, Marking::QueuedButNotTheStart),
            Forgets(Memory::RedOnly, Marking::Taken),
        ], say!(
            "Mark the pair of cells as visited, not only red's. It never lets red rest on a cell twice, though blue may be elsewhere by then.";
            "방문 배열에 두 구슬의 위치를 함께 기록하세요. 파란 구슬이 다른 곳에 있어도 빨간 구슬이 같은 칸에 다시 서지 못하고 있습니다.")),
        ("remembers-marbles-apart", Part::Visited, ALL, &[
            Forgets(Memory::BothSeen, Marking::Queued),
            Forgets(Memory::BothSeen, Marking::QueuedButNotTheStart),
            Forgets(Memory::BothSeen, Marking::Taken),
            Forgets(Memory::EitherSeen, Marking::Queued),
        ], say!(
            "Keep one visited set for the pair, not one for each marble. It skips a new position whose cells were seen at other times.";
            "방문 배열을 구슬마다 두지 말고, 두 위치의 쌍으로 하나만 두세요. 각각은 가 본 칸이어도 쌍으로는 새로운 상태를 건너뛰고 있습니다.")),
        ("marbles-share-a-cell", Part::Collisions, ALL, &[SharesCell], say!(
            "When both marbles end on one cell, step the one that was behind back by one. It lets them share the cell.";
            "두 구슬이 같은 칸에 멈추면 뒤에 있던 구슬을 한 칸 되돌리세요. 지금은 구슬이 겹칩니다.")),
        ("steps-wrong-marble-back", Part::Collisions, ALL, &[StepsLeaderBack], say!(
            "When the marbles meet, step back the one that rolled further. It steps back the other, so they end up swapped.";
            "구슬이 겹치면 더 많이 굴러온 쪽을 되돌리세요. 반대쪽을 되돌려서 순서가 뒤바뀝니다.")),
        ("moves-red-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Red, passes_through: false },
            MovesFirst { first: First::Red, passes_through: true },
        ], say!(
            "When the marbles meet, let the one in front keep its place. It acts as if red always moved first.";
            "구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하게 하세요. 항상 빨간 구슬이 먼저 움직이는 것처럼 동작합니다.")),
        ("start-cells-are-walls", Part::Roll, ALL, &[StartsAreWalls], say!(
            "Treat the cells of R and B as plain floor once you have found them. It lets those cells stop a marble.";
            "R과 B의 위치를 찾은 뒤에는 그 칸을 빈칸으로 취급하세요. 시작 칸이 벽처럼 구슬을 막고 있습니다.")),
        ("rolls-over-the-hole", Part::Hole, ALL, &[
            RollsOverHole { parted_first: false }, RollsOverHole { parted_first: true },
        ], say!(
            "Test for the hole on every cell of a roll, not only on the last. It lets a marble roll over the hole.";
            "멈춘 칸뿐 아니라 지나가는 칸마다 구멍인지 검사하세요. 구슬이 구멍 위를 지나치고 있습니다.")),
        ("skips-tilt-if-red-stays", Part::Roll, ALL, &[
            SkipsStillRed { only_at_a_wall: false }, SkipsStillRed { only_at_a_wall: true },
        ], say!(
            "Try a tilt even if red cannot move in it. It skips those, but moving blue alone can be the key.";
            "빨간 구슬이 못 움직이는 방향으로도 기울여 보세요. 파란 구슬만 옮겨야 풀리는 경우를 놓치고 있습니다.")),
        ("moves-blue-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Blue, passes_through: false },
            MovesFirst { first: First::Blue, passes_through: true },
        ], say!(
            "When the marbles meet, let the one in front keep its place. It acts as if blue always moved first.";
            "구슬이 만나면 앞에 있던 구슬이 앞자리를 차지하게 하세요. 항상 파란 구슬이 먼저 움직이는 것처럼 동작합니다.")),
        ("moves-rear-marble-first", Part::Collisions, ALL, &[
            MovesFirst { first: First::Rear, passes_through: false },
        ], say!(
            "Move the marble in front first. The one behind now stops where the other used to be.";
            "앞에 있는 구슬부터 굴리세요. 뒤의 구슬이 앞 구슬의 원래 자리에 막히고 있습니다.")),
        ("skips-tilt-if-blue-stays", Part::Roll, ALL, &[SkipsStillBlue], say!(
            "Try a tilt even if blue cannot move in it. It skips those, but red may move alone.";
            "파란 구슬이 못 움직이는 방향으로도 기울여 보세요. 빨간 구슬만 움직이는 경우를 놓치고 있습니다.")),
        ("plays-on-after-both-fall", Part::Hole, ALL, &[BothStopShort], say!(
            "Drop a tilt in which both marbles fall, before you part them. It leaves them before the hole and plays on.";
            "둘 다 빠지는 경우는 겹침을 처리하기 전에 버리세요. 구슬을 구멍 앞에 세워 두고 탐색을 이어 가고 있습니다.")),
        ("visited-key-incomplete", Part::Visited, ALL, &[
            KeyLacks(Coordinate::RedRow), KeyLacks(Coordinate::RedColumn),
            KeyLacks(Coordinate::BlueRow), KeyLacks(Coordinate::BlueColumn),
        ], say!(
            "Check all four indices of the visited set for a typo. It takes two positions that differ in one coordinate for the same.";
            "방문 배열의 인덱스 네 개에 오타가 없는지 확인하세요. 좌표 하나만 다른 두 상태를 같은 것으로 보고 있습니다.")),
        ("depth-first-order", Part::Queue, ALL, &[
            DepthFirst(DepthFirstForm::Stack { ends_at_limit: false }),
            DepthFirst(DepthFirstForm::Stack { ends_at_limit: true }), DepthFirst(DepthFirstForm::Recursion),
        ], shared::depth_first()),
    ];
    let rows = rows.into_iter().filter(|(_, _, judges, ..)| judges.contains(&judge));
    rows.map(|(name, part, _, forms, advice)| mistake(judge, Cause { name: Some(name), part, advice }, forms)).collect()
}

/// The mistakes that have no name. No test set has to catch these.
#[rustfmt::skip]
pub fn nameless(judge: Judge) -> Vec<Mistake<Model>> {
    let mut rows = vec![
        (Part::Roll, vec![RollsOneCell], say!(
            "Roll each marble on until it meets a wall or the hole. It answers just as if a tilt moved it one cell.";
            "벽이나 구멍을 만날 때까지 구슬을 계속 굴리세요. 한 번에 한 칸만 움직이는 코드와 답이 같습니다.")),
        (Part::Roll, vec![NoBlue], say!(
            "Roll blue in every tilt, as you roll red. It answers just as if there were no blue marble.";
            "기울일 때마다 파란 구슬도 함께 굴리세요. 파란 구슬이 아예 없는 코드와 답이 같습니다.")),
        (Part::Roll, vec![BlueNeverMoves], say!(
            "Roll blue in every tilt, and queue its new cell. It answers just as if blue never moved.";
            "기울일 때마다 파란 구슬도 굴리고, 새 위치를 큐에 넣으세요. 파란 구슬이 움직이지 않는 코드와 답이 같습니다.")),
        (Part::Roll, vec![StopTogether { with_either: false }, StopTogether { with_either: true }], say!(
            "Let each marble roll to its own stop. It answers just as if one stopped as soon as the other did.";
            "구슬마다 따로 멈출 때까지 굴리세요. 하나가 멈추면 다른 하나도 멈추는 코드와 답이 같습니다.")),
        (Part::Roll, vec![TiltsAddUp], say!(
            "Start each of the four tilts from a fresh copy of the position. It answers just as if each began where the one before ended.";
            "네 방향 모두 큐에서 꺼낸 위치의 복사본에서 시작하세요. 앞 방향의 결과에서 이어서 기울이는 코드와 답이 같습니다.")),
        (Part::Queue, vec![Limit(Some(1))], say!(
            "Check that a new position joins the queue, and that the search goes on to take it. It answers just as if only the start were ever tilted.";
            "새 상태가 큐에 들어가는지, 탐색이 그 상태까지 이어지는지 확인하세요. 시작 상태에서만 기울여 보는 코드와 답이 같습니다.")),
        (Part::Queue, [false, true].map(|leaves_position| KeepsLastWin { leaves_position }).into(), say!(
            "End the whole search at the first win, which is the shortest. It answers just as if it went on, and kept the last.";
            "처음 성공한 것이 최소 횟수이니 거기서 탐색 전체를 끝내세요. 계속 탐색해서 마지막 성공을 남기는 코드와 답이 같습니다.")),
        (Part::Visited, vec![SharesRows(Marking::Queued), SharesRows(Marking::QueuedButNotTheStart)], say!(
            "Give the visited array rows of its own: in Python, `[row] * n` is one row n times. It answers just as if only the last index counted.";
            "방문 배열의 행을 각각 새로 만드세요. 파이썬의 `[row] * n` 식은 같은 행을 n번 가리킵니다. 마지막 인덱스만 구별하는 코드와 답이 같습니다.")),
        (Part::Count, WinTest::BOTH.map(LevelsDrift).into(), shared::levels_drift()),
        (Part::Visited, vec![StopsAtVisited], shared::stops_at_visited()),
        (Part::Count, vec![SetsCountAgain], say!(
            "Set a position's count only when it is first visited. It answers just as if every tilt that ends there set it again.";
            "횟수는 그 상태를 처음 방문할 때만 기록하세요. 도착할 때마다 덮어쓰는 코드와 답이 같습니다.")),
        (Part::Count, [Counted::Pops, Counted::Pushes, Counted::Tries].map(Counts).into(), shared::counts_entries()),
    ];
    for tilt in Tilt::ALL {
        rows.push((Part::Roll, vec![NeverTilts(tilt)], say!(
            "Check the table of directions, and the loop over it. It answers just as if it never tilted {}.", direction(tilt);
            "방향 배열과 그 반복문을 확인하세요. {} 방향으로는 기울이지 않는 코드와 답이 같습니다.", direction(tilt))));
    }
    // To get it wrong in all four directions is a known mistake.
    for tilts in (1..0b1111).map(Tilts) {
        rows.push((Part::Collisions, [false, true].map(|shares| PartsWrongly { tilts, shares }).into(), say!(
            "Check which marble steps back when they meet in a tilt {}. It answers just as if it parted them wrongly there alone.", tilts.in_words();
            "{} 방향에서 구슬이 만날 때 어느 쪽을 되돌리는지 확인하세요. 그 방향에서만 겹침을 잘못 처리하는 코드와 답이 같습니다.", tilts.in_words())));
    }
    for forms in wrong_starts().chunks(WRONG_STARTS_A_BOARD) {
        rows.push((Part::Visited, forms.into(), shared::marks_wrong_start()));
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
    let models = |&flaw: &Flaw| {
        // Where a route is printed, the order decides whether a false one is found first.
        let order_matters =
            flaw.depends_on_order() || judge == Judge::Boj15644 && cause.name.is_some();
        orders()
            .take(if order_matters { usize::MAX } else { 1 })
            .map(move |order| Model { flaw, order })
    };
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
    Mistake { models: forms.iter().flat_map(models).collect(), cause, demand, is_aimed_at }
}
