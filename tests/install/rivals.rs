//! Links in which another runtime could take the routines, and ones that must be refused.

use crate::linking::{CALLED, LINKERS};
use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, root, run, run_failing, scratch};
use halfrt_test_kit::library::pkg_config;
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use halfrt_test_kit::{firmware, library, objects, testbed::Testbed};
use std::{fs, path::Path, process::Command};

fn link(compiler: &str, linker: &str, output: &Path) -> Command {
    let mut link = Compiler::named(compiler).command();
    link.args(["-B/usr/lib/llvm-22/bin", linker, "-o"]).arg(output);
    link
}

/// c-tests/x86_64/upward.c, with a rival named before the flags: whether it ran on halfrt, or `None`
/// if the link failed with two definitions.
fn wins(rival: &Path, linker: &str, flags: &[String]) -> Option<bool> {
    let program = scratch(&format!("rivals/{}", flags.len())).join("program");
    let mut link = link("gcc-12", linker, &program);
    link.args(["c-tests/x86_64/upward.c", "c-tests/personality.c"])
        .arg(rival)
        .args(flags)
        .arg("-lm");
    let linked = output(&mut link);
    if !linked.status.success() {
        let complaints = String::from_utf8_lossy(&linked.stderr);
        assert!(
            complaints.contains("multiple definition") || complaints.contains("duplicate symbol"),
            "{complaints}"
        );
        return None;
    }
    let is_marked = run(Command::new("readelf").args(["-p", ".comment"]).arg(&program))
        .contains("ABI=auto __truncsfhf2");
    Some(
        is_marked
            && output(&mut Command::new(&program)).status.success()
            && !objects::imports(&program, "__truncsfhf2"),
    )
}

#[test]
fn the_flags_beat_an_earlier_runtime_or_fail_the_link() {
    let archive = library::archive("ABI=auto");
    let compiler_rt = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    // Given twice, as two dependencies would give them.
    let flags = [pkg_config(&archive, "--libs"), pkg_config(&archive, "--libs")].concat();
    let by_name = ["-Wl,-u,__truncsfhf2".into(), archive.display().to_string()];
    for linker in LINKERS {
        for (rival, outcome) in [
            (&*compiler_builtins(), Some(true)),
            (Path::new("-lgcc_s"), Some(true)),
            (Path::new("-lgcc"), None),
            (&compiler_rt, None),
        ] {
            assert_eq!(wins(rival, linker, &flags), outcome, "{rival:?} {linker}");
            // The control: asking for the standard name itself loses in silence. Only mold prefers a
            // later archive's definition to Rust's weak one, or to a shared library's.
            if !linker.ends_with("mold") || outcome.is_none() {
                assert_eq!(wins(rival, linker, &by_name), Some(false), "{rival:?} {linker}");
            }
        }
    }
}

#[test]
fn plain_lhalfrt_serves_the_standard_names_and_captures_no_others() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("by-name"));
    let (libraries, program) = (archive.parent().unwrap(), folder.join("program"));
    for linker in LINKERS {
        run(link("clang-14", linker, &program)
            .args(["c-tests/x86_64/old.c", "-lhalfrt", "-L"])
            .arg(libraries));
        run(Command::new(&program).env("LD_LIBRARY_PATH", libraries));
    }
    // A library that was built for another setting is refused when the program starts.
    let other = library::archive("ABI=fp").with_file_name("");
    assert!(
        run_failing(Command::new(&program).env("LD_LIBRARY_PATH", other)).contains("HALFRT_auto")
    );

    // g++ asks for libgcc_s's versions, which a library in the integer convention must not answer.
    run(link("g++", LINKERS[0], &program).arg("c-tests/x86_64/served.c"));
    let integer = library::archive("ABI=int");
    run(Command::new(&program).env("LD_PRELOAD", integer.with_file_name("libhalfrt.so")));
    run_failing(
        Command::new(&program).env("LD_PRELOAD", integer.with_file_name("libhalfrt_preload.so")),
    );
}

#[test]
fn a_runtime_can_export_the_standard_names() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("own-runtime"));
    let (runtime, program) = (folder.join("libruntime.so"), folder.join("program"));
    for linker in LINKERS {
        let mut library = link("gcc-12", linker, &runtime);
        library
            .args(["-shared", "-Wl,--whole-archive"])
            .arg(archive.with_file_name("libhalfrt_visible.a"));
        run(library.arg("-Wl,--no-whole-archive").args(pkg_config(&archive, "--libs")));
        let exported = objects::exported(&runtime);
        assert!(CALLED.iter().all(|name| exported.contains(&name.to_string())), "{exported:?}");
        run(link("clang-14", linker, &program).arg("c-tests/x86_64/old.c").arg(&runtime));
        run(&mut Command::new(&program));
    }
}

#[test]
fn firmware_takes_halfrt_before_a_static_library() {
    let (testbed, folder) = (Testbed::find("thumbv6m-none-eabi"), scratch("firmware-library"));
    let archive = library::archive_for(testbed.triple, Abi::Auto);
    let cc = testbed.cc("-mfp16-format=ieee -nostartfiles -ffreestanding");
    let object = cc.compile("examples/firmware/main.c", &[], folder.join("main.o"));
    run(Command::new("ar").arg("rcs").arg(folder.join("libapp.a")).arg(object));
    let mut link = cc.command();
    link.args(testbed.image_arguments())
        .args(pkg_config(&archive, "--libs"))
        .arg(folder.join("libapp.a"));
    Compiler::link_proving(
        link.arg("-o").arg(folder.join("image")),
        &archive,
        &["__gnu_f2h_ieee", "__gnu_h2f_ieee"],
    );
}

#[test]
fn an_archive_for_another_float_abi_or_core_is_refused() {
    let (soft, hard) =
        (Testbed::find("thumbv7em-none-eabi"), Testbed::find("thumbv7em-none-eabihf"));
    let archive = library::archive_for(soft.triple, Abi::Auto);
    let compile = |testbed: &Testbed| {
        let mut cc = testbed.clang(22).command();
        cc.args(pkg_config(&archive, "--cflags"))
            .arg("-fsyntax-only")
            .arg(root().join("examples/firmware/main.c"));
        cc
    };
    run(&mut compile(soft));
    assert!(run_failing(&mut compile(hard)).contains("another float ABI"));
    assert!(
        run_failing(&mut compile(Testbed::find("thumbv6m-none-eabi")))
            .contains("a core that lacks")
    );

    // Without the compiler's flags, lld itself refuses it.
    let mut link = hard.clang(22).command();
    link.args(hard.image_arguments()).args([
        "-nostdlib",
        "-fuse-ld=lld",
        "examples/firmware/main.c",
    ]);
    let complaints =
        run_failing(link.arg(&archive).arg("-o").arg(scratch("wrong-float").join("image")));
    assert!(complaints.contains("Tag_ABI_VFP_args"), "{complaints}");
}

#[test]
fn the_header_refuses_a_compiler_that_lacks_the_archives_fpu() {
    for (triple, suiting, lacking) in [
        ("thumbv7em-none-eabihf", "-mcpu=cortex-m55", "-mcpu=cortex-m55+nofp"),
        ("armv7-unknown-linux-gnueabihf", "-mfpu=vfpv3-d16", "-mfpu=vfpv3xd"),
        ("powerpc64-unknown-linux-gnu", "-mhard-float", "-msoft-float"),
        ("powerpc64le-unknown-linux-gnu", "-mhard-float", "-msoft-float"),
        ("i586-unknown-linux-gnu", "-mhard-float", "-msoft-float"),
        ("i686-unknown-linux-gnu", "-mhard-float", "-msoft-float"),
    ] {
        let header =
            library::archive_for(triple, Abi::Auto).with_file_name("../include/halfrt_target.h");
        let compile = |flag| {
            let mut cc = Testbed::find(triple).cc(flag).command();
            cc.args(["-fsyntax-only", "-xc"]).arg(&header);
            cc
        };
        run(&mut compile(suiting));
        assert!(run_failing(&mut compile(lacking)).contains("this halfrt is for"), "{triple}");
    }
}

#[test]
fn firmware_never_takes_an_earlier_runtimes_conversion() {
    for (triple, names, most_bytes) in [
        ("thumbv6m-none-eabi", ["__aeabi_d2h", "__gnu_f2h_ieee"], 1024),
        ("riscv32imc-unknown-none-elf", ["__extendhfdf2", "__truncsfbf2"], 1024),
        // Five rounding modes and the flags do not fit in 1 kB; see docs/firmware.md.
        ("riscv32imafc-unknown-none-elf", ["__extendhfdf2", "__truncsfbf2"], 3072),
    ] {
        let (testbed, folder) = (Testbed::find(triple), scratch("firmware-rival"));
        let (cc, flags) =
            (testbed.clang(22), pkg_config(&library::archive_for(triple, Abi::Auto), "--libs"));
        let link = |text: &str, flags: &[String]| {
            fs::write(folder.join("main.c"), format!("void _start(void) {{}}\n{text}")).unwrap();
            let mut link = cc.command();
            link.args(["-nostdlib", "-fuse-ld=lld"]).arg(folder.join("main.c")).args(flags);
            link.arg("-o").arg(folder.join("image"));
            link
        };
        for name in names {
            let complaints = run_failing(&mut link(&format!("void {name}(void) {{}}\n"), &flags));
            assert!(complaints.contains(&format!("duplicate symbol: {name}")), "{complaints}");
        }
        let [bare, loaded] = [&[][..], &flags].map(|flags| {
            run(&mut link("", flags));
            firmware::footprint(&folder.join("image")).flash
        });
        assert!(loaded < bare + most_bytes, "{triple}: {bare} and {loaded} bytes");
    }
}
