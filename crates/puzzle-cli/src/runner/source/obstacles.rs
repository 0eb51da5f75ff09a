//! Why a file cannot run as it is, though its author has seen it run. Each language lists its own.

use anyhow::{Result, bail};

use super::outline::Outline;
use crate::runner::run::Site;

pub struct Obstacle {
    /// The compiler or the failed run says one of these.
    signs: &'static [&'static str],
    /// Whether the source shows it too.
    is_shown: fn(&Outline) -> bool,
    /// The sites that would run the file. There, the trouble is on this machine, so it gets no verdict.
    runs_on: &'static [Site],
    text: &'static str,
}

/// A compiler that refuses some programs which the judges' own accept.
pub struct Unlike {
    /// What to say about any other error.
    pub remark: &'static str,
    pub obstacles: &'static [Obstacle],
}

pub const EVERYWHERE: &[Site] = &[Site::Baekjoon, Site::HackerRank, Site::LeetCode];

impl Obstacle {
    pub const fn new(signs: &'static [&str], runs_on: &'static [Site], text: &'static str) -> Self {
        Self { signs, is_shown: |_| true, runs_on, text }
    }

    pub const fn only_if(self, is_shown: fn(&Outline) -> bool) -> Self {
        Self { is_shown, ..self }
    }
}

const FULL_DISK: Obstacle = Obstacle::new(
    &["No space left on device", "Disk quota exceeded"],
    EVERYWHERE,
    "the temporary folder is full; make room there, or set TMPDIR to another folder",
);

/// Why the judge would not run a file either. It fails if the judge would, and only this machine lacks
/// something. `words` are the compiler's, or the error of a failed run.
pub fn first_obstacle<'a>(
    obstacles: impl IntoIterator<Item = &'a Obstacle>,
    words: &str,
    outline: &Outline,
    site: Site,
) -> Result<Option<&'static str>> {
    for obstacle in [&FULL_DISK].into_iter().chain(obstacles) {
        let has_sign = |line: &&str| obstacle.signs.iter().any(|sign| line.contains(sign));
        if let Some(line) = words.lines().find(has_sign)
            && (obstacle.is_shown)(outline)
        {
            if obstacle.runs_on.contains(&site) {
                bail!("{}. The error was: {}", obstacle.text, line.trim());
            }
            return Ok(Some(obstacle.text));
        }
    }
    Ok(None)
}
