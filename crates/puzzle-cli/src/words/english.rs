//! Every phrase in English.

use puzzle_core::marbles::{Stop, Tilt};

use super::phrase::{Column, Heading, Marble, Move, Phrase};
use crate::runner::source::{Overrun, Slip};
use crate::runner::{Crash, End, Limit, MIB};
use crate::show::count;

pub fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        Passed { boards, seed } => format!("passed {} (seed {seed})", count(boards, "board")),
        Slowest { seconds, limit, is_cpu_time: true } => format!("The slowest run took {seconds:.3} s of CPU time; the limit is {limit} s."),
        Slowest { seconds, limit, .. } => format!("The slowest run took {seconds:.3} s by the clock; the limit is {limit} s."),
        DoesNotCompile { file } => format!("{file} does not compile"),
        FailedOnBoard { end, board } => format!("{} on board {board}", cause(end)),
        FailedOnFile { end, file } => format!("{} on {file}", cause(end)),
        FailedOnThis { end: End::Crashed(Crash::Signal(_)) } => "it crashed on this input.".into(),
        FailedOnThis { end } => format!("{} on this input.", cause(end)),
        Score { right, of } => format!("It is right on {right} of {of} test boards."),
        Heading(which) => heading(which),
        NoOutput => "(nothing)".into(),
        AndMore => "(and more)".into(),
        MoreLines(lines) => format!("({lines} more lines)"),
        NoneMatches => "None of the known mistakes matches.".into(),
        OutOfBudget { seconds } => format!("It is slow, so shrinking and diagnosing were cut to fit about {seconds} s."),
        Interrupted => "Interrupted: this is the smallest failing board so far.".into(),
        StoppedByError { line, error } => format!("Line {line}: {error}"),
        StoppedByOverrun(Overrun::Index) => "an index is out of range".into(),
        StoppedByOverrun(Overrun::Empty) => "the container is empty".into(),
        StoppedInLoop => "it kept running in this loop".into(),
        StoppedRecursing => "it kept calling itself here".into(),
        StoppedMostlyHere => "it spent most of its time here".into(),
        CheckTheLine { line } => format!("Print the values that line {line} uses on this input, and find the wrong one."),
        CheckTheLoop { line } => format!("At each pass of the loop on line {line}, print the values that should end it. See whether they repeat, or never get there."),
        CheckTheCall { line } => format!("Print the arguments of the call on line {line}. See whether they repeat, or never get to a case that returns."),
        CheckTheWait { line } => format!("Put a print before line {line}, and see whether that line is reached again and again, or never finishes."),
        RunItYourself => "Run it yourself on this input, with a print after each step, to see where it stops.".into(),

        Unsteady { one, other } => format!(
            "Give every variable and array a value before you read it, and leave nothing to chance. Run alone on this same board, it gave {one} once and {other} another time."
        ),
        IgnoresInput => "Read the board from standard input, where the judge gives it. It read nothing there, whether that was a file or a pipe.".into(),
        OpensAFile { line, code } => format!("Read the board from standard input, where the judge gives it. Line {line} opens a file instead: `{code}`"),
        PassesByTheAnswer { boards } => format!("Apart from that output, it is right on all {}.", count(boards, "board")),
        OutOfBounds { overrun, line, board } => {
            let advice = match (overrun, line) {
                (Overrun::Index, Some(line)) => format!("Test each index on line {line} before you use it: one lies outside its array."),
                (Overrun::Index, None) => "Test each index before you use it: one lies outside its array.".into(),
                (Overrun::Empty, Some(line)) => format!("Test for an empty container before line {line} takes from it."),
                (Overrun::Empty, None) => "Test for an empty container before you take from it.".into(),
            };
            match board {
                None => format!("{advice} A build with sanitizers stops there on this board."),
                Some(board) => format!("{advice} A build with sanitizers stops there on the board `{board}`."),
            }
        }
        Warning { slip, line, code } => {
            let advice = match slip {
                // Its line is only the function's closing brace, which is not worth quoting.
                Slip::NoReturn => return format!("Return a value on every path of the function that ends at line {line}, or make it `void`. The compiler warns that a path has no `return`."),
                Slip::Unset => format!("Give the variable on line {line} a value before it is used."),
                Slip::AssignsInATest => format!("Write `==` on line {line} if you meant to compare: `=` assigns."),
                Slip::ComparesInVain => format!("Write `=` on line {line} if you meant to assign: `==` only compares."),
            };
            format!("{advice} The compiler warns of it: `{code}`")
        }
        HoleIsALetter { line, code } => format!("The hole is the capital letter `O`, but line {line} looks for something else: `{code}`."),

        Column(which) => column(which).into(),
        Programs { programs, seed, verdicts } => format!("{} (seed {seed}): {verdicts}", count(programs, "program")),
        NotJudged(programs) => format!("{programs} not judged"),
        Wrote { inputs: 1, first, .. } => format!("Wrote 1 input with answers: {first}"),
        Wrote { inputs, first, last } => format!("Wrote {inputs} inputs with answers: {first} to {last}"),
        FailTheClass => "Together they fail every program that failed on a board.".into(),

        BoardNumber(number) => format!("Board {number}"),
        NoneIsShorter => "No route is shorter.".into(),
        YouWin(kind, moves) => format!("Your route wins in {}", count(moves, noun(kind))),
        YouFailAt(kind, number) => format!("Your route fails at {} {number}", noun(kind)),
        YouStopShort => "Your route stops short".into(),
        ShortestTakes(kind, moves) => format!("The shortest route takes {}.", count(moves, noun(kind))),
        ShortestTakesFewer { kind, moves, fewer } => format!("The shortest route takes {}, {fewer} fewer.", count(moves, noun(kind))),
        NoRouteWins => "No route wins here: the answer is -1.".into(),

        Start => "start".into(),
        Direction(tilt) => direction(tilt).into(),
        Motion { marble, stop, cells } => {
            let (marble, other) = match marble {
                Marble::Red => ("red", "blue"),
                Marble::Blue => ("blue", "red"),
            };
            match (stop, cells) {
                (Stop::Hole, _) => format!("{marble} falls in"),
                (Stop::Wall, 0) => format!("{marble} stays"),
                (Stop::Wall, _) => format!("{marble} rolls {cells}"),
                (Stop::Marble, 0) => format!("{marble} stays, held by {other}"),
                (Stop::Marble, _) => format!("{marble} rolls {cells}, stopped by {other}"),
            }
        }
        Tilted { tilt, red, blue } => format!("tilt {}: {red}; {blue}", direction(tilt)),
        RedEscapes { tilts, route } => format!("Red escapes in {}: {route}", count(tilts, "tilt")),
        RedIsIn => "Red is in and blue is not. No route is shorter.".into(),
        NeedsTooMany { tilts, limit } => format!("-1: needs {}, over the limit of {limit}", count(tilts, "tilt")),
        RouteIsOverLimit { route, limit } => format!("The shortest route is {route}, which is over the limit of {limit}."),
        BlueAlwaysFalls => "-1: blue always falls too".into(),
        BlueFollowsRed { route } => format!("Every tilt that drops red drops blue as well, which loses. {route} is the quickest example."),
        RedNeverFalls => "-1: red never reaches the hole".into(),
        RedRests { on_blues_start, on_marks, while_blue_is_on } => {
            let red = if while_blue_is_on { "While blue is on the board, red" } else { "Red" };
            let places = match (on_blues_start, on_marks) {
                (false, false) => "on its start",
                (true, false) => "on its start or on blue's",
                (false, true) => "on its start or on the cells marked +",
                (true, true) => "on its start or on blue's or on the cells marked +",
            };
            format!("{red} can rest only {places}, and no tilt takes it from there to the hole.")
        }
        OnlyBlueFalls { route } => format!("Only blue can fall, as after {route}, and that ends the game."),
        NoWinWithin(limit) => format!("-1: no win within {}", count(limit as usize, "tilt")),
        TooManyPositions => "Looking further would pass the limit on positions searched (--max-states).".into(),
        BlueFallsToo { tilt } => format!("Blue falls too in tilt {tilt}. That loses, even in the tilt that drops red."),
        BlueFalls { tilt } => format!("Blue falls in tilt {tilt}, which loses."),
        TiltsGoOn { tilt, extra } => format!("Red escapes in tilt {tilt}, which ends the game, but the route goes on for {}.", count(extra, "more tilt")),
        TiltIsOverLimit { tilt, limit } => format!("Tilt {tilt} is over the limit of {limit}."),
        RedIsStillOn { tilt } => format!("Red is still on the board after tilt {tilt}, the last one."),

        Key => "[n] stops here, (n) lands and jumps, ^n ladder to n, vn snake to n".into(),
        KeyToBars => "!n! bars the way".into(),
        Reaches { goal, rolls, route: "" } => format!("Square {goal} in {}", count(rolls, "roll")),
        Reaches { goal, rolls, route } => format!("Square {goal} in {}: {route}", count(rolls, "roll")),
        Rolled { roll, from, landed, to } if to > landed => format!("rolled {roll}: {from} to {landed}, ladder up to {to}"),
        Rolled { roll, from, landed, to } if to < landed => format!("rolled {roll}: {from} to {landed}, snake down to {to}"),
        Rolled { roll, from, landed, .. } => format!("rolled {roll}: {from} to {landed}"),
        RolledEachTime { roll, from, to } => format!("rolled {roll} each time: {from} to {to}"),
        Barred { first, last } if first == last => format!("-1: the snake on square {first} bars the way"),
        Barred { first, last } => format!("-1: the snakes on squares {first} to {last} bar the way"),
        GetsNoFurther(square) => format!("The token gets no further than square {square}: every roll from there lands on a snake."),
        LaddersOutOfReach => "The ladders that would pass them start on squares that no roll lands on.".into(),
        Overshoots { from, roll, goal } => format!("From square {from}, rolling {roll} overshoots square {goal}, so it cannot be played."),
        RollsGoOn { roll, goal, extra } => format!("Roll {roll} reaches square {goal}, which ends the game, but the route goes on for {}.", count(extra, "more roll")),
        EndsShort { at, goal } => format!("It ends on square {at}, not on {goal}."),
    }
}

fn cause(end: &End) -> String {
    match end {
        End::Finished => "wrong answer".into(),
        End::Crashed(Crash::Code(code)) => format!("exit code {code}"),
        End::Crashed(Crash::Signal(signal)) => format!("killed by {signal}"),
        End::Over(Limit::Wall(limit)) => format!("still running after {} s", limit.as_secs_f64()),
        End::Over(Limit::Cpu(limit)) => format!("over {} s of CPU time", limit.as_secs_f64()),
        End::Over(Limit::Memory(limit)) => format!("over {} MiB of memory", limit / MIB),
        End::Over(Limit::Output) => "over 1 MiB of output".into(),
        End::Abandoned => "still running".into(),
    }
}

fn heading(heading: Heading) -> String {
    match heading {
        Heading::RightAnswer => "The right answer",
        Heading::RightAnswerToCase(case) => return format!("The right answer to case {case}"),
        Heading::StepInDoubt => "The step in doubt",
        Heading::DebugOutput => "End of its debug output",
        Heading::Stderr => "End of its stderr",
        Heading::SavedAs => "Saved as",
        Heading::AlsoFound => "Also found",
        Heading::Input => "Input",
        Heading::SmallerInput => "Input, made smaller",
        Heading::Expected => "Expected output",
        Heading::Actual => "Actual output",
        Heading::WhereItStopped => "Where it stopped",
        Heading::AroundTheLine => "Around the line where it stopped",
        Heading::Diagnosis => "Diagnosis",
        Heading::SeeTheSearch => "To see the right search",
        Heading::Repeat => "To repeat this run",
        Heading::EachFinding => "Programs with each finding",
    }
    .into()
}

fn column(column: Column) -> &'static str {
    match column {
        Column::File => "File",
        Column::Verdict => "Verdict",
        Column::Board => "Board",
        Column::Right => "Right",
        Column::Line => "Line",
        Column::Finding => "Finding",
    }
}

fn noun(kind: Move) -> &'static str {
    match kind {
        Move::Tilt => "tilt",
        Move::Roll => "roll",
    }
}

fn direction(tilt: Tilt) -> &'static str {
    match tilt {
        Tilt::Up => "up (U)",
        Tilt::Down => "down (D)",
        Tilt::Left => "left (L)",
        Tilt::Right => "right (R)",
    }
}
