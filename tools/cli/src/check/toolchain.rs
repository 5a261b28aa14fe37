//! The compiler and the runner under test, and the scratch folder in which they work.

use super::process::{self, Ending, Finished};
use super::{Options, machine::Machine};
use crate::input;
use anyhow::{Context, Result, bail, ensure};
use halfrt::Rounding;
use halfrt_abi::choice;
use halfrt_probe::casts::Compile;
use halfrt_probe::harness::{self, Call, Outcome, RECORD_BYTES, Slot};
use object::{Architecture, Object, read::archive::ArchiveFile};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{fs, process::Command, time::Duration};

/// The functions of spies.c, which start every table.
pub const HELPERS: [&str; 3] = ["has_fp_class", "set_wanted", "get_noted"];
const HAS_FP_CLASS: usize = 0;
pub const SET_WANTED: usize = 1;
pub const GET_NOTED: usize = 2;

/// A compiler such as zig builds its C library in its first link.
const COMPILE_LIMIT: Duration = Duration::from_secs(600);

pub struct Toolchain {
    cc: Vec<String>,
    runner: Vec<String>,
    library: Option<PathBuf>,
    run_limit: Duration,
    folder: tempfile::TempDir,
    files: AtomicU32,
    harness: PathBuf,
    pub machine: Machine,
    /// Whether floating-point arguments have registers of their own.
    pub has_fp_class: bool,
    /// Whether the linker has `--trace-symbol`.
    pub can_trace: bool,
}

pub struct Linked {
    pub program: PathBuf,
    /// The linker's output, with its trace.
    pub log: Finished,
}

/// Who defines the routines in a link.
#[derive(Clone, Copy)]
pub enum Served<'a> {
    /// Calls to these names go to mocks, whatever else defines them.
    BySpies(&'a [&'a str]),
    /// The user's archive, and then the compiler's runtime. The log says who defines these names.
    ForReal(&'a [&'a str]),
}

impl Toolchain {
    /// Fails unless the compiler makes machine code.
    pub fn new(options: &Options) -> Result<Self> {
        let cc = process::words("--cc", &options.cc)?;
        ensure!(!cc.is_empty(), "--cc names no compiler");
        let mut runner = process::words("--runner", options.runner.as_deref().unwrap_or_default())?;
        // Programs run in the scratch folder, where any core dump is removed with the rest.
        for word in runner.iter_mut().filter(|word| word.contains('/') && Path::new(word).exists())
        {
            *word = path::absolute(&word)?.display().to_string();
        }
        let folder = tempfile::Builder::new()
            .prefix("halfrt-check")
            .tempdir()
            .context("cannot make a scratch folder")?;
        for (name, text) in
            harness::SOURCES.into_iter().chain([("operands.h", include_str!("operands.h"))])
        {
            fs::write(folder.path().join(name), text)?;
        }
        let mut tools = Self {
            cc,
            runner,
            library: options.lib.clone(),
            run_limit: Duration::from_secs(options.timeout),
            folder,
            files: AtomicU32::new(0),
            harness: PathBuf::new(),
            machine: Machine::default(),
            has_fp_class: false,
            can_trace: false,
        };

        let (object, log) = tools.compile_logged("int nothing;", &[])?;
        ensure!(log.succeeded(), "the compiler cannot compile a plain C program: {}", log.cause());
        let data = fs::read(&object).context("the compiler wrote no object file")?;
        let file = object::File::parse(&*data).context("the compiler wrote no machine code")?;
        let name = tools.invoke(|cc| cc.arg("-dumpmachine"))?.text();
        let (_, asked) = tools.compile_logged(&choice::question().to_string(), &[])?;
        tools.machine = Machine {
            name: name.trim().into(),
            target: choice::answers(&asked.errors).next(),
            is_big_endian: !file.is_little_endian(),
        };
        options.lib.iter().try_for_each(|library| check_archive(library, file.architecture()))?;
        Ok(tools)
    }

    /// Builds the harness. Fails unless a program with no half in it links and runs.
    pub fn prepare_to_run(&mut self) -> Result<()> {
        let (harness, log) = self.compile_logged(include_str!("spies.c"), &["-O2"])?;
        ensure!(log.succeeded(), "the compiler has no hosted C library: {}", log.cause());
        self.harness = harness;
        let Linked { program, log } = self.link("", &[], &[], Served::BySpies(&[]))?;
        ensure!(log.succeeded(), "the compiler cannot link a plain C program: {}", log.cause());
        let hint =
            "a plain C program does not run; a cross compiler needs --runner, and perhaps -static";
        let ran = self.run(&program, &[(HAS_FP_CLASS, 0)], Rounding::NearestEven).context(hint)?;
        ensure!(ran.succeeded() && ran.output.len() == RECORD_BYTES, "{hint}: {}", ran.cause());
        self.has_fp_class = !self.machine.stacks_arguments()
            && Outcome::of_replies(&ran.output).any(|reply| reply.bits != 0);
        self.can_trace = true;
        self.can_trace = self.link("", &[], &[], Served::ForReal(&["main"]))?.log.succeeded();
        Ok(())
    }

    fn new_file(&self, extension: &str) -> PathBuf {
        self.folder.path().join(format!("{}.{extension}", self.files.fetch_add(1, Relaxed)))
    }

    pub fn invoke(&self, configure: impl FnOnce(&mut Command) -> &mut Command) -> Result<Finished> {
        let mut command = Command::new(&self.cc[0]);
        // Under LTO the calls would not appear until the link.
        command.args(&self.cc[1..]).args(["-w", "-fno-lto"]);
        command
            .env("LC_ALL", "C")
            .env("TMPDIR", self.folder.path())
            .env("LLVM_DISABLE_SYMBOLIZATION", "1");
        configure(&mut command);
        let finished = process::run(command, &[], COMPILE_LIMIT)?;
        // A compiler that was stopped has not refused anything.
        match finished.ending {
            Ending::Exited(_) => Ok(finished),
            Ending::TimedOut => {
                bail!("the compiler did not finish in {} seconds", COMPILE_LIMIT.as_secs())
            }
            Ending::Flooded => bail!("the compiler was stopped: {}", finished.cause()),
        }
    }

    fn compile_logged(&self, text: &str, flags: &[&str]) -> Result<(PathBuf, Finished)> {
        let source = self.new_file("c");
        fs::write(&source, text)?;
        let object = source.with_extension("o");
        let log = self.invoke(|cc| {
            cc.args(["-xc", "-std=gnu11", "-c"]).args(flags).arg(&source).arg("-o").arg(&object)
        })?;
        Ok((object, log))
    }

    /// Links the harness with `text`, `objects` and a table of `probes`.
    pub fn link(
        &self,
        text: &str,
        probes: &[String],
        objects: &[&Path],
        served: Served,
    ) -> Result<Linked> {
        let table = harness::table(&[&HELPERS.map(String::from), probes].concat());
        let (glue, log) = self.compile_logged(
            &format!("{}#include \"operands.h\"\n{text}{table}", self.machine.macros()),
            &["-O2"],
        )?;
        ensure!(log.succeeded(), "the compiler cannot compile a probe: {}", log.cause());
        let program = self.new_file("exe");
        let log = self.invoke(|cc| {
            let (option, names, library) = match served {
                Served::BySpies(names) => ("wrap", names, None),
                Served::ForReal(names) => (
                    "trace-symbol",
                    &names[..names.len() * usize::from(self.can_trace)],
                    self.library.as_ref(),
                ),
            };
            cc.arg(&self.harness).arg(glue).args(objects).args(library);
            cc.args(names.iter().map(|name| format!("-Wl,--{option}={name}")));
            cc.args(["-lm", "-o"]).arg(&program)
        })?;
        Ok(Linked { program, log })
    }

    /// Calls functions of a program's table, by index, each on a value.
    pub fn run(&self, program: &Path, calls: &[(usize, u128)], mode: Rounding) -> Result<Finished> {
        let request = |&(function, input): &(usize, u128)| {
            Call::new(input, mode).request(function, [Slot::ByPointer; 2], None)
        };
        let input = Vec::from_iter(calls.iter().flat_map(request));
        let mut words = self.runner.iter().map(Path::new).chain([program]);
        let mut command = Command::new(words.next().unwrap_or(program));
        command.args(words).current_dir(&self.folder);
        process::run(command, &input, self.run_limit)
    }
}

impl Compile for Toolchain {
    /// The command compiles only C.
    fn compile_text(
        &self,
        text: &str,
        _: &str,
        flags: &[&str],
    ) -> Result<Option<(PathBuf, String)>> {
        let (object, log) = self.compile_logged(text, flags)?;
        Ok(log.succeeded().then_some((object, log.errors)))
    }
}

fn check_archive(path: &Path, wanted: Architecture) -> Result<()> {
    let data = input::read(path)?;
    let archive = ArchiveFile::parse(&*data)
        .with_context(|| format!("{} is not an archive", path.display()))?;
    let mut objects = archive
        .members()
        .filter_map(|member| object::File::parse(member.ok()?.data(&*data).ok()?).ok());
    let found = objects.next().map_or(wanted, |object| object.architecture());
    ensure!(
        found == wanted,
        "{} is for {found:?}, and the compiler for {wanted:?}",
        path.display()
    );
    Ok(())
}
