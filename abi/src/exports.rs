//! The one table of what halfrt exports: each name's kind, operation and signature.
//!
//! Three kinds of name derive from a row, and have none of their own: a builtin's [`Variant`](crate::Variant)s,
//! its [plain form](crate::plain_forms), and the forms of a [`MathFunction`].

use crate::{Architecture, Family, FloatHelper, JULIA_FIRST_FP, JuliaName, MathFunction, MathType};
use crate::{MathMethod, Operation, Routine, Type, Value, routine::Scope};

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// A routine that compilers call by a standard name.
    Builtin(Routine),
    /// Math functions of one type. `names` has C's name for each, with spaces between.
    #[allow(missing_docs, reason = "the other fields are those of `MathFunction`")]
    Math {
        names: &'static str,
        result: MathType,
        parameters: &'static [MathType],
        method: MathMethod,
    },
    /// A routine of Julia's runtime.
    Julia(JuliaName),
    /// A routine on wider floats.
    FloatHelper(FloatHelper),
    /// A function of `halfrt.h` that no convention affects.
    Api {
        /// The name as C spells it.
        name: &'static str,
        /// Its C function type.
        signature: &'static str,
    },
}

/// Every export.
#[rustfmt::skip]
pub const EXPORTS: &[Export] = {
    use {Architecture::{Aarch64, PowerPc64}, Family::*, Operation::*, Value::{Signed, Unsigned}};
    use MathType::{Complex, Int, IntPointer, Long, LongLong, Real, RealPointer, Text, Void};
    &[
        // Conversions between floating-point formats.
        builtin("__extendhfsf2", Modes, Convert(F16, F32), Scope::All),
        builtin("__extendhfdf2", Modes, Convert(F16, F64), Scope::All),
        builtin("__extendhfxf2", Modes, Convert(F16, F80), Scope::X87),
        builtin("__extendhftf2", Modes, Convert(F16, F128), Scope::All),
        builtin("__truncsfhf2", Modes, Convert(F32, F16), Scope::All),
        builtin("__truncdfhf2", Modes, Convert(F64, F16), Scope::All),
        builtin("__truncxfhf2", Modes, Convert(F80, F16), Scope::X87),
        builtin("__trunctfhf2", Modes, Convert(F128, F16), Scope::All),
        builtin("__extendbfsf2", Modes, Convert(BF16, F32), Scope::All),
        builtin("__truncsfbf2", Modes, Convert(F32, BF16), Scope::All),
        builtin("__truncdfbf2", Modes, Convert(F64, BF16), Scope::All),
        builtin("__truncxfbf2", Modes, Convert(F80, BF16), Scope::X87),
        builtin("__trunctfbf2", Modes, Convert(F128, BF16), Scope::All),
        builtin("__trunchfbf2", Modes, Convert(F16, BF16), Scope::All),
        builtin("__gnu_h2f_ieee", Gnu, Convert(F16, F32), Scope::All),
        builtin("__gnu_f2h_ieee", Gnu, Convert(F32, F16), Scope::All),
        builtin("__gnu_d2h_ieee", Gnu, Convert(F64, F16), Scope::Arm),
        builtin("__gnu_h2f_alternative", Gnu, Convert(F16_ALT, F32), Scope::Arm),
        builtin("__gnu_f2h_alternative", Gnu, Convert(F32, F16_ALT), Scope::Arm),
        builtin("__gnu_d2h_alternative", Gnu, Convert(F64, F16_ALT), Scope::Arm),
        builtin("__aeabi_h2f", Aeabi, Convert(F16, F32), Scope::Arm),
        builtin("__aeabi_f2h", Aeabi, Convert(F32, F16), Scope::Arm),
        builtin("__aeabi_d2h", Aeabi, Convert(F64, F16), Scope::Arm),
        builtin("__aeabi_h2f_alt", Aeabi, Convert(F16_ALT, F32), Scope::Arm),
        builtin("__aeabi_f2h_alt", Aeabi, Convert(F32, F16_ALT), Scope::Arm),
        builtin("__aeabi_d2h_alt", Aeabi, Convert(F64, F16_ALT), Scope::Arm),
        builtin("__extendhfkf2", Modes, Convert(F16, F128), Scope::PowerPc),
        builtin("__trunckfhf2", Modes, Convert(F128, F16), Scope::PowerPc),
        builtin("__truncbfhf2", Modes, Convert(BF16, F16), Scope::All),
        // Conversions to and from integers, comparisons and arithmetic.
        builtin("__fixhfsi", Modes, Convert(F16, Signed(32)), Scope::All),
        builtin("__fixhfdi", Modes, Convert(F16, Signed(64)), Scope::All),
        builtin("__fixhfti", Modes, Convert(F16, Signed(128)), Scope::All),
        builtin("__fixunshfsi", Modes, Convert(F16, Unsigned(32)), Scope::All),
        builtin("__fixunshfdi", Modes, Convert(F16, Unsigned(64)), Scope::All),
        builtin("__fixunshfti", Modes, Convert(F16, Unsigned(128)), Scope::All),
        builtin("__floatsihf", Modes, Convert(Signed(32), F16), Scope::All),
        builtin("__floatdihf", Modes, Convert(Signed(64), F16), Scope::All),
        builtin("__floattihf", Modes, Convert(Signed(128), F16), Scope::All),
        builtin("__floatunsihf", Modes, Convert(Unsigned(32), F16), Scope::All),
        builtin("__floatundihf", Modes, Convert(Unsigned(64), F16), Scope::All),
        builtin("__floatuntihf", Modes, Convert(Unsigned(128), F16), Scope::All),
        builtin("__floatsibf", Modes, Convert(Signed(32), BF16), Scope::All),
        builtin("__floatdibf", Modes, Convert(Signed(64), BF16), Scope::All),
        builtin("__floattibf", Modes, Convert(Signed(128), BF16), Scope::All),
        builtin("__floatunsibf", Modes, Convert(Unsigned(32), BF16), Scope::All),
        builtin("__floatundibf", Modes, Convert(Unsigned(64), BF16), Scope::All),
        builtin("__floatuntibf", Modes, Convert(Unsigned(128), BF16), Scope::All),
        builtin("__floatbitinthf", Modes, Convert(Value::BitInt, F16), Scope::BitInt),
        builtin("__floatbitintbf", Modes, Convert(Value::BitInt, BF16), Scope::BitInt),
        builtin("__eqhf2", Modes, Differs, Scope::All),
        builtin("__nehf2", Modes, Differs, Scope::All),
        builtin("__lthf2", Modes, CompareLess, Scope::All),
        builtin("__lehf2", Modes, CompareLess, Scope::All),
        builtin("__gthf2", Modes, CompareGreater, Scope::All),
        builtin("__gehf2", Modes, CompareGreater, Scope::All),
        builtin("__unordhf2", Modes, Unordered, Scope::All),
        builtin("__addhf3", Modes, Add, Scope::All),
        builtin("__subhf3", Modes, Sub, Scope::All),
        builtin("__mulhf3", Modes, Mul, Scope::All),
        builtin("__divhf3", Modes, Div, Scope::All),
        builtin("__neghf2", Modes, Neg, Scope::All),
        builtin("__mulhc3", Modes, ComplexMul, Scope::Complex),
        builtin("__divhc3", Modes, ComplexDiv, Scope::Complex),
        builtin("__mulbc3", Modes, ComplexMulBf16, Scope::Complex),
        builtin("__divbc3", Modes, ComplexDivBf16, Scope::Complex),
        // Julia's own names.
        julia("julia__gnu_h2f_ieee", Convert(F16, F32), (1, 9)),
        julia("julia__gnu_f2h_ieee", Convert(F32, F16), (1, 9)),
        julia("julia__truncdfhf2", Convert(F64, F16), (1, 9)),
        julia("julia__truncsfbf2", Convert(F32, BF16), JULIA_FIRST_FP),
        julia("julia__truncdfbf2", Convert(F64, BF16), JULIA_FIRST_FP),
        julia("julia_half_to_float", Convert(F16, F32), JULIA_FIRST_FP),
        julia("julia_float_to_half", Convert(F32, F16), JULIA_FIRST_FP),
        julia("julia_double_to_half", Convert(F64, F16), JULIA_FIRST_FP),
        julia("julia_float_to_bfloat", Convert(F32, BF16), JULIA_FIRST_FP),
        julia("julia_bfloat_to_float", Convert(BF16, F32), JULIA_FIRST_FP),
        // The routines on wider floats that only the JIT tables have.
        helper("__powisf2", "float (float, int32_t)", None),
        helper("__floattisf", "float (__int128)", None),
        helper("__floatuntisf", "float (unsigned __int128)", None),
        helper("__fixsfti", "__int128 (float)", None),
        helper("__fixunssfti", "unsigned __int128 (float)", None),
        helper("__extendsftf2", "_Float128 (float)", None),
        helper("__extendsfkf2", "_Float128 (float)", Some(PowerPc64)),
        // There a binary128 reaches bfloat16 through a float that is rounded to odd.
        helper("__trunctfsf2", "float (_Float128)", Some(Aarch64)),
        helper("__eqtf2", "intptr_t (_Float128, _Float128)", Some(Aarch64)),
        helper("__gttf2", "intptr_t (_Float128, _Float128)", Some(Aarch64)),
        helper("__unordtf2", "intptr_t (_Float128, _Float128)", Some(Aarch64)),
        // The functions of halfrt.h that are written by hand.
        api("halfrt_code_path", "const char *(void)"),
        api("halfrt_load_half", "double (const void *)"),
        api("halfrt_store_half", "void (double, void *)"),
        api("halfrt_load_halff", "float (const void *)"),
        api("halfrt_store_halff", "void (float, void *)"),
        api("halfrt_load_bfloat", "double (const void *)"),
        api("halfrt_store_bfloat", "void (double, void *)"),
        api("halfrt_load_bfloatf", "float (const void *)"),
        api("halfrt_store_bfloatf", "void (float, void *)"),
        api("halfrt_f32_to_f16_array", "void (uint16_t *, const float *, size_t, int)"),
        api("halfrt_f16_to_f32_array", "void (float *, const uint16_t *, size_t)"),
        api("halfrt_f64_to_f16_array", "void (uint16_t *, const double *, size_t, int)"),
        api("halfrt_f16_to_f64_array", "void (double *, const uint16_t *, size_t)"),
        api("halfrt_f32_to_bf16_array", "void (uint16_t *, const float *, size_t, int)"),
        api("halfrt_bf16_to_f32_array", "void (float *, const uint16_t *, size_t)"),
        api("halfrt_f64_to_bf16_array", "void (uint16_t *, const double *, size_t, int)"),
        api("halfrt_bf16_to_f64_array", "void (double *, const uint16_t *, size_t)"),
        api("halfrt_f16_to_bf16_array", "void (uint16_t *, const uint16_t *, size_t, int)"),
        api("halfrt_bf16_to_f16_array", "void (uint16_t *, const uint16_t *, size_t, int)"),
        api("halfrt_f16_dot", "uint16_t (const uint16_t *, const uint16_t *, size_t)"),
        api("halfrt_f16_dot_f32", "float (const uint16_t *, const uint16_t *, size_t)"),
        api("halfrt_f16_sum", "uint16_t (const uint16_t *, size_t)"),
        api("halfrt_f16_sum_f32", "float (const uint16_t *, size_t)"),
        api("halfrt_bf16_dot", "uint16_t (const uint16_t *, const uint16_t *, size_t)"),
        api("halfrt_bf16_dot_f32", "float (const uint16_t *, const uint16_t *, size_t)"),
        api("halfrt_bf16_sum", "uint16_t (const uint16_t *, size_t)"),
        api("halfrt_bf16_sum_f32", "float (const uint16_t *, size_t)"),
        api("halfrt_f16_to_text", "size_t (char *, size_t, uint16_t)"),
        api("halfrt_f16_from_text", "size_t (const char *, size_t, uint16_t *)"),
        api("halfrt_bf16_to_text", "size_t (char *, size_t, uint16_t)"),
        api("halfrt_bf16_from_text", "size_t (const char *, size_t, uint16_t *)"),
        api("halfrt_f16_to_scientific_text", "size_t (char *, size_t, uint16_t)"),
        api("halfrt_f16_from_hex_text", "size_t (const char *, size_t, uint16_t *)"),
        api("halfrt_bf16_to_scientific_text", "size_t (char *, size_t, uint16_t)"),
        api("halfrt_bf16_from_hex_text", "size_t (const char *, size_t, uint16_t *)"),
        api("halfrt_abi_for_llvm", "uint32_t (unsigned)"),
        api("halfrt_abi_for_gcc", "uint32_t (unsigned)"),
        api("halfrt_abi_for_julia", "uint32_t (unsigned, unsigned)"),
        api("halfrt_lookup", "void *(uint32_t, const char *)"),
        api("halfrt_symbols", "const halfrt_symbol *(uint32_t, size_t *)"),
        // Math. A name without a suffix has only forms on plain bits.
        in_integers(Real, &[Real], "sqrtf16 fabsf16 floorf16 ceilf16 truncf16"),
        in_integers(Real, &[Real], "roundf16 roundevenf16 rintf16 nearbyintf16"),
        in_integers(Real, &[Real], "logbf16 nextupf16 nextdownf16"),
        in_integers(Real, &[Real; 2], "add sub mul div copysignf16"),
        in_integers(Real, &[Real; 2], "fdimf16 fmodf16 remainderf16 nextafterf16"),
        in_integers(Real, &[Real; 2], "fminf16 fmaxf16 fminimumf16"),
        in_integers(Real, &[Real; 2], "fmaximumf16 fminimum_numf16 fmaximum_numf16"),
        in_integers(Real, &[Real; 2], "fminimum_magf16 fmaximum_magf16"),
        in_integers(Real, &[Real; 2], "fminimum_mag_numf16 fmaximum_mag_numf16"),
        in_integers(Real, &[Real; 3], "fmaf16"),
        in_integers(Int, &[Real; 2], "compare"),
        in_integers(Int, &[Real], "ilogbf16"),
        in_integers(Long, &[Real], "llogbf16 lrintf16 lroundf16"),
        in_integers(LongLong, &[Real], "llrintf16 llroundf16"),
        in_integers(Real, &[Real, Int], "ldexpf16 scalbnf16"),
        in_integers(Real, &[Real, Long], "scalblnf16"),
        in_integers(Real, &[Real, IntPointer], "frexpf16"),
        in_integers(Real, &[Real, RealPointer], "modff16"),
        in_integers(Real, &[Real, Real, IntPointer], "remquof16"),
        in_integers(Real, &[Text], "nanf16 nansf16"),
        in_integers(Real, &[Real; 2], "powf16 powrf16 hypotf16 atan2f16 atan2pif16"),
        in_integers(Real, &[Real, LongLong], "pownf16 rootnf16 compoundnf16"),
        in_integers(Void, &[Real, RealPointer, RealPointer], "sincosf16"),
        in_integers(Real, &[Complex], "cabsf16 cargf16"),
        in_integers(Complex, &[Complex], "cprojf16"),
        by_table("expf16 exp2f16 exp10f16 expm1f16 exp2m1f16 exp10m1f16 cbrtf16 rsqrtf16"),
        by_table("logf16 log2f16 log10f16 log1pf16 logp1f16 log2p1f16 log10p1f16"),
        by_table("sinf16 cosf16 tanf16 asinf16 acosf16 atanf16"),
        by_table("sinpif16 cospif16 tanpif16 asinpif16 acospif16 atanpif16"),
        by_table("sinhf16 coshf16 tanhf16 asinhf16 acoshf16 atanhf16"),
        by_table("erff16 erfcf16 tgammaf16 lgammaf16"),
        composed(Complex, &[Complex], "csqrtf16 cexpf16 clogf16 csinf16"),
        composed(Complex, &[Complex], "ccosf16 ctanf16 csinhf16 ccoshf16 ctanhf16"),
        composed(Complex, &[Complex], "casinf16 cacosf16 catanf16 casinhf16 cacoshf16 catanhf16"),
        composed(Complex, &[Complex; 2], "cpowf16"),
        // GCC's own names. It has no other for these builtins, and `f16b` is its suffix for bfloat16.
        in_integers(Real, &[Real; 2], "nextafterf16b __builtin_nextafterf16b"),
        in_integers(Real, &[Text], "__builtin_nansf16 __builtin_nansf16b"),
    ]
};

const F16: Value = Value::Float(Type::F16);
const F16_ALT: Value = Value::Float(Type::F16Alt);
const BF16: Value = Value::Float(Type::Bf16);
const F32: Value = Value::Float(Type::F32);
const F64: Value = Value::Float(Type::F64);
const F80: Value = Value::Float(Type::F80);
const F128: Value = Value::Float(Type::F128);

const fn builtin(name: &'static str, family: Family, operation: Operation, scope: Scope) -> Export {
    Export::Builtin(Routine { name, family, operation, scope })
}

const fn julia(name: &'static str, operation: Operation, since: (u32, u32)) -> Export {
    Export::Julia(JuliaName { name, operation, since })
}

const fn helper(
    name: &'static str,
    signature: &'static str,
    only_on: Option<Architecture>,
) -> Export {
    Export::FloatHelper(FloatHelper { name, signature, only_on })
}

const fn api(name: &'static str, signature: &'static str) -> Export {
    Export::Api { name, signature }
}

const fn in_integers(
    result: MathType,
    parameters: &'static [MathType],
    names: &'static str,
) -> Export {
    Export::Math { names, result, parameters, method: MathMethod::Integers }
}

const fn by_table(names: &'static str) -> Export {
    let (result, parameters) = (MathType::Real, &[MathType::Real]);
    Export::Math { names, result, parameters, method: MathMethod::Table }
}

const fn composed(
    result: MathType,
    parameters: &'static [MathType],
    names: &'static str,
) -> Export {
    Export::Math { names, result, parameters, method: MathMethod::Composed }
}

/// Every builtin.
pub fn routines() -> impl Iterator<Item = &'static Routine> {
    EXPORTS.iter().filter_map(|export| match export {
        Export::Builtin(routine) => Some(routine),
        _ => None,
    })
}

/// Every math function.
pub fn math_functions() -> impl Iterator<Item = MathFunction> {
    let of_row = |export: &Export| {
        let &Export::Math { names, result, parameters, method } = export else { return None };
        Some(names.split(' ').map(move |name| {
            let (name, standard_format) =
                match (name.strip_suffix("f16"), name.strip_suffix("f16b")) {
                    (Some(stem), _) => (stem, Some(Type::F16)),
                    (_, Some(stem)) => (stem, Some(Type::Bf16)),
                    _ => (name, None),
                };
            MathFunction { name, parameters, result, method, standard_format }
        }))
    };
    EXPORTS.iter().filter_map(of_row).flatten()
}
