//! Compares what a program queued with the right search.
//!
//! Right programs come in many styles, so the comparison asks for little. Each entry must be one move
//! from an entry that has been taken. Once the program is done with an entry, each move from it that
//! a search cannot do without must have been queued.

use std::collections::{HashMap, HashSet};

use puzzle_core::bfs;
use serde::Serialize;

use crate::runner::source::QueueEvent;

/// A marble position is four numbers. A square is one, and then zeros.
pub type Position = [i64; 4];

/// The most entries to show.
const FEW: usize = 6;

/// No right search queues one position this often.
const MANY_TIMES: usize = 20;

/// One way in which a right search may go on one board.
pub struct Style<'a> {
    pub start: Position,
    pub goal: Position,
    /// Where each move leads, and whether a search has to queue that.
    pub moves: Box<dyn Fn(Position) -> Vec<(Position, bool)> + 'a>,
    /// The position that an entry stands for.
    pub meaning: Box<dyn Fn(Position) -> Position + 'a>,
    /// A search may leave out the moves from this level on, because it has won or is near its limit.
    pub optional_from: usize,
}

/// What was seen in the queue. Positions are numbered as in `--trace`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "result", rename_all = "kebab-case")]
pub enum Queue {
    Differs { from: Vec<i64>, line: Option<usize>, queued: Vec<Vec<i64>>, right: Vec<Vec<i64>> },
    Repeats { position: Vec<i64>, line: Option<usize>, times: usize },
    Same,
    Unread { line: Option<usize>, queued: Vec<Vec<i64>> },
}

/// Which numbers of an entry hold the position, and what makes them count as `--trace` does.
struct Fields {
    queue: i64,
    indices: Vec<usize>,
    shift: i64,
}

impl Fields {
    /// From a run on a board whose start is `start`, with no two coordinates alike.
    fn learn(events: &[QueueEvent], start: &[i64]) -> Option<Self> {
        let mut firsts: Vec<&QueueEvent> = events.iter().collect();
        firsts.sort_by_key(|event| event.queue);
        firsts.dedup_by_key(|event| event.queue);
        let candidates =
            firsts.into_iter().flat_map(|first| [0, 1, -1].map(|shift| (first, shift)));
        let fields = |(first, shift): (&QueueEvent, i64)| {
            let entries = || events.iter().filter(|event| event.queue == first.queue);
            let variety = |&index: &usize| {
                HashSet::<_>::from_iter(entries().map(|event| event.numbers.get(index))).len()
            };
            // A count may start at the same number as a square does, but it varies less.
            let holding = |value| {
                (0..first.numbers.len())
                    .filter(|&at| first.numbers[at] + shift == value)
                    .rev()
                    .max_by_key(variety)
            };
            let fields = Self {
                queue: first.queue,
                indices: start.iter().map(|&value| holding(value)).collect::<Option<_>>()?,
                shift,
            };
            let positions =
                HashSet::<_>::from_iter(entries().map(|event| fields.read(event))).len();
            // If far more entries than positions differ, these numbers are only a part of the position.
            let whole_entries =
                HashSet::<_>::from_iter(entries().map(|event| &event.numbers)).len();
            (4 * positions > whole_entries).then_some((positions, fields))
        };
        candidates
            .filter_map(fields)
            .rev()
            .max_by_key(|&(positions, _)| positions)
            .map(|(_, fields)| fields)
    }

    fn read(&self, event: &QueueEvent) -> Option<Position> {
        let mut position = [0; 4];
        for (coordinate, &index) in position.iter_mut().zip(&self.indices) {
            *coordinate = event.numbers.get(index)?.saturating_add(self.shift);
        }
        Some(position)
    }
}

/// An entry that was added, or else taken.
#[derive(Clone, Copy)]
struct Step {
    is_added: bool,
    position: Position,
    line: Option<usize>,
}

/// `sample` comes from a run that starts on `sample_start`, and `events` from a run on the board that
/// the `styles` are for. `None` means that they cannot be trusted.
pub fn compare(
    sample: &[QueueEvent],
    sample_start: &[i64],
    events: &[QueueEvent],
    styles: &[Style],
    is_slow: bool,
) -> Option<Queue> {
    let added = |queue| events.iter().filter(move |event| event.queue == queue && event.is_added);
    let Some(fields) = Fields::learn(sample, sample_start) else {
        let first = events.iter().find(|event| !event.is_added && !event.numbers.is_empty())?;
        let queued = added(first.queue).take(FEW).map(|event| event.numbers.clone()).collect();
        return Some(Queue::Unread { line: added(first.queue).next_back()?.line, queued });
    };
    // Another queue is harmless if it keeps step with this one, as a queue of counts does.
    let length = added(fields.queue).count();
    if events.iter().any(|event| added(event.queue).count().abs_diff(length) > 1) {
        return None;
    }
    let steps = steps(events, &fields)?;
    let shown = |position: &Position| position[..fields.indices.len()].to_vec();
    if is_slow {
        let (step, times) = most_repeated(&steps)?;
        return Some(Queue::Repeats { position: shown(&step.position), line: step.line, times });
    }

    let Some(differences) =
        styles.iter().map(|style| first_difference(&steps, style)).collect::<Option<Vec<_>>>()
    else {
        return Some(Queue::Same);
    };
    // The style that fits for longest is the program's own. But a later style must not get credit for
    // reading an entry as a jump that the program never took.
    let is_as_queued = |&(style, &at): &(&Style, &usize)| {
        (style.meaning)(steps[at].position) == steps[at].position
    };
    let fitting =
        styles.iter().zip(&differences).filter(is_as_queued).rev().max_by_key(|&(_, at)| at);
    let (style, &at) = fitting.unwrap_or((&styles[0], &differences[0]));

    let queued: Vec<_> = steps[at + 1..].iter().take_while(|step| step.is_added).collect();
    let is_new =
        |to: &Position| steps[..at].iter().all(|step| (style.meaning)(step.position) != *to);
    let mut right: Vec<_> =
        (style.moves)(steps[at].position).into_iter().map(|(to, _)| to).filter(is_new).collect();
    right.retain(|to| !(style.moves)(*to).is_empty());
    right.dedup();
    Some(Queue::Differs {
        from: shown(&steps[at].position),
        line: queued
            .last()
            .copied()
            .or(steps.iter().rfind(|step| step.is_added))
            .and_then(|step| step.line),
        queued: queued.iter().take(2 * FEW).map(|step| shown(&step.position)).collect(),
        right: right.iter().map(shown).collect(),
    })
}

/// What happened to the queue of positions, if it was used first in, first out.
fn steps(events: &[QueueEvent], fields: &Fields) -> Option<Vec<Step>> {
    let step = |event: &QueueEvent| {
        Some(Step { is_added: event.is_added, position: fields.read(event)?, line: event.line })
    };
    let mut steps: Vec<Step> = events
        .iter()
        .filter(|event| event.queue == fields.queue)
        .map(step)
        .collect::<Option<_>>()?;
    let (added, taken): (Vec<Step>, Vec<Step>) = steps.iter().partition(|step| step.is_added);
    let is_in_order = taken.len() <= added.len()
        && taken.iter().zip(&added).all(|(out, went_in)| out.position == went_in.position);
    if taken.is_empty() || !is_in_order {
        return None;
    }
    // Some programs take an entry off only after they have queued its moves. Each such step really
    // starts the work on the next entry.
    if steps[1].is_added {
        let mut next = added.iter().map(|step| Step { is_added: false, ..*step });
        steps.insert(1, next.next()?);
        steps = steps
            .into_iter()
            .enumerate()
            .filter_map(
                |(at, step)| if step.is_added || at == 1 { Some(step) } else { next.next() },
            )
            .collect();
    }
    Some(steps)
}

fn most_repeated(steps: &[Step]) -> Option<(Step, usize)> {
    let added = || steps.iter().filter(|step| step.is_added);
    let times = |step: &Step| added().filter(|other| other.position == step.position).count();
    added().map(|step| (*step, times(step))).find(|&(_, times)| times >= MANY_TIMES)
}

/// The first step that takes an entry whose moves then differ from this style's.
fn first_difference(steps: &[Step], style: &Style) -> Option<usize> {
    let moves = |from| (style.moves)(from).into_iter().map(|(to, _)| ((), to));
    let search = bfs::search(style.start, moves, |_| false, None);
    let levels = search.levels().iter().enumerate();
    let level_of: HashMap<_, _> =
        levels.flat_map(|(depth, level)| level.iter().map(move |&at| (at, depth))).collect();

    let (mut queued, mut reachable) = (HashSet::new(), HashSet::from([style.start]));
    // The entries that have been taken, whose moves may still come.
    let (mut open, mut last_taken) = (Vec::new(), 1);
    let lacks_a_move = |at: usize, queued: &HashSet<Position>, has_gone_on: bool| {
        let from = (style.meaning)(steps[at].position);
        let level = level_of.get(&from).copied().unwrap_or(usize::MAX);
        let moves = (style.moves)(from);
        // A program may skip the other moves from a position once it has found a win there.
        let is_needed = level < style.optional_from
            || has_gone_on && moves.iter().all(|&(to, _)| to != style.goal);
        is_needed && moves.iter().any(|(to, is_required)| *is_required && !queued.contains(to))
    };
    for (at, step) in steps.iter().enumerate() {
        let position = (style.meaning)(step.position);
        if step.is_added && !reachable.contains(&position) {
            return Some(last_taken);
        } else if step.is_added {
            queued.insert(position);
            continue;
        }
        // A whole level may be taken at once, so an entry is done only when taking starts again.
        if steps[at - 1].is_added
            && let Some(done) = open.drain(..).find(|&done| lacks_a_move(done, &queued, true))
        {
            return Some(done);
        }
        reachable.extend((style.moves)(position).into_iter().map(|(to, _)| to));
        open.push(at);
        last_taken = at;
    }
    // A report that was cut off says nothing about the last entries.
    let has_run_out = steps.iter().filter(|step| step.is_added).count() == steps.len() / 2
        && steps.len().is_multiple_of(2);
    open.into_iter().find(|&done| has_run_out && lacks_a_move(done, &queued, false))
}
