//! `puzzle stress`: run the user's program until it fails, then shrink, diagnose and report.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;

use super::boards::Boards;
use super::class::reports::ReportFolder;
use super::class::students::{Student, source_at, students_in};
use super::class::{Class, Form};
use super::exam::Exam;
use super::judged::Verdict;
use super::outcome::{CutShort, Report};
use super::session::Session;
use super::status::Status;
use super::table::cores;
use crate::args::StressArgs;
use crate::generate::{CaseFolder, TEST_BOARDS, cases, choose_seed};
use crate::runner::{CannotStart, Language, Private, Site, Source, Support, Toolbox, support};
use crate::term::{Exit, Locale, Output, has_extension, join, messages, quote, signals};

pub fn run<J: Exam>(
    judge: J,
    is_judge_given: bool,
    args: &StressArgs,
    output: &Output,
) -> Result<Exit> {
    Locale::choose(args.lang, !args.json && (!args.csv || args.reports.is_some()))?;
    check_is_no_command(&args.sources)?;
    let are_several = args.sources.len() > 1 || args.sources.iter().any(|source| source.is_dir());
    let is_class = are_several || args.csv || args.reports.is_some();
    let ours = Vec::from_iter([&args.cases, &args.out, &args.reports].into_iter().flatten());
    let students = if is_class { students_in(&args.sources, &ours)? } else { Vec::new() };
    let source =
        args.sources.first().filter(|_| !is_class).map(|only| source_at(only)).transpose()?;

    let selector = if is_judge_given { judge.selector() } else { J::PUZZLE.into() };
    let site_of = |student: &Student| student.sources.iter().find_map(Source::site);
    let with_sources = students.iter().filter(|student| !student.sources.is_empty());
    let sites = Vec::from_iter(with_sources.map(site_of).chain(source.iter().map(Source::site)));
    let judge = if is_judge_given { judge } else { plainly_meant(&sites).unwrap_or(judge) };
    if are_several {
        check_confinement(args.unconfined)?;
    }
    let private = private_folders(args.sources.iter().chain(ours));

    let given = args.cases.as_deref().map(|path| cases::load(judge, path)).transpose()?;
    let given = given.unwrap_or_default();
    ensure!(
        is_class || !given.is_empty() || args.count != Some(0),
        "there is no board to try: --count is 0, and --cases gives none"
    );
    let cases = args.out.as_deref().map(|path| cases::open_out(judge, path)).transpose()?;
    let reports = args.reports.as_deref().map(ReportFolder::open).transpose()?;
    let seed = choose_seed(args.seed);

    let _deferred = signals::defer()?;
    crate::runner::prepare()?;
    let session = Session {
        judge,
        boards: Boards::new(given, judge, seed, args.count, is_class),
        jobs: args.jobs.map_or_else(cores, usize::from),
        timeout: args.timeout,
        status: Status::new(),
        toolbox: Toolbox::new(private),
    };
    if !is_class {
        let hint = hint(&selector, &args.program);
        return judge_one(session, source.as_ref(), seed, cases, hint, args, output);
    }
    let form = match (args.csv, args.json) {
        (true, _) => Form::Csv,
        (_, true) => Form::Json,
        _ => Form::Table,
    };
    // A count below the number of test boards means something else outside a class.
    let count = args.count.map(|_| session.boards.wanted(false));
    let repeat = &|source: &Path| repeat(&judge.selector(), seed, count, args, Some(source));
    Class { session, form, seed, cases, reports, repeat }.judge(&students, output)
}

/// Judges one SOURCE, or else the command after `--`.
fn judge_one<J: Exam>(
    mut session: Session<J>,
    source: Option<&Source>,
    seed: u64,
    mut cases: Option<CaseFolder>,
    hint: Option<String>,
    args: &StressArgs,
    output: &Output,
) -> Result<Exit> {
    let outcome = match source {
        Some(source) => session.try_source(source, None),
        None => session.try_command(&args.program[0], &args.program[1..]),
    };
    let outcome = outcome.map_err(|error| match &hint {
        Some(hint) if error.is::<CannotStart>() => anyhow!("{error}; {hint}"),
        _ => error,
    })?;
    let judge = session.judge;
    drop(session);

    let shown = outcome.failure().map(|failure| &failure.shown);
    let saved = cases
        .as_mut()
        .zip(shown)
        .map(|(folder, shown)| folder.add(&shown.test.input(), shown.test.expected()));
    let count = if outcome.verdict().is_none() { Some(TEST_BOARDS) } else { args.count };
    let path = source.map(|source| &*source.path);
    let report = Report {
        judge,
        outcome: &outcome,
        seed,
        source,
        saved: saved.as_ref().and_then(|saved| saved.as_deref().ok()),
        command: &repeat(&judge.selector(), seed, count, args, path),
    };
    // A board that could not be saved is still worth showing.
    output.print(&if args.json { report.json(None) } else { report.text()? })?;
    // The command may have failed before the program in it began.
    if let Some(hint) = hint
        && outcome.boards() == 1
        && shown.is_some_and(|shown| shown.is_silent())
    {
        messages::note(&hint);
    }
    saved.transpose()?;
    Ok(match outcome.verdict() {
        _ if outcome.cut_short == Some(CutShort::Interrupt) => Exit::Interrupted,
        Some(Verdict::Accepted) => Exit::Done,
        Some(_) => Exit::Failed,
        None => Exit::Refused,
    })
}

/// What to try if a command that names a source file does not work.
fn hint(selector: &str, command: &[OsString]) -> Option<String> {
    let file = command.iter().find(|word| Language::of(Path::new(word)).is_some())?;
    Some(format!("give the source file with no `--`: puzzle stress {selector} {}", quote(file)))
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

/// `pypy3 a.py` is a command that lacks its `--`, and not a class of two.
fn check_is_no_command(words: &[PathBuf]) -> Result<()> {
    if let Some(first) = words.first().filter(|first| !first.is_dir())
        && (words.len() == 1 || !first.is_file())
        && let Err(why) = Language::wanted(first)
    {
        let hint = if has_extension(first, "zip txt") {
            ""
        } else {
            "; a command to run as it is goes after `--`"
        };
        bail!("{}: {why}{hint}", first.display());
    }
    Ok(())
}

/// The judge of the site that most of the programs were written for, if that is plain to see.
fn plainly_meant<J: Exam>(sites: &[Option<Site>]) -> Option<J> {
    let is_most =
        |site: &Site| 2 * sites.iter().filter(|&&other| other == Some(*site)).count() > sites.len();
    let site = sites.iter().copied().flatten().find(is_most)?;
    let judge = J::all().iter().copied().find(|judge| judge.site() == site)?;
    messages::note(&format!("written for {site:?}, so using `{}`", judge.selector()));
    Some(judge)
}

/// The folders that hold the submissions, the tests and the reports.
fn private_folders<'a>(named: impl Iterator<Item = &'a PathBuf>) -> Private {
    Private::with(named.filter_map(|path| {
        let path = path::absolute(path).ok()?;
        Some(if path.is_dir() { path } else { path.parent()?.into() })
    }))
}

/// The command that repeats a run. It leaves out `--jobs`, which changes nothing, and `--out`, which would save the board again.
fn repeat(
    selector: &str,
    seed: u64,
    count: Option<usize>,
    args: &StressArgs,
    source: Option<&Path>,
) -> String {
    let mut command = format!("puzzle stress {selector} --seed {seed}");
    if let Some(count) = count {
        command += &format!(" --count {count}");
    }
    if let Some(timeout) = args.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    if let Some(language) = args.lang.and_then(|language| language.to_possible_value()) {
        command += &format!(" --lang {}", language.get_name());
    }
    if let Some(cases) = &args.cases {
        // With `=`, a path that starts with a dash is still a value.
        command += &format!(" --cases={}", quote(cases.as_os_str()));
    }
    if !args.program.is_empty() {
        command += " --";
    }
    let words =
        source.map(Path::as_os_str).into_iter().chain(args.program.iter().map(|word| &**word));
    format!("{command} {}", join(words.map(quote), " "))
}
