//! Reading the files that users name.

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

const MAX_BYTES: u64 = 2 << 30;

/// Refuses a device or a pipe, which might never end, and a file of more than 2 GiB.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file(), "it is not a regular file");
        ensure!(metadata.len() <= MAX_BYTES, "it is larger than the limit of 2 GiB");
        Ok(fs::read(path)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
