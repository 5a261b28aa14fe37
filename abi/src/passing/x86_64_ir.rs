//! The IR type that Clang gives to eight bytes of a value on x86-64.
//!
//! Any type of the right class would reach the same register. These are for calls whose IR must
//! match a declaration from Clang, as under LTO.

use super::Platform::X86_64;
use super::{Scalar, Type, Unit};

/// The scalar that starts at an offset. Like Clang, this reads an array as if it had no end.
fn scalar_at(value: &Type, offset: u64) -> Option<Scalar> {
    match *value {
        Type::Scalar(scalar) => Some(scalar).filter(|_| offset == 0),
        Type::Vector(..) => None,
        Type::Array(element, _) => scalar_at(element, offset % element.measured(X86_64).size),
        Type::Struct(_) => {
            let (start, field) =
                value.fields(X86_64).take_while(|&(start, _)| start <= offset).last()?;
            scalar_at(field, offset - start)
        }
    }
}

/// A field's own type if only padding follows it, or else an integer of all the bytes.
pub fn integer(value: &Type, offset: u64, size: u64) -> Unit {
    let is_alone = |scalar: &Scalar| {
        let (after, mut is_alone) = (offset + scalar.bytes(X86_64)..offset + 8, !scalar.is_float());
        value.visit_leaves(X86_64, &mut |start, _, _| is_alone &= !after.contains(&start));
        is_alone
    };
    scalar_at(value, offset).filter(is_alone).map_or(Unit::Integer(8 * size), Unit::Scalar)
}

pub fn float(value: &Type, offset: u64, size: u64) -> Unit {
    use Scalar::*;
    let at =
        |place| scalar_at(value, offset + place).filter(|scalar| place < size && scalar.is_float());
    match (at(0), at(2), at(4)) {
        (Some(F32), _, Some(F32)) => Unit::Vector(F32, 2),
        (Some(first @ (F16 | Bf16)), Some(F16 | Bf16), None) => Unit::Vector(first, 2),
        (Some(first @ (F16 | Bf16)), Some(F16 | Bf16), Some(_))
        | (Some(first @ (F16 | Bf16)), None, Some(F16 | Bf16)) => Unit::Vector(first, 4),
        (Some(F32), _, Some(F16 | Bf16)) | (Some(F16 | Bf16), _, Some(_)) => Unit::Vector(F16, 4),
        (Some(only @ F32), _, None) | (Some(only @ (F16 | Bf16)), None, None) => Unit::Scalar(only),
        _ => Unit::Scalar(F64),
    }
}
