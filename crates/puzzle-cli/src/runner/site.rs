//! The sites that judge programs.

/// Where a judge is. That decides how it runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    HackerRank,
    LeetCode,
}
