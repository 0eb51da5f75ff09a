//! A program that follows a script such as `warn hello; puzzle snakes; exit 1`.
//!
//! Under the name `actor`, its arguments are the script. Under the name `g++` it is a compiler
//! whose sources are scripts: what it makes is itself again, with the script beside it.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

use crate::support::PUZZLE;

/// The variable that names the folder where a test leaves files for the actor. A confined program
/// gets this variable, and may read the folder, because compilers look for headers there.
pub const HOME: &str = "CPATH";

/// A file at home that each child locks for as long as it lives, and a file that it then makes in its
/// working folder. A confined child can write nowhere else.
pub const LOCK: &str = "lock";
pub const STARTED: &str = "started";

/// A file that makes the compiler fail on anything.
pub const BROKEN: &str = "broken";

/// A file that makes every program from the compiler fail to start.
pub const CANNOT_LOAD: &str = "cannot-load";

/// A folder with `actor`, `g++` and `puzzle` in it. It lies beside this binary, so that links can be made.
pub static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| {
    let me = env::current_exe().unwrap();
    let built = |file: &Path| file.metadata().unwrap().modified().unwrap();
    let latest = built(&me).max(built(PUZZLE.as_ref())).duration_since(std::time::UNIX_EPOCH);
    let folder = me.with_file_name(format!("actor-{}", latest.unwrap().as_millis())).join("bin");
    fs::create_dir_all(&folder).unwrap();
    // A confined program can run only what lies beside its compiler.
    for (file, name) in [(&*me, "actor"), (&me, "g++"), (PUZZLE.as_ref(), "puzzle")] {
        clone(file, &folder.join(format!("{name}{EXE_SUFFIX}")));
    }
    folder
});

fn clone(file: &Path, to: &Path) {
    // Windows will not remove any link to a program that is running, as this one is.
    if (cfg!(windows) || fs::hard_link(file, to).is_err()) && !to.exists() {
        fs::copy(file, to).unwrap();
    }
}

pub fn act_if_asked() {
    let args: Vec<String> = env::args().collect();
    let me = env::current_exe().unwrap();
    match Path::new(&args[0]).file_stem().unwrap().to_str().unwrap() {
        "actor" => follow(&args[1..].join(" ")),
        "g++" if args[1] == "-v" => {}
        "g++" => compile(&args),
        "solution" => {
            panic_as(
                "terminate called after throwing an instance of 'std::system_error'\n  what():",
            );
            follow(&fs::read_to_string(me.with_extension("script")).unwrap());
        }
        _ => return,
    }
    exit(0);
}

/// Makes a step that fails print its error as the tool that we stand in for would.
fn panic_as(heading: &'static str) {
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        eprintln!("{heading} {}", cause.replace("message: \"", "message: "));
    }));
}

/// Lines that start with `#` are followed at once. It has no sanitizers.
fn compile(args: &[String]) {
    panic_as("fatal error:");
    let has = |file| Path::new(&env::var_os(HOME).unwrap()).join(file).exists();
    if has(BROKEN) || args.iter().any(|arg| arg.starts_with("-fsanitize")) {
        exit(1);
    }
    let source =
        fs::read_to_string(args.iter().find(|arg| arg.ends_with(".cpp")).unwrap()).unwrap();
    source
        .lines()
        .filter(|line| !line.starts_with("#include"))
        .filter_map(|line| line.strip_prefix('#'))
        .for_each(follow);
    let exe = Path::new(args.iter().skip_while(|&arg| arg != "-o").nth(1).unwrap());
    let script = match source.lines().last().unwrap() {
        _ if has(CANNOT_LOAD) => "warn cannot load; exit 127",
        empty_program if empty_program.starts_with("int main") => "exit 0",
        script => script,
    };
    fs::write(exe.with_extension("script"), script).unwrap();
    clone(&env::current_exe().unwrap(), exe);
}

fn follow(script: &str) {
    let home = || PathBuf::from(env::var_os(HOME).unwrap());
    for step in script.split(';') {
        let (verb, text) = step.trim().split_once(' ').unwrap_or((step.trim(), ""));
        let number = || text.parse::<usize>().unwrap();
        let solve = || {
            let stdin = std::process::Stdio::inherit();
            let output = Command::new(format!("puzzle{EXE_SUFFIX}"))
                .args(text.split(' '))
                .stdin(stdin)
                .output()
                .unwrap();
            String::from_utf8(output.stdout).unwrap()
        };
        match verb {
            "puzzle" => print!("{}", solve()),
            "spaced-out" => print!(" {}", solve().replace('\n', "\r\n\n ")),
            "mirrored" => {
                print!("{}", solve().replace('L', "l").replace('R', "L").replace('l', "R"))
            }
            "padded-to-1-mib" => {
                print!("{}{:>8}", " ".repeat((1 << 20) - 8), solve())
            }
            "to-output-path" => fs::write(env::var_os("OUTPUT_PATH").unwrap(), solve()).unwrap(),
            "read" if text.is_empty() => drop(io::read_to_string(io::stdin())),
            "read" => drop(fs::read(text)),
            "say" => println!("{text}"),
            "say-no-text" => io::stdout().write_all(b"\xFF\x9B\x7F\xC2\x9B").unwrap(),
            "warn" => eprintln!("{}", text.replace("\\n", "\n").replace("\\e", "\x1B")),
            "fill" => print!("{}", " ".repeat(number())),
            "fill-stderr" => eprint!("{}", " ".repeat(number())),
            "flood" => while io::stdout().write_all(&b"y\n".repeat(4096)).is_ok() {},
            "flood-stderr" => while io::stderr().write_all(&b"y\n".repeat(4096)).is_ok() {},
            "exit" => exit(number() as i32),
            "abort" => std::process::abort(),
            "sleep" => thread::sleep(Duration::from_millis(number() as u64)),
            "spin" => while black_box(true) {},
            "hog" => {
                let held = black_box(vec![1u8; number() << 20]);
                thread::sleep(Duration::from_millis(500));
                drop(black_box(held));
            }
            "expect" if io::read_to_string(io::stdin()).unwrap() != text.replace("\\n", "\n") => {
                exit(9)
            }
            "expect" => {}
            "write" => fs::write(text, "changed").unwrap(),
            "delete" => fs::remove_file(text).unwrap(),
            "connect" => drop(std::net::TcpStream::connect(text).unwrap()),
            "show" => println!("{}", fs::read_to_string(text).unwrap()),
            "list" => fs::read_dir(text).unwrap().for_each(|entry| println!("{entry:?}")),
            "show-variables" => env::vars().for_each(|(name, value)| println!("{name}={value}")),
            "send" => {
                let socket = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
                socket.send_to(b"hello", text).unwrap();
            }
            "touch" => File::open(".").unwrap().set_modified(std::time::UNIX_EPOCH).unwrap(),
            "start-200" => (0..200).for_each(|_| {
                drop(Command::new(format!("actor{EXE_SUFFIX}")).arg("sleep 20000").spawn());
            }),
            #[cfg(target_os = "linux")]
            "chmod" | "signal" | "limit" | "send-by-pair" | "link-answer-to" => {
                on_linux(verb, text)
            }
            "grow" => {
                let mut file =
                    if text.is_empty() { tempfile::tempfile() } else { File::create(text) }
                        .unwrap();
                while file.write_all(&[0; 1 << 16]).is_ok() {}
            }
            "own-scratch-file" => drop(File::create_new("scratch").unwrap()),
            // The first run waits until another has written over its file, and fails for that.
            "shared-scratch-file" => {
                let mine = std::process::id().to_string();
                if File::create_new("first").is_ok() {
                    fs::write("scratch", &mine).unwrap();
                    crate::eventually(|| {
                        fs::read_to_string("scratch").is_ok_and(|now| now != mine)
                    });
                    exit(1);
                }
                crate::eventually(|| Path::new("scratch").exists());
                let _ = fs::write("scratch", mine);
            }
            "await" => _ = crate::eventually(|| home().join(text).exists()),
            "leave-child" => {
                // It inherits every pipe.
                #[expect(clippy::zombie_processes, reason = "the point is to leave it behind")]
                Command::new(format!("actor{EXE_SUFFIX}")).arg("linger").spawn().unwrap();
                crate::eventually(|| Path::new(STARTED).exists());
            }
            "linger" => {
                let lock = File::open(home().join(LOCK)).unwrap();
                lock.lock_shared().unwrap();
                fs::write(STARTED, std::process::id().to_string()).unwrap();
                thread::sleep(Duration::from_secs(600));
            }
            _ => panic!("no such step: {step}"),
        }
        io::stdout().flush().unwrap();
    }
}

#[cfg(target_os = "linux")]
fn on_linux(verb: &str, text: &str) {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::net::UnixDatagram;

    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

    let process = || Pid::from_raw(text.parse().unwrap()).unwrap();
    let none = Rlimit { current: Some(0), maximum: Some(0) };
    match verb {
        "chmod" => fs::set_permissions(text, fs::Permissions::from_mode(0o777)).unwrap(),
        "signal" => kill_process(process(), Signal::KILL).unwrap(),
        "limit" => _ = prlimit(Some(process()), Resource::Nofile, none).unwrap(),
        "send-by-pair" => _ = UnixDatagram::pair().unwrap().0.send_to(b"hello", text).unwrap(),
        _ => symlink(text, env::var_os("OUTPUT_PATH").unwrap()).unwrap(),
    }
}
