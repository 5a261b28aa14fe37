//! AAPCS64. Variadic arguments travel as named ones do.

use super::homogeneous::{self, Homogeneous};
use super::{Bank, Call, Ir, Layout, Passing, Scalar, Type, Unit};

const REGISTERS: u64 = 8;
/// x8 holds the address of a result in memory.
const RESULT_ADDRESS: u8 = 8;

fn in_fp_registers<'a>(ir: Ir<'a>, members: Homogeneous, first: u8) -> Passing<'a> {
    let Homogeneous { member_bytes, count, .. } = members;
    Passing::new(ir).spread(
        Bank::holding(member_bytes),
        first,
        count * member_bytes,
        member_bytes,
        16,
    )
}

/// For an aggregate of 9 to 16 bytes.
fn two_words<'a>(layout: Layout, word: Unit) -> Ir<'a> {
    if layout.alignment == 16 { Ir::As(Unit::Integer(128)) } else { Ir::Array(2, word) }
}

pub fn result<'a>(call: &mut Call, value: &'a Type<'a>, layout: Layout) -> Passing<'a> {
    if let Some(members) = homogeneous::of(call, value, layout) {
        return in_fp_registers(Ir::Itself(value), members, 0);
    }
    let ir = match layout.size {
        _ if !value.is_aggregate() => Ir::Itself(value),
        ..=8 => Ir::As(Unit::Integer(8 * layout.size)),
        9..=16 => two_words(layout, Unit::Integer(64)),
        _ => return Passing::new(Ir::StructReturn(value)).spread(Bank::X, RESULT_ADDRESS, 8, 8, 8),
    };
    Passing::new(ir).spread(Bank::X, 0, layout.size, 8, 8)
}

pub fn argument<'a>(call: &mut Call, value: &'a Type<'a>, mut layout: Layout) -> Passing<'a> {
    let on_stack = |call: &mut Call, ir, layout: Layout| {
        Passing::new(ir).with(call.push(layout.size, layout.alignment, 8), 0, layout.size, 8)
    };
    if let Some(members) = homogeneous::of(call, value, layout) {
        let ir = match value.is_aggregate() {
            true => Ir::AlignedArray(members.count, members.base, layout.alignment.max(8)),
            false => Ir::Itself(value),
        };
        let (first, end) = (call.next_float, u64::from(call.next_float) + members.count);
        call.next_float = end.min(REGISTERS) as u8;
        return if end <= REGISTERS {
            in_fp_registers(ir, members, first)
        } else {
            on_stack(call, ir, layout)
        };
    }

    let has_other =
        value.contains(|part| !part.is_aggregate() && *part != Type::Scalar(Scalar::Ptr));
    let word = if has_other { Unit::Integer(64) } else { Unit::Scalar(Scalar::Ptr) };
    let ir = match layout.size {
        _ if !value.is_aggregate() => Ir::Itself(value),
        ..=8 => Ir::As(word),
        9..=16 => two_words(layout, word),
        _ => {
            layout = Layout { size: 8, alignment: 8 };
            Ir::Pointer
        }
    };
    let first = call.next_integer.next_multiple_of(if layout.alignment == 16 { 2 } else { 1 });
    let end = u64::from(first) + layout.size.div_ceil(8);
    call.next_integer = end.min(REGISTERS) as u8;
    if end <= REGISTERS {
        Passing::new(ir).spread(Bank::X, first, layout.size, 8, 8)
    } else {
        on_stack(call, ir, layout)
    }
}
