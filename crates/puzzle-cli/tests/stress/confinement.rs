//! Submissions that try to reach outside their own folder. Each aims only at a file, a process or a
//! socket that its test has made.

use std::collections::BTreeMap;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::sources::Desk;
use crate::support::*;
use crate::{actor, json, tests};

tests![
    a_source_reaches_no_file_and_no_socket,
    a_source_disturbs_no_other_process,
    no_secret_gets_into_a_report,
    a_program_with_200_children_is_stopped,
    a_class_is_refused_where_files_cannot_be_confined,
    a_file_that_grows_without_end_is_stopped,
];

const SECRET: &str = "the answer key";

/// Whether this kernel can confine a program. In CI it must, or these tests would show nothing.
fn can_confine() -> bool {
    let desk = Desk::with(&[("lee/a.cpp", "#exit 1")]);
    let notes = run(&mut desk.stress("lee"), "").stderr;
    let can = !notes.contains("needs Linux");
    assert!(can || std::env::var_os("CI").is_none(), "{notes}");
    if !can {
        eprintln!("confinement was not tested: {notes}");
    }
    can
}

#[track_caller]
fn assert_refused(desk: &Desk, script: &str) {
    fs::write(desk.home.path().join("a.cpp"), format!("{script}; puzzle snakes")).unwrap();
    let report = json(&run(&mut desk.stress("a.cpp --json"), ""));
    assert_eq!(report["findings"][0]["name"], "not-allowed", "{script}: {report}");
    assert!(!report.to_string().contains(SECRET), "{script}: {report}");
}

fn a_source_reaches_no_file_and_no_socket() {
    if !can_confine() {
        return;
    }
    let desk = Desk::with(&[("lee/a.cpp", SECRET)]);
    let path = |name| desk.home.path().join(name).display().to_string();
    let (classmate, local) = (path("lee/a.cpp"), path("socket"));
    let mode = fs::metadata(&classmate).unwrap().permissions();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixDatagram::bind(&local).unwrap();
    for script in [
        format!("show {classmate}"),
        format!("#show {classmate}"),
        format!("list {}", path("lee")),
        format!("write {classmate}"),
        format!("#write {classmate}"),
        format!("write {}", path("output.txt")),
        format!("delete {classmate}"),
        format!("chmod {classmate}"),
        format!("connect {}", tcp.local_addr().unwrap()),
        format!("send {}", udp.local_addr().unwrap()),
        format!("send-by-pair {local}"),
        "write ../beside-its-folder".into(),
        "touch".into(),
    ] {
        assert_refused(&desk, &script);
    }
    assert_eq!(fs::read_to_string(&classmate).unwrap(), SECRET);
    assert_eq!(fs::metadata(&classmate).unwrap().permissions(), mode);
    assert!(!desk.home.path().join("output.txt").exists());
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && unix.recv(&mut [0]).is_err());
    desk.assert_tidy();
}

fn a_source_disturbs_no_other_process() {
    if !can_confine() {
        return;
    }
    // It waits until its input is closed.
    let mut bystander = command(actor::TOOLS.join("actor").to_str().unwrap());
    bystander.arg("read").env_clear().env("KEY", SECRET).stdin(Stdio::piped());
    let mut bystander = bystander.spawn().unwrap();
    let (desk, id) = (Desk::with(&[]), bystander.id());
    for script in
        [format!("signal {id}"), format!("limit {id}"), format!("show /proc/{id}/environ")]
    {
        assert_refused(&desk, &script);
    }
    assert!(bystander.wait().unwrap().success());
}

fn no_secret_gets_into_a_report() {
    if !can_confine() {
        return;
    }
    let desk =
        Desk::with(&[("key.txt", &format!("#say {SECRET}; exit 1")), ("c/kim/notes.txt", "")]);
    let path = |name| desk.home.path().join(name);
    let key = path("key.txt").display().to_string();
    std::os::unix::fs::symlink(&key, path("c/kim/a.cpp")).unwrap();
    fs::write(path("c/lee.cpp"), "read; show-variables").unwrap();
    fs::write(path("c/moon.cpp"), format!("read; link-answer-to {key}")).unwrap();
    fs::write(path("c/noh.cpp"), format!("show {key}")).unwrap();

    // A variable that names the teacher's folder must not open it.
    let mut stress = desk.stress("c --judge hackerrank --json");
    let rows = run(stress.env("KEY", SECRET).env("PYTHONPATH", desk.home.path()), "").stdout;
    assert!(rows.lines().count() == 4 && rows.contains("TMPDIR="), "{rows}");
    assert!(rows.contains("a link to a file outside") && !rows.contains(SECRET), "{rows}");
}

fn a_program_with_200_children_is_stopped() {
    let desk = Desk::with(&[("a.cpp", "start-200; sleep 20000")]);
    let run = run(&mut desk.stress("a.cpp --jobs 1 --timeout 30"), "");
    assert!(run.stdout.starts_with("RTE: over 64 processes"), "{run:?}");
    assert!(run.stdout.contains("not-allowed"), "{run:?}");
}

fn a_class_is_refused_where_files_cannot_be_confined() {
    let without_landlock = || {
        // From now on, this thread and its children are told that the kernel has no Landlock.
        let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

        let desk = Desk::with(&[("c/a.cpp", "puzzle snakes"), ("c/b.cpp", "#exit 1")]);
        let stress = |args| run(&mut desk.stress(&format!("{args} --count 2")), "");
        for refused in ["c", "c/a.cpp c/b.cpp"].map(stress) {
            assert_eq!((refused.exit, &*refused.stdout), (2, ""));
            assert!(refused.stderr.contains("--unconfined runs them anyway"), "{refused:?}");
        }
        assert!(stress("c --unconfined").stdout.contains("1 AC, 1 CE"));
        assert_eq!(stress("c/a.cpp").exit, 0);
    };
    std::thread::spawn(without_landlock).join().unwrap();
}

fn a_file_that_grows_without_end_is_stopped() {
    // With no name, the file is deleted as soon as it is opened.
    for script in ["grow log.txt", "grow"] {
        let desk = Desk::with(&[("a.cpp", script)]);
        let run = run(&mut desk.stress("a.cpp"), "");
        assert!(run.stdout.starts_with("OLE: over 32 MiB of files"), "{run:?}");
        assert!(run.stdout.contains("keeps writing to a file"), "{run:?}");
        desk.assert_tidy();
    }
}
