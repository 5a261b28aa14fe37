//! The math functions of C that compilers call for `_Float16`, and their forms on plain bits.

use crate::{Abi, Architecture, CallingConvention, ComplexResult, Placement};
use crate::{Family, Lowering, Operation, Register, Target, Type, Wide};
use crate::{math_functions, plain_forms, routine::Scope};
use MathType::*;
use core::fmt;

/// The type of a math function's parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MathType {
    /// A 16-bit float.
    Real,
    /// Two of them.
    Complex,
    /// `int`.
    Int,
    /// `long`.
    Long,
    /// `long long`.
    LongLong,
    /// Where the function stores an `int`.
    IntPointer,
    /// Where it stores a 16-bit float.
    RealPointer,
    /// A C string.
    Text,
    /// No result.
    Void,
}

impl MathType {
    /// How C declares it: in a plain form, or else in a standard name.
    pub const fn c_type(self, is_plain: bool) -> &'static str {
        match (self, is_plain) {
            (Real, true) => "uint16_t",
            (Real, false) => "_Float16",
            (Complex, true) => "uint32_t",
            (Complex, false) => "_Complex _Float16",
            (RealPointer, true) => "uint16_t *",
            (RealPointer, false) => "_Float16 *",
            (Int, _) => "int",
            (Long, _) => "long",
            (LongLong, _) => "long long",
            (IntPointer, _) => "int *",
            (Text, _) => "const char *",
            (Void, _) => "void",
        }
    }
}

/// How a math function is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MathMethod {
    /// In integers, by code of its own.
    Integers,
    /// In integers, from a generated table.
    Table,
    /// In integers, from the real functions' kernels. The parts of its result are not rounded once.
    Composed,
}

/// One function, in every format and convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MathFunction {
    /// Its name for a `double`, such as `exp`.
    pub name: &'static str,
    /// The types that it takes.
    pub parameters: &'static [MathType],
    /// The type that it gives.
    pub result: MathType,
    /// How it is computed.
    pub method: MathMethod,
    /// The format that its standard name takes. The operators have no such name, only plain forms.
    pub standard_format: Option<Type>,
}

impl MathFunction {
    /// Looks a function up by its standard name, such as `expf16`.
    pub fn find(name: &str) -> Option<Self> {
        let (stem, format) = match name.strip_suffix("f16b") {
            Some(stem) => (stem, Type::Bf16),
            None => (name.strip_suffix("f16")?, Type::F16),
        };
        math_functions()
            .find(|function| function.name == stem && function.standard_format == Some(format))
    }

    /// Whether this is a GCC-only alias of another function. No header declares it.
    pub fn is_gccs_own(&self) -> bool {
        self.is_for_bfloat() || self.name != self.original_name()
    }

    /// Whether C names it, so that halfrt_math.h declares its standard name.
    pub fn is_in_c(&self) -> bool {
        self.standard_format.is_some() && !self.is_gccs_own()
    }

    /// The function that this one computes: itself, or for a GCC-only alias the original.
    pub fn original_name(&self) -> &'static str {
        self.name.trim_start_matches("__builtin_")
    }

    /// Whether its standard name takes bfloat16.
    pub fn is_for_bfloat(&self) -> bool {
        self.standard_format == Some(Type::Bf16)
    }

    /// The name that compilers call.
    pub fn standard_name(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "{}f16{}", self.name, if self.is_for_bfloat() { "b" } else { "" })
        })
    }

    /// The name of its wrapper for `__bf16` in `halfrt_math.h`. `logbf16` is taken, by `logb`.
    pub fn bfloat_name(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "{}{}bf16", self.name, if self.name == "log" { "_" } else { "" })
        })
    }

    /// The formats in which it has a plain form, apart from those among [`plain_forms`].
    pub fn plain_formats(&self) -> &'static [Type] {
        if self.is_gccs_own() || plain_forms().any(|operation| operation.verb() == self.name) {
            &[]
        } else if self.parameters.contains(&Complex) {
            &[Type::F16]
        } else {
            &[Type::F16, Type::Bf16]
        }
    }

    /// The name of a plain form, such as `halfrt_bf16_exp`.
    pub fn plain_name(&self, format: Type) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "halfrt_{}_{}", format.name(), self.original_name()))
    }

    /// The function that does what the standard name does under `rule`, whatever the setting.
    /// In the integer convention that is the plain form.
    pub fn variant_name(&self, rule: Placement) -> impl fmt::Display {
        fmt::from_fn(move |f| match (is_integer(rule), self.plain_formats()) {
            (true, _) if rule.wide == Wide::AsStruct && self.parameters.contains(&Complex) => {
                write!(f, "halfrt_auto_{}", self.standard_name())
            }
            (true, []) => write!(f, "halfrt_int_{}", self.standard_name()),
            (true, _) => write!(f, "{}", self.plain_name(Type::F16)),
            (false, _) => write!(f, "halfrt_fp_{}", self.standard_name()),
        })
    }

    /// Its C function type, such as `_Float16 (_Float16, int)`.
    pub fn signature(&self, is_plain: bool) -> impl fmt::Display {
        let c_type = move |kind: MathType| match kind {
            Real if self.is_for_bfloat() && !is_plain => "__bf16",
            _ => kind.c_type(is_plain),
        };
        fmt::from_fn(move |f| {
            write!(f, "{} (", c_type(self.result))?;
            for (index, parameter) in self.parameters.iter().enumerate() {
                write!(f, "{}{}", if index == 0 { "" } else { ", " }, c_type(*parameter))?;
            }
            f.write_str(")")
        })
    }

    /// Where a real argument and a real or complex result travel. The other types follow C.
    pub fn lower(
        &self,
        convention: &'static CallingConvention,
        rule: Placement,
    ) -> Option<Lowering> {
        convention.lower(Operation::Math(*self), Family::Modes, rule)
    }
}

fn is_integer(rule: Placement) -> bool {
    (rule.argument, rule.result) == (Placement::INTEGER.argument, Placement::INTEGER.result)
}

impl CallingConvention {
    /// A complex argument travels as a complex result does, if a real one is in an FP register.
    pub fn complex_argument(&self, rule: Placement) -> Option<ComplexResult> {
        match rule.argument {
            Register::Integer if rule.wide != Wide::AsStruct => {
                Some(ComplexResult::PackedInInteger)
            }
            _ => self.complex,
        }
    }
}

impl Target {
    /// The functions whose standard names its archive defines: all, if C has `_Float16` there.
    pub fn math_functions(&self) -> impl Iterator<Item = MathFunction> {
        let has_half = self.platform.convention.scopes.contains(&Scope::Complex);
        math_functions().filter(move |function| has_half && function.standard_format.is_some())
    }

    /// Whether C from `compiler` can call those. LLVM before 14 is too old for the rules to say.
    pub fn has_float16(&self, compiler: Abi) -> bool {
        self.math_functions().next().is_some() && !matches!(compiler, Abi::Llvm(..14))
    }

    /// The conventions in which those have variants.
    pub fn math_placements(&'static self) -> impl Iterator<Item = Placement> {
        [Abi::Int, Abi::Fp, Abi::Auto]
            .into_iter()
            .flat_map(|abi| self.resolve(abi))
            .map(|all| all.of_math())
    }

    /// Whether its C library's `FP_ILOGB0`, and then its `FP_ILOGBNAN`, is `INT_MIN`. Otherwise the
    /// first is `-INT_MAX`, and the second `INT_MAX`.
    pub fn ilogb_gives_int_min(&self) -> [bool; 2] {
        let is_x86 =
            matches!(self.platform.architecture(), Architecture::X86 | Architecture::X86_64);
        match (self.facts.os, self.facts.env) {
            (_, "musl" | "ohos" | "mlibc") | ("wasi" | "emscripten" | "fuchsia", _) => [true, true],
            _ if self.platform.object_format == crate::ObjectFormat::MachO => [true, true],
            ("linux" | "hurd", "gnu") | (_, "uclibc") => [is_x86, is_x86],
            ("windows" | "netbsd", _) => [true, false],
            _ => [false, false],
        }
    }
}
