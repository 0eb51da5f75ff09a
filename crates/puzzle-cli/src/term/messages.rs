//! Errors, notes and progress, on standard error.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use annotate_snippets::{Group, Level, Renderer};
use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use puzzle_parse::{Note, NoteKind, Place, printable};

use super::bad_input::BadInput;
use super::text::{count, join};

/// If stderr is gone there is nobody left to tell, so a failed write is let go.
fn say(text: impl fmt::Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub fn note(text: &str) {
    let style = AnsiColor::Cyan.on_default().bold();
    say(format_args!("{style}note{style:#}: {}", printable(text.as_bytes())));
}

/// The reader's notes. They name their `file` where there may be several.
pub fn notes(notes: &[Note], file: Option<&Path>) {
    let file = file.map_or(String::new(), |file| format!("{}: ", file.display()));
    for Note { kind, count: total, places, .. } in notes {
        let so_many = |noun| count(*total as usize, noun);
        let what = match kind {
            NoteKind::Remark => format!("skipped {}", so_many("remark")),
            NoteKind::WrongWay => {
                format!(
                    "took as written {} going the wrong way (a ladder down, or a snake up)",
                    so_many("jump")
                )
            }
            NoteKind::RepeatedJump => format!("ignored {} given twice", so_many("jump")),
            NoteKind::JumpToItself => {
                format!("ignored {} from a square to itself", so_many("jump"))
            }
        };
        let quote = |place: &Place| {
            format!("\"{}\" (line {})", &place.excerpt[place.span.clone()], place.line)
        };
        let more = if *total > places.len() as u64 { ", ..." } else { "" };
        note(&format!("{file}{what}: {}{more}", join(places.iter().map(quote), ", ")));
    }
}

/// Reports a bad command line.
pub fn usage(error: &clap::Error) {
    say(error.render().ansi().to_string().trim_end());
}

pub fn error(error: &anyhow::Error) {
    let title = Level::ERROR.primary_title(printable(format!("{error:#}").as_bytes()));
    let mut report = Group::with_title(title);
    if let Some(bad) = error.downcast_ref::<BadInput>() {
        report = report
            .elements(bad.snippets())
            .elements(bad.help().map(|help| Level::HELP.message(help)));
    }
    let rendered = Renderer::styled().render(&[report]);
    // Between snippets the renderer leaves a line for a file's name, and these have none.
    let is_filler = |line: &&str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    say(join(rendered.lines().filter(|line| !is_filler(line)), "\n"));
}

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
