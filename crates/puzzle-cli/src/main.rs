//! The `puzzle` command: arguments, files, processes and drawing around the two libraries.

mod args;
mod generate;
mod runner;
mod solve;
mod stress;
mod term;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use puzzle_parse::printable;

use crate::args::{Cli, Command, ForPuzzle, WithJudge};
use crate::solve::{Marbles, Snakes};
use crate::stress::meant;
use crate::term::{Exit, Output, completions, messages, signals};

fn main() -> ExitCode {
    let output = Output::default();
    let result = run(&output);
    // What was answered before an error still goes out, and goes out first.
    let exit = match output.flush().and(result) {
        Ok(exit) => exit,
        Err(error) if error.is::<signals::Interrupted>() => Exit::Interrupted,
        Err(error) => {
            messages::error(&error);
            Exit::Refused
        }
    };
    exit.into()
}

fn run(output: &Output) -> Result<Exit> {
    let (parsed, words) = (Cli::try_parse(), Vec::from_iter(std::env::args_os().skip(1)));
    let is_refused = parsed.as_ref().is_err_and(|error| error.use_stderr());
    if let Some(meant) = meant::command(&words, is_refused) {
        return Err(meant);
    }
    let command = match parsed {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() => {
            // clap echoes arguments as they are, so let it find the same fault in harmless ones.
            let harmless = std::env::args_os().map(|arg| printable(arg.as_encoded_bytes()));
            messages::usage(&Cli::try_parse_from(harmless).err().unwrap_or(error));
            return Ok(Exit::Refused);
        }
        Err(help) => {
            output.print(&help.render().ansi().to_string())?;
            return Ok(Exit::Done);
        }
    };
    match command {
        Command::Snakes(args) => {
            let (judge, is_given) = (args.problem.judge(), args.problem.given.is_some());
            let better_error = |file: &Path| meant::for_a_program(file, judge, is_given);
            solve::command::run(Snakes::new(&args)?, &args.solve, better_error, output)
        }
        Command::Marbles(args) => {
            let (judge, is_given) = (args.problem.judge(), args.problem.given.is_some());
            let better_error = |file: &Path| meant::for_a_program(file, judge, is_given);
            solve::command::run(Marbles::new(&args), &args.solve, better_error, output)
        }
        Command::Gen(ForPuzzle::Snakes(WithJudge { problem, rest })) => {
            generate::command::run(problem.judge(), &rest, output)
        }
        Command::Gen(ForPuzzle::Marbles(WithJudge { problem, rest })) => {
            generate::command::run(problem.judge(), &rest, output)
        }
        Command::Stress(ForPuzzle::Snakes(WithJudge { problem, rest })) => {
            stress::command::run(problem.judge(), problem.given.is_some(), &rest, output)
        }
        Command::Stress(ForPuzzle::Marbles(WithJudge { problem, rest })) => {
            stress::command::run(problem.judge(), problem.given.is_some(), &rest, output)
        }
        Command::Completions { shell } => {
            output.print(&completions::script(shell, Cli::command()))?;
            Ok(Exit::Done)
        }
    }
}
