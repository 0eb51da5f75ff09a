//! Making a failure smaller, for as long as the pool's budget lasts.

use anyhow::Result;
use puzzle_core::hunt;

use super::pool::Pool;
use super::trial::Trial;
use crate::puzzle::Puzzle;

impl<P: Puzzle> Pool<'_, P> {
    /// Keeps in `smallest` the smallest trial so far that `fails`, so that an interruption loses nothing.
    pub fn shrink(
        &self,
        smallest: &mut Trial<P::Judge>,
        fails: impl Fn(&Trial<P::Judge>) -> bool + Sync,
    ) -> Result<()> {
        let shrunk = hunt::shrink(smallest.test.clone(), |tests| -> Result<_> {
            let mut trials = self.run_until(tests.iter().cloned(), &fails)?;
            let Some(failure) = trials.pop().filter(&fails) else { return Ok(None) };
            *smallest = failure;
            Ok(Some(trials.len()))
        });
        shrunk.map(drop)
    }
}
