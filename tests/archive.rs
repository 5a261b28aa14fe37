//! The shipped archive and header: what they hold, and what they link into.

use halfrt_abi::{Abi, Target};
use halfrt_test_kit::audit::{self, findings};
use halfrt_test_kit::command::{HOST, run, scratch};
use halfrt_test_kit::{exports, hardening, library, objects, testbed, toolchain::Compiler};
use std::{fs, process::Command};

#[test]
fn the_archive_is_fit_to_ship() {
    for settings in ["ABI=auto", "ABI=int", "ABI=fp", "HW=off"] {
        let abi = settings.strip_prefix("ABI=").map_or(Abi::Auto, |abi| abi.parse().unwrap());
        let expected = audit::names(testbed::HOST.target(), abi);
        assert_eq!(findings(&library::archive(settings), &expected), [""; 0], "{settings}");
    }
}

fn audit_fixture(name: &str, flags: &[&str], ar_mode: &str, more_members: &[&str]) -> Vec<String> {
    let directory = scratch(&format!("fixture/{name}"));
    Compiler::host().compile("c-tests/bad_member.c", flags, directory.join("member.o"));
    Compiler::host().compile("c-tests/executable_stack.S", &[], directory.join("stack.o"));
    fs::write(directory.join("lib.rmeta"), "metadata").unwrap();
    let mut ar = Command::new("ar");
    run(ar.current_dir(&directory).args([ar_mode, "lib.a", "member.o"]).args(more_members));
    findings(&directory.join("lib.a"), &["__truncsfhf2"])
}

#[test]
fn control_the_audit_fails_bad_members() {
    assert_eq!(audit_fixture("member", &[], "rcs", &[]), [""; 0]);
    for (flag, finding) in [
        ("-DLINKAGE=weak,visibility(\"hidden\")", "weak: __truncsfhf2"),
        ("-DLINKAGE=visibility(\"default\")", "visible: __truncsfhf2"),
        ("-DALSO_DEFINES=\"__gnu_f2h_ieee\"", "shared member"),
        ("-DALSO_DEFINES=\"__gnu_f2h_ieee\"", "unexpected: __gnu_f2h_ieee"),
        ("-DALSO_DEFINES=\"sqrt\"", "foreign global: sqrt"),
        ("-DALSO_DEFINES=\"halfrt_panic\"", "panic machinery"),
        ("-DCALLS=\"memcpy\"", "undefined: memcpy"),
        ("-DCALLS=\"__extendhfsf2\"", "calls a builtin"),
        ("-DCONSTRUCTOR", "constructor"),
        ("-DBITCODE", "bitcode"),
        ("-DNAME=\"halfrt_other\"", "missing: __truncsfhf2"),
    ] {
        let found = audit_fixture("member", &[flag], "rcs", &[]);
        assert!(found.iter().any(|line| line.starts_with(finding)), "{flag}: {found:?}");
    }
}

#[test]
fn control_the_audit_fails_bad_archives() {
    let audit = |ar_mode, more| audit_fixture("whole", &[], ar_mode, more);
    assert_eq!(audit("rcs", &["stack.o"]), ["executable stack: .note.GNU-stack"]);
    assert_eq!(audit("rcS", &[]), ["not indexed: __truncsfhf2"]);
    assert_eq!(audit("qcs", &["member.o"]), ["duplicate: __truncsfhf2"]);
    assert_eq!(audit("rcs", &["lib.rmeta"]), ["not machine code: lib.rmeta"]);
}

#[test]
fn it_links_into_every_kind_of_program() {
    let (archive, program) = (library::archive("ABI=auto"), scratch("programs").join("program"));
    for arguments in [
        &["examples/demo.c", "-pie"][..],
        &["examples/demo.c", "-no-pie"],
        &["c-tests/x86_64/freestanding.c", "-static", "-nostdlib", "-fno-stack-protector"],
    ] {
        let mut link = Compiler::host().command();
        link.args(arguments).arg(&archive).args(["-lm", "-Wl,-z,text", "-o"]).arg(&program);
        Compiler::link_proving(&mut link, &archive, &["__truncdfhf2"]);
        run(&mut Command::new(&program));
        let tables = |name: &String| name.starts_with("halfrt_int__") || name.contains("lookup");
        assert!(!objects::all_names(&program).iter().any(tables));
    }
}

#[test]
fn a_shared_library_works_and_shows_nothing_of_ours() {
    let directory = scratch("shared");
    let (shared, program) = (directory.join("libuser.so"), directory.join("program"));
    let mut link = Compiler::host().command();
    link.args(["-shared", "examples/demo.c", "-Wl,-z,text,-z,defs,--fatal-warnings"]);
    link.arg("-Wl,--whole-archive").arg(library::archive("ABI=auto"));
    run(link.args(["-Wl,--no-whole-archive", "-lm", "-o"]).arg(&shared));
    run(Compiler::host().command().arg(&shared).arg("-o").arg(&program));
    run(&mut Command::new(program));

    assert_eq!(objects::exported(&shared), ["main"]);
}

#[test]
fn a_program_keeps_its_control_flow_protection() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("cet"));
    for settings in ["ABI=auto", "ABI=int", "HW=off"] {
        assert_eq!(hardening::findings(&library::archive(settings)), [""; 0], "{settings}");
    }
    let mut link = Compiler::host().command();
    link.args(["-shared", "-nostdlib", "-Wl,-z,cet-report=error,--whole-archive"]).arg(archive);
    run(link.arg("-o").arg(folder.join("all.so")));
}

#[test]
fn control_missing_hardening_is_noticed() {
    let folder = scratch("fixture/hardening");
    let compile =
        |flag| Compiler::host().compile("c-tests/bad_member.c", &[flag], folder.join("member.o"));
    let findings = |flag| {
        run(Command::new("ar").arg("rcs").arg(folder.join("lib.a")).arg(compile(flag)));
        hardening::findings(&folder.join("lib.a"))
    };
    assert_eq!(findings("-fcf-protection"), [""; 0]);
    let lacking = ["no property note: member.o", "no landing pad: __truncsfhf2"];
    assert_eq!(findings("-fcf-protection=none"), lacking);

    let mut link = Compiler::host().command();
    link.args(["-shared", "-nostdlib", "-Wl,-z,norelro,--build-id=none"])
        .arg(folder.join("member.o"));
    run(link.arg("-o").arg(folder.join("lib.so")));
    let lacking = ["no RELRO", "no build ID", "no property note"];
    assert_eq!(hardening::shared_findings(&folder.join("lib.so"), true), lacking);
}

#[test]
fn the_shared_libraries_are_fit_to_ship() {
    audit::shared_libraries(Target::find(&HOST).unwrap(), &library::archive("ABI=auto"));
}

#[test]
fn the_jit_api_works_from_the_archive_and_the_shared_library() {
    let (archive, program) = (library::archive("ABI=int"), scratch("lookup").join("lookup"));
    let target = testbed::HOST.target();
    let others = target.float_helpers().count() + target.math_functions().count();
    let count = format!("-DCOUNT={}", target.routines().count() + others);
    for library in [archive.clone(), archive.with_file_name("libhalfrt.so")] {
        let mut link = Compiler::host().command();
        run(link.args(["c-tests/x86_64/lookup.c", &count]).arg(library).arg("-o").arg(&program));
        run(Command::new(&program).env("LD_LIBRARY_PATH", archive.parent().unwrap()));
    }
    let dynamic = run(Command::new("readelf").arg("-d").arg(program));
    assert!(dynamic.contains("[libhalfrt.so.0]"), "{dynamic}");
}

#[test]
fn every_released_export_is_still_there() {
    for abi in [Abi::Auto, Abi::Julia(1, 10), Abi::Julia(1, 12)] {
        let archive = library::archive(&format!("ABI={abi}"));
        assert_eq!(exports::differences(testbed::HOST, abi, &archive, exports::RELEASED), [""; 0]);
    }
}

#[test]
fn control_a_lost_changed_or_unlisted_export_is_noticed() {
    for (line, edited, finding) in [
        ("__neghf2:", "__neghf9:", "gone: __neghf9"),
        ("__neghf2:", "#", "not in abi/exports.txt: __neghf2"),
        ("__fixhfsi: int32_t", "__fixhfsi: int64_t", "changed: __fixhfsi"),
        ("halfrt_f16_to_f32: float", "halfrt_f16_to_f32: double", "changed: halfrt_f16_to_f32"),
    ] {
        let list = exports::RELEASED.replace(line, edited);
        let found =
            exports::differences(testbed::HOST, Abi::Auto, &library::archive("ABI=auto"), &list);
        assert!(found.iter().any(|text| text.contains(finding)), "{found:?}");
    }
}
