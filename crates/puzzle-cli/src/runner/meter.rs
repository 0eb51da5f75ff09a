//! The CPU time and the memory of a process that is still running, with its children's.
//!
//! A limit on address space would be simpler, but it breaks the JVM, Node.js and the sanitizers.

use std::time::Duration;

use sysinfo::{MemoryRefreshKind, Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::clock::Stopwatch;
use super::limits::{MIB, Spent};

/// Most runs are over before this, and are measured only as they end.
const FIRST_LOOK: Duration = Duration::from_millis(60);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Finding new children means listing every process, so only each so many looks does it.
const LOOKS_PER_CENSUS: u32 = 4;

/// With less than this free, a process that holds more is stopped whatever its own limit.
const SCARCE: u64 = 256 * MIB;

/// A process that holds less is not worth asking about a container for.
const HARMLESS: u64 = 16 * MIB;

pub struct Meter {
    stopwatch: Stopwatch,
    next_look: Duration,
    looks: u32,
    system: Option<System>,
    /// The process, then its descendants.
    family: Vec<Pid>,
    /// The CPU time that earlier runs took; `None` until the first look has told.
    cpu_before: Option<Duration>,
    spent: Spent,
}

impl Meter {
    /// For a process that has just begun.
    pub fn start(id: u32) -> Self {
        Self { cpu_before: Some(Duration::ZERO), ..Self::join(id) }
    }

    /// For one more run in a worker. Its CPU time counts from the first look.
    pub fn join(id: u32) -> Self {
        Self {
            stopwatch: Stopwatch::start(),
            next_look: FIRST_LOOK,
            looks: 0,
            system: None,
            family: vec![Pid::from_u32(id)],
            cpu_before: None,
            spent: Spent::default(),
        }
    }

    /// The wall time now, and the most CPU time and memory seen so far.
    pub fn read(&mut self) -> Spent {
        self.spent.wall = self.stopwatch.elapsed();
        if self.spent.wall >= self.next_look {
            self.look();
            self.next_look = self.stopwatch.elapsed() + BETWEEN_LOOKS;
        }
        self.spent
    }

    /// Whether the process is large, and the machine or the container nearly out of memory.
    pub fn is_a_threat(&self) -> bool {
        let Some(system) = &self.system else { return false };
        let machine = Room { total: system.total_memory(), free: system.available_memory() };
        // What a container has cached is given up when it is needed, so only its resident size counts.
        let container = || {
            system.cgroup_limits().map(|limits| Room {
                total: limits.total_memory,
                free: limits.total_memory.saturating_sub(limits.rss),
            })
        };
        machine.is_threatened_by(self.spent.memory)
            || self.spent.memory > HARMLESS
                && container().is_some_and(|room| room.is_threatened_by(self.spent.memory))
    }

    fn look(&mut self) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.looks.is_multiple_of(LOOKS_PER_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = family(system, self.family[0]);
        }
        self.looks += 1;
        self.spent.processes = self.spent.processes.max(self.family.len());
        let usage = nothing.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, usage);
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());

        let members = || self.family.iter().filter_map(|&member| system.process(member));
        let cpu =
            Duration::from_millis(members().map(|member| member.accumulated_cpu_time()).sum());
        self.spent.cpu =
            self.spent.cpu.max(credible(cpu.saturating_sub(*self.cpu_before.get_or_insert(cpu))));
        self.spent.memory = self.spent.memory.max(members().map(|member| member.memory()).sum());
    }
}

/// The memory of a machine or a container, in bytes.
struct Room {
    total: u64,
    free: u64,
}

impl Room {
    fn is_threatened_by(&self, held: u64) -> bool {
        let scarce = SCARCE.min(self.total / 4);
        self.free < scarce && held > scarce
    }
}

/// The peak size that the system tells of a child that has ended. Linux starts that from our own
/// peak, so up to there it says nothing of the child.
pub fn credible_peak(told: u64) -> u64 {
    let ours = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.split_whitespace().next()?.parse::<u64>().ok().map(|kib| kib * 1024)
    };
    if told > SCARCE && ours().is_some_and(|ours| told <= ours) { 0 } else { told }
}

/// Wine answers for any process with the asker's own CPU time, so there only the wall clock counts.
pub fn credible(cpu: Duration) -> Duration {
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    if is_wine { Duration::ZERO } else { cpu }
}

fn family(system: &System, root: Pid) -> Vec<Pid> {
    let (mut family, mut next) = (vec![root], 0);
    // A process whose parent has ended is still in the group.
    family.extend(system.processes().keys().filter(|&&id| id != root && is_in_group(id, root)));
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

/// Only Linux tells this. The group is the third field after the process's name.
fn is_in_group(id: Pid, leader: Pid) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    let group = status.rsplit_once(')').and_then(|(_, fields)| fields.split_whitespace().nth(2));
    group == Some(&leader.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_container_is_guarded_like_a_large_machine() {
        let is_threat = |total, free, held| {
            Room { total: total * MIB, free: free * MIB }.is_threatened_by(held * MIB)
        };
        assert!(
            is_threat(16_000, 200, 300)
                && !is_threat(16_000, 200, 100)
                && !is_threat(16_000, 300, 300)
        );
        assert!(is_threat(256, 50, 190) && !is_threat(256, 150, 90));
        assert!(!is_threat(0, 0, 300), "a system that tells nothing");
    }
}
