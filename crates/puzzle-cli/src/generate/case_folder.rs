//! The folder of `--out`: numbered pairs of files, added after whatever is there.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::term::{files, has_extension, natural_order, say, shown_path};

pub struct CaseFolder {
    path: PathBuf,
    /// The highest number in use.
    last: u128,
}

impl CaseFolder {
    /// Makes the folder if need be, and checks that it can be written to.
    pub fn open(path: &Path) -> Result<Self> {
        let last = fs::create_dir_all(path).and_then(|()| highest_number(path));
        let last = last.with_context(|| format!("cannot use {} as a folder", path.display()))?;
        files::check_is_writable(path)?;
        Ok(Self { path: path.into(), last: last.into() })
    }

    /// The `.in` files in the folder itself, in natural order.
    pub fn inputs(&self) -> Result<Vec<PathBuf>> {
        let paths = fs::read_dir(&self.path)?.map(|entry| Ok(entry?.path()));
        let mut files = paths.collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| has_extension(file, "in") && file.is_file());
        files.sort_by(|one, other| natural_order(one, other));
        Ok(files)
    }

    /// Writes the next pair, and returns the input's path.
    pub fn add(&mut self, input: &str, output: &str) -> Result<PathBuf> {
        loop {
            self.last += 1;
            let path = self.path.join(format!("{:02}.in", self.last));
            match files::create(&path, input) {
                // Another run is filling the folder too.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => {
                    // An input with no answer would pass for a test, so it goes again.
                    let answer = || {
                        files::create(&path.with_extension("out"), output)
                            .inspect_err(|_| drop(fs::remove_file(&path)))
                    };
                    created
                        .and_then(|()| answer())
                        .with_context(|| format!("cannot write {} and its .out", path.display()))?;
                    return Ok(path);
                }
            }
        }
    }

    /// A line that tells what `add` has written.
    pub fn summary(saved: &[PathBuf]) -> String {
        let [first, last] = [saved.first(), saved.last()]
            .map(|file| file.map(|file| shown_path(file)).unwrap_or_default());
        format!("{}\n", wrote(saved.len(), &first, &last))
    }
}

fn highest_number(folder: &Path) -> io::Result<u64> {
    fs::read_dir(folder)?.try_fold(0, |highest, entry| {
        let name = entry?.file_name().to_string_lossy().to_lowercase();
        let stem = name.strip_suffix(".in").or(name.strip_suffix(".out"));
        Ok(stem.and_then(|stem| stem.parse().ok()).unwrap_or(0).max(highest))
    })
}

pub fn wrote(inputs: usize, first: &str, last: &str) -> String {
    match inputs {
        1 => say!("Wrote 1 input with answers: {first}";
             "입력 1개를 정답과 함께 저장했습니다: {first}"),
        _ => say!("Wrote {inputs} inputs with answers: {first} to {last}";
             "입력 {inputs}개를 정답과 함께 저장했습니다: {first} ~ {last}"),
    }
}
