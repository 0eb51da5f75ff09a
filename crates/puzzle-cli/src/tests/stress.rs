//! The stages of `puzzle stress`, for a program that is a closure.

use std::convert::Infallible;

use crate::boards::{Mix, Problem, Test, shrink};
use crate::diagnosis::{Conduct, Ending, Finding, Investigator, Observation, Reading, Subject};

pub struct Program<F>(pub F);

impl<P: Problem, F: Fn(&Test<P>) -> Conduct> Subject<P> for Program<F> {
    fn run(&mut self, tests: &[Test<P>]) -> Vec<Conduct> {
        tests.iter().map(&self.0).collect()
    }
}

pub struct Report<P: Problem> {
    /// `None` if it passed.
    pub shown: Option<Test<P>>,
    pub findings: Vec<Finding<P::Board>>,
    pub mistake: Option<&'static str>,
}

/// The boards and the probes for one judge and seed.
pub struct Stress<P: Problem> {
    tests: Vec<Test<P>>,
    investigator: Investigator<P>,
}

impl<P: Problem> Stress<P> {
    pub fn new(problem: P, seed: u64) -> Self {
        Self {
            tests: Mix::new(problem, seed).take(500).collect(),
            investigator: Investigator::new(problem),
        }
    }

    pub fn of(&self, program: &dyn Fn(&Test<P>) -> Conduct) -> Report<P> {
        let observe = |test: &Test<P>| Observation { test: test.clone(), conduct: program(test) };
        let first = self.tests.iter().find(|test| fails(test, program(test)).is_some());
        let extra = first.and_then(|first| {
            self.investigator.find_extra_output(&observe(first), &mut Program(program))
        });
        let reading = extra.as_ref().map_or(Reading::Whole, |(reading, _)| *reading);
        let mut report = match extra {
            Some((Reading::Whole, _)) => {
                Report { shown: first.cloned(), findings: Vec::new(), mistake: None }
            }
            _ => self.by_the_answer(&|test| {
                let conduct = program(test);
                Conduct { output: reading.pick(test, &conduct.output), ..conduct }
            }),
        };
        report.shown = report.shown.or(first.cloned());
        report.findings.extend(extra.map(|(_, finding)| finding));
        report
    }

    fn by_the_answer(&self, program: &dyn Fn(&Test<P>) -> Conduct) -> Report<P> {
        let observe = |test: &Test<P>| Observation { test: test.clone(), conduct: program(test) };
        let failure = |test: &Test<P>| fails(test, program(test));
        let Some(index) = self.tests.iter().position(|test| failure(test).is_some()) else {
            return Report { shown: None, findings: Vec::new(), mistake: None };
        };
        let (first, ending) = (self.tests[index].clone(), failure(&self.tests[index]));
        let first_failing = |tests: &[Test<P>]| {
            Ok::<_, Infallible>(tests.iter().position(|test| failure(test) == ending))
        };
        let Ok(small) = match ending {
            Some(Ending::Runaway) => self.investigator.shrink_runaway(first, first_failing),
            _ => shrink(first, first_failing),
        };
        let others = self.tests[..=index].iter().map(observe).collect();
        let study = self.investigator.study(observe(&small), others, &mut Program(program));
        let shown = study.plainest.map_or(small, |plainest| plainest.test);
        assert!(failure(&shown).is_some() && !study.is_cut_short);
        Report {
            shown: Some(shown),
            findings: study.findings,
            mistake: study.mistake.map(|mistake| mistake.name),
        }
    }
}

/// How a run ended, if it failed.
fn fails<P: Problem>(test: &Test<P>, Conduct { output, ending }: Conduct) -> Option<Ending> {
    (ending != Ending::Normal || !test.accepts(&output)).then_some(ending)
}
