//! The sources as a user gets them, outside the checkout.

use crate::command::{cargo_folder, root, run};
use std::{fs, path::Path, process::Command};

/// A new repository of the sources as they are now, committed or not. Returns its URL.
pub fn snapshot(repository: &Path) -> String {
    fs::create_dir(repository).unwrap();
    let copy = repository.with_extension("tar");
    let left_out = ["--exclude=./build", "--exclude=target", "--exclude=.git"];
    run(Command::new("tar").current_dir(root()).args(left_out).arg("-cf").arg(&copy).arg("."));
    // As root, tar would keep the checkout's owner, and git refuses another user's repository.
    run(Command::new("tar").current_dir(repository).args(["--no-same-owner", "-xf"]).arg(&copy));
    for step in ["init", "add .", "-c user.name=test -c user.email=test@example.org commit -m test"]
    {
        run(Command::new("git").current_dir(repository).args(step.split(' ')));
    }
    format!("file://{}", repository.display())
}

/// Gives a clone's files the times of the checkout's. Otherwise cargo would compile them all again.
pub fn backdate(clone: &Path) {
    for name in run(Command::new("git").current_dir(clone).arg("ls-files")).lines() {
        let time = fs::metadata(root().join(name)).unwrap().modified().unwrap();
        fs::File::open(clone.join(name)).unwrap().set_modified(time).unwrap();
    }
}

/// A copy shares the checkout's cargo folder, so that the tools' dependencies are compiled once.
pub fn in_copy(mut command: Command, copy: &Path) -> Command {
    command.current_dir(copy).env("CARGO_TARGET_DIR", cargo_folder());
    command
}
