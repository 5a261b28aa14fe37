//! Rewrites the checked-in files that derive from the tables in `abi`.

mod header;
mod opencl;
mod reference;

use std::{fs, io, path::PathBuf};

fn files() -> [(PathBuf, String); 3] {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..");
    [
        (root.join("include/halfrt.h"), header::render()),
        (root.join("include/halfrt_cl.h"), opencl::render()),
        (root.join("docs/symbols.md"), reference::render()),
    ]
}

fn main() -> io::Result<()> {
    files().into_iter().try_for_each(|(path, text)| fs::write(path, text))
}

#[test]
fn checked_in_files_are_current() {
    for (path, text) in files() {
        let current = fs::read_to_string(&path).unwrap() == text;
        assert!(current, "{} is stale; run `make generate`", path.display());
    }
}
