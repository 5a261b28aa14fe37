//! The float helpers of the JIT tables, beside libgcc's.

use halfrt_abi::Abi;
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::{library::archive_for, objects, probe::launch, testbed::Testbed};

pub fn agree_with_libgcc(testbed: &Testbed) {
    let archive = archive_for(testbed.triple, Abi::Auto);
    let defined = objects::indexed(&archive);
    assert!(testbed.target().float_helpers().all(|helper| !defined.contains(&helper.name.into())));

    let program = scratch(&format!("float-helpers/{}", testbed.triple)).join("helpers.exe");
    let mut link = testbed.cc("-frounding-math").command();
    run(link.arg("c-tests/float_helpers.c").arg(archive).args(["-lm", "-o"]).arg(&program));
    run(launch(&testbed.launcher(), &program).arg("22"));
    assert!(
        run_failing(launch(&testbed.launcher(), &program).args(["22", "spoiled"]))
            .contains("differs")
    );
}
