//! `halfrt inspect` on real links, whose verdicts the programs themselves bear out.

use crate::{PREFIX, as_json, row};
use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::{library, testbed::Testbed, toolchain::Compiler};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

fn inspect(file: &Path) -> (i32, Value) {
    as_json(&["inspect", file.to_str().unwrap()])
}

fn summary(report: &Value, symbol: &str) -> String {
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
fn a_conflict_is_found_only_where_the_routine_is_called() {
    let folder = scratch("inspect/conflict");
    let (program, archive) = (folder.join("program"), library::archive("ABI=auto"));
    let clang = Compiler::named("clang-22");
    run(clang
        .command()
        .args(["c-tests/x86_64/served.c", "-Wl,-u,__extendbfsf2", "-o"])
        .arg(&program)
        .arg(&archive));
    let (status, report) = inspect(&program);
    assert_eq!(
        (status, &*summary(&report, "__extendbfsf2")),
        (0, "defined halfrt auto not called")
    );
    assert_eq!(report["settled"], true);

    run(clang
        .command()
        .args(["c-tests/x86_64/strict_widening.c", "-shared", "-o"])
        .arg(&program)
        .arg(&archive));
    let (status, report) = inspect(&program);
    assert!(
        status == 1 && report["disagreements"].to_string().contains("halfrt_bind.h"),
        "{report:#}"
    );

    run(Command::new("strip").arg(&program));
    let (status, report) = inspect(&program);
    assert_eq!((status, &*summary(&report, "__extendbfsf2")), (0, "defined halfrt auto unsettled"));
    assert_eq!(report["settled"], false);
}

#[test]
fn it_reads_objects_archives_and_other_architectures() {
    let folder = scratch("inspect/others");
    let object =
        Compiler::named("clang-14").compile("c-tests/x86_64/old.c", &[], folder.join("old.o"));
    assert_eq!(summary(&inspect(&object).1, "__truncdfhf2"), "wanted - - unsettled");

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
        let mut link = testbed.clang(22).command();
        link.args(testbed.image_arguments())
            .args(["-nostdlib", "-fuse-ld=lld"])
            .arg(object)
            .arg(&archive);
        run(link.arg("-o").arg(&image));
        let (found, report) = inspect(&image);
        assert_eq!((found, report["float_abi"].as_str()), (status, Some("single")), "{report:#}");
        assert_eq!(row(&report, "__extendhfsf2")["called"], true);
    }
}

#[test]
fn a_call_that_is_no_direct_branch_is_still_a_call() {
    let (program, archive) =
        (scratch("inspect/indirect").join("program"), library::archive("ABI=fp"));
    let visible = archive.with_file_name("libhalfrt_visible.a");
    for (archive, flags) in [
        (&visible, "-fPIC -shared"),
        (&archive, "-mcmodel=large"),
        (&archive, "-mcmodel=large -fno-pic -no-pie"),
        (&archive, "-fPIC -fno-plt -Wl,--no-relax"),
    ] {
        let mut link = Compiler::named("clang-14").with_flags(flags).command();
        run(link.arg("c-tests/x86_64/old.c").arg(archive).arg("-o").arg(&program));
        let verdict = summary(&inspect(&program).1, "__truncdfhf2");
        assert_eq!(verdict, "defined halfrt fp disagrees", "{flags}");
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
