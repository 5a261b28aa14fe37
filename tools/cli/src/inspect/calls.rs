//! Which addresses a linked file's code branches to.
//!
//! The pkg-config flags link every routine, so being there does not show that one is called. This
//! looks for the bit patterns of direct branches at every offset. It may find one that is not there,
//! which errs toward a warning.

use object::{Architecture, File, Object, ObjectSection, SectionKind};
use std::collections::HashSet;

/// `None` on an architecture whose branches are not read here.
pub fn direct_targets(file: &File) -> Option<HashSet<u64>> {
    let (step, distance): (usize, fn([u8; 8]) -> Option<i64>) = match file.architecture() {
        Architecture::X86_64 | Architecture::I386 => (1, x86),
        Architecture::Aarch64 => (4, aarch64),
        Architecture::Riscv32 | Architecture::Riscv64 => (2, riscv),
        _ => return None,
    };
    let mut targets = HashSet::new();
    for section in file.sections().filter(|section| section.kind() == SectionKind::Text) {
        let code = [section.data().ok()?, &[0; 7]].concat();
        for (offset, window) in code.array_windows().enumerate().step_by(step) {
            let here = section.address().wrapping_add(offset as u64);
            targets.extend(distance(*window).map(|distance| here.wrapping_add_signed(distance)));
        }
    }
    Some(targets)
}

/// `call` and `jmp`.
fn x86([opcode, a, b, c, d, ..]: [u8; 8]) -> Option<i64> {
    matches!(opcode, 0xe8 | 0xe9).then(|| 5 + i64::from(i32::from_le_bytes([a, b, c, d])))
}

/// `bl` and `b`.
fn aarch64(bytes: [u8; 8]) -> Option<i64> {
    let word = i64::from_le_bytes(bytes) as i32;
    (word >> 26 & 0x1f == 0b00101).then(|| i64::from(word << 6 >> 4))
}

/// `jal`, `auipc` followed by `jalr`, and the compressed `c.j` and `c.jal`.
fn riscv(bytes: [u8; 8]) -> Option<i64> {
    let (first, second) =
        (i64::from_le_bytes(bytes) as i32, (i64::from_le_bytes(bytes) >> 32) as i32);
    // Moves `width` bits from one place to another. The offsets are scattered over an instruction.
    let field = |from: u32, width: u32, to: u32| (first >> from & ((1 << width) - 1)) << to;
    let distance = match (first & 0x7f, second & 0x7f) {
        (0x6f, _) => first >> 31 << 20 | field(21, 10, 1) | field(20, 1, 11) | field(12, 8, 12),
        (0x17, 0x67) => (first & !0xfff).wrapping_add(second >> 20),
        _ if first & 0x6003 == 0x2001 => {
            let low =
                field(3, 3, 1) | field(11, 1, 4) | field(2, 1, 5) | field(7, 1, 6) | field(6, 1, 7);
            -field(12, 1, 11) | field(8, 1, 10) | field(9, 2, 8) | low
        }
        _ => return None,
    };
    Some(distance.into())
}
