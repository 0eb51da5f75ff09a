//! The loop that a stopped program was in. It goes by indentation alone, so it needs no parser.

use super::traces::commonest;

#[derive(Debug, PartialEq, Eq)]
pub enum Busy {
    /// The first line of the innermost loop that holds every sample.
    InLoop(usize),
    /// The call by which it goes ever up and down, or ever deeper.
    Recursing(usize),
    MostlyAt(usize),
}

/// A lambda or a comprehension can put a line on the stack a few times with no recursion.
const LEAST_RECURSION: usize = 4;

/// Samplers cut a stack not far past this depth, so its growth cannot be seen.
const CUT_DEPTH: usize = 250;

/// Each stack runs from its outermost line to its innermost.
pub fn locate(text: &str, stacks: &[Vec<usize>]) -> Option<Busy> {
    let lines: Vec<&str> = text.lines().collect();
    let innermost: Vec<usize> = stacks.iter().filter_map(|stack| stack.last().copied()).collect();
    if let Some(call) = recursive_call(&lines, stacks, &innermost) {
        return Some(Busy::Recursing(call));
    }
    let shortest = stacks.iter().map(Vec::len).min()?;
    // The deepest call that is still the same one in all samples comes first.
    let shared = (0..shortest)
        .take_while(|&depth| stacks.iter().all(|stack| stack[depth] == stacks[0][depth]))
        .count();
    let in_loop = (0..=shared.min(shortest - 1)).rev().find_map(|depth| {
        let samples = || stacks.iter().map(|stack| stack[depth]);
        loop_around(&lines, samples().min()?, samples().max()?)
    });
    in_loop.map(Busy::InLoop).or(commonest(&innermost).map(Busy::MostlyAt))
}

/// A program that is stuck in a loop, deep in a recursion, stays at one depth.
fn recursive_call(lines: &[&str], stacks: &[Vec<usize>], innermost: &[usize]) -> Option<usize> {
    let longest = stacks.iter().max_by_key(|stack| stack.len())?;
    let call = commonest(longest)?;
    let depths = stacks.iter().map(|stack| stack.iter().filter(|&&line| line == call).count());
    let (shallowest, deepest) = (depths.clone().min()?, depths.max()?);
    let goes_up_and_down = deepest >= LEAST_RECURSION && shallowest < deepest;
    let (&first, &last) = (innermost.iter().min()?, innermost.iter().max()?);
    let is_in_a_loop_without_the_call = loop_around(lines, first, last).is_some_and(|heading| {
        loop_around(lines, first.min(call), last.max(call)) != Some(heading)
    });
    let goes_ever_deeper = longest.len() >= CUT_DEPTH && !is_in_a_loop_without_the_call;
    (goes_up_and_down || goes_ever_deeper).then_some(call)
}

fn loop_around(lines: &[&str], first: usize, last: usize) -> Option<usize> {
    let holds_them = |&heading: &usize| {
        let depth = indentation(lines[heading - 1]);
        // A brace may stand under its heading, and a comment or a directive anywhere.
        let is_inside = |(line, number): (&&str, usize)| {
            let code = line.trim_start();
            code.is_empty()
                || indentation(line) > depth
                || ["{", "//", "#"].iter().any(|start| code.starts_with(start))
                || code.starts_with('}') && number == last
        };
        lines.iter().zip(1..).take(last).skip(heading).all(is_inside)
    };
    (1..=first.min(lines.len())).rev().filter(|&number| is_loop(lines[number - 1])).find(holds_them)
}

fn is_loop(line: &str) -> bool {
    // Java may put a label first.
    let code = line.trim_start();
    let code = code
        .split_once(':')
        .filter(|(label, _)| label.chars().all(char::is_alphanumeric))
        .map_or(code, |(_, rest)| rest.trim_start());
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .is_some_and(|word| ["for", "while", "do"].contains(&word))
}

fn indentation(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "def roll():\n  while a:\n    b()\ndef bfs():\n  while q:\n    x = q[0]\n    for d in ds:\n      roll()\n  done()\nbfs()\n";

    #[test]
    fn the_innermost_loop_that_holds_every_sample() {
        let locate = |stacks: &[&[usize]]| {
            locate(TEXT, &stacks.iter().map(|stack| stack.to_vec()).collect::<Vec<_>>())
        };
        assert_eq!(locate(&[&[10, 8, 2], &[10, 8, 3]]), Some(Busy::InLoop(2)));
        assert_eq!(locate(&[&[10, 8, 2], &[10, 7]]), Some(Busy::InLoop(7)));
        assert_eq!(locate(&[&[10, 8, 2], &[10, 6]]), Some(Busy::InLoop(5)));
        assert_eq!(locate(&[&[10, 9], &[10, 9], &[10, 6]]), Some(Busy::MostlyAt(9)));
        assert_eq!(locate(&[&[10, 3, 3, 3, 3, 2], &[10, 3, 3]]), Some(Busy::Recursing(3)));
        assert_eq!(locate(&[&[8, 8, 8, 8, 2], &[8, 8, 8, 8, 3]]), Some(Busy::InLoop(2)));
        let cut = [3; CUT_DEPTH];
        assert_eq!(locate(&[&cut, &cut]), Some(Busy::Recursing(3)));
        let deep_at = |line| [&[8; CUT_DEPTH][..], &[line]].concat();
        assert_eq!(locate(&[&deep_at(2), &deep_at(3)]), Some(Busy::InLoop(2)));
        assert_eq!(locate(&[]), None);
    }
}
