//! Rewrites the checked-in files that derive from the tables in `abi`.

mod checks;
mod cpp;
mod header;
mod math;
mod opencl;
mod recorded;
mod reference;
mod sanitizer;

use std::{fs, io, path::PathBuf};

fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files() -> [(PathBuf, String); 5] {
    let root = root();
    [
        (root.join("include/halfrt.h"), header::render()),
        (root.join("include/halfrt.hpp"), cpp::render()),
        (root.join("include/halfrt_cl.h"), opencl::render()),
        (root.join("include/halfrt_math.h"), math::render()),
        (root.join("docs/reference/symbols.md"), reference::render()),
    ]
}

fn main() -> io::Result<()> {
    // This one follows the installed rustc, so tests/targets.rs checks it.
    let record = root().join("abi/src/recorded.rs");
    fs::write(&record, recorded::render(&fs::read_to_string(&record)?))?;
    files().into_iter().try_for_each(|(path, text)| fs::write(path, text))
}

#[test]
fn checked_in_files_are_current() {
    for (path, text) in files() {
        let current = fs::read_to_string(&path).unwrap() == text;
        assert!(current, "{} is stale; run `make generate`", path.display());
    }
}
