//! Output: text for people, in colour on a terminal, or JSON.

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use std::io::Write;
use std::process::ExitCode;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

/// The exit status of a command that ran. One that could not run exits with 2.
#[derive(Clone, Copy)]
pub enum Outcome {
    Fine = 0,
    Fault = 1,
    Unsettled = 3,
}

pub struct Report {
    pub text: String,
    pub json: Value,
    pub outcome: Outcome,
    /// Why the work could not all be done, which is an error beside the report.
    pub unfinished: Option<anyhow::Error>,
}

impl Report {
    pub fn print(&self, as_json: bool) -> ExitCode {
        let text = if as_json { format!("{:#}\n", self.json) } else { self.text.clone() };
        match anstream::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                print_error(&error.into(), false)
            }
            _ => match &self.unfinished {
                Some(error) => print_error(error, false),
                None => ExitCode::from(self.outcome as u8),
            },
        }
    }
}

pub fn print_error(error: &anyhow::Error, as_json: bool) -> ExitCode {
    if as_json {
        // A closed pipe must not hide the cause, which follows.
        let _ = writeln!(std::io::stdout(), "{:#}", json!({ "error": format!("{error:#}") }));
    }
    anstream::eprintln!("{BAD}error:{BAD:#} {error:#}");
    ExitCode::from(2)
}

/// Aligns all columns but the last, which alone may hold styles.
pub fn table<const COLUMNS: usize>(
    titles: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let rows: Vec<_> = [titles.map(String::from)].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    // One long type must not push every row aside.
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| width(column).min(48));
    let line = |(index, row): (usize, &[String; COLUMNS])| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        let style = if index == 0 { HEADING } else { Style::new() };
        format!("{style}{}{style:#}\n", String::from_iter(cells).trim_end())
    };
    rows.iter().enumerate().map(line).collect()
}
