//! halfrt_bind.h, which points each compiler's calls at the variants that match them.

use crate::{guard::error_symbol, settings::Settings};
use halfrt_abi::{Abi, Binding, MathFunction, MathType, System, Target};

fn bindings(target: &'static Target, abi: Abi, compiler: Abi) -> impl Iterator<Item = Binding> {
    target.routines().filter_map(move |routine| target.binding(abi, compiler, routine))
}

/// The variants that the header may name in any file.
pub fn variants(target: &'static Target, abi: Abi) -> impl Iterator<Item = String> {
    Abi::compilers()
        .flat_map(move |compiler| bindings(target, abi, compiler))
        .map(|one| one.variant.to_string())
}

pub fn header(settings: &Settings) -> String {
    let Settings { target, abi, .. } = *settings;
    let all = Vec::from_iter(Abi::compilers().map(|compiler| {
        (compiler, routines(target, abi, compiler) + &math(target, abi, compiler))
    }));
    let mut branches = String::new();
    for alike in all.chunk_by(|(newer, a), (_, b)| a == b && *newer != Abi::Llvm(1)) {
        let (oldest, lines) = &alike[alike.len() - 1];
        branches += &match oldest {
            Abi::Llvm(major) => {
                format!("#elif defined HALFRT_LLVM && HALFRT_LLVM >= {major}\n{lines}")
            }
            Abi::Gcc(major) => format!("#elif __GNUC__ >= {major}\n{lines}"),
            _ => unreachable!("only compilers are listed"),
        };
    }
    // On bare metal one compiler builds for many cores, and no linker tells them all apart.
    let checks_core = target.platform.system == System::Firmware || settings.names_its_core();
    let check = if checks_core { "#include \"halfrt_target.h\"\n" } else { "" };
    let under_lto =
        "this old Clang and a newer LTO linker differ on this call; compile it without LTO";
    include_str!("templates/halfrt_bind.h.in")
        .replace("@TARGET@", target.triple)
        .replace("@ABI@", &abi.to_string())
        .replace("@FIRMWARE_CHECK@", check)
        .replace("@LTO_SYMBOL@", &error_symbol(under_lto))
        .replace("@NEWEST_LLVM@", &Abi::NEWEST_LLVM.to_string())
        .replace("#if 0\n@BRANCHES@", &branches.replacen("#elif", "#if", 1))
}

fn routines(target: &'static Target, abi: Abi, compiler: Abi) -> String {
    let all = Vec::from_iter(bindings(target, abi, compiler));
    let (changing, stable): (Vec<&Binding>, _) = all.iter().partition(|one| one.changes_later);
    let aliases = |bindings: &[&Binding]| {
        let line = |one: &&Binding| {
            format!("\n    HALFRT_ALIAS({}, {})", one.variant.routine.name, one.variant)
        };
        String::from_iter(bindings.iter().map(line))
    };
    let is_gcc = matches!(compiler, Abi::Gcc(_));
    // GCC's LTO drops the aliases. That is harmless for a name that halfrt does not define, since libgcc
    // then supplies it.
    let is_defined = |one: &Binding| target.defined_routines(abi).any(|r| r == one.variant.routine);
    let must_hold = all.iter().any(is_defined);
    let mut lines = String::new();
    if !stable.is_empty() {
        lines += &format!("HALFRT_BIND({})\n", aliases(&stable));
        if is_gcc && !must_hold {
            lines = format!(
                "#ifdef __cpp_modules\n{}#else\n{lines}#endif\n",
                as_directive(target, &stable)
            );
        }
    }
    if !changing.is_empty() {
        // Under `auto` every redirected name is disputed, and on Windows the archive already refuses those.
        if abi != Abi::Auto || !target.refuses_disputed_names() {
            let names = Vec::from_iter(changing.iter().map(|one| one.variant.routine.name));
            lines += &format!("HALFRT_REFUSE_UNDER_LTO(\"{}\")\n", names.join(","));
        }
        lines += &format!("HALFRT_BIND_WITHOUT_LTO({})\n", aliases(&changing));
    }
    if is_gcc && must_hold {
        lines += "HALFRT_FORBID_GCC_LTO\n";
    }
    // The pragma is for calls that are written in the source. GCC makes those in the same way as its own, so
    // under `auto` the alias is enough.
    if !is_gcc || abi != Abi::Auto {
        let own = all.iter().filter_map(|one| target.variant(abi, one.variant.routine));
        lines.extend(
            own.map(|own| format!("#pragma redefine_extname {} {own}\n", own.routine.name)),
        );
    }
    lines
}

/// GCC's aliases with no declaration, since none may precede a C++20 module. GCC copies the text of an
/// `#ident` into its assembly as it is, so the text can end that directive and add others.
/// `-fno-ident` drops them, as LTO does.
fn as_directive(target: &Target, bindings: &[&Binding]) -> String {
    let prefix = target.platform.symbol_prefix();
    let alias = |one: &&Binding| {
        format!(r"\n.equ {prefix}{},{prefix}{}", one.variant.routine.name, one.variant)
    };
    let aliases = String::from_iter(bindings.iter().map(alias));
    format!(r#"#ident "halfrt\"{aliases}\n.ident \"halfrt""#) + "\n"
}

fn math(target: &'static Target, abi: Abi, compiler: Abi) -> String {
    let [built, own] = [abi, compiler].map(|abi| target.resolve(abi).map(|all| all.of_math()));
    let (Ok(built), Ok(own)) = (built, own) else { return String::new() };
    let variants = |rule| {
        Vec::from_iter(target.math_functions().map(|one| one.variant_name(rule).to_string()))
    };
    if variants(built) == variants(own) || !target.has_float16(compiler) {
        return String::new();
    }
    let declaration = |function: &MathFunction| {
        let name = function.standard_name().to_string();
        let prototype = function.signature(false).to_string().replacen('(', &format!("{name}("), 1);
        let mut lines = format!("HALFRT_BIND_MATH({prototype}, {})\n", function.variant_name(own));
        // Clang ignores the `asm` label when the builtin is called, so a macro redirects that too. The NaN
        // builtins are left alone, since they must stay constant expressions.
        if matches!(compiler, Abi::Llvm(_)) && function.parameters != [MathType::Text] {
            lines += &format!("#define __builtin_{name} {name}\n");
        }
        let has_type =
            if function.is_for_bfloat() { " && defined __BFLT16_MANT_DIG__" } else { "" };
        // A user's macro of that name stands for another function.
        let variant = function.variant_name(own);
        format!(
            "#define HALFRT_VARIANT_{name} \"{variant}\"\n#if !defined {name}{has_type}\n{lines}#endif\n"
        )
    };
    let (complex, real): (Vec<_>, _) = target
        .math_functions()
        .filter(|function| matches!(compiler, Abi::Gcc(_)) || !function.is_gccs_own())
        .partition(|function| function.parameters.contains(&MathType::Complex));
    let [real, complex] = [real, complex].map(|all| String::from_iter(all.iter().map(declaration)));
    // Before version 13, g++ has `_Float16` only on x86, and no complex half.
    let has_both = "!defined __cplusplus || defined __clang__ || __GNUC__ >= 13";
    format!(
        "#if defined __FLT16_MANT_DIG__ && ({has_both} || defined __SSE2__)\n\
         #define HALFRT_HAS_MATH_VARIANTS\n{real}\
         #if {has_both}\n{complex}#endif\n#endif\n"
    )
}
