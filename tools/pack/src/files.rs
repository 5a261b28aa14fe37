//! Reads trees of files, and replaces a set of files together.

use anyhow::{Context, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, PartialEq, Hash)]
pub enum Item {
    File(Vec<u8>),
    Program(Vec<u8>),
    Link(PathBuf),
}

/// What should be at each path. `None` is for a file that must not be there.
pub type Plan = Vec<(PathBuf, Option<Item>)>;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

impl Item {
    pub fn read(path: &Path) -> io::Result<Self> {
        if path.is_symlink() {
            return fs::read_link(path).map(Self::Link);
        }
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&path.metadata()?) & 0o100 != 0 {
            return fs::read(path).map(Self::Program);
        }
        fs::read(path).map(Self::File)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        remove(path)?;
        match self {
            Self::File(bytes) | Self::Program(bytes) => fs::write(path, bytes)?,
            #[cfg(unix)]
            Self::Link(to) => return std::os::unix::fs::symlink(to, path),
            #[cfg(not(unix))]
            Self::Link(to) => drop(fs::copy(partial(&path.with_file_name(to)), path)?),
        }
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(self.mode()))?;
        Ok(())
    }

    pub fn mode(&self) -> u32 {
        if let Self::File(_) = self { 0o644 } else { 0o755 }
    }
}

/// Every file at or under a path, in order.
pub fn tree(path: &Path) -> Result<Vec<(PathBuf, Item)>> {
    if path.is_symlink() || !path.is_dir() {
        return Ok(vec![(
            path.into(),
            Item::read(path).with_context(|| format!("cannot read {}", path.display()))?,
        )]);
    }
    let mut entries =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    entries.sort();
    Ok(entries.iter().map(|entry| tree(entry)).collect::<Result<Vec<_>>>()?.concat())
}

/// It changes whenever a source of the libraries or of the tools does.
pub fn fingerprint_of_sources() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for source in "Cargo.toml Cargo.lock build.rs abi cmake codegen include src tools".split(' ') {
        tree(Path::new(source))?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Keeps other packers out of a folder until it is dropped.
pub struct Lock(PathBuf, #[expect(dead_code, reason = "closing it ends the lock")] fs::File);

pub fn lock(folder: &Path) -> Result<Lock> {
    let (path, context) =
        (folder.join(".halfrt-lock"), || format!("cannot write in {}", folder.display()));
    fs::create_dir_all(folder).with_context(context)?;
    loop {
        let mut file =
            fs::File::options().append(true).create(true).open(&path).with_context(context)?;
        file.lock().with_context(context)?;
        // The last holder removed the file, perhaps after this process had opened it.
        let token = format!("{} {:?}", std::process::id(), std::time::SystemTime::now());
        io::Write::write_all(&mut file, token.as_bytes()).with_context(context)?;
        if fs::read(&path).is_ok_and(|bytes| bytes.ends_with(token.as_bytes())) {
            return Ok(Lock(path, file));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

fn partial(path: &Path) -> PathBuf {
    path.with_added_extension("partial")
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Carries out a plan, under a lock on `folder`. A file that is already right keeps its time.
///
/// Separate files cannot be replaced in one step. So all are written under other names first, and the
/// old headers and flags are removed before any library changes. A process that is killed then leaves
/// some files missing, but never one build's library beside another's header.
pub fn place(folder: &Path, plan: &[(PathBuf, Option<Item>)]) -> Result<()> {
    let _turn = lock(folder)?;
    let changes = Vec::from_iter(plan.iter().filter(|(path, item)| Item::read(path).ok() != *item));
    let write = |(path, item): &&(PathBuf, Option<Item>)| {
        let Some(item) = item else { return Ok(()) };
        let folder = path.parent().unwrap_or(folder);
        let written = fs::create_dir_all(folder).and_then(|()| item.write(&partial(path)));
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    changes.iter().try_for_each(write).inspect_err(|_| {
        changes.iter().for_each(|(path, _)| drop(remove(&partial(path))));
    })?;
    let is_description = |path: &Path| {
        path.ends_with("flags")
            || path
                .extension()
                .is_some_and(|end| ["h", "pc", "cmake"].iter().any(|one| end == *one))
    };
    let (descriptions, others): (Vec<_>, _) =
        changes.into_iter().partition(|(path, _)| is_description(path));
    let removals = descriptions.iter().map(|(path, _)| (path, false));
    for (path, is_new) in removals
        .chain(others.iter().chain(&descriptions).map(|(path, item)| (path, item.is_some())))
    {
        let done = if is_new { fs::rename(partial(path), path) } else { remove(path) };
        done.with_context(|| format!("cannot replace {}", path.display()))?;
    }
    Ok(())
}
