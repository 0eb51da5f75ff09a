//! The CPU time and the memory of a process that is still running, with its children's.
//!
//! A limit on address space would be simpler, but it breaks the JVM, Node.js and the sanitizers.

use std::time::{Duration, Instant};

use sysinfo::{MemoryRefreshKind, Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{MIB, Spent};

/// Most runs are over before this, and are measured only as they end.
const FIRST_LOOK: Duration = Duration::from_millis(60);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Finding new children means listing every process, so only each so many looks does it.
const LOOKS_PER_CENSUS: u32 = 10;

/// With less than this free, a process that holds more is stopped whatever its own limit.
const SCARCE: u64 = 256 * MIB;

pub struct Meter {
    started: Instant,
    next_look: Duration,
    looks: u32,
    system: Option<System>,
    /// The process, then its descendants.
    family: Vec<Pid>,
    spent: Spent,
}

impl Meter {
    pub fn start(id: u32) -> Self {
        let (family, spent) = (vec![Pid::from_u32(id)], Spent::default());
        Self {
            started: Instant::now(),
            next_look: FIRST_LOOK,
            looks: 0,
            system: None,
            family,
            spent,
        }
    }

    /// The wall time now, and the most CPU time and memory seen so far.
    pub fn read(&mut self) -> Spent {
        self.spent.wall = self.started.elapsed();
        if self.spent.wall >= self.next_look {
            self.look();
            self.next_look = self.started.elapsed() + BETWEEN_LOOKS;
        }
        self.spent
    }

    /// Whether the process is large, and the machine nearly out of memory.
    pub fn is_a_threat(&self) -> bool {
        let is_scarce = |system: &System| (1..SCARCE).contains(&system.available_memory());
        self.spent.memory > SCARCE && self.system.as_ref().is_some_and(is_scarce)
    }

    fn look(&mut self) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return };
        self.looks += 1;
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.looks.is_multiple_of(LOOKS_PER_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = family(system, self.family[0]);
        }
        let usage = nothing.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, usage);
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());

        let members = || self.family.iter().filter_map(|&member| system.process(member));
        let cpu =
            Duration::from_millis(members().map(|member| member.accumulated_cpu_time()).sum());
        self.spent.cpu = self.spent.cpu.max(credible(cpu));
        self.spent.memory = self.spent.memory.max(members().map(|member| member.memory()).sum());
    }
}

/// Wine answers for any process with the asker's own CPU time, so there only the wall clock counts.
pub fn credible(cpu: Duration) -> Duration {
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    if is_wine { Duration::ZERO } else { cpu }
}

fn family(system: &System, root: Pid) -> Vec<Pid> {
    let (mut family, mut next) = (vec![root], 0);
    while let Some(&parent) = family.get(next) {
        for (&id, process) in system.processes() {
            // Windows keeps the number of a dead parent, which may since have been given out again.
            let is_younger = system
                .process(parent)
                .is_some_and(|parent| parent.start_time() <= process.start_time());
            if process.parent() == Some(parent) && is_younger && !family.contains(&id) {
                family.push(id);
            }
        }
        next += 1;
    }
    family
}
