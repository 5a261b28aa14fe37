//! Running the user's commands: with no shell, within limits, and leaving nothing behind if stopped.

use anyhow::{Context, Result, bail};
use process_wrap::std::CommandWrap;
#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{num::NonZero, sync::Mutex, thread};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// A probe that prints without end is stopped at this many bytes.
const MAX_OUTPUT: u64 = 16 << 20;

/// The characters of a complaint that are shown.
const MAX_LINE: usize = 300;

/// Makes an interruption an error, so that the scratch folder is still removed.
pub fn catch_interruptions() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?)
}

pub fn words(option: &str, text: &str) -> Result<Vec<String>> {
    shlex::split(text).with_context(|| format!("{option} has an unfinished quote: {text}"))
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub fn ending(&self) -> String {
        match self.ending {
            Ending::Exited(status) => format!("it ended with {status}"),
            Ending::TimedOut => "it hung".into(),
            Ending::Flooded => format!("it printed more than {} MiB", MAX_OUTPUT >> 20),
        }
    }

    /// The first few lines of its complaints.
    pub fn cause(&self) -> String {
        let lines = self
            .errors
            .lines()
            .filter(|line| !line.contains("reference to __") || line.contains("undefined"));
        lines.take(8).fold(self.ending(), |all, line| match line.char_indices().nth(MAX_LINE) {
            Some((end, _)) => format!("{all}\n  {}...", &line[..end]),
            None => format!("{all}\n  {line}"),
        })
    }
}

/// Files take the place of pipes, which a child's own children could hold open.
pub fn run(mut command: Command, input: &[u8], limit: Duration) -> Result<Finished> {
    let [mut stdin, stdout, stderr] =
        [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let program = command.get_program().to_owned();
    let mut command = CommandWrap::from(command);
    // In a group of its own, its children can be stopped with it.
    #[cfg(unix)]
    command.wrap(ProcessGroup::leader());
    let mut child = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
    let start = Instant::now();
    let ending = loop {
        let status = child.try_wait()?;
        if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT {
            break Ending::Flooded;
        } else if start.elapsed() > limit && status.is_none() || INTERRUPTED.load(Relaxed) {
            break Ending::TimedOut;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        }
        thread::sleep(Duration::from_millis(2));
    };
    if !matches!(ending, Ending::Exited(_)) {
        // This fails only if the whole group has just ended by itself.
        let _ = child.start_kill();
        child.wait()?;
    }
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
        ending,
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
