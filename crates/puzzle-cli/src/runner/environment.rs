//! The user's shell may hold settings that change what a tool or a program does. A judge has none.

use std::process::Command;

/// How the names of such settings begin.
const SETTINGS: [&str; 12] = [
    "PYTHON",
    "NODE_",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "FORCE_COLOR",
    "CLICOLOR",
    "GCC_COLORS",
    "RUST_BACKTRACE",
    "RUST_MIN_STACK",
    "LANGUAGE",
];

/// These only say where a runtime and its libraries are.
const KEPT: [&str; 4] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH"];

pub fn settle(command: &mut Command) {
    for name in std::env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if SETTINGS.iter().any(|start| name.starts_with(start)) && !KEPT.contains(&&*name) {
            command.env_remove(name);
        }
    }
    // In any other locale, Java cannot name a class in Korean.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}
