//! Drains a program's stdout and stderr, so that a flood never blocks it or fills memory.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::Taps;
#[cfg(windows)]
pub use self::windows::Taps;
