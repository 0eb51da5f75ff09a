//! Which of a program's lists and queues hold its search. Others hold its input, its grid or its visited set.

use rustc_hash::FxHashMap;

use crate::runner::{Action, QueueEvent};

/// The events of the containers that are used as a search uses its queue.
pub fn of_the_search(events: Vec<QueueEvent>) -> Vec<QueueEvent> {
    let families = families(&events);
    let mut uses: FxHashMap<u64, Use> = FxHashMap::default();
    for (event, &family) in events.iter().zip(&families) {
        uses.entry(family).or_default().note(event);
    }
    // A queue that is never read is worth showing only if the program has nothing better.
    let has_a_search = uses.values().any(Use::is_a_search);
    let is_shown =
        |one: &Use| if has_a_search { one.is_a_search() } else { one.is_a_queue && !one.is_read };
    let shown = events.into_iter().zip(families).filter(|(_, family)| is_shown(&uses[family]));
    shown.map(|(event, _)| event).collect()
}

/// What has been done with one family of containers.
#[derive(Default)]
struct Use {
    is_a_queue: bool,
    is_read: bool,
    is_taken_from: bool,
    /// It held a single entry when it was first read, as a search holds its start.
    starts_with_one: bool,
    grows_once_read: bool,
}

impl Use {
    fn note(&mut self, event: &QueueEvent) {
        self.is_a_queue |= !event.is_on_a_list;
        self.is_taken_from |= event.action.is_a_take();
        if event.action == Action::Added {
            self.grows_once_read |= self.is_read;
        } else if !self.is_read {
            (self.is_read, self.starts_with_one) = (true, event.size == 1);
        }
    }

    fn is_a_search(&self) -> bool {
        (self.is_a_queue || self.is_taken_from) && (self.starts_with_one || self.grows_once_read)
    }
}

/// For each event, one container that stands for its family. Containers are of one family if the same
/// line does the same to them, as it does where a program makes a new list for each level.
fn families(events: &[QueueEvent]) -> Vec<u64> {
    let (mut parents, mut first_there) = (FxHashMap::default(), FxHashMap::default());
    let root = |parents: &FxHashMap<u64, u64>, mut container| {
        while let Some(&parent) = parents.get(&container) {
            container = parent;
        }
        container
    };
    // One line often looks into the queue and into its entry too, as `q[0][0]` does.
    for event in events.iter().filter(|event| event.action != Action::LookedAtTheFirst) {
        let Some(place) = &event.place else { continue };
        let first = *first_there.entry((event.action, place)).or_insert(event.container);
        let (own, theirs) = (root(&parents, event.container), root(&parents, first));
        if own != theirs {
            parents.insert(own, theirs);
        }
    }
    events.iter().map(|event| root(&parents, event.container)).collect()
}
