//! Naming a program's mistake from what it prints on a fixed set of probes.
//!
//! A wrong name is worse than none. So a model must predict every wrong answer, the program must
//! fail on nearly all the probes where the model does, and no other mistake may fit as well.

use crate::boards::{Cause, Demand, Mix, Problem, Rng, Suspect, Test, board_taking};

/// The probes are the start of the mix with this seed. The tests prove that they tell every model
/// from every other mistake's, which holds for any user because they never change.
const PROBE_SEED: u64 = 1;
const PROBES: usize = 160;

/// A test, and what the program printed for it.
type Answer<P> = (Test<P>, String);

pub fn probes<P: Problem>(problem: P) -> Vec<Test<P>> {
    let mut probes: Vec<_> = Mix::new(problem, PROBE_SEED).take(PROBES).collect();
    let rng = &mut Rng::new(PROBE_SEED);
    // Only a board of the very length tells a limit from the next.
    let lengths = problem.limit().map_or(0..0, |limit| limit - 2..limit + 5);
    let edges: Vec<_> = lengths
        .filter_map(|moves| (0..20).find_map(|_| board_taking(problem, Some(moves), rng)))
        .collect();
    probes.splice(
        PROBES - edges.len()..,
        edges.into_iter().map(|board| Test::allowed(problem, vec![board])),
    );
    probes
}

/// The one suspect that fits best, and its model that does.
pub fn best<P: Problem>(
    suspects: &[Suspect<P::Model>],
    seen: &[Answer<P>],
) -> Option<(Cause, P::Model)> {
    // The wrong answers rule out most models at once.
    let mut seen: Vec<_> = seen.iter().collect();
    seen.sort_by_cached_key(|(test, output)| test.accepts(output));
    let fit = |model| Fit::of(model, seen.iter().copied());
    let closest = |suspect: &Suspect<P::Model>| {
        let fits = suspect.models.iter().filter_map(|&model| Some((fit(model)?, model)));
        let (fit, model) = fits
            .filter(|(fit, _)| fit.convinces(suspect.demand))
            .min_by_key(|(fit, _)| fit.false_alarms)?;
        Some((fit.false_alarms, suspect.cause, model))
    };
    let mut ranked: Vec<_> = suspects.iter().filter_map(closest).collect();
    ranked.sort_by_key(|&(false_alarms, ..)| false_alarms);
    let &(fewest, cause, model) = ranked.first()?;
    // A known mistake yields only to another, and a nameless fault only to one of another part.
    let is_rival = |&(false_alarms, other, _): &(usize, Cause, P::Model)| {
        false_alarms == fewest
            && match cause {
                Cause::Known(_) => other != cause && matches!(other, Cause::Known(_)),
                Cause::AsIf(_) => other.part() != cause.part(),
            }
    };
    (!ranked.iter().any(is_rival)).then_some((cause, model))
}

/// Whether a program printed what a model predicts. Routes differ with the order of trying, so only
/// the counts are compared.
pub fn same_counts<P: Problem>(test: &Test<P>, predicted: &str, printed: &str) -> bool {
    let problem = test.problem();
    // Where every board has a win, a program whose search fails prints whatever it has left.
    if !problem.may_take(None) && predicted.trim_ascii() == "-1" {
        return !printed.trim_ascii().parse().is_ok_and(|moves| problem.may_take(Some(moves)));
    }
    let words = if problem.wants_route() { 1 } else { usize::MAX };
    predicted.split_ascii_whitespace().take(words).eq(printed.split_ascii_whitespace().take(words))
}

/// How a model that predicts every wrong answer does otherwise.
struct Fit {
    /// Wrong answers, all predicted.
    hits: usize,
    /// Right answers where the model has a wrong one.
    false_alarms: usize,
}

impl Fit {
    fn of<'a, P: Problem + 'a>(
        model: P::Model,
        seen: impl IntoIterator<Item = &'a Answer<P>>,
    ) -> Option<Self> {
        let mut fit = Self { hits: 0, false_alarms: 0 };
        for (test, output) in seen {
            let Some(predicted) = test.predict(model) else { continue };
            match (test.accepts(output), test.accepts(&predicted)) {
                (true, true) => {}
                (true, false) => fit.false_alarms += 1,
                (false, false) if same_counts(test, &predicted, output) => fit.hits += 1,
                (false, _) => return None,
            }
        }
        Some(fit)
    }

    fn convinces(&self, demand: Demand) -> bool {
        self.hits >= 2
            && match demand {
                Demand::Some => true,
                Demand::NearlyAll => self.false_alarms <= self.hits / 8,
                Demand::All => self.false_alarms == 0,
            }
    }
}
