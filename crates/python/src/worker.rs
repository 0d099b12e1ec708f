//! Runs a job on other threads, while Python's own go on.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, mem, process};

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::{OrRaise, from_unwind};

/// How often a waiting thread looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(100);

/// The threads, and the process that started them. A forked child has none of its parent's threads,
/// so in rayon's global pool it would wait for ever.
static POOL: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

/// The lock is taken only with the GIL, so no other thread can hold it across a fork.
fn shared_pool(_: Python<'_>) -> PyResult<Arc<ThreadPool>> {
    let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    mem::forget(pool.take_if(|(owner, _)| *owner != process::id()));
    let (_, pool) = match &mut *pool {
        Some(started) => started,
        none => none.insert((process::id(), new_pool(0)?)),
    };
    Ok(Arc::clone(pool))
}

/// With 0 `threads`, there is one for each core.
fn new_pool(threads: usize) -> PyResult<Arc<ThreadPool>> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map(Arc::new).map_err(io::Error::other).or_raise()
}

/// Runs one job, and carries Ctrl-C to the functions that it calls back.
#[derive(Clone, Default)]
pub struct Worker {
    interrupt: Arc<Mutex<Option<PyErr>>>,
}

impl Worker {
    /// Runs `job` on all cores, without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce() -> earmark::Result<T> + Send,
    ) -> PyResult<T> {
        self.run_in(py, &*shared_pool(py)?, job)
    }

    /// Runs a `job` that often calls Python on one thread, since more would only fight for the GIL.
    pub fn run_alone<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce() -> earmark::Result<T> + Send,
    ) -> PyResult<T> {
        // Attached once, the thread keeps its Python state from one call to the next.
        self.run_in(py, &*new_pool(1)?, || Python::attach(|py| py.detach(job)))
    }

    fn run_in<T: Send>(
        &self,
        py: Python<'_>,
        pool: &ThreadPool,
        job: impl FnOnce() -> earmark::Result<T> + Send,
    ) -> PyResult<T> {
        let mut outcome = None;
        py.detach(|| {
            pool.in_place_scope(|scope| {
                let (running, done) = mpsc::channel::<()>();
                scope.spawn(|_| {
                    outcome = Some(panic::catch_unwind(AssertUnwindSafe(job)));
                    drop(running);
                });
                while done.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    if let Err(error) = Python::attach(|py| py.check_signals()) {
                        self.swap_interrupt(Some(error));
                    }
                }
            });
        });
        match self.swap_interrupt(None) {
            Some(error) => Err(error),
            None => outcome.expect("a scope waits for its job").map_err(from_unwind)?.or_raise(),
        }
    }

    /// Calls Python from within the job. The library's callbacks cannot fail, so an exception or
    /// Ctrl-C ends the job by unwinding, which prints nothing.
    pub fn call_back<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
        let result = self.swap_interrupt(None).map_or_else(|| Python::attach(call), Err);
        result.unwrap_or_else(|error| panic::resume_unwind(Box::new(error)))
    }

    fn swap_interrupt(&self, error: Option<PyErr>) -> Option<PyErr> {
        mem::replace(&mut self.interrupt.lock().unwrap_or_else(PoisonError::into_inner), error)
    }
}

/// Runs a `job` that starts no threads, and so need not wait for one to wake.
pub fn run_here<T>(job: impl FnOnce() -> earmark::Result<T>) -> PyResult<T> {
    panic::catch_unwind(AssertUnwindSafe(job)).map_err(from_unwind)?.or_raise()
}
