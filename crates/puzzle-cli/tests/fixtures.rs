//! A snapshot of every fixture. `fixtures/README.md` says how its files and folders are read.

mod support;

use std::fs;
use std::path::Path;

use support::{puzzle, run};

#[test]
fn fixture() {
    insta::glob!("../../../fixtures", "*/*.in", |path| {
        let input = fs::read(path).unwrap();
        let command = command_for(path);
        let plain = run(&mut puzzle(&command), &input);
        // insta evens out final whitespace, and a judge might not.
        if let Ok(expected) = fs::read_to_string(path.with_extension("out")) {
            assert_eq!((plain.exit, &plain.stdout), (0, &expected), "{}", path.display());
        }

        let folder = path.parent().unwrap().to_str().unwrap();
        if folder.ends_with("-bad") || folder.ends_with("-strict") {
            assert_eq!((plain.exit, &*plain.stdout), (2, ""), "{}", path.display());
        }

        let mut snapshot =
            format!("--- input\n{}\n{}", visible(&input), plain.transcript(&command));
        for flags in fs::read_to_string(path.with_extension("args")).unwrap_or_default().lines() {
            let command = format!("{command} {flags}");
            snapshot += &format!("\n{}", run(&mut puzzle(&command), &input).transcript(&command));
        }
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(snapshot) });
    });
}

fn command_for(path: &Path) -> String {
    let folder = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let parts: Vec<&str> = folder.split('-').collect();
    let judge = if ["13460", "16928"].contains(&parts[1]) {
        String::new()
    } else {
        format!(" --judge {}", parts[1])
    };
    format!("{}{judge}{}", parts[0], if parts.get(2) == Some(&"strict") { " --strict" } else { "" })
}

/// The input, with whatever a reviewer could not see written out.
fn visible(input: &[u8]) -> String {
    let mut text = String::new();
    for chunk in input.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\n' => text.push('\n'),
                _ => text.extend(character.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    let text = text.replace(" \n", "\\x20\n");
    if text.ends_with('\n') { text } else { text + "(no final newline)\n" }
}
