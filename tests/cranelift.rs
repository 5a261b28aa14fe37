//! Cranelift's own code on halfrt, through examples/cranelift. It downloads and builds Cranelift.

use halfrt_test_kit::command::{cargo_folder, output, root, run, run_failing, scratch};
use std::{fs, process::Command};

#[test]
fn cranelift_needs_the_fp_convention() {
    let inputs = scratch("cranelift").join("inputs");
    // The third rounds its base to 3.140625, and its result from 9.86352...
    fs::write(&inputs, "2 10\n0.25 -0.5\n3.14 2\n300 2\n").unwrap();
    let right = "1024\n2\n9.8671875\ninf\n";
    let example = |option: &[&str]| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(root().join("examples/cranelift"))
            .env("CARGO_TARGET_DIR", cargo_folder());
        cargo
            .args(["run", "--locked", "--quiet", "--"])
            .args(option)
            .stdin(fs::File::open(&inputs).unwrap());
        cargo
    };
    assert_eq!(run(&mut example(&[])), right);
    assert!(run_failing(&mut example(&["--without-halfrt"])).contains("can't resolve symbol"));
    let mismatched = output(&mut example(&["--integer-abi"]));
    assert!(mismatched.status.success() && mismatched.stdout != right.as_bytes());
}
