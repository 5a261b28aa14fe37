//! The build attributes by which an Arm linker decides which objects suit each other.

use crate::member::Member;
use anyhow::Result;
use object::{Object, ObjectSection};

/// Tag_ABI_FP_16bit_format with its value for IEEE. No tag is 1, so these bytes mean nothing else.
const IEEE_HALVES: [u8; 2] = [38, 1];

/// LLVM marks every object as using IEEE halves, so a linker would refuse ours in a program that
/// uses the alternative format. This clears the mark in `data`, the member's bytes.
pub fn suit_both_half_formats(member: &Member, data: &mut [u8]) -> Result<()> {
    if let Some(section) = member.file().section_by_name(".ARM.attributes")
        && let Some((start, _)) = section.file_range()
        && let Some(tag) = section.data()?.windows(2).position(|pair| pair == IEEE_HALVES)
    {
        data[start as usize + tag + 1] = 0;
    }
    Ok(())
}
