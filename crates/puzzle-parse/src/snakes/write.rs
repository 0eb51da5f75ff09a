//! Boards back to text.

use puzzle_core::snakes::{Board, Judge, Jump, Rules, square_at};

use crate::text::tokens::board_label;

/// Boards in a judge's exact layout: one HackerRank file, or else one input for each.
///
/// ```
/// use puzzle_core::snakes::{Board, Judge, Jump, Rules};
///
/// let boards = [Board::new(Rules::new(1, 4, 6)?, &[Jump { from: 2, to: 3 }])?];
/// assert_eq!(puzzle_parse::snakes::write(Judge::Boj16928, &boards), "1 0\n2 3\n");
/// assert_eq!(puzzle_parse::snakes::write(Judge::HackerRank, &boards), "1\n1\n2 3\n0\n");
/// assert_eq!(puzzle_parse::snakes::write(Judge::LeetCode, &boards), "[[-1,-1],[-1,3]]\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(judge: Judge, boards: &[Board]) -> String {
    let lines = |jumps: &[Jump]| -> String {
        jumps.iter().map(|Jump { from, to }| format!("{from} {to}\n")).collect()
    };
    let mut text =
        if judge == Judge::HackerRank { format!("{}\n", boards.len()) } else { String::new() };
    for board in boards {
        let (ladders, snakes): (Vec<_>, Vec<_>) =
            board.jumps().iter().partition(|jump| jump.is_ladder());
        let (n, m) = (ladders.len(), snakes.len());
        text += &match judge {
            Judge::HackerRank => format!("{n}\n{}{m}\n{}", lines(&ladders), lines(&snakes)),
            Judge::LeetCode => matrix(board.rules(), board.jumps()) + "\n",
            Judge::Boj16928 => format!("{n} {m}\n{}{}", lines(&ladders), lines(&snakes)),
        };
    }
    text
}

/// The matrix on one line, with no spaces. A goal that is no square number is rounded up to one.
fn matrix(rules: Rules, jumps: &[Jump]) -> String {
    let side = (rules.goal() - 1).isqrt() + 1;
    let mut ends = vec![-1; (side * side) as usize + 1];
    for jump in jumps {
        ends[jump.from as usize] = i64::from(jump.to);
    }
    let row = |row| {
        let cell = |column| ends[square_at(row, column, side) as usize].to_string();
        format!("[{}]", (0..side).map(cell).collect::<Vec<_>>().join(","))
    };
    format!("[{}]", (0..side).rev().map(row).collect::<Vec<_>>().join(","))
}

/// The exact layout, with the label and the spacing that were `found`, since those are free.
pub(super) fn exact_matrix(rules: Rules, jumps: &[Jump], found: &[u8]) -> Vec<u8> {
    let label = board_label(found).map_or(0, |(_, label)| label.len());
    // A CR is no spacing: leaving it out makes it the first difference.
    let mut exact: Vec<u8> =
        found[..label].iter().copied().take_while(|&byte| byte != b'\r').collect();
    let copy = |exact: &mut Vec<u8>, spacing: &[u8]| {
        while let Some(&byte) = found.get(exact.len()).filter(|byte| spacing.contains(byte)) {
            exact.push(byte);
        }
    };
    for byte in matrix(rules, jumps).bytes() {
        copy(&mut exact, b" \t\n");
        exact.push(byte);
    }
    copy(&mut exact, b" \t");
    exact.push(b'\n');
    exact
}
