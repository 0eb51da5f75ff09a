//! Both marbles solvers, held against a second opinion.

mod plain;

use plain::marbles::Grid;
use proptest::prelude::*;
use puzzle_core::marbles::{
    Board, BoardError, Cell, Ending, Judge, Limits, Outcome, Pos, Solver, Stop, Story, Tilt,
    Violation, search,
};

fn grids(
    rows: std::ops::Range<usize>,
    columns: std::ops::Range<usize>,
) -> impl Strategy<Value = Grid> {
    (rows, columns, 0.0..0.4)
        .prop_filter("room for three pieces", |(rows, columns, _)| rows * columns >= 3)
        .prop_flat_map(|(rows, columns, share)| {
            let cell = prop::bool::weighted(share)
                .prop_map(|wall| if wall { Cell::Wall } else { Cell::Floor });
            let cells = prop::collection::vec(cell, rows * columns - 3)
                .prop_map(|cells| [&cells[..], &[Cell::Red, Cell::Blue, Cell::Hole]].concat())
                .prop_shuffle();
            cells.prop_map(move |cells| Grid { columns, cells })
        })
}

fn cell(at: Pos) -> (i32, i32) {
    (at.row.into(), at.column.into())
}

fn assert_agrees(solver: &mut Solver, grid: &Grid, limit: Option<u32>) {
    let expected =
        grid.solve().filter(|route| limit.is_none_or(|limit| route.len() <= limit as usize));
    let route = solver.solve(&grid.board(), Limits::tilts(limit)).unwrap();
    assert_eq!(route, expected, "{grid:?}");
    assert_eq!(search(&grid.board(), limit).route(), expected, "{grid:?}");
    let mut count = String::new();
    solver.answer(Judge::Boj15653, &grid.board(), Limits::tilts(limit), &mut count).unwrap();
    assert_eq!(count.trim().parse().ok(), expected.map(|route| route.len()), "{grid:?}");
    assert!(route.is_none_or(|route| grid.wins(&route)), "{grid:?}");
}

proptest! {
    #![proptest_config(plain::seeded(300))]

    #[test]
    fn one_solver_agrees_on_board_after_board(
        boards in prop::collection::vec((grids(1..11, 1..11), prop::option::of(0..12u32)), 5),
    ) {
        let mut solver = Solver::default();
        for (grid, limit) in boards {
            assert_agrees(&mut solver, &grid, limit);
        }
    }

    #[test]
    fn agrees_on_walled_grids_of_a_judges_size(inner in grids(1..9, 1..9), limit in prop::option::of(0..12u32)) {
        let columns = inner.columns + 2;
        let rows = inner.cells.chunks(inner.columns).flat_map(|row| [&[Cell::Wall], row, &[Cell::Wall]].concat());
        let wall = vec![Cell::Wall; columns];
        let grid = Grid { columns, cells: [wall.clone(), rows.collect(), wall].concat() };
        assert_agrees(&mut Solver::default(), &grid, limit);
    }

    #[test]
    fn agrees_on_long_grids_and_past_the_dense_table(
        wide in grids(1..5, 60..140), tall in grids(60..140, 1..5), square in grids(15..19, 15..19),
    ) {
        let mut solver = Solver::default();
        for grid in [wide, tall, square] {
            assert_agrees(&mut solver, &grid, None);
        }
    }

    #[test]
    fn every_explanation_is_true(grid in grids(1..7, 1..7), limit in prop::option::of(0..5u32)) {
        let story = Story::explain(&grid.board(), Limits::tilts(limit)).unwrap();
        let win = grid.solve();
        let red_falls = grid.route_to(|[red, _]| red.is_none());
        let blue_falls = grid.route_to(|[_, blue]| blue.is_none());
        let (route, ending) = match (win, red_falls) {
            (Some(win), _) => {
                let passed = limit.filter(|&limit| win.len() > limit as usize);
                (win, passed.map_or(Ending::Shortest, Ending::OverLimit))
            }
            (None, Some(route)) => (route, Ending::BlueFallsToo),
            (None, None) => {
                let rests_on = |at: &Pos| grid.route_to(|[red, blue]| red == Some(cell(*at)) && blue.is_some()).is_some();
                let rests = grid.board().positions().filter(rests_on).collect();
                (blue_falls.clone().unwrap_or_default(), Ending::RedNeverFalls { rests, blue_falls: blue_falls.is_some() })
            }
        };
        prop_assert_eq!(story.steps.iter().map(|step| step.tilt).collect::<Vec<_>>(), route);
        prop_assert_eq!(story.ending, ending);
    }

    #[test]
    fn every_replay_is_true(
        grid in grids(1..5, 1..5), route in prop::collection::vec(prop::sample::select(&Tilt::ALL), 0..6),
    ) {
        let story = Story::play(&grid.board(), &route, Limits::tilts(Some(4))).unwrap();
        let mut state = grid.start();
        for step in &story.steps {
            prop_assert!(!state.contains(&None));
            let next = grid.tilt(state, step.tilt);
            for (marble, motion) in [step.red, step.blue].into_iter().enumerate() {
                // Whether the other marble stopped it shows when it rolls on alone.
                let alone = grid.tilt([next[marble], None], step.tilt)[0];
                let stop = match next[marble] {
                    None => Stop::Hole,
                    end if end == alone => Stop::Wall,
                    _ => Stop::Marble,
                };
                let (from, to) = (state[marble].unwrap(), next[marble].unwrap_or(cell(grid.board().hole())));
                prop_assert_eq!((cell(motion.from), cell(motion.to), motion.stop), (from, to, stop));
                prop_assert_eq!(i32::from(motion.distance()), (from.0 - to.0).abs() + (from.1 - to.1).abs());
            }
            state = next;
        }
        let outcome = match (state, route.len() - story.steps.len()) {
            _ if story.steps.len() == 5 => Outcome::PassesLimit(4),
            ([_, None], _) => Outcome::BlueFalls,
            ([None, _], 0) => Outcome::Wins,
            ([None, _], left) => Outcome::GoesOn(left),
            (_, left) => {
                prop_assert_eq!(left, 0);
                Outcome::StopsShort
            }
        };
        let shortest = grid.solve().map(|route| route.len()).filter(|&tilts| tilts <= 4);
        prop_assert_eq!(story.ending, Ending::Played { outcome, shortest });
    }

    #[test]
    fn a_board_gives_back_its_cells(grid in grids(1..4, 1..140)) {
        let board = grid.board();
        prop_assert_eq!(board.positions().map(|at| board.cell(at)).collect::<Vec<_>>(), grid.cells);
    }
}

/// Compares the solvers on every walled board with this many inner cells or fewer, and counts them.
fn compare_every_board(most_cells: usize) -> u64 {
    let mut solver = Solver::default();
    let mut boards = 0;
    for (rows, columns) in (1..=most_cells).flat_map(|r| (1..=most_cells / r).map(move |c| (r, c)))
    {
        let count = rows * columns;
        let inner = |index: usize| (index / columns + 1) * (columns + 2) + index % columns + 1;
        let mut grid =
            Grid { columns: columns + 2, cells: vec![Cell::Wall; (rows + 2) * (columns + 2)] };
        for walls in 0..1u32 << count {
            let open: Vec<usize> = (0..count).filter(|i| walls >> i & 1 == 0).map(inner).collect();
            for choice in 0..open.len().pow(3) {
                let [red, blue, hole] =
                    [0, 1, 2].map(|digit| open[choice / open.len().pow(digit) % open.len()]);
                if red == blue || red == hole || blue == hole {
                    continue;
                }
                grid.cells.fill(Cell::Wall);
                open.iter().for_each(|&index| grid.cells[index] = Cell::Floor);
                (grid.cells[red], grid.cells[blue], grid.cells[hole]) =
                    (Cell::Red, Cell::Blue, Cell::Hole);
                assert_agrees(&mut solver, &grid, None);
                boards += 1;
            }
        }
    }
    boards
}

/// n cells hold the pieces in n(n-1)(n-2) ways and walls in 2^(n-3), for each divisor of n.
fn count_boards(most_cells: u64) -> u64 {
    let shapes = |n: u64| (1..=n).filter(|&rows| n.is_multiple_of(rows)).count() as u64;
    (3..=most_cells).map(|n| shapes(n) * n * (n - 1) * (n - 2) * (1 << (n - 3))).sum()
}

#[test]
fn agrees_on_every_board_of_up_to_10_inner_cells() {
    assert_eq!(compare_every_board(10), count_boards(10));
}

#[test]
#[ignore = "a long sweep"]
fn agrees_on_every_board_of_up_to_12_inner_cells() {
    assert_eq!(compare_every_board(12), count_boards(12));
}

#[test]
fn the_state_limit_is_exact_and_never_reads_as_no_way() {
    // Red is walled in. Blue rests where it starts, or at either end of its row.
    let board = Grid::parse("R#O ### .B.").board();
    let mut limits = Limits::tilts(None);
    limits.max_states = 3;
    assert_eq!(Solver::default().solve(&board, limits), Ok(None));
    limits.max_states = 2;
    assert!(Solver::default().solve(&board, limits).is_err());
}

#[test]
fn the_constructor_names_what_is_wrong() {
    let new = |text| {
        let grid = Grid::parse(text);
        Board::new(grid.columns, &grid.cells).err()
    };
    let (first, second) = (Pos { row: 0, column: 1 }, Pos { row: 1, column: 2 });
    assert_eq!(new("RBO ..B"), Some(BoardError::Repeated { cell: Cell::Blue, first, second }));
    assert_eq!(new("OO RB").map(|error| error.to_string().contains("second O")), Some(true));
    assert_eq!(new(".BO"), Some(BoardError::Missing(Cell::Red)));
    assert_eq!(new("RBO .."), Some(BoardError::NotRectangular));
    assert_eq!(new(""), Some(BoardError::NotRectangular));
    assert_eq!(Board::new(0, &[Cell::Red]), Err(BoardError::NotRectangular));
    let (widest, too_wide) = (format!("{:.<1000}", "RBO"), format!("{:.<1001}", "RBO"));
    assert_eq!(new(&widest), None);
    assert_eq!(new(&too_wide), Some(BoardError::TooLarge));
}

#[test]
fn judges_want_a_small_walled_board() {
    let check = |text| Judge::Boj13460.check(&Grid::parse(text).board());
    let gap = |row, column| Err(Violation::Unwalled(Pos { row, column }));
    assert_eq!(check("########## #RBO.....# ##########"), Ok(()));
    assert_eq!(check("########### #RBO......# ###########"), Err(Violation::Size));
    assert_eq!(check("##### #RBO#"), Err(Violation::Size));
    assert_eq!(check("##.## #RBO# #####"), gap(0, 2));
    assert_eq!(check("##### .RBO# #####"), gap(1, 0));
    assert_eq!(check("##### #RBO. #####"), gap(1, 4));
    assert_eq!(check("##### #RBO# #.###"), gap(2, 1));
}

#[test]
fn each_judge_has_its_own_limit_and_output() {
    let describe = |&judge: &Judge| {
        let mut output = String::new();
        judge.answer(Some(&[Tilt::Left, Tilt::Down]), &mut output);
        judge.answer(None, &mut output);
        format!("{} {:?} {output:?}", judge.name(), judge.max_tilts())
    };
    assert_eq!(
        Judge::ALL.iter().map(describe).collect::<Vec<_>>(),
        [
            r#"13460 Some(10) "2\n-1\n""#,
            r#"13459 Some(10) "1\n0\n""#,
            r#"15644 Some(10) "2\nLD\n-1\n""#,
            r#"15653 None "2\n-1\n""#
        ],
    );
    assert_eq!(Tilt::ALL.map(|tilt| tilt.to_string()).concat(), "UDLR");
}
