//! The programs' stack. A judge allows far more than a shell's usual 8 MiB.

use super::limits::MIB;

/// As much as the memory limit.
const WANTED: u64 = 512 * MIB;

/// Raises our own limit, which every program inherits, as far as the system allows.
pub fn raise_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { maximum, .. } = getrlimit(Resource::Stack);
        let current = Some(maximum.map_or(WANTED, |most| most.min(WANTED)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// What Node.js may be told that it has. Told of more than there is, it crashes with no message.
pub fn kib_for_node() -> u64 {
    const BAEKJOONS: u64 = 64 * MIB;
    #[cfg(unix)]
    let real =
        rustix::process::getrlimit(rustix::process::Resource::Stack).current.unwrap_or(WANTED);
    // What node.exe is linked with.
    #[cfg(windows)]
    let real = 8 * MIB;
    BAEKJOONS.min(real / 8 * 7) / 1024
}

/// The option of GCC or Clang for it, where a limit does not decide the stack.
pub fn linker_option(is_gcc: bool) -> Option<String> {
    if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{WANTED:#x}"))
    } else {
        (cfg!(windows) && is_gcc).then(|| format!("-Wl,--stack,{WANTED}"))
    }
}
