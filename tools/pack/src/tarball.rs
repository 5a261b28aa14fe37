//! Tar archives whose bytes depend only on their entries.

use crate::files::Item;
use anyhow::Result;
use std::path::PathBuf;

pub fn tar(entries: impl Iterator<Item = (PathBuf, Item)>, time: u64) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, item) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_mode(item.mode());
        header.set_mtime(time);
        header.set_uid(0);
        header.set_gid(0);
        match item {
            Item::File(bytes) | Item::Program(bytes) => {
                // With no type, Python's tarfile takes a long name that is cut after a slash for a folder's.
                header.set_entry_type(tar::EntryType::Regular);
                header.set_size(bytes.len() as u64);
                tar.append_data(&mut header, path, &*bytes)?;
            }
            Item::Link(to) => {
                header.set_size(0);
                header.set_entry_type(tar::EntryType::Symlink);
                tar.append_link(&mut header, path, to)?;
            }
        }
    }
    Ok(tar.into_inner()?)
}
