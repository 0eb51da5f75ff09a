//! Java as an IDE leaves it: any class, in any package.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::PathBuf;

use crate::runner::run::Site;
use crate::runner::source::outline::{Comments, Outline, is_word};
use crate::runner::source::plan::{Draft, Entry, Helper, Plan};

pub fn plan(draft: &Draft) -> Plan {
    let outline = &draft.outline;
    let mains = outline.scopes_of(&["void", "main", "("]);
    // A compact source file has its `main` in no class. The compiler makes one, with the file's name.
    let is_compact = mains.iter().any(Vec::is_empty);
    let public = if is_compact { None } else { outline.public_class() };
    let main = (mains.iter().find(|scopes| scopes[..] == ["Main"]))
        .or(mains.iter().find(|scopes| scopes.first().copied() == public))
        .or(mains.first())
        .filter(|scopes| !scopes.is_empty());
    let class = class_name(package(outline), main.map_or(&["Main"], Vec::as_slice));

    let mut plan = Plan::of_a_copy(draft, "java");
    // The compiler wants a file to be named for its public class.
    let first = outline.top_classes().first().copied().filter(|_| !is_compact);
    plan.name = format!("{}.java", public.or(first).unwrap_or("Main"));
    (plan.helpers, plan.folder) = (by_package(draft), PathBuf::new());
    if draft.site == Site::Baekjoon && class != "Main" {
        plan.notes.push(format!(
            "running {class}; to submit it, name the class Main and give it no package"
        ));
    }
    if draft.site == Site::Baekjoon && is_for_java_25(outline) {
        plan.notes.push(
            "Baekjoon's Java would not run this; write `public static void main(String[] args)` in the class Main, and use no `IO`".into(),
        );
    }
    plan.add_compiled("puzzleharness/Worker.java", include_str!("Worker.java"));
    plan.add_compiled("puzzleharness/Sampler.java", include_str!("Sampler.java"));
    plan.entry = Entry::Class(class);
    plan
}

/// The other files, each where `javac` looks for it. Of two with the same name, the nearer one is kept.
fn by_package(draft: &Draft) -> Vec<Helper> {
    let shared = |helper: &Helper| {
        helper.path.iter().zip(draft.place).take_while(|(one, other)| one == other).count()
    };
    let mut others =
        Vec::from_iter(draft.helpers.iter().filter(|helper| helper.path != draft.place));
    others.sort_by_key(|helper| (Reverse(shared(helper)), helper.path.iter().count()));
    let mut placed: Vec<Helper> = Vec::new();
    for Helper { path, text } in others {
        let outline = Outline::of(text, Comments::Slashes);
        let folder = PathBuf::from_iter(package(&outline).iter().filter(|token| is_word(token)));
        let class = outline.public_class().map_or(path.file_stem().unwrap_or_default(), OsStr::new);
        let path = folder.join(class).with_added_extension("java");
        if placed.iter().all(|nearer| nearer.path != path) {
            placed.push(Helper { path, text: text.clone() });
        }
    }
    placed
}

/// Whether it uses one of the shorter forms that Java 25 allows, and has no stray brace that looks like one.
pub fn is_for_java_25(outline: &Outline) -> bool {
    let count = |run: &[&str]| outline.after(run).count();
    let mains = outline.scopes_of(&["void", "main", "("]);
    let modifiers = [&["static"][..], &["static", "public"], &["static", "final"]];
    let is_static =
        modifiers.iter().any(|words| count(&[words, &["void", "main"][..]].concat()) > 0);
    let has_classic_main = is_static && count(&["main", "(", ")"]) == 0;
    let has_new_main = mains.iter().any(Vec::is_empty) || !mains.is_empty() && !has_classic_main;
    count(&["{"]) == count(&["}"]) && (has_new_main || count(&["IO", "."]) > 0)
}

/// The tokens of the `package` line after that word, with its semicolon.
pub fn package<'o>(outline: &'o Outline) -> &'o [&'o str] {
    let line = outline.after(&["package"]).next();
    line.and_then(|line| line.split_inclusive(|&token| token == ";").next()).unwrap_or_default()
}

/// The name that the JVM knows a class by.
pub fn class_name(package: &[&str], scopes: &[&str]) -> String {
    package.concat().replace(';', ".") + &scopes.join("$")
}
