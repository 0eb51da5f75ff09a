//! Text in terminals of any width, colour, and the pictures of `--svg`.

mod support;

use std::fs;

use support::*;

#[test]
fn text_keeps_to_the_width_and_loses_no_square() {
    let wide = format!("1 50\n{:.<50}\n", "BO.R");
    for width in [50, 80, 132] {
        let explain = |args: &str, input: &[u8]| {
            let text =
                run(puzzle(args).arg("--explain").env("COLUMNS", width.to_string()), input).stdout;
            assert!(
                text.lines().count() > 4 && text.lines().all(|line| line.len() <= width),
                "{width}:\n{text}"
            );
            text
        };
        explain("marbles", &fixture("marbles-13460/exactly-11-tilts.in"));
        explain("marbles", wide.as_bytes());
        let board = explain("snakes --squares 2500", b"0 0");
        let cells = board
            .lines()
            .filter(|line| line.starts_with('|'))
            .flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        let mut squares: Vec<u32> = cells.filter_map(|cell| cell.parse().ok()).collect();
        squares.sort_unstable();
        assert!(squares.into_iter().eq(1..=2500));
    }
}

#[test]
fn a_trace_lists_the_levels_that_are_expanded_and_fits_80_columns() {
    let levels = |args: &str, input: &[u8]| {
        let text = run(puzzle(args).arg("--trace"), input).stdout;
        assert!(text.contains("Level 0") && text.lines().all(|line| line.len() <= 80), "{text}");
        let json = run(puzzle(args).args(["--trace", "--json"]), input).stdout;
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["levels"].to_string()
    };
    assert_eq!(
        levels("snakes", &fixture("snakes-16928/write-up.in")),
        "[[1],[2,3,4,5,6,7],[8,9,10,11,98,13]]"
    );
    assert_eq!(levels("snakes --squares 6 --die 2", b"0 2 4 1 5 2"), "[[1],[2,3]]");
    let grid = fixture("marbles-13460/write-up.in");
    assert_eq!(levels("marbles", &grid), "[[[3,1,3,2]],[[1,1,3,2],[3,2,3,3]]]");
    assert_eq!(levels("marbles --max-tilts 1", &grid), "[[[3,1,3,2]]]");
    assert_eq!(levels("marbles", format!("1 50 {:.<50}", "R#BO").as_bytes()), "[[[0,0,0,2]]]");
    let eleven = fixture("marbles-13460/exactly-11-tilts.in");
    let depth = |args| levels(args, &eleven).matches("]],").count() + 1;
    assert_eq!([depth("marbles --judge 13459"), depth("marbles --judge 15653")], [10, 11]);
}

#[test]
fn colour_adds_nothing_but_colour_and_obeys_no_color() {
    let input = fixture("marbles-13460/write-up.in");
    let with = |variables: &[&str]| {
        run(puzzle("marbles --explain").envs(variables.iter().map(|name| (name, "1"))), &input)
            .stdout
    };
    let (plain, coloured) = (with(&[]), with(&["CLICOLOR_FORCE"]));
    assert!(!plain.contains('\x1B') && coloured.contains('\x1B'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), plain);
}

#[test]
fn pictures() {
    let folder = tempfile::tempdir().unwrap();
    for (name, args, input) in [
        ("marbles_win", "marbles", "marbles-13460/one-stops-the-other.in"),
        ("marbles_both_fall", "marbles --play R", "marbles-13460/both-fall.in"),
        ("marbles_trace", "marbles --trace", "marbles-13460/both-fall.in"),
        (
            "snakes_trace",
            "snakes --squares 11 --start 0 --die 2 --trace",
            "snakes-16928/other-rules.in",
        ),
        ("snakes_win", "snakes --squares 11 --start 0 --die 2", "snakes-16928/other-rules.in"),
        ("snakes_barred", "snakes --squares 8 --die 1", "snakes-16928/ladder-out-of-reach.in"),
    ] {
        let path = folder.path().join("picture.svg");
        let with_picture = run(puzzle(args).arg("--svg").arg(&path), fixture(input));
        assert_eq!(with_picture, run(&mut puzzle(args), fixture(input)));
        let svg = fs::read_to_string(path).unwrap();
        assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
        insta::assert_snapshot!(name, svg);
    }
}

#[test]
#[cfg(unix)]
fn a_picture_never_costs_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |script: &str| {
        let run = run(command("sh").args(["-c", script, PUZZLE]).current_dir(&folder), "");
        format!("$ {}\n{}--- exit {}\n", script.replace("\"$0\"", "puzzle"), run.stderr, run.exit)
    };
    shell("echo 0 0 > in.svg; echo 0 0 > board.txt; ln in.svg hard.svg; ln -s in.svg soft.svg");
    shell(r#"echo 1 0 2 99 | "$0" snakes --svg old.svg"#);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let old = read("old.svg");
    let attempts = [
        r#""$0" snakes in.svg --svg ./in.svg"#,
        r#""$0" snakes in.svg --svg hard.svg"#,
        r#""$0" snakes --svg soft.svg < in.svg"#,
        r#"cat board.txt | "$0" snakes --svg board.txt"#,
        r#"echo 1 0 | "$0" snakes --svg old.svg 2> /dev/null"#,
        r#"ulimit -f 1; trap '' XFSZ; "$0" snakes in.svg --svg old.svg"#,
        r#"chmod a-w old.svg; "$0" snakes in.svg --svg old.svg"#,
        r#""$0" snakes in.svg --svg no-folder/new.svg"#,
    ];
    insta::assert_snapshot!(attempts.map(shell).join("\n"));
    assert_eq!(["in.svg", "board.txt", "old.svg"].map(read), ["0 0\n", "0 0\n", &old]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
#[cfg(unix)]
fn a_picture_goes_through_a_dangling_link_or_before_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let shell =
        |script: &str| run(command("sh").args(["-c", script, PUZZLE]).current_dir(&folder), "0 0");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    shell(r#"ln -s new.svg link.svg; "$0" snakes --svg link.svg"#);
    assert!(folder.path().join("link.svg").is_symlink() && read("new.svg").starts_with("<svg"));
    shell(r#""$0" snakes --svg /dev/stdout > both"#);
    assert_eq!(read("both"), read("new.svg") + "17\n");
    for name in ["x.PNG", "x.jpg", "x.pdf"] {
        let refused = shell(&format!(r#""$0" snakes --svg {name}"#));
        assert!(refused.exit == 2 && refused.stderr.contains("use x.svg"), "{refused:?}");
        assert!(!folder.path().join(name).exists());
    }
}

#[test]
fn a_route_too_long_to_draw_is_listed_or_refused() {
    let grid = format!("50 50 {:.<2500}", "RB.#O");
    let play = |flags| {
        run(
            puzzle(&format!("marbles --max-tilts none {flags} --play")).arg("LR".repeat(501)),
            &grid,
        )
    };
    assert!(play("").stdout.contains("1002. tilt right") && play("").stdout.len() < 100_000);
    assert!(play("--explain").stderr.contains("over the limit of 1000"));
}

#[test]
fn red_is_not_said_to_rest_only_where_a_frame_shows_otherwise() {
    let text = run(&mut puzzle("marbles --explain"), "4 4 #### #OB# #.R# ####").stdout;
    assert!(text.contains("While blue is on the board, red can rest only on its start"), "{text}");
}

#[test]
fn only_a_picture_that_puzzle_drew_is_replaced() {
    let picture = tempfile::NamedTempFile::with_suffix(".svg").unwrap().into_temp_path();
    let draw =
        || run(puzzle("snakes --svg").arg(&picture), fixture("snakes-16928/write-up.in")).exit;
    assert_eq!([draw(), draw()], [0, 0]);
    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>"#;
    std::fs::write(&picture, logo).unwrap();
    assert_eq!((draw(), &*std::fs::read_to_string(&picture).unwrap()), (2, logo));
}
