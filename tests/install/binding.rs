//! What the compile flags do: they redirect a call that differs from the archive, or refuse it.

use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, run, run_failing, run_logged, scratch};
use halfrt_test_kit::library::{archive, archive_for, pkg_config};
use halfrt_test_kit::{objects, probe::launch, testbed::Testbed, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub const CASTS: &str = "c-tests/binding/casts.c";
pub const WIDENING: &str = "c-tests/binding/widening.c";
pub const MINGW: &str = "x86_64-w64-mingw32-gcc";
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub const LLD: &str = "-B/usr/lib/llvm-22/bin -fuse-ld=lld";

/// A compiler, given as its words, with the compile flags of an installed archive.
pub fn with_flags(compiler: &str, archive: &Path) -> Command {
    let mut cc = Compiler::cross(&format!("{compiler} -Wall -Wextra -Werror")).command();
    cc.args(pkg_config(archive, "--cflags"));
    cc
}

fn compile(compiler: &str, archive: &Path, source: &str, object: PathBuf) -> PathBuf {
    run(with_flags(compiler, archive).args(["-c", source, "-o"]).arg(&object));
    object
}

fn link(compiler: &str, archive: &Path, inputs: &[impl AsRef<Path>], program: &Path) -> Command {
    let mut link = with_flags(compiler, archive);
    link.args(inputs.iter().map(AsRef::as_ref)).args(pkg_config(archive, "--libs"));
    link.arg("-o").arg(program);
    link
}

#[test]
fn strict_clang_and_gcc_are_both_right_under_every_setting_and_every_lto() {
    let folder = scratch("binding/widening");
    let program = folder.join("program");
    for archive in ["ABI=auto", "ABI=int", "ABI=fp"].map(archive) {
        let gcc = compile("gcc-16 -fsignaling-nans", &archive, WIDENING, folder.join("gcc.o"));
        for (clang, linker) in [("clang-19", LLD), ("clang-22", LLD), ("clang-22", "-fuse-ld=bfd")]
        {
            for lto in ["-fno-lto", "-flto", "-flto=thin"] {
                let strict = format!("{clang} -ftrapping-math {lto}");
                let clang = compile(&strict, &archive, WIDENING, folder.join("clang.o"));
                run(&mut link(
                    &format!("clang-22 {lto} {linker}"),
                    &archive,
                    &[&gcc, &clang],
                    &program,
                ));
                let names = objects::all_names(&program);
                assert!(
                    ["halfrt_int__extendbfsf2", "__halfrt_has__extendbfsf2"]
                        .iter()
                        .any(|ours| names.contains(&ours.to_string()))
                );
                run(&mut Command::new(&program));
            }
        }
    }
    // The control: with the link flags alone, one of the two is wrong.
    let archive = archive("ABI=fp");
    let objects = [("gcc-16", "-fsignaling-nans"), ("clang-22", "-ftrapping-math")]
        .map(|(name, flag)| Compiler::named(name).compile(WIDENING, &[flag], folder.join(name)));
    run(&mut link("gcc-12", &archive, &objects, &program));
    run_failing(&mut Command::new(&program));
}

#[test]
fn casts_math_and_declared_routines_are_right_under_another_setting() {
    let program = scratch("binding/settings").join("program");
    let thin = format!("clang-22 -flto=thin {LLD}");
    let (math, declared) = ("c-tests/binding/math.c", "c-tests/binding/declared.c");
    for (settings, compilers, sources) in [
        ("ABI=fp", &["clang-14"][..], &[CASTS][..]),
        ("ABI=int", &["gcc-12", "g++", "gcc-16", "clang-22", &thin], &[CASTS, math]),
        ("ABI=int", &["gcc-12", "clang-22", &thin], &[declared]),
    ] {
        for compiler in compilers {
            for source in sources {
                run(&mut link(compiler, &archive(settings), &[source], &program));
                assert!(
                    output(&mut Command::new(&program)).status.success(),
                    "{compiler} {source}"
                );
            }
        }
    }
}

#[test]
fn mingw_gcc_and_clang_are_both_right() {
    let (archive, folder) = (archive_for(WINDOWS, Abi::Auto), scratch("binding/windows"));
    let (gcc, program) = (MINGW, folder.join("program.exe"));
    let clang = "clang-22 --target=x86_64-w64-windows-gnu";
    // No Cygwin compiler is packaged. Its GCC is this one with other macros.
    let cygwin = format!("{gcc} -U_WIN64 -U_WIN32 -U__MINGW32__ -U__MINGW64__ -D__CYGWIN__");
    for (gcc, lto) in
        [(gcc, "-fno-lto"), (gcc, "-flto"), (gcc, "-flto=thin"), (&cygwin, "-fno-lto")]
    {
        let objects = [
            compile(&format!("{gcc} -DOPPONENT=other"), &archive, CASTS, folder.join("gcc.o")),
            compile(
                &format!("{clang} {lto} -DNAME=other"),
                &archive,
                CASTS,
                folder.join("clang.o"),
            ),
        ];
        let libgcc = Compiler::cross(gcc).runtime(&[]);
        let mut link = link(&format!("{clang} {lto} {LLD}"), &archive, &objects, &program);
        run(link.arg("-L").arg(libgcc.parent().unwrap()));
        run_logged(&mut launch("wine", &program), &folder);
    }
}

/// Whatever a compiler cannot be made to hold under LTO must stop the build.
#[test]
fn lto_keeps_a_binding_or_fails() {
    let folder = scratch("binding/lto");
    let program = folder.join("program.exe");
    let riscv = Testbed::find("riscv32imafc-unknown-none-elf");
    let old_clang = |lto| {
        format!("clang-15 {} {lto} -nostdlib -Wl,-e,main {LLD} -Qunused-arguments", riscv.clang)
    };
    let [plain, full, thin] = ["-fno-lto", "-flto", "-flto=thin"].map(old_clang);
    for (archive, compiler, complaint) in [
        (
            archive_for(WINDOWS, Abi::Auto),
            "x86_64-w64-mingw32-gcc -flto -flto-partition=max",
            Some("without_LTO"),
        ),
        (archive("ABI=int"), "gcc-12 -flto", Some("-fno-lto")),
        (archive("ABI=int"), "gcc-16 -flto -flto-partition=max", Some("-fno-lto")),
        (archive("ABI=auto"), "gcc-16 -flto -flto-partition=max", None),
        (archive_for(riscv.triple, Abi::Auto), &plain, None),
        (archive_for(riscv.triple, Abi::Auto), &full, Some("compile_it_without_LTO")),
        (archive_for(riscv.triple, Abi::Auto), &thin, Some("compile_it_without_LTO")),
    ] {
        // A second function gives LTO something to split.
        let objects = [("-DNAME=other", "other.o"), ("-DOPPONENT=other -fno-inline", "main.o")]
            .map(|(flags, name)| {
                compile(&format!("{compiler} {flags}"), &archive, CASTS, folder.join(name))
            });
        let mut link =
            link(&compiler.replace("clang-15", "clang-22"), &archive, &objects, &program);
        link.arg("-Wl,--gc-sections");
        match complaint {
            Some(complaint) => {
                let printed = run_failing(&mut link);
                assert!(printed.contains(complaint), "{compiler}: {printed}");
            }
            None => drop(run(&mut link)),
        }
    }
}

#[test]
fn a_call_that_no_variant_matches_fails_with_the_cause() {
    let folder = scratch("binding/refusals");
    let [plain, api, program] = ["plain.c", "api.c", "program"].map(|name| folder.join(name));
    fs::write(&plain, "int main(void) { return 0; }\n").unwrap();
    let calls =
        "#include <halfrt.h>\nfloat one;\nint main(void) { return halfrt_f32_to_f16(one); }\n";
    fs::write(&api, calls).unwrap();
    let bare = format!("-ffreestanding -nostdlib -static -Wl,-e,main {LLD}");
    let (host, float_abi) = ("x86_64-unknown-linux-gnu", "another_float_ABI");
    let (aarch64, arm) = ("aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf");
    // Each row has whether halfrt.h's own functions are affected too.
    for (triple, compiler, cause, breaks_api) in [
        (host, "clang-22 -mno-sse2".into(), float_abi, true),
        (host, "clang-22 -mno-sse2 -fPIC -shared".into(), float_abi, true),
        (host, format!("clang-22 -mno-sse2 -flto {LLD}"), float_abi, true),
        (host, format!("clang-22 -mno-sse2 -flto=thin {LLD}"), float_abi, true),
        (host, "clang-14 -mgeneral-regs-only -fuse-ld=gold".into(), float_abi, true),
        (
            aarch64,
            format!("clang-22 --target=aarch64-linux-gnu -mgeneral-regs-only {bare}"),
            float_abi,
            true,
        ),
        (
            arm,
            format!(
                "clang-22 --target=armv7-linux-gnueabi -mfloat-abi=softfp -mfpu=vfpv3-d16 {bare}"
            ),
            float_abi,
            true,
        ),
        ("i586-unknown-linux-gnu", "i686-linux-gnu-gcc -msse2".into(), "halfrt_is_for_i586", false),
        // No compiler has `_Float16` on PowerPC yet, so this one only claims to.
        (
            "powerpc64le-unknown-linux-gnu",
            format!(
                "clang-22 --target=powerpc64le-linux-gnu -D__FLT16_MANT_DIG__=11 -D_Float16=__fp16 {bare}"
            ),
            "Float16_on_PowerPC",
            false,
        ),
    ] {
        let archive =
            if triple == host { archive("ABI=auto") } else { archive_for(triple, Abi::Auto) };
        let fails = |mut link: Command| {
            let printed = run_failing(&mut link).replace(' ', "_");
            assert!(printed.contains(cause), "{compiler}: {printed}");
        };
        run(&mut link(&compiler, &archive, &[&plain], &program));
        fails(link(&compiler, &archive, &[CASTS], &program));

        // halfrt.h needs no flag to guard its functions.
        let mut alone = Compiler::cross(&compiler).command();
        let include = archive.with_file_name("../include");
        alone
            .arg("-include")
            .arg(include.join("halfrt.h"))
            .arg(&api)
            .arg(&archive)
            .arg("-o")
            .arg(&program);
        if breaks_api { fails(alone) } else { drop(run(&mut alone)) }
    }
}

#[test]
fn a_routine_that_the_source_names_is_refused_in_another_float_abi() {
    let (archive, folder) = (archive("ABI=auto"), scratch("binding/spelled"));
    let (source, program) = (folder.join("spelled.c"), folder.join("program"));
    for name in ["__truncsfhf2", "__truncsfbf2", "sqrtf16"] {
        fs::write(
            &source,
            format!("short {name}(float);\nint main(void) {{ return {name}(1); }}\n"),
        )
        .unwrap();
        run(&mut link("clang-22", &archive, &[&source], &program));
        let printed =
            run_failing(&mut link("clang-22 -mgeneral-regs-only", &archive, &[&source], &program));
        assert!(printed.contains("another_float_ABI"), "{printed}");
    }
}

#[test]
fn gccs_other_abi_is_refused_for_the_whole_file() {
    let [linux, windows] = [archive("ABI=auto"), archive_for(WINDOWS, Abi::Auto)];
    let source = scratch("binding/other-abi").join("api.c");
    fs::write(&source, format!("#include {:?}\n", linux.with_file_name("../include/halfrt.h")))
        .unwrap();
    for (archive, compiler, abi, file) in [
        (&linux, "gcc-12 -std=c89", "ms", Path::new("c-tests/binding/no_halves.c")),
        (&linux, "g++", "ms", CASTS.as_ref()),
        (&linux, "g++-16 -fmodules", "ms", &source),
        // Cygwin's macros do not change with the ABI, as MinGW's do.
        (&windows, &format!("{MINGW} -D__CYGWIN__"), "sysv", CASTS.as_ref()),
    ] {
        run(with_flags(compiler, archive).arg("-fsyntax-only").arg(file));
        let other = format!("{compiler} -mabi={abi} -fsyntax-only");
        // halfrt.h needs no flag for it.
        let mut alone = Compiler::cross(&other).command();
        alone.arg("-include").arg(archive.with_file_name("../include/halfrt.h"));
        for mut compile in [with_flags(&other, archive), alone] {
            assert!(
                run_failing(compile.arg(file)).contains(&format!("drop_mabi_{abi}")),
                "{other}"
            );
        }
    }
}

#[test]
fn a_precompiled_header_that_is_named_first_is_still_used_and_still_bound() {
    let (archive, folder) = (archive("ABI=int"), scratch("binding/precompiled"));
    let (header, program) = (folder.join("common.h"), folder.join("program"));
    for (compiler, extension) in [("gcc-12", "h.gch"), ("clang-22", "h.pch")] {
        fs::write(&header, "#include <stdio.h>\n").unwrap();
        let precompiled = header.with_extension(extension);
        run(with_flags(compiler, &archive)
            .arg("-xc-header")
            .arg(&header)
            .arg("-o")
            .arg(&precompiled));
        // Clang checks that the text is unchanged, and fails if it cannot use what it is given.
        if compiler == "gcc-12" {
            fs::write(&header, "#error the precompiled header was dropped\n").unwrap();
        }
        let first = format!("{compiler} -Winvalid-pch -include {}", header.display());
        run(&mut link(&first, &archive, &[CASTS], &program));
        run(&mut Command::new(&program));
        fs::remove_file(precompiled).unwrap();
    }
}
