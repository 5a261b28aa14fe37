//! What routines cost in a bare-metal image.

use crate::{command::run, testbed::Testbed};
use object::{Object, ObjectSection, SectionFlags, elf};
use std::fs;
use std::path::{Path, PathBuf};

/// An image of `names` and all that they need from `archives`, and nothing else.
pub fn link_only(testbed: &Testbed, archives: &[&Path], names: &[&str], folder: &Path) -> PathBuf {
    let image = folder.join("routines");
    let mut link = testbed.cc("-nostdlib -Wl,--gc-sections").command();
    link.args(testbed.cc.starts_with("clang").then_some("-fuse-ld=lld")).args(["-e", names[0]]);
    run(link
        .args(names.iter().map(|name| format!("-Wl,-u,{name}")))
        .args(archives)
        .arg("-o")
        .arg(&image));
    image
}

pub struct Footprint {
    /// Code, constants and unwind tables.
    pub flash: u64,
    pub ram: u64,
}

pub fn footprint(image: &Path) -> Footprint {
    let data = fs::read(image).unwrap();
    let file = object::File::parse(&*data).unwrap();
    let bytes = |wanted: u32| {
        let is_wanted = |flags: u64| flags as u32 & (elf::SHF_ALLOC | elf::SHF_WRITE) == wanted;
        let sections = file.sections().filter(|section| {
            matches!(section.flags(), SectionFlags::Elf { sh_flags } if is_wanted(sh_flags))
        });
        sections.map(|section| section.size()).sum()
    };
    Footprint { flash: bytes(elf::SHF_ALLOC), ram: bytes(elf::SHF_ALLOC | elf::SHF_WRITE) }
}
