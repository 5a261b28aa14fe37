//! The compiler and the runner under test, and the scratch folder in which they work.

use super::{
    Options,
    process::{self, Finished},
};
use anyhow::{Context, Result, ensure};
use object::{Architecture, BinaryFormat, Object, ObjectSymbol, read::archive::ArchiveFile};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{fs, process::Command, time::Duration};

const COMPILE_LIMIT: Duration = Duration::from_secs(60);

pub struct Toolchain {
    cc: Vec<String>,
    runner: Vec<String>,
    library: Option<PathBuf>,
    run_limit: Duration,
    folder: tempfile::TempDir,
    files: AtomicU32,
    harness: PathBuf,
    pub architecture: Architecture,
    pub is_big_endian: bool,
    /// Whether this is 32-bit x86 without SSE2.
    pub lacks_sse2: bool,
    /// Whether floating-point arguments have registers of their own.
    pub has_fp_class: bool,
}

pub struct Linked {
    pub program: PathBuf,
    /// The linker's output, with its trace.
    pub log: Finished,
}

/// Who defines the routines in a link.
#[derive(Clone, Copy)]
pub enum Served<'a> {
    /// Calls to these names go to stand-ins, whatever else defines them.
    BySpies(&'a [&'a str]),
    /// The user's archive, and then the compiler's runtime. The log says who defines these names.
    ForReal(&'a [&'a str]),
}

impl Toolchain {
    /// Fails unless a program with no half in it builds and runs.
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
        fs::write(folder.path().join("carriers.h"), include_str!("carriers.h"))?;
        let mut tools = Self {
            cc,
            runner,
            library: options.lib.clone(),
            run_limit: Duration::from_secs(options.timeout),
            folder,
            files: AtomicU32::new(0),
            harness: PathBuf::new(),
            architecture: Architecture::Unknown,
            is_big_endian: false,
            lacks_sse2: false,
            has_fp_class: false,
        };

        let (harness, log) = tools.compile_logged(include_str!("harness.c"), &["-O2"])?;
        ensure!(log.succeeded(), "the compiler cannot compile a plain C program: {}", log.cause());
        let data = fs::read(&harness).context("the compiler wrote no object file")?;
        let file = object::File::parse(&*data).context("the compiler wrote no machine code")?;
        (tools.architecture, tools.is_big_endian) = (file.architecture(), !file.is_little_endian());
        tools.lacks_sse2 = file.architecture() == Architecture::I386
            && tools.compile("int has = __SSE2__;", &[])?.is_none();
        options.lib.iter().try_for_each(|library| check_archive(library, file.architecture()))?;
        tools.harness = harness;
        let Linked { program, log } = tools.link("", &[], &[], Served::BySpies(&[]))?;
        ensure!(log.succeeded(), "the compiler cannot link a plain C program: {}", log.cause());
        let hint =
            "a plain C program does not run; a cross compiler needs --runner, and perhaps -static";
        let ran = tools.run(&program, &[], "").context(hint)?;
        ensure!(
            ran.succeeded() && ["0", "1"].contains(&ran.output.trim()),
            "{hint}: {}",
            ran.cause()
        );
        tools.has_fp_class = ran.output.trim() == "1";
        Ok(tools)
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
        process::run(configure(&mut command), "", COMPILE_LIMIT)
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

    /// `None` if the compiler refuses the text, or crashes on it.
    pub fn compile(&self, text: &str, flags: &[&str]) -> Result<Option<PathBuf>> {
        let (object, log) = self.compile_logged(text, flags)?;
        Ok(log.succeeded().then_some(object))
    }

    /// Links the harness with `text`, `objects` and a table of `probes`.
    pub fn link(
        &self,
        text: &str,
        probes: &[String],
        objects: &[&Path],
        served: Served,
    ) -> Result<Linked> {
        let declarations = String::from_iter(
            probes.iter().map(|name| format!("void {name}(const void *, void *);\n")),
        );
        let table = format!(
            "void (*const probes[])(const void *, void *) = {{{}0}};",
            String::from_iter(probes.iter().map(|name| format!("{name}, ")))
        );
        let (glue, log) = self.compile_logged(
            &format!("#include \"carriers.h\"\n{text}{declarations}{table}\n"),
            &["-O2"],
        )?;
        ensure!(log.succeeded(), "the compiler cannot compile a probe: {}", log.cause());
        let program = self.new_file("exe");
        let log = self.invoke(|cc| {
            let (option, names, library) = match served {
                Served::BySpies(names) => ("wrap", names, None),
                Served::ForReal(names) => ("trace-symbol", names, self.library.as_ref()),
            };
            cc.arg(&self.harness).arg(glue).args(objects).args(library);
            cc.args(names.iter().map(|name| format!("-Wl,--{option}={name}")));
            cc.args(["-lm", "-o"]).arg(&program)
        })?;
        Ok(Linked { program, log })
    }

    pub fn run(&self, program: &Path, arguments: &[&str], input: &str) -> Result<Finished> {
        let mut words = self.runner.iter().map(Path::new).chain([program]);
        let mut command = Command::new(words.next().unwrap_or(program));
        process::run(
            command.args(words).args(arguments).current_dir(&self.folder),
            input,
            self.run_limit,
        )
    }
}

fn check_archive(path: &Path, wanted: Architecture) -> Result<()> {
    let data = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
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

/// The names that an object leaves for others to define, as C spells them.
pub fn undefined(object: &Path) -> Result<Vec<String>> {
    let data = fs::read(object)?;
    let file = object::File::parse(&*data)?;
    let underscores = usize::from(file.format() == BinaryFormat::MachO);
    let names = file
        .symbols()
        .filter(ObjectSymbol::is_undefined)
        .filter_map(|symbol| symbol.name().ok()?.get(underscores..));
    Ok(names.map(String::from).collect())
}
