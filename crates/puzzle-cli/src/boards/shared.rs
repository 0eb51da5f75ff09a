//! The advice for the mistakes that programs make in both puzzles.

use crate::language::say;

pub fn depth_first() -> String {
    say!(
        "Search with a queue, and take from its front: `popleft()`, not `pop()` or recursion. It goes depth first, so a long way hides a shorter one.";
        "`pop()`이나 재귀 대신 `popleft()`처럼 큐의 앞에서 꺼내세요. 깊이 우선으로 탐색해서 먼 길이 가까운 길을 가리고 있습니다.")
}

pub fn counts_entries() -> String {
    say!(
        "Keep a count with each entry of the queue. It answers just as if one counter ran through the whole search.";
        "횟수를 큐의 원소마다 따로 저장하세요. 탐색 전체에서 변수 하나로 세는 코드와 답이 같습니다.")
}

pub fn stops_at_visited() -> String {
    say!(
        "Use `continue`, not `break`, at an entry that is already visited. It answers just as if it tried no further move after one.";
        "이미 방문한 상태에서는 `break` 대신 `continue`를 쓰세요. 거기서 남은 이동을 포기하는 코드와 답이 같습니다.")
}

pub fn marks_wrong_start() -> String {
    say!(
        "Check the line that marks the start as visited, and each index in it. It answers just as if it marked something else there.";
        "시작 상태를 방문 표시하는 줄과 그 인덱스를 확인하세요. 시작 상태 대신 엉뚱한 곳을 표시하는 코드와 답이 같습니다.")
}

pub fn levels_drift() -> String {
    say!(
        "Save the queue's size before the loop over a level, since it changes inside. It answers just as if that loop asked for the size each time.";
        "큐의 크기는 반복 중에 바뀌니, 한 단계를 돌기 전에 변수에 저장하세요. 매번 크기를 다시 읽는 코드와 답이 같습니다.")
}
