//! `puzzle snakes` and `puzzle marbles`: read boards, and answer in the form asked for.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzle_parse::{Check, Options, Reader};
use serde::Serialize;

use crate::args::SolveArgs;
use crate::bad_input::BadInput;
use crate::files::PictureFile;
use crate::messages;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::{Exit, show};

pub fn run<P: Puzzle>(puzzle: P, args: &SolveArgs, output: &Output) -> Result<Exit> {
    let file = args.file.as_deref().filter(|&path| path != Path::new("-"));
    let picture = args.svg.as_deref().map(|path| PictureFile::new(path, file)).transpose()?;
    let options =
        Options::new(args.batch, if args.strict { Check::Layout } else { Check::Readable });
    let mut reader = Reader::new(output.flushing_before(open(file)?), puzzle.format(), options);
    let mut job = Job { puzzle, args, picture, output, boards: 0, exit: Exit::Done };

    let result = loop {
        match reader.next_input() {
            Ok(Some(boards)) => match job.answer_all(boards) {
                Ok(()) => {}
                Err(error) => break Err(error),
            },
            Ok(None) => break Ok(job.exit),
            Err(error) => {
                let origin = file.map(|path| path.display().to_string());
                let rules_may_change = job.puzzle.rules_may_change() && !args.strict;
                break Err(BadInput { error, origin, rules_may_change }.into());
            }
        }
    };
    output.flush()?;
    // Text in the wrong format is all remarks, and listing them would bury the real message.
    let bad_input =
        result.as_ref().err().and_then(|error: &anyhow::Error| error.downcast_ref::<BadInput>());
    if bad_input.is_none_or(|bad| bad.error.lookalike.is_none() && !args.strict) {
        messages::notes(reader.notes());
    }
    result
}

fn open(file: Option<&Path>) -> Result<Box<dyn Read>> {
    if let Some(path) = file {
        return Ok(Box::new(
            File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
        ));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        messages::note(&format!(
            "paste a board as the judge gives it, then press {end} on a new line"
        ));
    }
    Ok(Box::new(io::stdin()))
}

struct Job<'a, P> {
    puzzle: P,
    args: &'a SolveArgs,
    picture: Option<PictureFile>,
    output: &'a Output,
    /// How many boards have been begun.
    boards: u64,
    exit: Exit,
}

/// The line that `--json` prints.
#[derive(Serialize)]
struct Answer<M> {
    moves: Option<usize>,
    route: Option<Vec<M>>,
}

impl<P: Puzzle> Job<'_, P> {
    fn answer_all(&mut self, boards: &[P::Board]) -> Result<()> {
        for (flag, given) in
            [("--play", self.args.play.is_some()), ("--svg", self.picture.is_some())]
        {
            ensure!(
                !given || boards.len() == 1,
                "{flag} takes one board, and this input has {}",
                boards.len()
            );
        }
        let several = self.args.batch || boards.len() > 1;
        for board in boards {
            self.boards += 1;
            match self.output.append(|text| self.answer(board, several, text)) {
                Err(error) if several => {
                    return Err(error.context(format!("board {}", self.boards)));
                }
                result => result?,
            }
        }
        Ok(())
    }

    fn answer(&mut self, board: &P::Board, several: bool, text: &mut String) -> Result<()> {
        let args = self.args;
        if args.explain || args.play.is_some() || self.picture.is_some() {
            let told = self.tell(board)?;
            if args.explain || args.play.is_some() {
                if several {
                    let space = if self.boards > 1 { "\n" } else { "" };
                    *text += &format!("{space}=== Board {} ===\n", self.boards);
                }
                *text += &told;
                return Ok(());
            }
        }
        if args.json {
            let route = self.puzzle.route(board)?;
            *text +=
                &serde_json::to_string(&Answer { moves: route.as_ref().map(Vec::len), route })?;
            text.push('\n');
        } else if args.route {
            *text += &match self.puzzle.route(board)? {
                Some(route) => {
                    format!("{}\n{}\n", route.len(), show::join(route, P::BETWEEN_MOVES))
                }
                None => "-1\n".into(),
            };
        } else {
            self.puzzle.answer(board, text)?;
        }
        Ok(())
    }

    /// Works out the story, saves its picture if asked, and returns it as text.
    fn tell(&mut self, board: &P::Board) -> Result<String> {
        // A replay is still of use without its drawing.
        let drawable = match P::check_drawable(board) {
            Err(error) if self.args.explain || self.picture.is_some() => return Err(error),
            checked => checked.is_ok(),
        };
        let (story, wins) = match &self.args.play {
            Some(route) => self.puzzle.play(board, route)?,
            None => (self.puzzle.explain(board)?, true),
        };
        if !wins {
            self.exit = Exit::Failed;
        }
        if let Some(picture) = &self.picture {
            picture.write(&P::svg(board, &story))?;
        }
        let width = show::terminal_width();
        Ok(if drawable {
            P::text(board, &story, width)
        } else {
            P::narrate(board, &story).listed("", width)
        })
    }
}
