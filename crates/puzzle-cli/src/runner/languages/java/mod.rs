//! Java as an IDE leaves it: any class, in any package.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::runner::language::{Allowance, Language};
use crate::runner::run::Site;
use crate::runner::source::leetcode::scopes;
use crate::runner::source::messages::missing_names;
use crate::runner::source::obstacles::{EVERYWHERE, Obstacle, Unlike};
use crate::runner::source::outline::{Comments, Outline, is_word};
use crate::runner::source::plan::{Draft, Entry, Helper, Plan};
use crate::runner::source::tools::{Location, Wanted, program_in, value_of};
use crate::runner::source::traces::{Errors, Trace, after_last};

/// A command that starts the JVM as the judge does.
macro_rules! jvm {
    ($words:literal) => {
        concat!(
            "{runtime} -Xss512m -Xmx1040m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 ",
            "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 ",
            "-cp {folder} ",
            $words
        )
    };
}

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    missing: r"(?:symbol: +(?:class|variable)|error: package) (\w+)",
    offer_helpers: offer_a_missing_class,
    tool: Wanted {
        names: &["javac"],
        install: "a JDK",
        // Each JDK heeds one of the encodings.
        question: &[
            "-J-XX:-UsePerfData",
            "-J-Dfile.encoding=UTF-8",
            "-J-Dsun.stderr.encoding=UTF-8",
            "-J-Dstderr.encoding=UTF-8",
            "-J-XshowSettings:properties",
            "-version",
        ],
        answer: locate,
        helpers: &[],
    },
    plan,
    wrap: Some(wrap),
    watch: &[watch],
    build: "{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Dfile.encoding=UTF-8 \
            -encoding UTF-8 -proc:none -cp . -sourcepath . -d . {file}",
    trivial: "class Main { public static void main(String[] args) {} }",
    run: jvm!("{entry}"),
    worker: Some(jvm!("-XX:TieredStopAtLevel=1 puzzleharness.Worker {folder} {entry}")),
    // Compiled code may never come to a point where its stack can be taken. On a smaller stack an
    // endless recursion ends with a trace, before it is too deep to sample.
    sampler: Some(jvm!(
        "-Xint -Xss4m -XX:MaxJavaStackTraceDepth=100 puzzleharness.Sampler {entry}"
    )),
    errors: &ERRORS,
    obstacles: OBSTACLES,
    seconds: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    ..Language::PLAIN
};

/// The newest Java that Baekjoon offers.
const JUDGES_JDK: f32 = 15.0;

/// The `java` on `PATH` may be an older one than the compiler's own.
fn locate(_asked: &Path, words: &str) -> Option<Location> {
    let home = Path::new(value_of("java.home = ", words)?);
    // Java 8 names the folder `jre` inside the JDK.
    let tool = home.ancestors().take(2).find_map(|jdk| program_in(jdk, "javac"))?;
    // Java 8 calls itself 1.8.
    let version: f32 = value_of("java.specification.version = ", words)?.parse().ok()?;
    let unlike_the_judges = (version < JUDGES_JDK).then_some(&OLD_JDK);
    Some(Location { runtime: program_in(home, "java")?, unlike_the_judges, ..Location::at(tool) })
}

fn plan(draft: &Draft) -> Plan {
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
    if draft.site == Site::Baekjoon && main.is_some() && class != "Main" {
        plan.notes.push(format!(
            "`main` is in {class}; to submit it, name the class Main and give it no package"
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
fn is_for_java_25(outline: &Outline) -> bool {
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
fn package<'o>(outline: &'o Outline) -> &'o [&'o str] {
    let line = outline.after(&["package"]).next();
    line.and_then(|line| line.split_inclusive(|&token| token == ";").next()).unwrap_or_default()
}

/// The name that the JVM knows a class by.
fn class_name(package: &[&str], scopes: &[&str]) -> String {
    package.concat().replace(';', ".") + &scopes.join("$")
}

/// `javac` finds a class only in the file of its name. This gives it a file in which a missing class
/// stands beside another one.
fn offer_a_missing_class(_draft: &Draft, plan: &mut Plan, words: &str) -> bool {
    let missing = missing_names(JAVA.missing, words);
    let declares_one = |helper: &&Helper| {
        let outline = Outline::of(&helper.text, Comments::Slashes);
        outline.top_classes().iter().any(|class| missing.contains(class))
    };
    let is_new = |helper: &&Helper| !plan.also_compiled.contains(&helper.path);
    let found =
        plan.helpers.iter().filter(is_new).find(declares_one).map(|helper| helper.path.clone());
    plan.also_compiled.extend(found.clone());
    found.is_some()
}

fn wrap(draft: &Draft, plan: &mut Plan) {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
    let package = package(&draft.outline);
    let class = class_name(package, &scopes(&draft.outline, plan));
    plan.text.insert_str(
        package.last().map_or(0, |semicolon| Outline::end_in(draft.text, semicolon)),
        IMPORTS,
    );
    plan.inserted = Some(IMPORTS);
    let harness = include_str!("LeetCode.java").replace("PUZZLE_CLASS", &class);
    plan.add_compiled("puzzleharness/LeetCode.java", harness);
    // The compiler looks for this file only if the JDK has no JavaFX of its own.
    plan.add("javafx/util/Pair.java", include_str!("Pair.java"));
    plan.entry = Entry::Class("puzzleharness.LeetCode".into());
}

/// A class beside the source hides Java's own, unless the source asks for that one by its full name.
fn watch(draft: &Draft, plan: &mut Plan) {
    for class in ["LinkedList", "ArrayDeque", "ArrayList"] {
        let full_name = format!("java.util.{class}");
        let import = format!("import {full_name};");
        let helpers = plan.helpers.iter_mut().map(|helper| &mut helper.text);
        for text in helpers.chain([&mut plan.text]) {
            *text = text.replace(&import, "").replace(&full_name, class);
        }
    }
    let package = package(&draft.outline).concat();
    let heading = if package.is_empty() { package } else { format!("package {package}\n") };
    let classes = plan.filled(include_str!("Queues.java"));
    plan.add_compiled("PuzzleHarnessQueues.java", heading + &classes);
}

const ERRORS: Errors = Errors {
    last: last_error,
    is_innermost_last: false,
    out_of_memory: r"^java\.lang\.OutOfMemoryError\b",
    too_deep: r"^java\.lang\.StackOverflowError\b",
    of_the_system: r"^java\.(io|nio|net)\.",
};

fn last_error(stderr: &str) -> Option<Trace<'_>> {
    let uncaught = || Some(stderr.rsplit_once("Exception in thread \"")?.1.split_once("\" ")?.1);
    // A program that catches an error may print its trace, which has no such heading.
    let printed = || {
        let first_frame = stderr.find("\n\tat ")?;
        Some(&stderr[stderr[..first_frame].rfind('\n').map_or(0, |end| end + 1)..])
    };
    let frames = after_last(stderr, "Caused by: ")
        .or_else(uncaught)
        // With no memory left, even printing the trace can fail.
        .or_else(|| after_last(stderr, "Exception: "))
        .or_else(printed)?;
    Some(Trace { frames, error: frames.lines().next()? })
}

const OBSTACLES: &[Obstacle] = &[Obstacle::new(
    &["class, interface", "preview feature", "Main method not found", "Main method is not static", "variable IO"],
    EVERYWHERE,
    "this program needs JDK 25 or later; install that, or write `public static void main(String[] args)` in a class, and use no `IO`",
)
.only_if(is_for_java_25)];

const NEEDS_A_NEWER_JDK: &str = "the JDK here is too old for this program; install JDK 15 or later";

static OLD_JDK: Unlike = Unlike {
    remark: "the JDK here is older than the judges' newest, which accepts some code that this one refuses",
    obstacles: &[
        Obstacle::new(
            &[
                "method of(",
                "method copyOf(",
                "method entry(",
                "method ofEntries(",
                "class var",
                "method repeat(",
                "method strip",
                "method isBlank(",
                "method lines(",
                "method readAllBytes(",
                "method toList(",
                "with anonymous inner classes",
                "preview feature",
            ],
            EVERYWHERE,
            NEEDS_A_NEWER_JDK,
        ),
        Obstacle::new(&["expected"], EVERYWHERE, NEEDS_A_NEWER_JDK).only_if(|outline| {
            outline.after(&["record"]).any(|rest| rest.get(1) == Some(&"("))
                || outline.after(&["case"]).any(|rest| rest.get(1..3) == Some(&["-", ">"]))
        }),
    ],
};
