//! A mistake that programs make, with the models that make it too. Each puzzle lists its own.

/// A mistake, and the exact ways in which programs make it.
#[derive(Clone, Debug)]
pub struct Mistake<Model> {
    pub cause: Cause,
    pub models: Vec<Model>,
    pub demand: Demand,
    /// Whether each round of the mix has a board that is made to expose it.
    pub is_aimed_at: bool,
}

/// What a report says about a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Only a known mistake has a name. It is fixed, and in lower case with hyphens.
    pub name: Option<&'static str>,
    pub part: Part,
    /// What such a program does, and how to fix it.
    pub advice: String,
}

/// On how many of the boards that expose a model a program must fail, to be given its name.
#[derive(Clone, Copy, Debug)]
pub enum Demand {
    Some,
    /// Code seldom matches a model to the last detail.
    NearlyAll,
    All,
}

/// A part of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Reading the input, and making room for it.
    Reading,
    /// How squares are numbered, or found in a matrix.
    Mapping,
    /// Which moves there are, and where one ends.
    Roll,
    /// Marbles that meet.
    Collisions,
    /// Marbles that fall.
    Hole,
    /// Ladders and snakes.
    Jumps,
    /// The visited set.
    Visited,
    /// The order of the search.
    Queue,
    /// Counting the moves.
    Count,
    /// The limit on moves.
    Limit,
    /// What is printed.
    Printing,
}
