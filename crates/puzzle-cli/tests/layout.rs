//! Imports go one way: between the commands' folders, and between any two files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

/// Each may import those after it.
const FOLDERS: [&str; 5] = ["stress", "generate", "solve", "runner", "term"];

type Module = Vec<String>;

/// For each file's module, the modules that it imports.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut texts = BTreeMap::new();
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|extension| extension == "rs") {
            let inside = file.strip_prefix(&source).unwrap().with_extension("");
            let parts = inside.iter().map(|part| part.to_str().unwrap().to_owned());
            texts.insert(
                Module::from_iter(parts.filter(|part| part != "mod")),
                fs::read_to_string(file).unwrap(),
            );
        }
    }
    let statement =
        Regex::new(r"(?m)^(?:pub\S* )?use (crate|super|self)::([^;{]*)\{?([^;]*);").unwrap();
    let of_a_file = |(module, text): (&Module, &String)| {
        let mut imported = BTreeSet::new();
        for (_, [start, path, names]) in statement.captures_iter(text).map(|found| found.extract())
        {
            let kept = [("crate", 0), ("super", module.len() - 1), ("self", module.len())];
            let start = &module[..kept.into_iter().find(|(word, _)| *word == start).unwrap().1];
            for name in names.split(',').map(|name| name.trim_matches([' ', '\n', '}'])) {
                let mut target = start.to_vec();
                target.extend(
                    format!("{path}{name}")
                        .split([':', ' '])
                        .filter(|part| !part.is_empty())
                        .map(Into::into),
                );
                while !texts.contains_key(&target) && target.pop().is_some() {}
                imported
                    .extend(Some(target).filter(|target| target != module && !target.is_empty()));
            }
        }
        (module.clone(), imported)
    };
    texts.iter().map(of_a_file).collect()
}

#[test]
fn each_folder_imports_only_those_below_it() {
    let rank = |module: &Module| FOLDERS.iter().position(|folder| *folder == module[0]);
    for (module, imported) in imports() {
        for other in imported.iter().filter(|other| rank(other).is_some()) {
            assert!(rank(&module) <= rank(other), "{module:?} imports {other:?}");
            assert!(
                other[0] != "runner" || !["solve", "generate"].contains(&&*module[0]),
                "{module:?}"
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let mut left = imports();
    assert!(left.values().flatten().count() > 300, "the imports were not found");
    // A file that imports none of those that are left cannot be in a ring.
    loop {
        let before = left.clone();
        left.retain(|_, imported| imported.iter().any(|other| before.contains_key(other)));
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
