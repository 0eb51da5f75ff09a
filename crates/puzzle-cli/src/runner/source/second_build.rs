//! The sanitized build. It goes on in the background, and nothing waits for it until it is needed.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::plan::Target;
use super::workshop::Workshop;

pub struct SecondBuild {
    target: Target,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    has_worked: OnceLock<bool>,
    is_unwanted: AtomicBool,
}

impl SecondBuild {
    pub fn start(workshop: Arc<Workshop>, template: &'static str, target: Target) -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = Arc::clone(&shared);
        let thread = thread::spawn(move || {
            let compiled = workshop.compile(template, target, &|| theirs.is_unwanted.load(SeqCst));
            let _ = theirs.has_worked.set(compiled.is_ok_and(|compiled| compiled.is_done));
        });
        Self { target, shared, thread: Some(thread) }
    }

    /// `None` if the compiler has no sanitizers.
    pub fn wait(&self) -> Option<Target> {
        self.shared.has_worked.wait().then_some(self.target)
    }
}

impl Drop for SecondBuild {
    fn drop(&mut self) {
        self.shared.is_unwanted.store(true, SeqCst);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
