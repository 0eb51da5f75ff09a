//! Korean counts things with its own words for one and for first.

/// Such as 첫 번째 or 2번째.
pub fn ordinal(number: usize) -> String {
    if number == 1 { "첫 번째".into() } else { format!("{number}번째") }
}

/// Such as 한 번 or 2번. On its own, 1번 would be read as "number one".
pub fn times(number: usize) -> String {
    if number == 1 { "한 번".into() } else { format!("{number}번") }
}
