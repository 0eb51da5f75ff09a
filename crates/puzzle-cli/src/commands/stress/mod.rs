//! `puzzle stress`: run the user's program until it fails, then shrink, diagnose and report.

mod cases;
mod command_line;
mod pool;
mod program;
mod report;
mod tap;

use std::num::NonZero;

use anyhow::{Result, ensure};
use puzzle_core::hunt::{self, Mistake, Mix, Test};

use self::pool::{Pool, Trial, Verdict};
use self::program::Program;
use self::report::{Failure, Report};
use crate::args::StressArgs;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::output::Output;
use crate::puzzle::{Puzzle, Telling};

/// Each timeout costs the user the whole time limit, so shrinking and diagnosing each allow few.
const TIMEOUTS: usize = 3;

/// A program that has timed out is likely to be slow on other boards as well.
const RUNS_AFTER_A_TIMEOUT: usize = 16;

pub fn run<P: Telling>(puzzle: &P, args: &StressArgs, output: &Output) -> Result<Exit> {
    let (files, given): (Vec<_>, Vec<_>) = match &args.cases {
        Some(path) => cases::load(puzzle, path)?.into_iter().unzip(),
        None => Default::default(),
    };
    let total = given.len() as u64 + u64::from(args.count);
    ensure!(total > 0, "there is no board to try: --count is 0, and --cases gives none");
    let mut folder = args.out.as_deref().map(CaseFolder::open).transpose()?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let pool = Pool {
        puzzle,
        program: Program::new(&args.program, args.timeout)?,
        jobs: args.jobs.map_or_else(cores, usize::from),
    };

    let seed = super::seed(args.seed);
    let tests = given.into_iter().chain(Mix::new(puzzle.judge(), seed).take(args.count as usize));
    let progress = super::progress("trying boards", Some(total));
    let mut trials = pool.run_until(tests, &progress, |verdict| verdict != Verdict::Accepted)?;
    drop(progress);

    let mut report = Report { puzzle, args, seed, boards: trials.len(), failure: None };
    let Some(first) = trials.pop().filter(|trial| trial.verdict != Verdict::Accepted) else {
        output.print(&report.render()?)?;
        return Ok(Exit::Done);
    };
    let original = first.test.clone();
    let trial = shrink(&pool, first)?;
    let mistake =
        if trial.verdict == Verdict::WrongAnswer { diagnose(&pool, &trial)? } else { None };
    let saved = folder
        .as_mut()
        .map(|folder| folder.add(&puzzle.write(trial.test.boards()), trial.test.expected()));
    report.failure = Some(Failure {
        shrunk: trial.test != original,
        trial,
        mistake,
        file: files.into_iter().nth(report.boards - 1),
        saved: saved.as_ref().and_then(|saved| saved.as_ref().ok().cloned()),
    });
    // A board that could not be saved is still worth showing.
    output.print(&report.render()?)?;
    saved.transpose()?;
    Ok(Exit::Failed)
}

/// The smallest trial found that has the same verdict.
fn shrink<P: Puzzle>(pool: &Pool<P>, first: Trial<P::Judge>) -> Result<Trial<P::Judge>> {
    let progress = super::progress("shrinking: run", None);
    let (verdict, mut timeouts) = (first.verdict, 0);
    let mut runs_left =
        if verdict == Verdict::TimeLimit { RUNS_AFTER_A_TIMEOUT } else { usize::MAX };
    let mut smallest = first;
    hunt::shrink(smallest.test.clone(), |tests| -> Result<_> {
        let mut done = 0;
        while done < tests.len() && timeouts < TIMEOUTS && runs_left > 0 {
            let next = tests[done..].iter().take(runs_left).cloned();
            let mut trials = pool.run_until(next, &progress, |found| {
                found == verdict || found == Verdict::TimeLimit
            })?;
            done += trials.len();
            runs_left -= trials.len();
            let Some(last) = trials.pop() else { break };
            timeouts += usize::from(last.verdict == Verdict::TimeLimit);
            if last.verdict == verdict {
                smallest = last;
                return Ok(Some(done - 1));
            }
        }
        Ok(None)
    })?;
    Ok(smallest)
}

fn diagnose<P: Puzzle>(pool: &Pool<P>, failed: &Trial<P::Judge>) -> Result<Option<Mistake>> {
    let progress = super::progress("diagnosing: run", None);
    let mut timeouts = 0;
    let mistake = hunt::diagnose(
        &failed.test,
        &failed.run.stdout,
        |probes: &[Test<P::Judge>]| -> Result<_> {
            let mut outputs = Vec::new();
            while outputs.len() < probes.len() && timeouts < TIMEOUTS {
                let next = probes[outputs.len()..].iter().cloned();
                for trial in
                    pool.run_until(next, &progress, |verdict| verdict == Verdict::TimeLimit)?
                {
                    timeouts += usize::from(trial.verdict == Verdict::TimeLimit);
                    let answered =
                        matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
                    outputs.push(answered.then_some(trial.run.stdout));
                }
            }
            outputs.resize(probes.len(), None);
            Ok(outputs)
        },
    )?;
    // The probes that were never run might have ruled it out.
    Ok(mistake.filter(|_| timeouts < TIMEOUTS))
}
