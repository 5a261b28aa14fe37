//! x86-64 System V. Each eight bytes of a small value take a register of their own class.

use super::{Bank, Call, Compiler, Ir, Layout, Passing, Place, Platform, Type, Unit, x86_64_ir};

const INTEGER_ARGUMENTS: u8 = 6;
const VECTOR_ARGUMENTS: u8 = 8;
/// rax and rdx.
const INTEGER_RESULTS: [u8; 2] = [6, 2];

/// What one register holds.
#[derive(Clone, Copy)]
struct Part {
    offset: u64,
    size: u64,
    is_integer: bool,
    ir: Unit,
}

fn is_an_integer(leaf: &Type) -> bool {
    matches!(leaf, Type::Scalar(scalar) if !scalar.is_float())
}

/// `None` if the value is too large for registers. Eight bytes of padding take none.
fn classify(call: &Call, value: &Type, layout: Layout) -> Option<[Option<Part>; 2]> {
    if layout.size > 16 {
        return None;
    }
    let (mut is_integer, mut whole) = ([None; 2], None);
    value.visit_leaves(Platform::X86_64, &mut |offset, size, leaf| {
        *is_integer[offset as usize / 8].get_or_insert(false) |= is_an_integer(leaf);
        whole = Unit::of(leaf).filter(|_| size == 16);
    });
    // GCC classifies one element of an empty array, if that starts partway through eight bytes.
    let mut is_in_memory = false;
    value.visit_parts(Platform::X86_64, &mut |start, part| {
        if let (Type::Array(element, _), Compiler::Gcc, within @ 1..) =
            (part, call.compiler, start % 8)
        {
            if within + element.measured(Platform::X86_64).size > 16 {
                is_in_memory = true;
                return;
            }
            element.visit_leaves(Platform::X86_64, &mut |offset, _, leaf| {
                if within + offset < 8 && is_an_integer(leaf) {
                    is_integer[start as usize / 8] = Some(true);
                }
            });
        }
    });
    if is_in_memory {
        return None;
    }
    if let Some(ir) = whole {
        return Some([Some(Part { offset: 0, size: 16, is_integer: false, ir }), None]);
    }
    Some([0, 8].map(|offset| {
        let is_integer = is_integer[offset as usize / 8]?;
        let size = (layout.size - offset).min(8);
        let ir =
            if is_integer { x86_64_ir::integer } else { x86_64_ir::float }(value, offset, size);
        Some(Part { offset, size, is_integer, ir })
    }))
}

fn in_registers<'a>(
    value: &'a Type<'a>,
    parts: [Option<Part>; 2],
    both: fn(Unit, Unit) -> Ir<'a>,
    mut register: impl FnMut(bool) -> u8,
) -> Passing<'a> {
    let ir = match parts {
        [Some(low), Some(high)] => both(low.ir, high.ir),
        [Some(only), None] if !matches!(value, Type::Scalar(_)) => Ir::As(only.ir),
        _ => Ir::extending(value),
    };
    parts.into_iter().flatten().fold(Passing::new(ir), |passing, part| {
        let bank = if part.is_integer { Bank::Gpr } else { Bank::Xmm };
        passing.with(
            Place::Register(bank, register(part.is_integer)),
            part.offset,
            part.size,
            bank.bytes(),
        )
    })
}

fn take(next: &mut u8) -> u8 {
    *next += 1;
    *next - 1
}

pub fn result<'a>(call: &mut Call, value: &'a Type<'a>, layout: Layout) -> Passing<'a> {
    let Some(parts) = classify(call, value, layout) else {
        return Passing::new(Ir::StructReturn(value)).spread(
            Bank::Gpr,
            take(&mut call.next_integer),
            8,
            8,
            8,
        );
    };
    let (mut integers, mut floats) = (0, 0);
    in_registers(value, parts, Ir::Pair, |is_integer| match is_integer {
        true => INTEGER_RESULTS[usize::from(take(&mut integers))],
        false => take(&mut floats),
    })
}

pub fn argument<'a>(call: &mut Call, value: &'a Type<'a>, layout: Layout) -> Passing<'a> {
    let fits = |parts: &[Option<Part>; 2]| {
        let needed =
            |class| parts.iter().flatten().filter(|part| part.is_integer == class).count() as u8;
        call.next_integer + needed(true) <= INTEGER_ARGUMENTS
            && call.next_float + needed(false) <= VECTOR_ARGUMENTS
    };
    if let Some(parts) = classify(call, value, layout).filter(fits) {
        return in_registers(value, parts, Ir::Two, |is_integer| {
            take(if is_integer { &mut call.next_integer } else { &mut call.next_float })
        });
    }
    let ir = match (value, layout.size) {
        (Type::Scalar(_), _) | (Type::Vector(..), 16) => Ir::extending(value),
        // An integer goes to the stack by itself only once the integer registers are gone.
        (_, ..=8) if call.next_integer == INTEGER_ARGUMENTS => {
            Ir::As(Unit::Integer(8 * layout.size))
        }
        _ => Ir::ByValue(value),
    };
    Passing::new(ir).with(call.push(layout.size, layout.alignment, 8), 0, layout.size, 8)
}
