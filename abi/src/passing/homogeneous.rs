//! Arm's homogeneous aggregates: one to four floats of a type, or vectors of a size.

use super::{Call, Compiler, Layout, Platform, Scalar, Type, Unit};

#[derive(Clone, Copy)]
pub struct Homogeneous {
    /// The first member's type.
    pub base: Unit,
    pub member_bytes: u64,
    pub count: u64,
}

/// A lone float or vector counts, with one member.
pub fn of(call: &Call, value: &Type, layout: Layout) -> Option<Homogeneous> {
    if layout.size > 64 {
        return None;
    }
    let is_member = |leaf: &Type| match (*leaf, call.compiler) {
        (Type::Scalar(scalar), _) if !value.is_aggregate() => scalar.is_float(),
        (Type::Scalar(Scalar::F16 | Scalar::Bf16), Compiler::Clang) => {
            call.platform == Platform::Aarch64
        }
        (Type::Scalar(Scalar::Bf16), Compiler::Gcc) => call.platform != Platform::Aarch64,
        (Type::Scalar(scalar), _) => scalar.is_float(),
        _ => true,
    };
    // Clang goes by size alone, and so mixes the two 16-bit formats.
    let are_alike = |a, b| match (a, b) {
        (Unit::Scalar(a), Unit::Scalar(b)) => a == b || call.compiler == Compiler::Clang,
        _ => matches!((a, b), (Unit::Vector(..), Unit::Vector(..))),
    };
    let (mut found, mut is_uniform) = (None::<Homogeneous>, true);
    value.visit_leaves(call.platform, &mut |_, member_bytes, leaf| {
        let Some(base) = Unit::of(leaf) else { return };
        let all = found.get_or_insert(Homogeneous { base, member_bytes, count: 0 });
        is_uniform &=
            is_member(leaf) && member_bytes == all.member_bytes && are_alike(base, all.base);
        all.count += 1;
    });
    // A struct with an empty array is not homogeneous. The exception is GCC on AArch64, which treats a
    // struct of one vector as that vector.
    let has_empty_array = value.contains(|part| matches!(part, Type::Array(_, 0)));
    let is_lone_vector = |all: &Homogeneous| {
        (call.platform, call.compiler) == (Platform::Aarch64, Compiler::Gcc)
            && matches!(all.base, Unit::Vector(..))
            && all.member_bytes == layout.size
    };
    found.filter(|all| is_uniform && all.count <= 4 && (!has_empty_array || is_lone_vector(all)))
}
