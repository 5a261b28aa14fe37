//! Every operation that LLVM IR has on halves and bfloat16s: what llc makes it call, and whether a
//! JIT that has registered halfrt finds all of that.

use halfrt_abi::Target;
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::objects;
use std::{collections::BTreeSet, fs, path::Path, process::Command};

/// `T` is the type. Each is a result type, the operands' types and the names that have them.
const INTRINSICS: [(&str, &str, &str); 9] = [
    ("T", "T", "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10"),
    ("T", "T", "fabs floor ceil trunc rint nearbyint round roundeven canonicalize"),
    ("T", "T T", "pow atan2 minnum maxnum minimum maximum minimumnum maximumnum copysign"),
    ("T", "T T T", "fma fmuladd"),
    ("T", "T i32", "powi.S.i32 ldexp.S.i32"),
    ("{T,i32}", "T", "frexp.S.i32"),
    ("{T,T}", "T", "sincos modf"),
    ("i64", "T", "lrint.i64.S llrint.i64.S lround.i64.S llround.i64.S fptosi.sat.i64.S"),
    ("i128", "T", "fptosi.sat.i128.S fptoui.sat.i128.S"),
];

/// A function that loads its operands and stores its result, with what it must declare.
struct Function {
    declaration: String,
    body: String,
}

fn function(result: &str, operands: &[&str], instruction: &str) -> String {
    let load = |(index, kind)| {
        format!("%{} = load volatile {kind}, {kind}* null\n", ["a", "b", "c"][index])
    };
    let loads = String::from_iter(operands.iter().enumerate().map(load));
    format!("{loads}%r = {instruction}\nstore volatile {result} %r, {result}* null\nret void")
}

fn functions(kind: &str, suffix: &str) -> Vec<Function> {
    let mut all = Vec::new();
    let mut plain = |result: &str, operands: &[&str], instruction: String| {
        all.push(Function {
            declaration: String::new(),
            body: function(result, operands, &instruction),
        });
    };
    for name in ["fadd", "fsub", "fmul", "fdiv", "frem"] {
        plain(kind, &[kind; 2], format!("{name} {kind} %a, %b"));
    }
    plain(kind, &[kind], format!("fneg {kind} %a"));
    plain("i1", &[kind; 2], format!("fcmp ult {kind} %a, %b"));
    let integers = ["i8", "i32", "i64", "i128", "i256"];
    let casts = integers.iter().flat_map(|to| [(to, "fptosi", "sitofp"), (to, "fptoui", "uitofp")]);
    let wider = ["float", "double", "x86_fp80", "fp128"].iter().map(|to| (to, "fpext", "fptrunc"));
    for (other, there, back) in casts.chain(wider) {
        plain(other, &[kind], format!("{there} {kind} %a to {other}"));
        plain(kind, &[other], format!("{back} {other} %a to {kind}"));
    }
    for (result, operands, names) in INTRINSICS {
        let (result, operands) = (result.replace('T', kind), operands.replace('T', kind));
        let operands = Vec::from_iter(operands.split(' '));
        let passed =
            operands.iter().zip(["a", "b", "c"]).map(|(kind, name)| format!("{kind} %{name}"));
        let passed = Vec::from_iter(passed).join(", ");
        for name in names.split(' ') {
            let name = if name.contains('S') {
                name.replace('S', suffix)
            } else {
                format!("{name}.{suffix}")
            };
            all.push(Function {
                declaration: format!("declare {result} @llvm.{name}({})\n", operands.join(", ")),
                body: function(
                    &result,
                    &operands,
                    &format!("call {result} @llvm.{name}({passed})"),
                ),
            });
        }
    }
    all
}

fn module(functions: &[Function]) -> String {
    let define = |(index, Function { declaration, body }): (usize, &Function)| {
        format!(
            "{declaration}define void @f{index}() nounwind null_pointer_is_valid {{\n{body}\n}}\n"
        )
    };
    functions.iter().enumerate().map(define).collect()
}

/// The names that `functions` call, and how many of them this llc compiles without a crash.
fn compile(llc: &[&str], folder: &Path, functions: &[Function]) -> (Vec<String>, usize) {
    let [source, object] = ["all.ll", "all.o"].map(|name| folder.join(name));
    fs::write(&source, module(functions)).unwrap();
    // One intrinsic has been seen to take 20 GB.
    let mut command = Command::new("prlimit");
    command.args(["--as=3000000000", "--cpu=20", "--core=0"]).args(llc).arg("-filetype=obj");
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1").arg(&source).arg("-o").arg(&object);
    if output(&mut command).status.success() {
        let called = objects::undefined(&object);
        // An intrinsic that is newer than this llc is taken for a function.
        if !called.iter().any(|name| name.starts_with("llvm.")) {
            return (called, functions.len());
        }
    }
    if functions.len() == 1 {
        return Default::default();
    }
    let (first, second) = functions.split_at(functions.len() / 2);
    let [first, second] = [first, second].map(|half| compile(llc, folder, half));
    ([first.0, second.0].concat(), first.1 + second.1)
}

fn called_by_all(llvm: u32, triple: &str, flags: &str) -> BTreeSet<String> {
    let mut all = functions("half", "f16");
    // LLVM 14 cannot compile bfloat, nor can later ones for these.
    if llvm > 14 && !triple.starts_with("s390x") && !triple.starts_with("powerpc") {
        all.extend(functions("bfloat", "bf16"));
    }
    all.retain(|function| triple.starts_with("x86_64") || !function.body.contains("x86_fp80"));
    let llc = format!("llc-{llvm} -mtriple={} {flags}", triple.replace("64gc", "64"));
    let folder = scratch(&format!("jit/operations-{llvm}-{triple}"));
    let (called, compiled) = compile(&Vec::from_iter(llc.split_whitespace()), &folder, &all);
    assert!(compiled * 3 > all.len() * 2, "{llc} compiled only {compiled}");
    called.into_iter().collect()
}

#[test]
fn the_tables_or_the_c_library_have_all_that_llvm_calls() {
    let libm = run(Command::new("cc").arg("-print-file-name=libm.so.6"));
    let libm = objects::exported(Path::new(libm.trim()));
    let host = crate::LLVMS.map(|llvm| (llvm, "x86_64-unknown-linux-gnu", ""));
    let others = [
        (22, "x86_64-pc-windows-gnu", ""),
        (22, "aarch64-unknown-linux-gnu", ""),
        (22, "riscv64gc-unknown-linux-gnu", "-mattr=+d,+m"),
        (22, "loongarch64-unknown-linux-gnu", "-mattr=+d"),
        (22, "powerpc64le-unknown-linux-gnu", ""),
        (22, "s390x-unknown-linux-gnu", ""),
    ];
    for (llvm, triple, flags) in host.into_iter().chain(others) {
        let target = Target::find(triple).unwrap();
        let mut called = called_by_all(llvm, triple, flags);
        called.retain(|name| !libm.contains(name) && !target.platform.link_supplies(name));
        called.retain(|name| target.routines().all(|routine| routine.name != name));
        assert!(called.contains("__fixsfti"), "LLVM {llvm} for {triple}: {called:?}");
        called.retain(|name| target.float_helpers().all(|helper| helper.name != name));
        assert!(called.is_empty(), "LLVM {llvm} for {triple} calls {called:?}");
    }
}

/// llvmlite leaves a name that it cannot find at address 0, and has no libgcc_s in sight.
#[test]
fn llvmlite_computes_through_the_float_helpers() {
    let inputs = scratch("jit/helpers").join("inputs");
    fs::write(&inputs, "-1.5 3\n").unwrap();
    for version in ["0.43", "0.50"] {
        let mut python = crate::python::python(&format!("llvmlite-{version}"));
        python.current_dir(halfrt_test_kit::command::root());
        python.args(["examples/jit/with_llvmlite.py", "tests/jit/helpers.ll"]);
        // -3.375 as a half, -3 as one, and the top of -3.375 as a binary128.
        assert_eq!(run(python.stdin(fs::File::open(&inputs).unwrap())), "c000b000c200c2c0\n");
    }
}
