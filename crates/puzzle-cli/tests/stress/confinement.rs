//! Careless submissions, which must change nothing outside their own folder.

use std::fs;
use std::net::TcpListener;

use crate::sources::Desk;
use crate::support::*;
use crate::{json, tests};

tests![a_source_changes_no_file_and_opens_no_connection, a_file_that_grows_without_end_is_stopped];

fn a_source_changes_no_file_and_opens_no_connection() {
    let desk = Desk::with(&[("kim/a.cpp", ""), ("lee/a.cpp", "puzzle snakes")]);
    let path = |name| desk.home.path().join(name);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();

    // Where the kernel cannot confine a program, a class run must say so.
    if run(&mut desk.stress("lee --count 1"), "").stderr.contains("cannot confine") {
        let version = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
        return eprintln!("confinement was not tested: Linux {version} does not offer it");
    }
    for script in [
        format!("write {}", path("lee/a.cpp").display()),
        format!("write {}", path("kim/output.txt").display()),
        format!("delete {}", path("lee/a.cpp").display()),
        format!("connect {}", listener.local_addr().unwrap()),
        "write ../beside-its-folder".into(),
    ] {
        fs::write(path("kim/a.cpp"), format!("{script}; puzzle snakes")).unwrap();
        let report = json(&run(&mut desk.stress("kim/a.cpp --json"), ""));
        assert_eq!(report["findings"][0]["name"], "not-allowed", "{script}: {report}");
    }
    assert_eq!(fs::read_to_string(path("lee/a.cpp")).unwrap(), "puzzle snakes");
    assert!(!path("kim/output.txt").exists() && listener.accept().is_err());
    desk.assert_tidy();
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
