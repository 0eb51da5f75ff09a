//! A line of progress.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A count of work done, shown only on a terminal, and gone once it is dropped.
pub fn progress_bar(doing: &'static str, total: Option<u64>) -> ProgressBar {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    restart(&bar, doing, total);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}

/// Sets a bar to count other work.
pub fn restart(bar: &ProgressBar, doing: &'static str, total: Option<u64>) {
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
