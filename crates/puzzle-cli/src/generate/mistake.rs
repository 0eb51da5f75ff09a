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
    /// What such a program's answers are like, and what to check. Other code can give the same answers.
    pub advice: String,
}

impl Cause {
    /// What its models add to their count. Programs that count the wrong thing also differ in where they start.
    pub fn count_offsets(&self) -> &'static [isize] {
        if self.name.is_none() && self.part == Part::Count { &[0, 1, -1] } else { &[0] }
    }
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
        "Your program answers as if it searched depth first, where a long route can hide a shorter one. Check that it always goes on from the position that has waited longest, as a queue does.";
        "깊이 우선으로 탐색하는 코드와 답이 같습니다. 그러면 먼 길이 가까운 길을 가립니다. 큐처럼 가장 먼저 넣은 상태부터 꺼내는지 확인하세요.")
}

pub fn counts_entries() -> String {
    say!(
        "Your program answers as if it counted the entries that go through its queue, and not the moves. Keep a separate count with each entry of the queue.";
        "이동 횟수가 아니라 큐를 거쳐 간 원소의 수를 세는 코드와 답이 같습니다. 횟수를 큐의 원소마다 따로 저장하세요.")
}

pub fn stops_at_visited() -> String {
    say!(
        "Your program answers as if it tried no more moves once it meets a visited position. Use `continue` there, not `break`.";
        "이미 방문한 상태를 만나면 남은 이동을 포기하는 코드와 답이 같습니다. 거기서는 `break` 대신 `continue`를 쓰세요.")
}

pub fn marks_wrong_start() -> String {
    say!(
        "Your program answers as if it marked the wrong position as visited at the start. Check each index on the line that marks the start.";
        "시작 상태 대신 엉뚱한 곳을 표시하는 코드와 답이 같습니다. 시작 상태를 방문 표시하는 줄과 그 인덱스를 확인하세요.")
}

pub fn levels_drift() -> String {
    say!(
        "Your program answers as if its loop over one level asked for the queue's size on every pass. Save the size before that loop, because it changes inside.";
        "한 단계를 도는 동안 매번 큐의 크기를 다시 읽는 코드와 답이 같습니다. 큐의 크기는 반복 중에 바뀌니, 한 단계를 돌기 전에 변수에 저장하세요.")
}
