//! `halfrt manual`.

use crate::report::{Outcome, Report};
use anyhow::{Context, Result};
use clap_complete::Shell;
use serde_json::json;
use std::{fs, path::PathBuf};

/// Where each shell looks, under a folder such as /usr/share.
const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", "halfrt"),
    (Shell::Fish, "fish/vendor_completions.d", "halfrt.fish"),
    (Shell::Zsh, "zsh/site-functions", "_halfrt"),
];

/// Write the man pages, and the completions for bash, fish and zsh
#[derive(clap::Args)]
pub struct Options {
    /// A data folder, such as ~/.local/share
    folder: PathBuf,
}

pub fn run(Options { folder }: &Options, mut command: clap::Command) -> Result<Report> {
    let mut write = || {
        fs::create_dir_all(folder.join("man/man1"))?;
        clap_mangen::generate_to(command.clone(), folder.join("man/man1"))?;
        COMPLETIONS.into_iter().try_for_each(|(shell, place, name)| {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "halfrt", &mut script);
            fs::create_dir_all(folder.join(place))?;
            fs::write(folder.join(place).join(name), script)
        })
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))?;
    Ok(Report {
        text: format!("wrote the man pages and the completions in {}\n", folder.display()),
        json: json!({ "folder": folder.display().to_string() }),
        outcome: Outcome::Fine,
        unfinished: None,
    })
}
