//! A matrix in braces, after a declaration, or beside prose with brackets of its own.

use memchr::memmem;

use super::{Dialect, Enclosed, code};

/// What languages put before the rows of a matrix.
const CONSTRUCTORS: [&[u8]; 6] =
    [b"new int[][]", b"new int[]", b"new int []", b"new[]", b"vec!", b"intArrayOf"];

/// How far into a row to look for a sign that it is one.
const ROW_START: usize = 64;

pub(super) fn unwrap(statement: &mut [u8]) {
    for word in CONSTRUCTORS {
        for at in memmem::find_iter(statement, word).collect::<Vec<_>>() {
            statement[at..][..word.len()].fill(b' ');
        }
    }
    let (mut matrices, mut at) = (Vec::new(), 0);
    while let Some(start) = (at..statement.len()).find(|&at| begins_matrix(&statement[at..])) {
        at = start + square_brackets(&mut statement[start..]);
        matrices.push(Enclosed { whole: start..at, inside: start..at });
    }
    if matrices.is_empty() {
        // Any line with this bracket would have to parse.
        statement.iter_mut().filter(|byte| **byte == b'[').for_each(|byte| *byte = b'(');
    }
    code::fill_around(statement, &matrices, Dialect::Matrix);
}

/// A flat array counts too, as does a matrix with a damaged entry, so that they are refused and not skipped.
fn begins_matrix(text: &[u8]) -> bool {
    let Some(inside) = opened(text) else { return false };
    let Some(row) = opened(inside) else {
        let next = inside.strip_prefix(b"-1,").map(<[u8]>::trim_ascii_start);
        return matches!(next, Some([b'-' | b'0'..=b'9', ..]));
    };
    let mut entries = row.iter().take(ROW_START).take_while(|byte| !b"[]{}".contains(byte));
    row.first().is_some_and(u8::is_ascii_digit) || entries.any(|&byte| byte == b'-')
}

/// What follows an opening bracket.
fn opened(text: &[u8]) -> Option<&[u8]> {
    matches!(text, [b'[' | b'{', ..]).then(|| text[1..].trim_ascii_start())
}

/// Writes a matrix's braces as brackets, and returns its length.
fn square_brackets(text: &mut [u8]) -> usize {
    let mut depth = 0;
    for (at, byte) in text.iter_mut().enumerate() {
        match *byte {
            b'[' | b'{' => (*byte, depth) = (b'[', depth + 1),
            b']' | b'}' => (*byte, depth) = (b']', depth - 1),
            _ => {}
        }
        if depth == 0 {
            return at + 1;
        }
    }
    text.len()
}
