//! What an ELF file records about how it was built.

use halfrt_abi::Abi;
use object::read::elf::SectionHeader;
use object::{File, Object, ObjectSection, elf};

/// The start of the version of libhalfrt.so's standard names. The rest is the setting's identifier.
pub const VERSION_PREFIX: &str = "HALFRT_";

/// A build of halfrt, and the standard names that a file has from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    /// Its target. `cortex_m.S` has none, since it suits every Cortex-M.
    pub triple: Option<String>,
    /// Its setting.
    pub abi: Abi,
    /// The names.
    pub routines: Vec<String>,
}

impl Build {
    /// The builds that left these lines.
    pub fn all_in(comments: &[String]) -> Vec<Self> {
        let build = |line: &String| {
            let (source, setting) = line.strip_prefix("halfrt ")?.split_once(" ABI=")?;
            let start = format!("halfrt ABI={setting} ");
            let routines =
                comments.iter().filter_map(|line| Some(line.strip_prefix(&start)?.into()));
            Some(Self {
                triple: source.split_once(" TARGET=").map(|(_, triple)| triple.into()),
                abi: setting.parse().ok()?,
                routines: routines.collect(),
            })
        };
        comments.iter().filter_map(build).collect()
    }
}

/// The lines of a file's `.comment` section, in which compilers and linkers sign their work.
pub fn comments(file: &File) -> Vec<String> {
    let data = file.section_by_name(".comment").and_then(|section| section.data().ok());
    let lines = data.unwrap_or_default().split(|&byte| byte == 0).filter(|line| !line.is_empty());
    lines.map(|line| String::from_utf8_lossy(line).into()).collect()
}

/// One of the numeric build attributes of an Arm file.
pub fn arm_attribute(file: &File, wanted: u64) -> Option<u64> {
    let File::Elf32(file) = file else { return None };
    let mut sections = file.elf_section_table().iter();
    let section =
        sections.find(|section| section.sh_type(file.endian()) == elf::SHT_ARM_ATTRIBUTES)?;
    let mut vendors = section.attributes(file.endian(), file.data()).ok()?.subsections().ok()?;
    let mut attributes = vendors.next().ok()??.subsubsections().next().ok()??.attributes();
    while let Some(tag) = attributes.read_tag().ok()? {
        // The Arm ABI gives these tags a string, and tag 32 a number and a string.
        let is_text = matches!(tag, 4 | 5) || tag > 32 && tag % 2 == 1;
        if !is_text {
            let value = attributes.read_integer().ok()?;
            if tag == wanted {
                return Some(value);
            }
        }
        if is_text || tag == 32 {
            attributes.read_string().ok()?;
        }
    }
    None
}
