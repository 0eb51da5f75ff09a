//! The advice for the mistakes that programs make in both puzzles.

use crate::term::say;

pub fn depth_first() -> String {
    say!(
        "Your program searches depth first, so a long route can hide a shorter one. Take from the front of a queue: use `popleft()`, not `pop()` or recursion.";
        "깊이 우선으로 탐색해서 먼 길이 가까운 길을 가리고 있습니다. `pop()`이나 재귀 대신 `popleft()`처럼 큐의 앞에서 꺼내세요.")
}

pub fn counts_entries() -> String {
    say!(
        "Your program acts as if one counter ran through the whole search. Keep a separate count with each entry of the queue.";
        "탐색 전체에서 횟수를 변수 하나로 세는 코드와 답이 같습니다. 횟수를 큐의 원소마다 따로 저장하세요.")
}

pub fn stops_at_visited() -> String {
    say!(
        "Your program acts as if it tried no more moves once it meets a visited position. Use `continue` there, not `break`.";
        "이미 방문한 상태를 만나면 남은 이동을 포기하는 코드와 답이 같습니다. 거기서는 `break` 대신 `continue`를 쓰세요.")
}

pub fn marks_wrong_start() -> String {
    say!(
        "Your program acts as if it marked the wrong position as visited at the start. Check each index on the line that marks the start.";
        "시작 상태 대신 엉뚱한 곳을 표시하는 코드와 답이 같습니다. 시작 상태를 방문 표시하는 줄과 그 인덱스를 확인하세요.")
}

pub fn levels_drift() -> String {
    say!(
        "Your program acts as if its loop over one level asked for the queue's size on every pass. Save the size before that loop, because it changes inside.";
        "한 단계를 도는 동안 매번 큐의 크기를 다시 읽는 코드와 답이 같습니다. 큐의 크기는 반복 중에 바뀌니, 한 단계를 돌기 전에 변수에 저장하세요.")
}
