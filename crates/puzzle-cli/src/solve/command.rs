//! `puzzle snakes` and `puzzle marbles`: read boards, and answer in the form asked for.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzle_parse::{Check, ErrorKind, Options, Reader};
use serde::Serialize;
use serde_json::Value;

use super::picture::PictureFile;
use super::puzzle::Puzzle;
use super::story::{Medium, board_number};
use super::typed;
use crate::args::SolveArgs;
use crate::term::{BOLD, BadInput, Exit, Locale, Output, messages, paint, terminal_width};

/// `better_error` may know why a file holds no board.
pub fn run<P: Puzzle>(
    puzzle: P,
    args: &SolveArgs,
    better_error: impl Fn(&Path) -> Option<anyhow::Error>,
    output: &Output,
) -> Result<Exit> {
    Locale::choose(args.lang.filter(|_| !args.trace), args.explain || args.play.is_some())?;
    let file = args.file.as_deref().filter(|&path| path != Path::new("-"));
    let picture = args.svg.as_deref().map(|path| PictureFile::new(path, file)).transpose()?;
    let options = Options {
        batch: args.batch,
        check: if args.strict { Check::Layout } else { Check::Readable },
    };
    let mut reader = Reader::new(
        output.flushing_before(open(file, &puzzle, options)?),
        puzzle.format(),
        options,
    );
    let mut job = Job {
        puzzle,
        mode: Mode::of(args),
        batch: args.batch,
        picture,
        output,
        boards: 0,
        exit: Exit::Done,
    };

    let result = loop {
        match reader.next_input() {
            Ok(Some(boards)) => match job.answer_all(boards) {
                Ok(()) => {}
                Err(error) => break Err(error),
            },
            Ok(None) => break Ok(job.exit),
            Err(error) if output.is_closed() && matches!(error.kind, ErrorKind::Io(_)) => {
                return Ok(job.exit);
            }
            Err(error) => {
                if let Some(meant) = file.and_then(&better_error) {
                    return Err(meant);
                }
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
        messages::notes(reader.notes(), None);
    }
    result
}

fn open(file: Option<&Path>, puzzle: &impl Puzzle, options: Options) -> Result<Box<dyn Read>> {
    if let Some(path) = file {
        return Ok(Box::new(
            File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
        ));
    }
    if !io::stdin().is_terminal() {
        return Ok(Box::new(io::stdin()));
    }
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    messages::note(&format!("type or paste a board as the judge gives it; {end} ends the input"));
    if options.batch {
        return Ok(Box::new(io::stdin()));
    }
    let text = typed::read_until(|text| is_decided(text, puzzle, options.check));
    Ok(Box::new(io::Cursor::new(text.context("cannot read the input")?)))
}

/// Whether a text holds a whole input, or a fault that no further line could fix.
fn is_decided(text: &[u8], puzzle: &impl Puzzle, check: Check) -> bool {
    struct NotYet;
    impl Read for NotYet {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    // Only a batch reads no further than it must.
    let mut open = Reader::new(text.chain(NotYet), puzzle.format(), Options { batch: true, check });
    !open.next_input().is_err_and(|error| matches!(error.kind, ErrorKind::Io(_)))
        || Reader::new(text, puzzle.format(), Options { batch: false, check }).next_input().is_ok()
}

/// What is printed for each board.
#[derive(Clone, Copy)]
enum Mode<'a> {
    Judge,
    Route,
    Json,
    Explain,
    Trace,
    JsonWithLevels,
    /// A replay is still of use without its drawing, unless that was asked for.
    Play {
        route: &'a str,
        must_draw: bool,
    },
}

impl<'a> Mode<'a> {
    fn of(args: &'a SolveArgs) -> Self {
        match &args.play {
            Some(route) => Self::Play { route, must_draw: args.explain || args.svg.is_some() },
            None if args.trace && args.json => Self::JsonWithLevels,
            None if args.trace => Self::Trace,
            None if args.explain => Self::Explain,
            None if args.json => Self::Json,
            None if args.route => Self::Route,
            None => Self::Judge,
        }
    }
}

struct Job<'a, P> {
    puzzle: P,
    mode: Mode<'a>,
    batch: bool,
    picture: Option<PictureFile>,
    output: &'a Output,
    /// How many boards have been begun.
    boards: usize,
    exit: Exit,
}

/// The line that `--json` prints.
#[derive(Serialize)]
struct Answer<M> {
    moves: Option<usize>,
    route: Option<Vec<M>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<Value>,
}

impl<P: Puzzle> Job<'_, P> {
    fn answer_all(&mut self, boards: &[P::Board]) -> Result<()> {
        for (flag, given) in
            [("--play", matches!(self.mode, Mode::Play { .. })), ("--svg", self.picture.is_some())]
        {
            ensure!(
                !given || boards.len() == 1,
                "{flag} takes one board, and this input has {}",
                boards.len()
            );
        }
        let several = self.batch || boards.len() > 1;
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
        if self.picture.is_some() && matches!(self.mode, Mode::Judge | Mode::Route | Mode::Json) {
            self.explain(board, text)?;
        }
        match self.mode {
            Mode::Judge => self.puzzle.answer(board, text)?,
            Mode::Route => match self.puzzle.route(board)? {
                Some(route) => {
                    text.push_str(itoa::Buffer::new().format(route.len()));
                    text.push('\n');
                    P::write_route(&route, text);
                    text.push('\n');
                }
                None => text.push_str("-1\n"),
            },
            Mode::Json => *text += &self.json(board)?,
            Mode::JsonWithLevels => {
                self.save_trace(board, text)?;
                *text += &self.json(board)?;
            }
            Mode::Trace => {
                self.save_trace(board, text)?;
                let trace = self.puzzle.trace(board, Medium::Text(terminal_width()))?;
                *text += &self.heading(several);
                *text +=
                    &if io::stdout().is_terminal() { cut_for_a_terminal(trace) } else { trace };
            }
            Mode::Explain => {
                let story = self.explain(board, text)?;
                *text += &self.heading(several);
                *text += &P::draw(board, &story, Medium::Text(terminal_width()));
            }
            Mode::Play { route, must_draw } => self.play(board, route, must_draw, text)?,
        }
        Ok(())
    }

    fn json(&mut self, board: &P::Board) -> Result<String> {
        let route = self.puzzle.route(board)?;
        let levels = matches!(self.mode, Mode::JsonWithLevels).then(|| self.puzzle.levels(board));
        let answer = Answer { moves: route.as_ref().map(Vec::len), route, levels };
        Ok(serde_json::to_string(&answer)? + "\n")
    }

    fn save_trace(&mut self, board: &P::Board, text: &mut String) -> Result<()> {
        P::check_drawable(board, None)?;
        let Some(picture) = &self.picture else { return Ok(()) };
        picture.write(&self.puzzle.trace(board, Medium::Svg)?, text)
    }

    fn heading(&self, several: bool) -> String {
        let space = if self.boards > 1 { "\n" } else { "" };
        if several {
            format!("{space}=== {} ===\n", board_number(self.boards))
        } else {
            String::new()
        }
    }

    fn explain(&self, board: &P::Board, text: &mut String) -> Result<P::Story> {
        P::check_drawable(board, None)?;
        let story = self.puzzle.explain(board)?;
        P::check_drawable(board, Some(&story))?;
        self.save_picture(board, &story, text)?;
        Ok(story)
    }

    fn play(
        &mut self,
        board: &P::Board,
        route: &str,
        must_draw: bool,
        text: &mut String,
    ) -> Result<()> {
        let (story, wins) = self.puzzle.play(board, route)?;
        let drawable = match P::check_drawable(board, Some(&story)) {
            Err(error) if must_draw => return Err(error),
            checked => checked.is_ok(),
        };
        if !wins {
            self.exit = Exit::Failed;
        }
        self.save_picture(board, &story, text)?;
        let width = terminal_width();
        *text += &if drawable {
            P::draw(board, &story, Medium::Text(width))
        } else {
            P::narrate(board, &story).listed("", width)
        };
        Ok(())
    }

    fn save_picture(&self, board: &P::Board, story: &P::Story, text: &mut String) -> Result<()> {
        let Some(picture) = &self.picture else { return Ok(()) };
        picture.write(&Locale::English.speak(|| P::draw(board, story, Medium::Svg)), text)
    }
}

/// A long text less its middle, so that its start can still be scrolled to.
fn cut_for_a_terminal(text: String) -> String {
    const HEAD: usize = 120;
    const TAIL: usize = 20;
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let Some(hidden @ TAIL..) = lines.len().checked_sub(HEAD + TAIL) else { return text };
    let notice = paint(
        BOLD,
        format!("... {hidden} lines are cut here. Add `| more` or `> trace.txt` to get them all."),
    );
    format!("{}{notice}\n{}", lines[..HEAD].concat(), lines[HEAD + hidden..].concat())
}
