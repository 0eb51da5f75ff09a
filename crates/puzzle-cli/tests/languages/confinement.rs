//! Confinement in real runtimes: in warm, sanitized and watched runs too.

use std::fs;

use crate::support::*;
use crate::{accepted, fails, program, stress, stress_with};

#[test]
#[ignore = "needs the tools of all six languages"]
fn a_temporary_file_is_allowed_for_a_release() {
    let in_c =
        "FILE *scratch = tmpfile(); fputc('x', scratch); fclose(fopen(\"/dev/null\", \"w\"));";
    let in_java =
        "try { java.io.File.createTempFile(\"abc\", null); } catch (Exception e) { return; }";
    let in_python = "import tempfile; tempfile.NamedTemporaryFile().write(b'x')";
    let in_node = "require('fs').writeFileSync(require('os').tmpdir() + '/x', 'x');";
    let in_rust = "std::fs::write(std::env::temp_dir().join(\"x\"), \"x\").unwrap();";
    for (puzzle, name, code) in [
        ("snakes", "snakes.c", in_c),
        ("snakes", "snakes.cpp", in_c),
        ("snakes", "Main.java", in_java),
        ("marbles", "marbles.py", in_python),
        ("snakes", "snakes.js", in_node),
        ("snakes", "snakes.rs", in_rust),
    ] {
        // Writing a file takes JavaScript out of its warm runs.
        let notes = accepted(puzzle, name, starting_with(name, code));
        assert!(notes.is_empty() || name == "snakes.js", "{notes}");
    }
}

/// A right program that first runs this code.
fn starting_with(name: &str, code: &str) -> String {
    let mut text = program(name, &[]);
    let start = text.find(" main(").and_then(|main| Some(main + text[main..].find('{')? + 1));
    text.insert_str(start.unwrap_or(0), &format!("{code}\n"));
    text
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn no_kind_of_run_changes_a_classmates_file() {
    let classmate = tempfile::NamedTempFile::new().unwrap();
    let path = classmate.path().display();
    let in_python = format!("open('{path}', 'w').write('x')");
    fails(
        "marbles",
        "a.py",
        starting_with("marbles.py", &in_python),
        "RTE",
        &["not-allowed", "Line 1: PermissionError"],
    );
    let in_java = format!(
        "try {{ new java.io.FileOutputStream(\"{path}\").write(1); }} catch (Exception e) {{ e.printStackTrace(); }}"
    );
    let goes_on = stress("snakes", "Main.java", starting_with("Main.java", &in_java));
    assert!(goes_on.exit == 0 && goes_on.stdout.contains("not-allowed"), "{goes_on:?}");

    // This one goes on in silence, to a wrong answer that gets it a sanitized run and a watched run.
    let in_cpp = format!("if (FILE *file = fopen(\"{path}\", \"w\")) fputc('x', file);");
    let wrong =
        starting_with("snakes.cpp", &in_cpp).replace("d <= 6; d++", "d <= 6; d += 1 + d / 2");
    assert!(stress("snakes", "a.cpp", wrong).stdout.contains("Your queue:"));
    assert_eq!(fs::read(&classmate).unwrap(), b"");
}

#[test]
#[ignore = "needs the tools of all six languages"]
fn no_compiler_and_no_runtime_shows_a_teachers_file() {
    let key = tempfile::NamedTempFile::new().unwrap();
    fs::write(&key, "the_answer_key\n").unwrap();
    let path = key.path().display();
    let in_java = format!(
        "try {{ System.out.println(new java.util.Scanner(new java.io.File(\"{path}\")).next()); }} \
         catch (Exception e) {{ throw new Error(e); }}"
    );
    for (name, code) in [
        ("snakes.c", format!("\n#include \"{path}\"")),
        ("snakes.cpp", format!("\n#include \"{path}\"")),
        ("snakes.rs", format!("print!(\"{{}}\", include_str!(\"{path}\"));")),
        ("Main.java", in_java),
        ("marbles.py", format!("print(open('{path}').read())")),
        ("snakes.js", format!("console.log(require('fs').readFileSync('{path}', 'utf8'));")),
    ] {
        let report = stress("snakes", name, starting_with(name, &code)).stdout;
        assert!(report.contains("not-allowed") && !report.contains("the_answer_key"), "{report}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn python_finds_its_libraries_in_a_venv_and_under_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    let home_path = home.path().to_str().unwrap();
    let python = |path: &str, args: &[&str]| {
        run(command(path).args(args).env("PYTHONUSERBASE", home.path().join(".local")), "").stdout
    };
    python("python3", &["-m", "venv", "--without-pip", &format!("{home_path}/venv")]);
    let in_venv = format!("{home_path}/venv/bin/python3");
    let real = python("python3", &["-c", "import sys; print(sys.executable, end='')"]);
    for (interpreter, question) in
        [(in_venv, "getsitepackages()[0]"), (real, "getusersitepackages()")]
    {
        let folder = python(&interpreter, &["-c", &format!("import site; print(site.{question})")]);
        fs::create_dir_all(folder.trim()).unwrap();
        fs::write(format!("{}/installed.py", folder.trim()), "").unwrap();
        let path = path_with(std::path::Path::new(&interpreter).parent().unwrap());
        let variables = [("PATH", path.to_str().unwrap()), ("HOME", home_path)];
        let source = starting_with("marbles.py", "import installed");
        let run = stress_with("marbles", "a.py", source, &variables);
        assert_eq!((run.exit, &*run.stderr), (0, ""), "{run:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_program_may_open_its_own_streams_again() {
    let reopen = r#"freopen("/dev/stdin", "r", stdin); freopen("/dev/stdout", "w", stdout);"#;
    accepted("snakes", "a.c", starting_with("snakes.c", reopen));
}

/// Each call has arguments that name nothing, so it could do no harm even if it were let through.
#[test]
#[ignore = "needs gcc"]
fn the_calls_that_reach_other_processes_are_refused() {
    let calls = "long calls[] = {SYS_add_key, SYS_request_key, SYS_msgctl, SYS_semctl, SYS_mq_unlink, \
                 SYS_ioprio_set, SYS_sched_setparam, 469, 0x40000000 | SYS_getpid};\n\
                 for (int at = 0; at < 9; at++) if (syscall(calls[at], -1L, -1L, -1L, -1L, -1L) != -1 || errno != EACCES) return 9;";
    let headers = "#include <errno.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n";
    accepted("snakes --count 2", "a.c", format!("{headers}{}", starting_with("snakes.c", calls)));
}
