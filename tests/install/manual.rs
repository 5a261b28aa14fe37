//! The manual: its examples, its links and its tables. The jit suite follows the pages that need Python.

use halfrt_test_kit::command::root;
use halfrt_test_kit::guide::{self, follow};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::{fs, process::Command};

#[test]
fn the_c_guide_works() {
    follow(guide::C, &[], &mut Command::new("bash"));
}

#[test]
fn the_firmware_guide_works() {
    follow(guide::FIRMWARE, &[], &mut Command::new("bash"));
}

#[test]
fn the_rust_guide_works() {
    follow(guide::RUST, &[], &mut Command::new("bash"));
}

#[test]
fn the_troubleshooting_guide_works() {
    follow(guide::TROUBLESHOOTING, &[], &mut Command::new("bash"));
}

#[test]
fn every_page_with_an_example_is_followed() {
    for page in guide::pages() {
        let has_example = !guide::blocks(&guide::read(&page)).is_empty();
        assert_eq!(has_example, guide::ALL.concat().contains(&&*page), "{page}");
    }
}

#[test]
fn control_an_example_that_has_drifted_is_noticed() {
    for (block, works) in [
        ("console\n$ echo 1\n1\n$ true\n$ echo 2\n2", true),
        ("console\n$ echo 1\n1\n$ echo 2\n3", false),
        ("console\n$ false && echo 1", false),
        ("sh\nfalse\ntrue", false),
    ] {
        let markdown = format!("```{block}\n```");
        let ran = guide::attempt("control", &markdown, &[], &mut Command::new("bash"));
        assert_eq!(ran.status.success(), works, "{block}");
    }
}

/// The text of each heading or table cell, whichever `is_wanted` picks by its end.
fn texts(markdown: &str, is_wanted: fn(TagEnd) -> bool) -> Vec<String> {
    let (mut all, mut text) = (Vec::new(), String::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::TableCell) => text.clear(),
            Event::Text(more) | Event::Code(more) => text += &more,
            Event::End(end) if is_wanted(end) => all.push(text.clone()),
            _ => {}
        }
    }
    all
}

/// The anchors that GitHub gives the headings.
fn anchors(markdown: &str) -> Vec<String> {
    let is_dropped = |c: char| !c.is_alphanumeric() && !" -_".contains(c);
    let anchor = |heading: String| heading.to_lowercase().replace(is_dropped, "").replace(' ', "-");
    texts(markdown, |end| matches!(end, TagEnd::Heading(_))).into_iter().map(anchor).collect()
}

/// The links that lead nowhere, and the table cells of 250 characters or more.
fn faults(page: &str, markdown: &str) -> Vec<String> {
    let mut faults = texts(markdown, |end| end == TagEnd::TableCell);
    faults.retain(|cell| cell.chars().count() >= 250);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            continue;
        };
        let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
        let own = root().join(page);
        let target = if file.is_empty() { own } else { own.with_file_name(file) };
        let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
        if !target.exists() || !anchor.is_empty() && !has_anchor() {
            faults.push(dest_url.to_string());
        }
    }
    faults
}

#[test]
fn links_resolve_and_table_cells_are_short() {
    let of_page = |page: String| {
        faults(&page, &guide::read(&page)).into_iter().map(move |one| format!("{page}: {one}"))
    };
    assert_eq!(Vec::from_iter(guide::pages().into_iter().flat_map(of_page)), [""; 0]);
}

#[test]
fn control_a_dead_link_and_a_long_cell_are_noticed() {
    let long = "x".repeat(250);
    let page = format!("[a](c.md#cmake) [b](c.md#gone) [c](gone.md)\n\n| A |\n|---|\n| {long} |\n");
    assert_eq!(faults("docs/rust.md", &page), [&long, "c.md#gone", "gone.md"]);
}
