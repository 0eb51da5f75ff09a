//! Landlock limits files and signals, and a seccomp filter refuses the calls that Landlock does not cover.
//!
//! Both bind a thread and every process that the thread starts later. So a short-lived thread
//! restricts itself and then starts the program, and the rest of `stress` stays free.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{DumpableBehavior, Pid, Resource, Rlimit, prlimit, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use super::terms::{Role, Support};
use crate::runner::folder::Folder;
use crate::runner::group::Group;
use crate::runner::limits::MAX_FILES;

/// The first version of Landlock that can stop a file from being emptied. Linux 6.2 has it.
const FOR_FILES: ABI = ABI::V3;

/// Landlock's first version refuses every rename between two folders, which rustc needs.
static HAS_USABLE_LANDLOCK: LazyLock<bool> = LazyLock::new(|| has_landlock(ABI::V2));

/// The calls that a program may never make.
const REFUSED: &[&[i64]] = &[
    // Sockets. An io_uring could open one without this call.
    &[libc::SYS_socket, libc::SYS_io_uring_setup],
    // A file's mode, owner and times. An extended attribute can change the mode too.
    &[libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_fchown, libc::SYS_fchownat],
    &[
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        SETXATTRAT,
    ],
    &[libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, REMOVEXATTRAT],
    &[FILE_SETATTR],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat],
    // The user's keys.
    &[libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key],
    // The memory, message queues and semaphores that other processes share.
    &[libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_mq_open, libc::SYS_mq_unlink],
    &[libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl],
    &[libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl],
    // Their share of the processor and of the disk.
    &[libc::SYS_setpriority, libc::SYS_ioprio_set, libc::SYS_sched_setparam],
    &[libc::SYS_sched_setaffinity, libc::SYS_sched_setscheduler, libc::SYS_sched_setattr],
];

// The libc crate lacks these newer calls. They have the same number on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

/// With this bit set, a number names the same call in the x32 form, which our list would miss.
const X32: u32 = 0x4000_0000;

/// It is `None` on a processor that seccompiler does not know.
static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(|| filter().ok());

fn filter() -> Result<BpfProgram, BackendError> {
    let only_if = |argument, test, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    let mut rules = BTreeMap::from_iter(REFUSED.concat().into_iter().map(|call| (call, vec![])));
    // A program may change its own limits, for which it gives the number 0.
    rules.insert(libc::SYS_prlimit64, only_if(0, SeccompCmpOp::Ne, 0)?);
    // Runtimes use a pair of sockets as a pipe. But a pair for datagrams can send to any address.
    // The mask also matches SOCK_RAW, which gives the same kind of pair.
    let datagrams = libc::SOCK_DGRAM as u64;
    rules.insert(libc::SYS_socketpair, only_if(1, SeccompCmpOp::MaskedEq(datagrams), datagrams)?);
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let listed = SeccompFilter::new(rules, SeccompAction::Allow, refusal.clone(), processor)?;
    Ok([refuse_x32(refusal).into(), BpfProgram::try_from(listed)?].concat())
}

/// The instructions that refuse every number from `X32` up. seccompiler has no rule for a range.
fn refuse_x32(refusal: SeccompAction) -> [sock_filter; 3] {
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let instruction = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    let load_the_number = instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0);
    let skip_one_if_lower = instruction(BPF_JMP | BPF_JGE, X32, 1);
    [load_the_number, skip_one_if_lower, instruction(BPF_RET, refusal.into(), 0)]
}

/// Whether the kernel has all the rules for files that this version of Landlock has.
fn has_landlock(version: ABI) -> bool {
    let demand = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    demand.handle_access(AccessFs::from_all(version)).is_ok()
}

pub fn support() -> Support {
    let demand = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if FILTER.is_none() || !has_landlock(FOR_FILES) {
        Support::NotFiles
    } else if demand.scope(Scope::Signal).is_err() {
        Support::AllButSignals
    } else {
        Support::All
    }
}

/// What a process may reach, together with all that it starts.
pub struct Confinement {
    role: Role,
    rules: Option<RulesetCreated>,
}

impl Confinement {
    /// It may read and write in its `own` folders, and may read and run what is in the `readable` ones.
    pub fn new(role: Role, own: &[&Folder], readable: &[PathBuf]) -> io::Result<Self> {
        let rules = HAS_USABLE_LANDLOCK.then(|| rules(own, readable));
        Ok(Self { role, rules: rules.transpose().map_err(io::Error::other)? })
    }

    /// Starts a command under as many of the rules as this kernel knows.
    pub fn start(&self, command: Command) -> io::Result<Group> {
        // While its thread lives, the program counts as our equal, and could read our memory through it.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        let rules = self.rules.as_ref().map(RulesetCreated::try_clone).transpose()?;
        let (sender, started) = mpsc::channel();
        let start = move || {
            drop(sender.send(restrict_this_thread(rules).and_then(|()| Group::spawn(command))))
        };
        match self.role {
            Role::Compiler => drop(thread::Builder::new().spawn(start)),
            Role::Program => drop(UNDER_THE_FILTER.send(Box::new(start))),
        }
        let group =
            started.recv().map_err(|_| io::Error::other("no confined thread could be made"))??;
        if self.role == Role::Program {
            // The folder's size is watched, but a file that has been deleted can still grow unseen.
            let most = Rlimit { current: Some(2 * MAX_FILES), maximum: Some(2 * MAX_FILES) };
            let _ = prlimit(Pid::from_raw(group.id().cast_signed()), Resource::Fsize, most);
        }
        Ok(group)
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Gives each job a new thread that has the filter. Installing the filter takes a good part of a
/// quick run, so one thread does that once, and the threads that it makes inherit it.
static UNDER_THE_FILTER: LazyLock<Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        // If this fails, every job is dropped, so no program starts without the filter.
        if FILTER.iter().all(|filter| seccompiler::apply_filter(filter).is_ok()) {
            jobs.into_iter().for_each(|job| drop(thread::Builder::new().spawn(job)));
        }
    });
    sender
});

fn rules(own: &[&Folder], readable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let writable = own.iter().map(|folder| folder.path()).chain([Path::new("/dev/null")]);
    Ruleset::default()
        .handle_access(AccessFs::from_all(FOR_FILES))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(FOR_FILES)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(FOR_FILES)))
}

fn restrict_this_thread(rules: Option<RulesetCreated>) -> io::Result<()> {
    set_no_new_privs(true)?;
    if let Some(rules) = rules {
        rules.restrict_self().map_err(io::Error::other)?;
    }
    // With root's powers, a program could read the environment of any process.
    let none = CapabilitySet::empty();
    Ok(set_capabilities(
        None,
        CapabilitySets { effective: none, permitted: none, inheritable: none },
    )?)
}
