//! A mistake that programs make, with the models that make it too. Each puzzle lists its own,
//! and the advice for those that both puzzles have is here.

use crate::term::say;

/// A mistake, and the exact ways in which programs make it.
#[derive(Clone, Debug)]
pub struct Mistake<Model> {
    pub cause: Cause,
    pub models: Vec<Model>,
    pub demand: Demand,
    /// Whether each round of the mix has a board that is made to expose it.
    pub is_aimed_at: bool,
}

/// What a report says about a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Only a known mistake has a name. It is fixed, and in lower case with hyphens.
    pub name: Option<&'static str>,
    pub part: Part,
    /// What such a program does, and how to fix it.
    pub advice: String,
}

/// On how many of the boards that expose a model a program must fail, to be given its name.
#[derive(Clone, Copy, Debug)]
pub enum Demand {
    Some,
    /// Code seldom matches a model to the last detail.
    NearlyAll,
    All,
}

/// A part of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Reading the input, and making room for it.
    Reading,
    /// How squares are numbered, or found in a matrix.
    Mapping,
    /// Which moves there are, and where one ends.
    Roll,
    /// Marbles that meet.
    Collisions,
    /// Marbles that fall.
    Hole,
    /// Ladders and snakes.
    Jumps,
    /// The visited set.
    Visited,
    /// The order of the search.
    Queue,
    /// Counting the moves.
    Count,
    /// The limit on moves.
    Limit,
    /// What is printed.
    Printing,
}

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
