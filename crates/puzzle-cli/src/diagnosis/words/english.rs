//! Every claim in English.

use puzzle_core::marbles::{self, Tilt};
use puzzle_core::snakes::{self, Jump};

use crate::boards::{AsIf, Cause, Excess, Known, Tilts};
use crate::diagnosis::claim::{
    Claim, Condition, Effect, Event, Extra, Fit, Measure, Plain, Quote, Shape, Share, Task,
};
use crate::diagnosis::reading::Reading;
use crate::diagnosis::run::{Lean, Symptom};

const TRACE: &str = "Print what your search queues on this board, and find where that first differs from the right search.";

pub fn text(claim: &Claim) -> String {
    match *claim {
        Claim::OtherJudge { other, own, right: Share { some, of } } => format!(
            "Run it with `--judge {}`, or rewrite its input and output for this problem. It is right on {some} of {of} boards of that one. {} {}",
            other.name(),
            task(other, true),
            task(own, false)
        ),
        Claim::ExtraOutput { extra, boards: Share { some, of }, ref sample, reading } => {
            let advice = match extra {
                Extra::Text => {
                    "Remove its prompts and debug prints, or send them to stderr: a judge reads all that it prints."
                }
                Extra::Numbers => {
                    "Print the answer once, and nothing after it: a judge reads all that it prints."
                }
                Extra::Spaces => "Print the route as one word, with no spaces between its letters.",
            };
            format!(
                "{advice} On {some} of {of} boards it prints more than the answer, as in {}.{}",
                quoted(sample),
                went_on_by(reading)
            )
        }

        Claim::RepeatsWork { excess, heavy, light, pushes } => {
            let advice = match excess {
                Excess::RequeuesJumps => {
                    "Test and mark the same square: the one where the token rests, after the jump. Otherwise a jump's end joins the queue at every landing."
                }
                Excess::MarksLate => {
                    "Mark an entry as visited when it joins the queue, not when it leaves. Otherwise it joins many times."
                }
                Excess::NeverMarks => {
                    "Keep a visited set, and check that each entry is really marked as it joins the queue."
                }
            };
            format!(
                "{advice} It is slow on all {heavy} boards tried where that fault means 10^{} entries or more, and quick on {light} where it means few.",
                pushes.ilog10()
            )
        }
        Claim::NeverEnds { slow: Share { some, of } } => format!(
            "Print the values that should end its loop or recursion, and see whether they repeat or never get there. It had to be stopped even on {some} of {of} very easy boards."
        ),
        Claim::AlwaysCrashes { boards } => format!(
            "Mend this error first: it is in code that every run reaches. It crashes on all {boards} boards tried, before it prints anything."
        ),
        Claim::CrashesAfterAnswer { crashes: Share { some, of } } => format!(
            "Make it end, with exit code 0, as soon as it has printed. In {some} of its {of} crashes it had already printed the right answer."
        ),

        Claim::NoOutput { boards } => format!(
            "Check that the line which prints the answer is reached, and that the output is flushed. It prints nothing on any of {boards} boards."
        ),
        Claim::ConstantOutput { ref output, boards } => {
            format!(
                "{TRACE} It prints {} on all {boards} boards tried, even the simplest.",
                quoted(output)
            )
        }
        Claim::Model { cause, fit } => {
            let advice = match cause {
                Cause::Known(known) => advice(known).into(),
                Cause::AsIf(as_if) => just_as_if(as_if),
            };
            let evidence = match fit {
                Fit::Whole(Share { some, of }) => {
                    format!("That predicts all {some} wrong answers on {of} boards.")
                }
                Fit::Partly(Share { some, of }) => format!(
                    "That predicts {some} of its {of} wrong answers, this one too; more may be wrong."
                ),
                Fit::OnPlainBoards(Plain::BlueWalledIn, Share { of, .. }) => format!(
                    "That predicts all its answers on {of} boards with blue walled in; more may be wrong."
                ),
                Fit::OnPlainBoards(Plain::NoJumps | Plain::OneLadder, Share { of, .. }) => format!(
                    "That predicts all its answers on {of} boards with one ladder at most; more may be wrong."
                ),
            };
            format!("{advice} {evidence}")
        }
        Claim::Off { by, counts, plain } => {
            let (way, by) = (if by > 0 { "high" } else { "low" }, by.unsigned_abs());
            let evidence = match plain {
                None => format!("All {counts} counts that it printed are too {way} by {by}."),
                Some(Plain::BlueWalledIn) => format!(
                    "With blue walled in, all {counts} counts are too {way} by {by}; more may be wrong."
                ),
                Some(Plain::NoJumps | Plain::OneLadder) => format!(
                    "With one ladder at most, all {counts} counts are too {way} by {by}; more may be wrong."
                ),
            };
            format!(
                "Check what the count starts from, and that the last move is added once. {evidence}"
            )
        }

        Claim::Only { condition, symptom, inside: Share { some, of }, others } => {
            let evidence = match symptom {
                Symptom::WrongAnswer => format!(
                    "It is wrong on {some} of {of} such boards, and on none of {others} others."
                ),
                Symptom::Crash => format!(
                    "It crashes on {some} of {of} such boards, and on none of {others} others."
                ),
                Symptom::Runaway => format!(
                    "It had to be stopped on {some} of {of} such boards, and on none of {others} others."
                ),
            };
            format!("{} {evidence}", only(condition, symptom))
        }
        Claim::MisprintsNoWin { ref output, lost: Share { some, of } } => format!(
            "Check what it prints when there is no win, at each place where the search can end. It prints {} on {some} of {of} boards with no win; more may be wrong.",
            quoted(output)
        ),
        Claim::OneAxis { tilts, right_when_turned: Share { some, of } } => format!(
            "Compare its code for {} with that for the other directions. That is the wrong step in all {of} failures followed, and it gets {some} of them right once the board is turned.",
            directions(tilts)
        ),
        Claim::DependsOnOrder { changed: Share { some, of } } => format!(
            "Keep every jump, and look up the one at each square that a roll lands on. On {some} of {of} failing boards, listing the same jumps in another order changes its answer."
        ),

        Claim::MisspeltRoute { is_backwards, has_other_letters, routes } => {
            match (is_backwards, has_other_letters) {
                (true, false) => format!(
                    "Reverse the route before you print it. All {routes} losing routes that it prints after a right count would win if read backwards."
                ),
                (false, _) => format!(
                    "Check which letter it prints for each direction. All {routes} losing routes that it prints after a right count would win with their letters swapped."
                ),
                (true, true) => format!(
                    "Reverse the route, and check which letter it prints for each direction. With both changed, all {routes} routes that lose would win."
                ),
            }
        }
        Claim::NoRoute { ref printed } => format!(
            "After the count, print the route as one word of the capitals U, D, L and R. Its count is right, but then it prints {}.",
            quoted(printed)
        ),
        Claim::RouteAstray { number, tilt } => format!(
            "Check how the route is kept: each entry of the queue needs its own. Its counts are right, but tilt {number} of this route, {}, is on no shortest one.",
            direction(tilt)
        ),
        Claim::RouteLength { tilts } => format!(
            "Check that each tilt is added to the route once, the winning one too. Its count is right, but its route's length is {tilts}."
        ),

        Claim::MissesDirections { tilts } => format!(
            "Check that it really tries {}, from the same position as the other tilts. It misses a win in that one tilt even with blue walled in, and finds it in the other directions.",
            directions(tilts)
        ),
        Claim::WrongTilt { tilt, effect, lean } => {
            let evidence = match lean {
                Lean::Misses if effect == Effect::Wins => "It misses that win.",
                Lean::Misses => {
                    "It misses the route that starts so, but is right from the position after it."
                }
                Lean::Invents => "The route that it counted cannot begin with any real tilt.",
            };
            format!(
                "Print where your code leaves both marbles after {}, and whether it then queues that position. {} {evidence}",
                direction(tilt),
                what_happens(effect)
            )
        }
        Claim::IgnoresJump { jump: Jump { from, to } } => format!(
            "Follow a roll onto square {from} through your code, and see whether it ends on {to}. It prints what would be right without that jump."
        ),
        Claim::Plainest { plain } => {
            let ruled_out = match plain {
                Some(Plain::BlueWalledIn) => {
                    "It is wrong even here, where blue is walled in, so never meets red or falls."
                }
                Some(Plain::NoJumps) => "It is wrong even here, where no jump changes the answer.",
                Some(Plain::OneLadder) => {
                    "It is wrong even here, where only one ladder changes the answer."
                }
                None => "No experiment has narrowed the fault down further.",
            };
            format!("{TRACE} {ruled_out}")
        }
        Claim::Leans { lean: Lean::Misses, wrong: Share { some, of } } => {
            format!(
                "{TRACE} It misses routes: it is wrong on {some} of {of} boards, and never too low."
            )
        }
        Claim::Leans { lean: Lean::Invents, wrong: Share { some, of } } => {
            format!(
                "{TRACE} It takes routes that do not exist: it is wrong on {some} of {of} boards, and never too high."
            )
        }
    }
}

/// How to mend a known mistake, and what such a program does.
pub fn advice(known: Known) -> &'static str {
    match known {
        Known::EleventhTilt => {
            "Test the limit before a position is tilted or counted as a win, and check it for an off-by-one. It lets an 11th tilt win."
        }
        Known::StopsAtNine => {
            "Check the limit for an off-by-one. It misses a win on the 10th tilt, which counts."
        }
        Known::NoLimit => {
            "Stop the search after 10 tilts. It answers boards that need far more, as problem 15653 would, but here they count as lost."
        }
        Known::KeepsLimit => {
            "Take out the limit of 10 tilts. Problem 13460 has one, but 15653 does not."
        }
        Known::BothFallWins => {
            "Let both marbles finish the tilt, and test blue before you part them or test red. It counts both falling as a win."
        }
        Known::PlaysOnAfterBlue => {
            "Drop a tilt in which blue falls, before it is queued. It plays on from there, but that game is lost."
        }
        Known::GivesUpAtBlue => {
            "When blue falls, skip only that tilt: use `continue`, not `return` or `break`. It gives up on other tilts too."
        }
        Known::RemembersRedOnly => {
            "Mark the pair of cells as visited, not only red's. It never lets red rest on a cell twice, though blue may be elsewhere by then."
        }
        Known::RemembersApart => {
            "Keep one visited set for the pair, not one for each marble. It skips a new position whose cells were seen at other times."
        }
        Known::SharesCell => {
            "When both marbles end on one cell, step the one that was behind back by one. It lets them share the cell."
        }
        Known::StepsWrongMarble => {
            "When the marbles meet, step back the one that rolled further. It steps back the other, so they end up swapped."
        }
        Known::MovesRedFirst => {
            "When the marbles meet, let the one in front keep its place. It acts as if red always moved first."
        }
        Known::StartsAreWalls => {
            "Treat the cells of R and B as plain floor once you have found them. It lets those cells stop a marble."
        }
        Known::RollsOverHole => {
            "Test for the hole on every cell of a roll, not only on the last. It lets a marble roll over the hole."
        }
        Known::SkipsStillRed => {
            "Try a tilt even if red cannot move in it. It skips those, but moving blue alone can be the key."
        }
        Known::MovesBlueFirst => {
            "When the marbles meet, let the one in front keep its place. It acts as if blue always moved first."
        }
        Known::MovesRearFirst => {
            "Move the marble in front first. The one behind now stops where the other used to be."
        }
        Known::SkipsStillBlue => {
            "Try a tilt even if blue cannot move in it. It skips those, but red may move alone."
        }
        Known::PlaysOnAfterBoth => {
            "Drop a tilt in which both marbles fall, before you part them. It leaves them before the hole and plays on."
        }
        Known::KeyIncomplete => {
            "Check all four indices of the visited set for a typo. It takes two positions that differ in one coordinate for the same."
        }
        Known::DepthFirst => {
            "Search with a queue, and take from its front: `popleft()`, not `pop()` or recursion. It goes depth first, so a long way hides a shorter one."
        }

        Known::IgnoresSnakes => {
            "Check that snakes are stored, and taken like ladders. It treats a snake's head as a plain square."
        }
        Known::DeclinesLadder => {
            "Queue only a ladder's top, never its foot as well. It may stay at the foot, but jumps are forced."
        }
        Known::DeclinesSnake => {
            "Queue only a snake's tail, never its head as well. It may stay on the head, but jumps are forced."
        }
        Known::OnePass => {
            "Use BFS, and queue a roll onto a snake like any other. It misses routes that go down a snake to a better ladder, as one pass of DP does."
        }
        Known::TwoPasses => {
            "Use BFS: no fixed few passes of DP are enough. It misses routes that go down two snakes, as two passes do."
        }
        Known::Greedy => {
            "Try every roll, with BFS. It always takes the furthest move, but a shorter one can lead to a better ladder."
        }
        Known::JumpCostsRoll => {
            "Take a jump in the roll that lands on it, before the square is queued. It counts the jump as one more roll."
        }
        Known::FiveFaces => "Make the loop over the die reach 6. It never rolls a 6.",
        Known::FollowsChain => {
            "Take one jump at most in a roll: use `if`, not `while`. It follows a chain of them."
        }
        Known::ZeroIfUnreachable => {
            "Print -1 when the last square was never reached. It prints 0 there."
        }
        Known::MarksJumpStart => {
            "Test and mark only the square where the token rests. It will not rest on a square that it has jumped from, though another jump may end there."
        }
        Known::KeepsJumps => {
            "Clear the board before you read each case. It keeps the jumps of the case before."
        }
        Known::ThreePasses => {
            "Use BFS: no fixed few passes of DP are enough. It misses routes that go down three snakes, as three passes do."
        }
        Known::DeclinesAnyJump => {
            "Queue only a jump's end, never the square landed on as well. It may stay there, but jumps are forced."
        }
        Known::StartsOnZero => {
            "Start the token on square 1, and number the squares one way throughout. It starts one square too far back."
        }
        Known::OverwritesDistance => {
            "Set a square's distance only if that very square is unvisited. It sets it again when a later roll or jump ends there."
        }
        Known::NoTurningBack => {
            "Reverse every second row when a square becomes a column. It reads each row from left to right."
        }
        Known::RowsFromTheTop => {
            "Count the matrix's rows from the bottom, where square 1 is, and take their direction from that. It counts from the top."
        }
    }
}

fn just_as_if(as_if: AsIf) -> String {
    match as_if {
        AsIf::CountsEntries => "Keep a count with each entry of the queue. It answers just as if one counter ran through the whole search.",
        AsIf::StopsAtVisited => "Use `continue`, not `break`, at an entry that is already visited. It answers just as if it tried no further move after one.",
        AsIf::MarksWrongStart => "Check the line that marks the start as visited, and each index in it. It answers just as if it marked something else there.",
        AsIf::SetsCountAgain => "Set a position's count only when it is first visited. It answers just as if every tilt that ends there set it again.",
        AsIf::LevelsDrift => "Save the queue's size before the loop over a level, since it changes inside. It answers just as if that loop asked for the size each time.",
        AsIf::TiltsOnlyTheStart => "Check that a new position joins the queue, and that the search goes on to take it. It answers just as if only the start were ever tilted.",
        AsIf::KeepsLastWin => "End the whole search at the first win, which is the shortest. It answers just as if it went on, and kept the last.",
        AsIf::SharesRows => "Give the visited array rows of its own: in Python, `[row] * n` is one row n times. It answers just as if only the last index counted.",
        AsIf::RollsOneCell => "Roll each marble on until it meets a wall or the hole. It answers just as if a tilt moved it one cell.",
        AsIf::NeverTilts(tilt) => return format!("Check the table of directions, and the loop over it. It answers just as if it never tilted {}.", direction(tilt)),
        AsIf::NoBlue => "Roll blue in every tilt, as you roll red. It answers just as if there were no blue marble.",
        AsIf::BlueNeverMoves => "Roll blue in every tilt, and queue its new cell. It answers just as if blue never moved.",
        AsIf::StopTogether => "Let each marble roll to its own stop. It answers just as if one stopped as soon as the other did.",
        AsIf::TiltsAddUp => "Start each of the four tilts from a fresh copy of the position. It answers just as if each began where the one before ended.",
        AsIf::PartsWrongly(tilts) => return format!("Check which marble steps back when they meet in a tilt {}. It answers just as if it parted them wrongly there alone.", directions(tilts)),
        AsIf::Faces(low, high) => return format!("Make the loop over the die run from 1 to 6. It answers just as if the die showed {low} to {high}."),
        AsIf::RollsBackToo => "Move the token forwards only. It answers just as if it could roll backwards too.",
        AsIf::RollsAddUp => "Add each roll to the square taken from the queue, and leave that square unchanged. It answers just as if each roll began where the one before landed.",
        AsIf::StopsAtJump => "Try all six rolls from each square. It answers just as if it tried no more after one that lands on a jump.",
        AsIf::NoLadders => "Follow a roll onto a ladder through your code, from the line that stores the ladder to the one that queues its top. It answers just as if there were no ladders.",
        AsIf::JumpsReversed => "Store each jump from its first number to its second. It answers just as if jumps ran the other way.",
        AsIf::JumpsShifted => "Number the squares one way throughout, from 0 or from 1. It answers just as if each jump began or ended one square off.",
        AsIf::JumpIsFree => "Count the roll that lands on a jump. It answers just as if that roll were free.",
        AsIf::JumpLosesCount => "Give a jump's end the count of the roll that leads there. It answers just as if counting began again after a jump.",
        AsIf::GoalOff => "Check which square it takes for the last. It answers just as if the goal were one square off.",
        AsIf::GoalBeforeJump => "Test for the last square after the jump, not before. It answers just as if a ladder could not end there.",
        AsIf::MatrixTurned => "Check how a square becomes a row and a column: square 1 is at the bottom left. It answers just as if the matrix were mirrored.",
    }
    .into()
}

/// What to do, and on which boards this failure comes. It may fail in another way on others.
fn only(condition: Condition, symptom: Symptom) -> String {
    match condition {
        Condition::NoWin if symptom == Symptom::WrongAnswer => "Check what it prints when there is no win, at each place where the search can end. This happens only on boards with no win.".into(),
        Condition::NoWin => "Make the search end when nothing new is left in the queue. This happens only on boards with no win.".into(),
        Condition::Length { least, last, is_cut_off } => {
            let advice = match is_cut_off {
                true => "Find the number at which its search gives up, and check it against the problem's limit, if there is one.",
                false => "Follow a route of this length through your code.",
            };
            match last {
                None => format!("{advice} This happens only where the fewest moves are {least} or more."),
                Some(last) if last == least => format!("{advice} This happens only where the fewest moves are exactly {least}."),
                Some(last) => format!("{advice} This happens only where the fewest moves are {least} to {last}."),
            }
        }
        Condition::SeveralCases => "Check that every case is read, starts afresh and gets a line of its own. This happens only on inputs with several cases.".into(),
        Condition::Shape(shape) => match shape {
            Shape::NotSquare => "Look for a place where rows and columns, or N and M, are swapped. This happens only on grids that are not square.",
            Shape::MoreRows => "Look for a place where rows and columns, or N and M, are swapped. This happens only on grids with more rows than columns.",
            Shape::MoreColumns => "Look for a place where rows and columns, or N and M, are swapped. This happens only on grids with more columns than rows.",
            Shape::OddSide => "Take a row's direction from its distance to the bottom. This happens only on matrices of odd n.",
            Shape::EvenSide => "Take a row's direction from its distance to the bottom. This happens only on matrices of even n.",
            Shape::UnequalCounts => "Check that it reads N ladders and then M snakes. This happens only where those counts differ.",
        }
        .into(),
        Condition::AtLeast(measure, size) => {
            let boards = match measure {
                Measure::Rows => format!("This happens only on grids with {size} rows or more."),
                Measure::Columns => format!("This happens only on grids with {size} columns or more."),
                Measure::Side => format!("This happens only on boards with a side of {size} or more."),
                Measure::Jumps => format!("This happens only on boards with {size} jumps or more."),
                Measure::Ladders => format!("This happens only on boards with {size} ladders or more."),
                Measure::Snakes => format!("This happens only on boards with {size} snakes or more."),
            };
            format!("Check that its arrays, and the loops over them, have room for the largest input. {boards}")
        }
        Condition::Event(event) => match event {
            Event::MarblesMeet => "Check where it leaves marbles that meet: the one behind stops one cell short. This happens only on boards where they can meet.",
            Event::BothFall => "Check what it does when both marbles fall in one tilt: that loses, whichever is first. This happens only on boards where that can happen.",
            Event::BlueFalls => "Check what it does when blue falls: that one tilt is dropped, and the search goes on. This happens only on boards where blue can fall.",
            Event::RedStays => "Follow a tilt that moves only blue through your code, and see whether it is queued. This happens only where the shortest route needs one.",
            Event::BlueStays => "Follow a tilt that moves only red through your code, and see whether it is queued. This happens only where the shortest route needs one.",
            Event::NeedsSnake => "Follow the right route roll by roll, and find the first square that your search loses or miscounts. This happens only where the shortest route needs a snake.",
            Event::NeedsLadder => "Follow the right route roll by roll, and find the first square that your search loses or miscounts. This happens only where the shortest route needs a ladder.",
            Event::SnakesMatter => "Follow a roll onto a snake through your code, and see where it ends. This happens only where the snakes change the answer.",
            Event::Chain => "Follow the jump that ends on another's start through your code: the token rests there. This happens only on boards with such a jump.",
            Event::LadderToGoal => "Follow the ladder to the last square through your code: that roll wins. This happens only on boards with such a ladder.",
            Event::SnakeToStart => "Follow the snake to square 1 through your code, and see what becomes of that square. This happens only on boards with such a snake.",
        }
        .into(),
    }
}

/// `is_other`: whether it is the judge that the program fits, and not the one given.
fn task(task: Task, is_other: bool) -> String {
    use {marbles::Judge::*, snakes::Judge::*};
    let place = if is_other { "There" } else { "Here" };
    match task {
        Task::Marbles(Boj13460) => {
            format!("{place} the answer is the fewest tilts, or -1 past 10.")
        }
        Task::Marbles(Boj13459) => format!("{place} the answer is 1 if 10 tilts suffice, else 0."),
        Task::Marbles(Boj15644) => format!("{place} the route follows the count."),
        Task::Marbles(Boj15653) => {
            format!("{place} the answer is the fewest tilts, with no limit.")
        }
        Task::Snakes(Boj16928) => {
            format!("{place} the input is one board that starts with N and M.")
        }
        Task::Snakes(HackerRank) => format!("{place} the input starts with a count of cases."),
        Task::Snakes(LeetCode) => format!("{place} the input is a matrix."),
    }
}

fn went_on_by(reading: Reading) -> &'static str {
    match reading {
        Reading::Whole => "",
        Reading::Last => " Its last number was taken for its answer.",
        Reading::First => " Its first number was taken for its answer.",
        Reading::BareLines => " The lines that hold only a number were taken for its answer.",
        Reading::LineEnds => " The last number of each line was taken for its answer.",
    }
}

fn what_happens(effect: Effect) -> &'static str {
    match effect {
        Effect::Wins => "That tilt drops red alone.",
        Effect::DropsBoth => "That tilt drops both marbles, which loses.",
        Effect::DropsBlue => "That tilt drops blue, which loses.",
        Effect::MarblesMeet => "In that tilt one marble stops the other.",
        Effect::MovesOnlyRed => "That tilt moves only red.",
        Effect::MovesOnlyBlue => "That tilt moves only blue.",
        Effect::MovesBoth => "That tilt moves both marbles.",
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

fn directions(tilts: Tilts) -> String {
    tilts.iter().map(direction).collect::<Vec<_>>().join(" or ")
}

fn quoted(Quote(output): &Quote) -> String {
    if output.is_empty() { "nothing".into() } else { format!("`{output}`") }
}
