//! The `halfrt` command.

mod check;
mod explain;
mod input;
mod inspect;
mod manual;
mod report;

use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

/// Finds a toolchain's half-precision bugs, and explains where a half travels.
#[derive(Parser)]
#[command(
    name = "halfrt",
    version,
    after_help = "\
Examples:
  halfrt check --cc clang-14
  halfrt check --cc 'arm-linux-gnueabihf-gcc -static -mfp16-format=ieee' --runner qemu-arm
  halfrt inspect a.out
  halfrt explain --abi llvm-14 __truncdfhf2
  halfrt explain --target armv7-unknown-linux-gnueabihf --call 'fn(f16, {f32x2, f16x4}) -> f16'

Exit status: 0 if all is well, 1 if check or inspect found a fault, 2 if the command could not run,
3 if the file given to inspect does not settle the question."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Options),
    Explain(explain::Options),
    Inspect(inspect::Options),
    Manual(manual::Options),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let report = match &arguments.command {
        Command::Check(options) => check::run(options),
        Command::Explain(options) => explain::run(options),
        Command::Inspect(options) => inspect::run(options),
        Command::Manual(options) => manual::run(options, Arguments::command()),
    };
    match report {
        Ok(report) => report.print(arguments.json),
        Err(error) => report::print_error(&error, arguments.json),
    }
}
