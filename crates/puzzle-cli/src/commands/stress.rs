//! `puzzle stress`: run the user's program until it fails, then shrink, diagnose and report.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};

use super::hints::Hints;
use super::seed::choose_seed;
use super::{cases, sources};
use crate::args::StressArgs;
use crate::diagnosis::Verdict;
use crate::exit::Exit;
use crate::files::CaseFolder;
use crate::language::Language;
use crate::puzzle::Puzzle;
use crate::runner::source::Toolbox;
use crate::runner::{Private, Support, support};
use crate::signals;
use crate::stress::{Boards, Class, CutShort, Report, Session, Status, Submission, cores};
use crate::term::output::Output;
use crate::term::{command_line, messages};

pub fn run<P: Puzzle>(
    puzzle: P,
    is_judge_given: bool,
    args: &StressArgs,
    output: &Output,
) -> Result<Exit> {
    Language::choose(args.lang, !args.json && (!args.csv || args.reports.is_some()))?;
    let hints = Hints(if is_judge_given { puzzle.selector() } else { P::NAME.into() });
    let mut sources = sources::read(&args.sources, &hints)?;
    if let Some(reports) = &args.reports {
        // An earlier run may have left its reports among the students' folders.
        sources.retain(|one| !same_file::is_same_file(&one.path, reports).unwrap_or(false));
    }
    let puzzle =
        &if is_judge_given { puzzle } else { sources::plainly_meant(&sources).unwrap_or(puzzle) };
    let is_class = args.csv
        || args.reports.is_some()
        || args.sources.len() > 1
        || args.sources.iter().any(|source| source.is_dir());
    if args.sources.len() > 1 || args.sources.iter().any(|source| source.is_dir()) {
        check_confinement(args.unconfined)?;
    }
    let private = private_folders(args, &sources);
    let source = sources.pop_if(|_| !is_class).map(|only| only.source).transpose()?;

    let given = args
        .cases
        .as_deref()
        .map(|path| cases::load(puzzle, path))
        .transpose()?
        .unwrap_or_default();
    ensure!(
        !given.is_empty() || args.count != Some(0),
        "there is no board to try: --count is 0, and --cases gives none"
    );
    let mut folder = args.out.as_deref().map(CaseFolder::open).transpose()?;
    let seed = choose_seed(args.seed);

    let deferred = signals::defer()?;
    crate::runner::prepare()?;
    let mut session = Session {
        puzzle,
        boards: Boards::new(given, puzzle.judge(), seed, args.count.map(|count| count as usize)),
        jobs: args.jobs.map_or_else(cores, usize::from),
        timeout: args.timeout,
        status: Status::new(),
        toolbox: Toolbox::new(private),
    };
    let outcome = match (&source, args.program.split_first()) {
        (Some(source), _) => session.try_source(source, None)?,
        (None, Some((name, words))) => {
            session.try_command(name, words).map_err(|error| hints.cannot_start(error))?
        }
        (None, None) => {
            return Class::new(args, seed, folder)?.judge(&sources, &mut session, output);
        }
    };
    let test = outcome.failure().map(|failure| &failure.shown.test);
    let saved = folder
        .as_mut()
        .zip(test)
        .map(|(folder, test)| folder.add(&puzzle.write(test.boards()), test.expected()));
    drop((session, deferred));

    let report = Report {
        puzzle,
        outcome: &outcome,
        seed,
        source: source.as_ref(),
        saved: saved.as_ref().and_then(|saved| saved.as_deref().ok()),
        command: &command_line::repeat(
            &puzzle.selector(),
            seed,
            args,
            args.sources.first().map(PathBuf::as_path),
        ),
    };
    // A board that could not be saved is still worth showing.
    output.print(&if args.json { report.json()? } else { report.text()? })?;
    if let Some(hint) =
        outcome.failure().and_then(|failure| hints.after_failure(&args.program, &failure.shown))
    {
        messages::note(&hint);
    }
    saved.transpose()?;
    Ok(match outcome.verdict() {
        _ if outcome.cut_short() == Some(CutShort::Interrupt) => Exit::Interrupted,
        Verdict::Accepted => Exit::Done,
        _ => Exit::Failed,
    })
}

/// One SOURCE is taken to be the user's own. Several are other people's, and must be confined.
fn check_confinement(may_run_unconfined: bool) -> Result<()> {
    match support() {
        Support::NotFiles => ensure!(
            may_run_unconfined,
            "this system cannot keep a submission from reading or changing your files, which needs Linux 6.2 or later with Landlock; if you trust these programs, --unconfined runs them anyway"
        ),
        Support::AllButSignals => messages::note(
            "a submission can send signals to your other processes, because stopping that needs Linux 6.12 or later",
        ),
        Support::All => {}
    }
    Ok(())
}

/// The folders that hold the submissions, the tests and the reports.
fn private_folders(args: &StressArgs, submissions: &[Submission]) -> Private {
    let named = args.sources.iter().chain(&args.cases).chain(&args.out).chain(&args.reports);
    let paths = named.chain(submissions.iter().map(|one| &one.path));
    Private::with(paths.filter_map(|path| {
        let path = path::absolute(path).ok()?;
        Some(if path.is_dir() { path } else { path.parent()?.into() })
    }))
}
