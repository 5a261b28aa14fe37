//! 32-bit Arm: the base AAPCS and its VFP variant.

use super::homogeneous::{self, Homogeneous};
use super::{Bank, Call, Compiler, Ir, Layout, Passing, Place, Platform, Scalar, Type, Unit};

const CORE_BYTES: u64 = 16;

/// A variadic call uses no FP register, not even for its named arguments or its result.
fn in_vfp(call: &Call, value: &Type, layout: Layout) -> Option<Homogeneous> {
    let is_vfp = matches!(call.platform, Platform::ArmVfp { .. }) && !call.is_variadic;
    homogeneous::of(call, value, layout).filter(|_| is_vfp)
}

/// Without native half, LLVM would split a vector of halves into lanes, so Clang passes it as a vector of
/// integers.
fn ir_of<'a>(
    call: &Call,
    value: &'a Type<'a>,
    layout: Layout,
    members: Option<Homogeneous>,
) -> Ir<'a> {
    let is_native = matches!(
        call.platform,
        Platform::ArmBase { has_native_half: true } | Platform::ArmVfp { has_native_half: true }
    );
    let integers = |bytes: u64| Unit::Vector(Scalar::I32, (bytes / 4) as u8);
    let has_16_bit_vector =
        || value.contains(|part| matches!(part, Type::Vector(Scalar::F16 | Scalar::Bf16, _)));
    match (*value, members) {
        (Type::Vector(Scalar::F16, _), _) if !is_native => Ir::As(integers(layout.size)),
        (Type::Scalar(_) | Type::Vector(..), _) => Ir::extending(value),
        (_, Some(all)) if !is_native && has_16_bit_vector() => {
            Ir::Array(all.count, integers(all.member_bytes))
        }
        (_, Some(_)) => Ir::Itself(value),
        _ if layout.size > 64 => Ir::ByValue(value),
        _ => {
            let word = layout.alignment.max(4);
            Ir::Array(layout.size.div_ceil(word), Unit::Integer(8 * word))
        }
    }
}

/// `first` counts s registers. A half takes a whole one.
fn in_fp_registers<'a>(ir: Ir<'a>, members: Homogeneous, first: u64) -> Passing<'a> {
    let room = members.member_bytes.max(4);
    let (size, number) = (members.count * members.member_bytes, first / (room / 4));
    Passing::new(ir).spread(Bank::holding(room), number as u8, size, members.member_bytes, room)
}

pub fn result<'a>(call: &mut Call, value: &'a Type<'a>, layout: Layout) -> Passing<'a> {
    let members = in_vfp(call, value, layout);
    let ir = ir_of(call, value, layout, members);
    let (ir, size) = match members {
        // GCC 12 reads every member from s0, which no callee can satisfy.
        Some(Homogeneous { member_bytes: 2, count, .. }) if call.compiler == Compiler::Gcc => {
            let in_s0 =
                |all: Passing<'a>, index| all.with(Place::Register(Bank::S, 0), 2 * index, 2, 4);
            return (0..count).fold(Passing::new(ir), in_s0);
        }
        Some(members) => return in_fp_registers(ir, members, 0),
        None if !value.is_aggregate() => (ir, layout.size),
        None if layout.size <= 4 => {
            (Ir::As(Unit::Integer(8 * layout.size.next_power_of_two())), layout.size)
        }
        None => {
            call.next_integer = 1;
            (Ir::StructReturn(value), 4)
        }
    };
    Passing::new(ir).spread(Bank::R, 0, size, 4, 4)
}

pub fn argument<'a>(call: &mut Call, value: &'a Type<'a>, layout: Layout) -> Passing<'a> {
    let members = in_vfp(call, value, layout);
    let ir = ir_of(call, value, layout, members);
    if let Some(members) = members {
        // The lowest run that is free and aligned, even if later ones are taken: back-filling.
        let each = members.member_bytes.max(4) / 4;
        let (length, taken) = (members.count * each, u32::from(call.taken_singles));
        let run = |first: u64| ((1u32 << length) - 1) << first;
        if let Some(first) =
            (0..=16 - length).step_by(each as usize).find(|&first| taken & run(first) == 0)
        {
            call.taken_singles |= run(first) as u16;
            return in_fp_registers(ir, members, first);
        }
        call.taken_singles = u16::MAX;
        return Passing::new(ir).with(
            call.push(layout.size, layout.alignment, 4),
            0,
            layout.size,
            4,
        );
    }

    // It may be split between the last registers and the stack, if nothing is there yet.
    let start = (4 * u64::from(call.next_integer)).next_multiple_of(layout.alignment);
    let free = CORE_BYTES - start;
    let in_registers =
        if layout.size <= free || call.stack == 0 { layout.size.min(free) } else { 0 };
    let passing = Passing::new(ir).spread(Bank::R, (start / 4) as u8, in_registers, 4, 4);
    call.next_integer = ((start + layout.size).min(CORE_BYTES).div_ceil(4)) as u8;
    match layout.size - in_registers {
        0 => passing,
        rest => passing.with(call.push(rest, layout.alignment, 4), in_registers, rest, 4),
    }
}
