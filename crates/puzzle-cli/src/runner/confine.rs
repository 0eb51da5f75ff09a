//! Keeps a program's writes inside its own folders, and keeps it from using TCP. Only Linux can, with Landlock.
//!
//! Landlock restricts a thread and every process that the thread starts later. So a short-lived thread
//! restricts itself and then starts the program, and the rest of `stress` stays free.

pub use self::system::{confined, is_available};

#[cfg(target_os = "linux")]
mod system {
    use std::path::Path;
    use std::{io, thread};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, path_beneath_rules,
    };
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    use crate::runner::group::Group;
    use crate::runner::limits::MAX_FILES;

    /// The first version with rules for TCP, which is that of Linux 6.7. An older one enforces what it can.
    const VERSION: ABI = ABI::V4;

    fn rules(level: CompatLevel) -> Result<Ruleset, RulesetError> {
        Ruleset::default()
            .set_compatibility(level)
            .handle_access(AccessFs::from_write(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))
    }

    /// Whether this system enforces all the rules.
    pub fn is_available() -> bool {
        rules(CompatLevel::HardRequirement).is_ok()
    }

    /// Starts a program that may write only in these folders, and to `/dev/null`.
    pub fn confined(
        folders: &[&Path],
        start: impl FnOnce() -> io::Result<Group> + Send,
    ) -> io::Result<Group> {
        let restrict_this_thread = || {
            let writable = folders.iter().copied().chain([Path::new("/dev/null")]);
            let exceptions = path_beneath_rules(writable, AccessFs::from_write(VERSION));
            rules(CompatLevel::BestEffort)?.create()?.add_rules(exceptions)?.restrict_self()
        };
        let group = thread::scope(|scope| {
            let starter = thread::Builder::new().spawn_scoped(scope, || {
                restrict_this_thread().map_err(io::Error::other)?;
                start()
            });
            starter?.join().expect("starting a program does not panic")
        })?;
        // The folder's size is watched, but a file that has been deleted can still grow unseen.
        let most = Some(2 * MAX_FILES);
        let _ = prlimit(
            Pid::from_raw(group.id().cast_signed()),
            Resource::Fsize,
            Rlimit { current: most, maximum: most },
        );
        Ok(group)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io;
    use std::path::Path;

    use crate::runner::group::Group;

    pub fn is_available() -> bool {
        false
    }

    pub fn confined(
        _folders: &[&Path],
        start: impl FnOnce() -> io::Result<Group>,
    ) -> io::Result<Group> {
        start()
    }
}
