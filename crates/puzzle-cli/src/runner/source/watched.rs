//! A copy of a program whose queues report what goes through them.
//!
//! Each report is a line on stderr: `puzzle-queue`, the queue's number, `+` for an entry that is added
//! or `-` for one that is taken, the user's line or 0, and then the entry's whole numbers.

use super::java;
use super::plan::{Draft, Plan};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueEvent {
    pub queue: i64,
    pub is_added: bool,
    pub line: Option<usize>,
    pub numbers: Vec<i64>,
}

pub fn queue_events(stderr: &str) -> Vec<QueueEvent> {
    let event = |line: &str| {
        let mut words = line.strip_prefix("puzzle-queue ")?.split_whitespace();
        Some(QueueEvent {
            queue: words.next()?.parse().ok()?,
            is_added: words.next()? == "+",
            line: words.next()?.parse().ok().filter(|&line| line > 0),
            numbers: words.map_while(|word| word.parse().ok()).collect(),
        })
    };
    stderr.lines().filter_map(event).collect()
}

pub fn watch_python(_draft: &Draft, plan: &mut Plan) {
    plan.add("puzzleharness_queue.py", include_str!("harness/queue.py"));
    plan.run_through = Some("puzzleharness_queue.py");
}

pub fn watch_cpp(_draft: &Draft, plan: &mut Plan) {
    plan.add("puzzleharness/queue.h", include_str!("harness/queue.h"));
    plan.also_compiled.extend(["-O0", "-include", "puzzleharness/queue.h"].map(Into::into));
}

/// A class beside the source hides Java's own, unless the source asks for that one by its full name.
pub fn watch_java(draft: &Draft, plan: &mut Plan) {
    for class in ["LinkedList", "ArrayDeque"] {
        plan.text = plan.text.replace(&format!("import java.util.{class};"), "");
    }
    let package = java::package(&draft.outline).concat();
    let heading = if package.is_empty() { package } else { format!("package {package}\n") };
    let classes = include_str!("harness/Queues.java").replace("PUZZLE_FILE", &plan.name);
    plan.add_compiled("PuzzleHarnessQueues.java", heading + &classes);
}
