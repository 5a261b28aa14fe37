//! The math functions, called from compiled C inside a probe.

use crate::case::{Call, Outcome};
use crate::{command::scratch, probe::Probe, toolchain::Compiler};
use halfrt_abi::{MathFunction, MathType::*, Type, math_functions};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::path::{Path, PathBuf};
use std::{fs, sync::LazyLock};

/// What c-tests/math/sweep.c can sweep.
pub const SWEEPS: [&str; 8] =
    ["pow", "hypot", "atan2", "atan2pi", "pown", "rootn", "compoundn", "discount"];

/// A way to reach a function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Plain(Type),
    /// By its standard name, as C calls it. The call is through a pointer, which the header cannot inline.
    Standard,
    /// By the name that `halfrt_math.h` has for a C type, with whatever the header inlines.
    InHeader(Type),
    /// By its standard name, with the type of the plain form.
    StandardOnBits,
    /// Through `halfrt_lookup`, in the convention of C.
    LookedUp,
    /// The same in the integer convention.
    LookedUpOnBits,
}

impl Route {
    pub fn format(self, function: &MathFunction) -> Type {
        match self {
            Self::Plain(format) | Self::InHeader(format) => format,
            _ => function.standard_format.unwrap_or(Type::F16),
        }
    }

    pub fn reaches(self, function: &MathFunction) -> bool {
        match self {
            Self::LookedUp | Self::LookedUpOnBits => function.standard_format.is_some(),
            _ if function.is_gccs_own() => false,
            _ if self.format(function) == Type::Bf16 && function.parameters.contains(&Complex) => {
                false
            }
            Self::Plain(_) => true,
            _ => function.standard_format.is_some(),
        }
    }

    /// The C function that takes this route.
    pub fn caller(self, function: &MathFunction) -> String {
        let name = if let Self::Plain(_) = self { function.original_name() } else { function.name };
        format!("{self:?}_{:?}_{name}", self.format(function)).replace(['(', ')'], "_")
    }

    /// Its first word of output is the result, and its second is what the function stores.
    fn source(self, function: &MathFunction) -> String {
        let on_bits = !matches!(self, Self::Standard | Self::InHeader(_) | Self::LookedUp);
        let is_bfloat = self == Self::InHeader(Type::Bf16);
        let name = function.standard_name();
        let pointer = function.signature(on_bits).to_string().replacen('(', "(*)(", 1);
        // Both types travel alike, and more compilers have this one.
        let pointer = pointer.replace("__bf16", "_Float16");
        let callee = match self {
            Self::Plain(format) => function.plain_name(format).to_string(),
            Self::InHeader(Type::Bf16) => function.bfloat_name().to_string(),
            Self::InHeader(_) => name.to_string(),
            Self::Standard | Self::StandardOnBits => {
                format!("(({pointer})(volatile uintptr_t){{(uintptr_t){name}}})")
            }
            Self::LookedUp => format!("(({pointer})halfrt_lookup(HALFRT_ABI_AUTO, \"{name}\"))"),
            Self::LookedUpOnBits => {
                format!("(({pointer})halfrt_lookup(HALFRT_ABI_INT, \"{name}\"))")
            }
        };
        let typed = |name: &'static str| if on_bits { "" } else { name };
        let argument = |(index, kind)| match kind {
            Real if is_bfloat => format!("halfrt_bf16_of_bits(PART({index}))"),
            Real => format!("{}(PART({index}))", typed("real_of")),
            Complex => format!("{}(PAIR({index}))", typed("complex_of")),
            IntPointer => "&number".into(),
            RealPointer => format!("(void *)&stored[{}]", index - 1),
            Text => "TEXT".into(),
            _ => format!("(int8_t)PART({index}) >> 2"),
        };
        let arguments =
            Vec::from_iter(function.parameters.iter().copied().enumerate().map(argument));
        let (arguments, result_type) = (arguments.join(", "), function.result.c_type(on_bits));
        let parameters =
            Vec::from_iter(function.parameters.iter().map(|kind| kind.c_type(on_bits)));
        let call = match function.result {
            Real if is_bfloat => format!("out[0] = halfrt_bits_of_bf16({callee}({arguments}))"),
            Real if !on_bits => format!("out[0] = bits_of({callee}({arguments}))"),
            Complex if !on_bits => format!("out[0] = pair_of({callee}({arguments}))"),
            Void => format!("{callee}({arguments})"),
            Long | LongLong => format!("out[0] = {callee}({arguments})"),
            Int if matches!(self, Self::InHeader(_)) => format!("out[0] = {callee}({arguments})"),
            _ => format!(
                "out[0] = WITH_EXTENSION_CHECK({result_type}, {callee}, ({}), ({arguments}))",
                parameters.join(", ")
            ),
        };
        format!(
            "void {}(const uint64_t *in, uint64_t *out) {{
                 int number = 0;
                 _Alignas(4) uint16_t stored[2] = {{0, 0}};
                 {call};
                 out[1] = (uint32_t)number | stored[0] | (uint32_t)stored[1] << 16;
             }}\n",
            self.caller(function),
        )
    }
}

/// An object with a caller for each of these. `name` must be unique among the tests.
pub fn compile(compiler: &Compiler, name: &str, callers: &[(Route, MathFunction)]) -> PathBuf {
    let source = scratch(&format!("math/{name}")).join("callers.c");
    let text = callers.iter().map(|(route, function)| route.source(function));
    fs::write(&source, String::from("#include <calls.h>\n") + &String::from_iter(text)).unwrap();
    let flags =
        ["-Ic-tests/math", "-fno-builtin", "-fno-strict-aliasing", "-Wall", "-Wextra", "-Werror"];
    compiler.compile(source.to_str().unwrap(), &flags, source.with_extension("o"))
}

/// Every function on each of `routes` that reaches it.
pub fn on_routes(routes: &[Route]) -> Vec<(Route, MathFunction)> {
    let all =
        routes.iter().flat_map(|&route| math_functions().map(move |function| (route, function)));
    all.filter(|(route, function)| route.reaches(function)).collect()
}

/// Four operands to a word: some special, and most near 1.
pub fn inputs(format: Type, count: usize) -> Vec<u128> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(14);
    let (step, one): (u16, u16) =
        if format == Type::F16 { (1 << 10, 0x3c00) } else { (1 << 7, 0x3f80) };
    let infinity = 0x8000 - step;
    let mut operand = || {
        let (bits, kind): (u16, u8) = (generator.random(), generator.random_range(0..8));
        let near_one = one - 4 * step + bits % (8 * step);
        bits & 0x8000
            | match kind {
                0 => [0, 1, one, infinity, infinity + 1, 0x7fff, step, infinity - 1]
                    [usize::from(bits % 8)],
                1 | 2 => bits,
                3 => near_one & !(step / 4 - 1),
                _ => near_one,
            }
    };
    (0..count).map(|_| (0..4).fold(0, |word, _| word << 16 | u128::from(operand()))).collect()
}

/// What the plain forms give on this machine, where tests/math holds them to MPFR.
pub fn on_host(jobs: &[(Route, MathFunction, Vec<Call>)]) -> Vec<Vec<Outcome>> {
    static PROBE: LazyLock<Probe> = LazyLock::new(|| {
        let program = std::env::current_exe().unwrap();
        let name = format!("math-{}", Path::new(&program).file_name().unwrap().display());
        let callers = on_routes(&[Route::Plain(Type::F16), Route::Plain(Type::Bf16)]);
        let object = compile(&Compiler::host(), &name, &callers);
        Probe::link(&name, &crate::library::archive("ABI=auto"), &[object])
    });
    run(
        &PROBE,
        jobs.iter().map(|(route, function, calls)| {
            (Route::Plain(route.format(function)), function, calls)
        }),
    )
}

pub fn run<'a>(
    probe: &Probe,
    jobs: impl Iterator<Item = (Route, &'a MathFunction, &'a Vec<Call>)>,
) -> Vec<Vec<Outcome>> {
    let named =
        Vec::from_iter(jobs.map(|(route, function, calls)| (route.caller(function), calls)));
    let by_pointer = [crate::probe::Slot::ByPointer; 2];
    probe.run_all(&Vec::from_iter(
        named.iter().map(|(name, calls)| (&**name, by_pointer, &***calls)),
    ))
}

/// One of the programs in c-tests/math that hold the plain forms to an oracle. `name` keeps it apart.
pub fn oracle_program(source: &str, name: &str, settings: &str) -> PathBuf {
    let program = scratch(&format!("math/{source}-{name}-{settings}")).join(source);
    let mut link = Compiler::named("gcc-12").command();
    link.args(["-frounding-math", &format!("c-tests/math/{source}.c")]);
    link.arg(crate::library::archive(settings)).args(["-lmpc", "-lmpfr", "-lm", "-o"]);
    crate::command::run(link.arg(&program));
    program
}
