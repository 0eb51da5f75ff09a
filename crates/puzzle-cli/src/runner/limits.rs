//! What one run may use.

use std::time::Duration;

pub const MIB: u64 = 1024 * 1024;

/// The most that a program may answer, and that a compiler may say.
pub const MAX_OUTPUT: usize = MIB as usize;

/// The most that a program's files may hold together.
pub const MAX_FILES: u64 = 32 * MIB;

/// The most processes that a source may have at once. Its threads do not count.
pub const MAX_PROCESSES: usize = 64;

/// For a process that no judge limits. It is only there to save the machine.
const SAFE_MEMORY: u64 = 2048 * MIB;

/// What a run has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub wall: Duration,
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// The most that it had at once.
    pub processes: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Option<Duration>,
    pub wall: Duration,
    /// Resident bytes.
    pub memory: u64,
    pub processes: usize,
}

/// One limit, and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cpu(Duration),
    Wall(Duration),
    Memory(u64),
    Output,
    /// The size of the files that it writes.
    Files,
    Processes,
}

impl Limits {
    pub const fn wall_clock(wall: Duration) -> Self {
        Self { cpu: None, wall, memory: SAFE_MEMORY, processes: usize::MAX }
    }

    /// A judge's limits. The wall clock behind them only stops a program that waits.
    pub fn judged(cpu: Duration, memory: u64) -> Self {
        Self {
            cpu: Some(cpu),
            wall: 2 * cpu + Duration::from_secs(5),
            memory,
            processes: MAX_PROCESSES,
        }
    }

    /// The limit on time, by the clock that counts.
    pub fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.wall)
    }

    /// What a run has taken, by that clock.
    pub fn time_of(&self, spent: Spent) -> Duration {
        if self.cpu.is_some() { spent.cpu } else { spent.wall }
    }

    /// The limit that a run has gone over, if any.
    pub fn exceeded(&self, spent: Spent) -> Option<Limit> {
        match self.cpu {
            _ if spent.processes > self.processes => Some(Limit::Processes),
            _ if spent.memory > self.memory => Some(Limit::Memory(self.memory)),
            Some(cpu) if spent.cpu > cpu => Some(Limit::Cpu(cpu)),
            _ => (spent.wall >= self.wall).then_some(Limit::Wall(self.wall)),
        }
    }
}

/// A core file would fill a program's folder, and hide its crash. Every program inherits our limit.
pub fn turn_core_files_off() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }
}

/// The stack is as large as the memory limit. A judge allows far more than a shell's usual 8 MiB.
const STACK: u64 = 512 * MIB;

/// Raises our own limit, which every program inherits, as far as the system allows.
pub fn raise_the_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { maximum, .. } = getrlimit(Resource::Stack);
        let current = Some(maximum.map_or(STACK, |most| most.min(STACK)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// What Node.js may be told that it has. Told of more than there is, it crashes with no message.
pub fn stack_kib_for_node() -> u64 {
    const BAEKJOONS: u64 = 64 * MIB;
    #[cfg(unix)]
    let real =
        rustix::process::getrlimit(rustix::process::Resource::Stack).current.unwrap_or(STACK);
    // What node.exe is linked with.
    #[cfg(windows)]
    let real = 8 * MIB;
    BAEKJOONS.min(real / 8 * 7) / 1024
}

/// The option of GCC or Clang for it, where a limit does not decide the stack.
pub fn stack_option(is_gcc: bool) -> Option<String> {
    if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{STACK:#x}"))
    } else {
        (cfg!(windows) && is_gcc).then(|| format!("-Wl,--stack,{STACK}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_counts_cpu_time_and_lets_a_starved_program_wait() {
        let seconds = Duration::from_secs;
        let limits = Limits::judged(seconds(1), 512 * MIB);
        let passed = |wall, cpu, mib| {
            limits.exceeded(Spent {
                wall: seconds(wall),
                cpu: seconds(cpu),
                memory: mib * MIB,
                processes: 1,
            })
        };
        assert_eq!(passed(6, 1, 512), None);
        assert_eq!(passed(2, 2, 1), Some(Limit::Cpu(seconds(1))));
        assert_eq!(passed(7, 0, 1), Some(Limit::Wall(seconds(7))));
        assert_eq!(passed(2, 2, 513), Some(Limit::Memory(512 * MIB)));
    }
}
