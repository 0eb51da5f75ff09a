//! One module for each job that the user can ask for.

mod cases;
pub mod completions;
pub mod generate;
mod package;
pub mod solve;
pub mod stress;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::messages;

/// The given seed, or a random one, which is short enough to retype and is told to the user.
fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        messages::note(&format!("using --seed {seed}"));
        seed
    })
}

/// A count of work done, shown only on a terminal, and gone once it is dropped.
fn progress(doing: &'static str, total: Option<u64>) -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    restart(&bar, doing, total);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}

/// Sets a bar to count other work.
fn restart(bar: &ProgressBar, doing: &'static str, total: Option<u64>) {
    let template = match total {
        Some(_) => "{spinner} {prefix}{msg} {pos}/{len} ({elapsed})",
        None => "{spinner} {prefix}{msg} {pos} ({elapsed})",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.set_style(style.tick_chars("|/-\\ "));
    bar.update(|state| {
        state.set_pos(0);
        state.set_len(total.unwrap_or_default());
    });
    bar.set_message(doing);
}
