//! What to type instead, when a command after `--` goes wrong.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::anyhow;

use crate::runner::CannotStart;

pub fn for_cannot_start(error: anyhow::Error) -> anyhow::Error {
    let Some(CannotStart { name, error: cause }) = error.downcast_ref() else { return error };
    let hint = match cause.kind() {
        ErrorKind::NotFound if Path::new(name).is_file() && !name.contains('/') => {
            format!("for a file in this folder, write ./{name}")
        }
        ErrorKind::NotFound if name.contains(' ') => {
            "no shell is used, so give each word apart".into()
        }
        ErrorKind::PermissionDenied => {
            "a source file needs compiling, or its interpreter before it".into()
        }
        _ => return error,
    };
    anyhow!("{error}; {hint}")
}
