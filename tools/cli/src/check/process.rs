//! Running the user's commands: with no shell, a time limit, and a way to be interrupted.

use anyhow::{Context, Result, bail};
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{num::NonZero, sync::Mutex, thread};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// A probe that prints without end is stopped at this many bytes.
const MAX_OUTPUT: u64 = 16 << 20;

/// Makes an interruption an error, so that the scratch folder is still removed.
pub fn catch_interruptions() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?)
}

pub fn words(option: &str, text: &str) -> Result<Vec<String>> {
    shlex::split(text).with_context(|| format!("{option} has an unfinished quote: {text}"))
}

pub struct Finished {
    /// `None` if it was stopped.
    pub status: Option<ExitStatus>,
    pub output: Vec<u8>,
    pub errors: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub fn ending(&self) -> String {
        self.status.map_or("it hung".into(), |status| format!("it ended with {status}"))
    }

    /// The first few lines of its complaints.
    pub fn cause(&self) -> String {
        let lines = self
            .errors
            .lines()
            .filter(|line| !line.contains("reference to __") || line.contains("undefined"));
        lines.take(8).fold(self.ending(), |all, line| format!("{all}\n  {line}"))
    }
}

/// Files take the place of pipes, which a child's own children could hold open.
pub fn run(command: &mut Command, input: &[u8], limit: Duration) -> Result<Finished> {
    let [mut stdin, stdout, stderr] =
        [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let start = Instant::now();
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status);
        }
        let printed = stdout.metadata()?.len() + stderr.metadata()?.len();
        if start.elapsed() > limit || printed > MAX_OUTPUT || INTERRUPTED.load(Relaxed) {
            child.kill()?;
            child.wait()?;
            break None;
        }
        thread::sleep(Duration::from_millis(2));
    };
    if INTERRUPTED.load(Relaxed) {
        bail!("interrupted");
    }
    let read = |mut file: std::fs::File| -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    Ok(Finished {
        status,
        output: read(stdout)?,
        errors: String::from_utf8_lossy(&read(stderr)?).into(),
    })
}

/// Maps on every core, and keeps the order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let index = next.fetch_add(1, Relaxed)
                    && let Some(item) = items.get(index)
                {
                    let result = work(item);
                    done.lock().expect("no holder panics").push((index, result));
                }
            });
        }
    });
    let mut done = done.into_inner().expect("no holder panics");
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
