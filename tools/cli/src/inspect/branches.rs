//! The direct branches of each architecture.

use object::Architecture;

/// From an instruction's address and bytes to the distance that it branches. An instruction of four
/// bytes comes in little-endian order.
type Decoder = fn(u64, [u8; 8]) -> Option<i64>;

/// Each instruction set's alignment and decoder.
pub fn decoders(architecture: Architecture) -> &'static [(usize, Decoder)] {
    match architecture {
        Architecture::I386 => &[(1, x86)],
        Architecture::Aarch64 => &[(4, aarch64)],
        Architecture::Riscv32 | Architecture::Riscv64 => &[(2, riscv)],
        Architecture::Arm => &[(4, arm), (2, thumb)],
        Architecture::LoongArch64 => &[(4, loongarch)],
        Architecture::S390x => &[(2, s390x)],
        Architecture::PowerPc | Architecture::PowerPc64 => &[(4, powerpc)],
        Architecture::Mips | Architecture::Mips64 => &[(4, mips)],
        _ => &[],
    }
}

/// `call` and `jmp`.
fn x86(_: u64, [opcode, a, b, c, d, ..]: [u8; 8]) -> Option<i64> {
    matches!(opcode, 0xe8 | 0xe9).then(|| 5 + i64::from(i32::from_le_bytes([a, b, c, d])))
}

/// `bl` and `b`.
fn aarch64(_: u64, bytes: [u8; 8]) -> Option<i64> {
    let word = i64::from_le_bytes(bytes) as i32;
    (word >> 26 & 0x1f == 0b00101).then(|| i64::from(word << 6 >> 4))
}

/// `jal`, `auipc` followed by `jalr`, and the compressed `c.j` and `c.jal`.
fn riscv(_: u64, bytes: [u8; 8]) -> Option<i64> {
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

/// `bl`, `b` and `blx`.
fn arm(_: u64, bytes: [u8; 8]) -> Option<i64> {
    let word = i64::from_le_bytes(bytes) as i32;
    let to_thumb = if word >> 28 == -1 { word >> 23 & 2 } else { 0 };
    (word >> 25 & 7 == 0b101).then(|| i64::from(8 + (word << 8 >> 6) + to_thumb))
}

/// `bl`, `b.w` and `blx`, which counts from an aligned address.
fn thumb(here: u64, [a, b, c, d, ..]: [u8; 8]) -> Option<i64> {
    let [first, second] = [[a, b], [c, d]].map(|half| i32::from(u16::from_le_bytes(half)));
    let sign = first >> 10 & 1;
    let [i1, i2] = [13, 11].map(|bit| !(second >> bit ^ sign) & 1);
    let distance =
        -sign << 24 | i1 << 23 | i2 << 22 | (first & 0x3ff) << 12 | (second & 0x7ff) << 1;
    match (first >> 11, second & 0xd000) {
        (0b11110, 0xd000 | 0x9000) => Some(4 + i64::from(distance)),
        (0b11110, 0xc000) => Some(4 + i64::from(distance) - (here & 2) as i64),
        _ => None,
    }
}

/// `bl`, `b`, and `pcaddu18i` followed by `jirl`.
fn loongarch(_: u64, bytes: [u8; 8]) -> Option<i64> {
    let (first, second) =
        (i64::from_le_bytes(bytes) as i32, (i64::from_le_bytes(bytes) >> 32) as i32);
    match (first >> 25, second >> 26) {
        (0x28..=0x2b, _) => Some((first << 22 >> 4 | (first >> 10 & 0xffff) << 2).into()),
        (0x0f, 0x13) => {
            Some((i64::from(first << 7 >> 12) << 18) + i64::from(second << 6 >> 16 << 2))
        }
        _ => None,
    }
}

/// `brasl` and `jg`.
fn s390x(_: u64, [first, second, a, b, c, d, ..]: [u8; 8]) -> Option<i64> {
    let is_branch = first == 0xc0 && matches!(second & 0xf, 4 | 5);
    is_branch.then(|| 2 * i64::from(i32::from_be_bytes([a, b, c, d])))
}

/// `bl` and `b`.
fn powerpc(_: u64, bytes: [u8; 8]) -> Option<i64> {
    let word = i64::from_le_bytes(bytes) as i32;
    (word >> 26 == 18).then(|| i64::from(word << 6 >> 8 << 2))
}

/// `jal` and `j`, which stay in their 256 MiB region.
fn mips(here: u64, bytes: [u8; 8]) -> Option<i64> {
    let word = i64::from_le_bytes(bytes) as i32;
    let within = (here & 0x0fff_ffff) as i64;
    matches!(word >> 26, 2 | 3).then(|| i64::from((word & 0x03ff_ffff) << 2) - within)
}
