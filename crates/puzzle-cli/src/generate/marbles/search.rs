//! The one loop of every model, for boards of a judge's size. The flaw chooses the order in which
//! positions are taken, when they are marked, where the search ends, and how it counts.

use std::collections::VecDeque;

use puzzle_core::marbles::{Board, MAX_TILTS, Marbles, Tilt};

use super::flaw::{Counted, DepthFirstForm, Flaw, Leak};
use super::misplay::{Decision, Model};
use super::visited::Visited;
use crate::generate::levels::WinTest;

#[derive(Clone, Copy)]
struct Entry {
    at: Marbles,
    tilts: usize,
    /// The entry and the tilt that it came by.
    came_by: Option<(usize, Tilt)>,
}

impl Model {
    /// The route that the program believes in.
    pub fn solve(self, board: &Board, max_tilts: Option<u32>) -> Option<Vec<Tilt>> {
        let limit = max_tilts.map_or(usize::MAX, |limit| limit as usize);
        match self.flaw {
            Flaw::Limit(own) => self.search(board, own.map_or(usize::MAX, |own| own as usize)),
            Flaw::Leaks { .. } => self.search(board, MAX_TILTS as usize + 1),
            // These test only their final count against the limit.
            Flaw::Counts(_) | Flaw::LevelsDrift(_) | Flaw::SetsCountAgain => {
                let count =
                    self.search(board, usize::MAX)?.len().saturating_add_signed(self.offset);
                (count <= limit).then(|| of_length(count))
            }
            _ => self.search(board, limit),
        }
    }

    fn search(self, board: &Board, limit: usize) -> Option<Vec<Tilt>> {
        let flaw = self.flaw;
        let is_recursion = flaw == Flaw::DepthFirst(DepthFirstForm::Recursion);
        let mut order = self.order;
        if is_recursion {
            // A stack then gives the tilts back in the order in which recursion would try them.
            order.reverse();
        }
        let mut visited = Visited::new(self, board.start());
        let mut entries = vec![Entry { at: board.start(), tilts: 0, came_by: None }];
        let (mut waiting, mut win) = (VecDeque::from([0]), None::<Vec<Tilt>>);
        // For `LevelsDrift`: its count, and how many entries it has taken since that last rose.
        let (mut level, mut taken) = (0, 0);

        let take = if flaw.is_depth_first() { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some(head) = take(&mut waiting) {
            let Entry { at: mut from, tilts, came_by } = entries[head];
            if flaw.win_test() == WinTest::WhenTaken && from.red == board.hole() {
                let route = match flaw {
                    Flaw::LevelsDrift(_) => of_length(level),
                    _ => route(&entries, came_by),
                };
                if !is_recursion {
                    return Some(route);
                }
                win = win.into_iter().chain([route]).min_by_key(Vec::len);
                continue;
            }
            let is_new = visited.take(from);
            if tilts == limit && flaw.ends_at_the_limit() {
                break;
            }
            if tilts == limit || is_recursion && !is_new {
                continue;
            }
            for (tilt, tried) in order.into_iter().zip(1..) {
                let tilts = entries[head].tilts + 1;
                let to = match self.judge(board, from, tilt) {
                    Decision::Queue(to) => to,
                    Decision::SkipTilt => continue,
                    Decision::SkipPosition => break,
                    Decision::Stop => return None,
                    Decision::Win if flaw.win_test() == WinTest::WhenTaken => {
                        board.tilt(from, tilt)
                    }
                    Decision::Win => {
                        win = Some(match flaw {
                            Flaw::Counts(Counted::Pops) => of_length(head + 1),
                            Flaw::Counts(Counted::Pushes) => of_length(entries.len()),
                            Flaw::Counts(Counted::Tries) => of_length(head * order.len() + tried),
                            Flaw::LevelsDrift(_) => of_length(level + 1),
                            Flaw::SetsCountAgain => of_length(tilts),
                            _ => route(&entries, Some((head, tilt))),
                        });
                        let Flaw::KeepsLastWin { leaves_position } = flaw else { return win };
                        if leaves_position { break } else { continue }
                    }
                };
                if flaw == Flaw::TiltsAddUp {
                    from = to;
                }
                if is_recursion || visited.may_queue(to, tilts) {
                    waiting.push_back(entries.len());
                    entries.push(Entry { at: to, tilts, came_by: Some((head, tilt)) });
                } else if flaw == Flaw::StopsAtVisited {
                    break;
                } else if flaw == Flaw::SetsCountAgain {
                    entries.iter_mut().find(|entry| entry.at == to)?.tilts = tilts;
                }
            }
            if matches!(flaw, Flaw::Leaks { leak: Leak::LimitAfterTilts, .. }) && tilts + 1 == limit
            {
                break;
            }
            taken += 1;
            if taken >= waiting.len() {
                (level, taken) = (level + 1, 0);
            }
        }
        win
    }
}

fn route(entries: &[Entry], last: Option<(usize, Tilt)>) -> Vec<Tilt> {
    let back = std::iter::successors(last, |&(entry, _)| entries[entry].came_by);
    let mut route: Vec<Tilt> = back.map(|(_, tilt)| tilt).collect();
    route.reverse();
    route
}

/// A program that miscounts has no route to match, so only the length of this one means anything.
fn of_length(count: usize) -> Vec<Tilt> {
    vec![Tilt::Up; count]
}
