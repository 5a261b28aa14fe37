//! `halfrt inspect` on real links, whose verdicts the programs themselves bear out.

use crate::{PREFIX, as_json, row};
use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, root, run, scratch};
use halfrt_test_kit::{library, testbed::Testbed, toolchain::Compiler};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

pub fn inspect(file: &Path) -> (i32, Value) {
    as_json(&["inspect", file.to_str().unwrap()])
}

pub fn summary(report: &Value, symbol: &str) -> String {
    let row = row(report, symbol);
    ["state", "provider", "abi", "verdict"].map(|key| row[key].as_str().unwrap_or("-")).join(" ")
}

#[test]
fn it_exits_with_1_exactly_when_the_program_is_wrong() {
    let program = scratch("inspect/old").join("program");
    let [auto, fp] =
        ["ABI=auto", "ABI=fp"].map(|settings| library::archive(settings).display().to_string());
    let libraries = format!("-L{}", PREFIX.join("lib").display());
    for (flags, right) in [
        (&[][..], "defined libgcc - disagrees"),
        (&["-fno-ident"], "defined libgcc - disagrees"),
        (&["-O0"], "defined libgcc - disagrees"),
        (&["-lgcc_s"], "wanted libgcc_s - disagrees"),
        (&[&*fp], "defined halfrt fp disagrees"),
        (&[&*auto], "defined halfrt auto agrees"),
        (&[&*auto, "-flto", "-Wl,-u,__truncdfhf2,--gc-sections"], "defined halfrt auto agrees"),
        (&[&*libraries, "-lhalfrt"], "wanted libhalfrt.so auto agrees"),
    ] {
        run(Compiler::named("clang-14")
            .command()
            .arg("c-tests/x86_64/old.c")
            .args(flags)
            .arg("-o")
            .arg(&program));
        let (status, report) = inspect(&program);
        assert_eq!(summary(&report, "__truncdfhf2"), right, "{report:#}");
        assert_eq!(status, i32::from(right.ends_with("disagrees")));
        assert_eq!(report["disagreements"].to_string().contains("ABI=auto"), status == 1);
        // The FP build leaves the result in eax by luck on some paths.
        if flags != [&*fp] {
            let ran = output(Command::new(&program).env("LD_LIBRARY_PATH", PREFIX.join("lib")));
            assert_eq!(ran.status.code(), Some(status));
        }
    }
}

#[test]
fn it_reads_objects_archives_and_other_architectures() {
    let folder = scratch("inspect/others");
    let object =
        Compiler::named("clang-14").compile("c-tests/x86_64/old.c", &[], folder.join("old.o"));
    let (status, report) = inspect(&object);
    assert_eq!((status, &*summary(&report, "__truncdfhf2")), (3, "wanted - - unsettled"));

    let thin = folder.join("thin.a");
    run(Command::new("ar").arg("rcT").args([&thin, &object]));
    let (status, report) = inspect(&thin);
    assert!(status == 2 && report["error"].to_string().contains("thin archive"), "{report:#}");

    let report = inspect(&library::archive_for("mips-unknown-linux-gnu", Abi::Auto)).1;
    assert!(summary(&report, "__truncsfhf2").starts_with("defined halfrt auto"));
    assert_eq!(report["halfrt_targets"][0], "mips-unknown-linux-gnu");

    // Clang 15 passes this half in a0, and `auto` reads fa0. Linkers relax a call in several ways.
    let testbed = Testbed::find("riscv32imafc-unknown-none-elf");
    let (archive, image) = (library::archive_for(testbed.triple, Abi::Auto), folder.join("image"));
    for (version, relaxing, status) in
        [(15, "-mrelax", 1), (15, "-mno-relax", 1), (22, "-mrelax", 0)]
    {
        let object = testbed.clang(version).compile(
            "examples/firmware/main.c",
            &[relaxing],
            folder.join("main.o"),
        );
        let mut link = testbed.clang(version).command();
        link.args(testbed.image_arguments())
            .args(["-nostdlib", "-B/usr/lib/llvm-22/bin", "-fuse-ld=lld"])
            .arg(object)
            .arg(&archive);
        run(link.arg("-o").arg(&image));
        let (found, report) = inspect(&image);
        assert_eq!((found, report["float_abi"].as_str()), (status, Some("single")), "{report:#}");
        assert_eq!(row(&report, "__extendhfsf2")["called"], true);
    }
}

#[test]
fn calls_are_found_on_each_architecture_and_a_stranger_is_not_libgcc() {
    let folder = scratch("inspect/branches");
    let [caller, runtime, image] = ["caller.c", "runtime.c", "image"].map(|name| folder.join(name));
    let calls = "void __truncdfhf2(void); int _start(void) { __truncdfhf2(); return 1; }";
    let names =
        ["__truncsfhf2", "__truncdfhf2", "__gnu_h2f_alternative", "__sfp_handle_exceptions"];
    fs::write(&caller, calls).unwrap();
    fs::write(&runtime, names.map(|name| format!("void {name}(void) {{}}\n")).concat()).unwrap();
    let triples = "x86_64-linux aarch64-linux armv7-linux-gnueabihf thumbv7em-none-eabi \
        loongarch64-linux s390x-linux powerpc-linux powerpc64le-linux mips-linux mips64el-linux";
    for triple in triples.split_whitespace() {
        for sources in [[&caller, &runtime], [&runtime, &caller]] {
            let flags = format!("clang-22 --target={triple} -nostdlib -static -fuse-ld=lld");
            run(Compiler::cross(&flags).command().args(sources).arg("-o").arg(&image));
            let report = inspect(&image).1;
            assert_eq!(row(&report, "__truncdfhf2")["called"], true, "{triple}");
            assert_ne!(row(&report, "__truncsfhf2")["called"], true, "{triple}");
            assert_eq!(row(&report, "__truncdfhf2")["provider"], "another runtime");
        }
    }
}

#[test]
fn it_knows_halfrt_from_its_assembly_file_and_from_the_export_feature() {
    let (testbed, folder) = (Testbed::find("thumbv6m-none-eabi"), scratch("inspect/sources"));
    let image = folder.join("image");
    for (cc, name) in [
        (testbed.cc("-mfp16-format=ieee"), "__gnu_f2h_ieee"),
        (testbed.clang(22).with_flags("-fuse-ld=lld"), "__aeabi_f2h"),
    ] {
        let mut link = cc.command();
        link.args(testbed.image_arguments())
            .args(["-nostdlib", "-Wl,--gc-sections", "-o"])
            .arg(&image);
        run(link.args(["examples/firmware/main.c", "src/cortex_m.S"]));
        assert_eq!(summary(&inspect(&image).1, name), "defined halfrt auto agrees");
    }

    let built = root().join("build/test/cargo-users");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("examples/rust")).env("CARGO_TARGET_DIR", &built);
    run(cargo.env_remove("HALFRT_ABI").args(["build", "--locked", "--release"]));
    let (status, report) = inspect(&built.join("release/halfrt-example"));
    assert_eq!(
        (status, &*summary(&report, "__truncsfhf2")),
        (0, "defined halfrt auto agrees"),
        "{report:#}"
    );
}

#[test]
fn a_file_that_hides_its_calls_is_unsettled() {
    let folder = scratch("inspect/hidden");
    let (gcc, program) = (Compiler::named("gcc-12"), folder.join("program"));
    for strip in ["--strip-all", "--discard-all", "--only-keep-debug"] {
        run(gcc.command().args(["c-tests/x86_64/served.c", "-o"]).arg(&program));
        assert_eq!(inspect(&program).0, 0);
        run(Command::new("strip").arg(strip).arg(&program));
        assert_eq!(inspect(&program).0, 3, "{strip}");
    }
    assert_eq!(
        inspect(&gcc.compile("c-tests/x86_64/served.c", &["-flto"], folder.join("lto.o"))).0,
        3
    );
}

#[test]
fn marks_alone_neither_clear_nor_blame_a_program() {
    let folder = scratch("inspect/marks");
    let (gcc, program) = (Compiler::cross("i686-linux-gnu-gcc -msse2"), folder.join("program"));
    let clang = Testbed::find("i686-unknown-linux-gnu").clang(14);
    let wrong = clang.compile("c-tests/x86_64/old.c", &["-fno-ident"], folder.join("wrong.o"));
    let unrelated = clang.compile("c-tests/personality.c", &[], folder.join("unrelated.o"));
    for inputs in [&[&*wrong][..], &[Path::new("c-tests/binding/casts.c"), &unrelated]] {
        run(gcc.command().args(inputs).arg("-o").arg(&program));
        assert_eq!(inspect(&program).0, 3);
    }
}
