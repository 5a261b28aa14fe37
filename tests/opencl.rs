//! Clang's OpenCL builtins, and halfrt_cl.h beside PoCL. Needs scripts/install-toolchains.

use halfrt::Rounding::{self, *};
use halfrt_test_kit::arrays::{self, PAIRS};
use halfrt_test_kit::case::{Call, assert_outcomes, symbol};
use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::{inputs, library, objects, oracle, probe::Probe, toolchain::Compiler};
use std::{fs, process::Command, sync::LazyLock};

#[test]
fn clangs_builtins_and_our_loads_and_stores_agree() {
    for clang in ["clang-14", "clang-22"] {
        let folder = scratch(&format!("opencl/builtins-{clang}"));
        let flags = ["-xcl", "-cl-std=CL1.2", "-cl-no-stdinc", "-Xclang", "-cl-ext=-cl_khr_fp16"];
        let builtins = Compiler::named(clang).compile(
            "c-tests/opencl/builtins.cl",
            &flags,
            folder.join("cl.o"),
        );
        assert!(objects::undefined(&builtins).contains(&"__truncdfhf2".into()));
        let plain = Compiler::host().compile("c-tests/plain.c", &[], folder.join("plain.o"));
        let probe = Probe::link(
            &format!("opencl-{clang}"),
            &library::archive("ABI=auto"),
            &[builtins, plain],
        );
        for operation in
            PAIRS.map(arrays::operation).into_iter().filter(|o| !o.to_string().contains("bf"))
        {
            let calls = inputs::sample(operation);
            for name in ["cl", "stored"].map(|prefix| format!("{prefix}_{operation}")) {
                let got = probe.call_by_pointer(&name, &calls);
                assert_outcomes(&name, &calls, &got, &oracle::outcomes(operation, &calls));
            }
        }
    }
}

const ITEMS: usize = 512;
/// What fills the outputs beforehand.
const UNTOUCHED: u8 = 0xa5;

/// An element of an output: which function writes it, from what, and its right bits.
#[derive(Clone, Debug)]
struct Slot {
    function: String,
    #[allow(dead_code, reason = "it is for the failure message")]
    input: u128,
    right: u128,
}

/// The symbol that reads each input file, the file's name and its bytes an element.
const INPUTS: [(&str, &str, usize); 3] =
    [("__truncsfhf2", "floats", 4), ("__truncdfhf2", "doubles", 8), ("__extendhfsf2", "halves", 2)];

static VALUES: LazyLock<[Vec<u128>; 3]> = LazyLock::new(|| {
    INPUTS.map(|(name, ..)| {
        inputs::random(symbol(name), 16 * ITEMS).iter().map(|call| call.input).collect()
    })
});

/// The files `stored` and `loaded`, as the OpenCL specification has
/// c-tests/opencl/families.cl fill them.
fn expected() -> [Vec<Option<Slot>>; 2] {
    const SUFFIXES: [(&str, Rounding); 5] = [
        ("", NearestEven),
        ("_rte", NearestEven),
        ("_rtz", TowardZero),
        ("_rtp", Up),
        ("_rtn", Down),
    ];
    let (mut stored, mut loaded) = (Vec::new(), Vec::new());
    for (a, width) in
        ["", "a"].into_iter().flat_map(|a| [1, 2, 3, 4, 8, 16].map(|width| (a, width)))
    {
        let step = if a == "a" && width == 3 { 4 } else { width };
        let region = |function: String, file: usize, mode, [read_step, write_step]: [usize; 2]| {
            let mut slots = vec![None; 16 * ITEMS];
            for (item, lane) in (0..ITEMS).flat_map(|item| (0..width).map(move |lane| (item, lane)))
            {
                let input = VALUES[file][read_step * item + lane];
                let right = oracle::outcome(symbol(INPUTS[file].0), Call::new(input, mode)).bits;
                slots[write_step * item + lane] =
                    Some(Slot { function: function.clone(), input, right });
            }
            slots
        };
        for (file, (suffix, mode)) in
            [0, 1].into_iter().flat_map(|file| SUFFIXES.map(|suffix| (file, suffix)))
        {
            let function = format!("vstore{a}_half{width}{suffix} of {}", INPUTS[file].1);
            stored.extend(region(function, file, mode, [16, step]));
        }
        loaded.extend(region(format!("vload{a}_half{width}"), 2, NearestEven, [step, 16]));
    }
    [stored, loaded]
}

/// Runs c-tests/opencl/host.c. Returns each slot that is wrong, with what it holds.
fn differences(name: &str, mut link: Command) -> Vec<(Slot, u128)> {
    static EXPECTED: LazyLock<[Vec<Option<Slot>>; 2]> = LazyLock::new(expected);
    let folder = scratch(&format!("opencl/{name}"));
    run(link.arg("-o").arg(folder.join("host")));
    fs::copy(root().join("c-tests/opencl/families.cl"), folder.join("families.cl")).unwrap();
    for (values, (_, file, size)) in VALUES.iter().zip(INPUTS) {
        let bytes = values.iter().flat_map(|value| value.to_le_bytes().into_iter().take(size));
        fs::write(folder.join(file), Vec::from_iter(bytes)).unwrap();
    }
    let outputs = [("stored", 2), ("loaded", 4)].into_iter().zip(&*EXPECTED);
    for ((file, size), slots) in outputs.clone() {
        fs::write(folder.join(file), vec![UNTOUCHED; slots.len() * size]).unwrap();
    }
    run(Command::new(folder.join("host")).current_dir(&folder).env("POCL_CACHE_DIR", &folder));

    let mut wrong = Vec::new();
    for ((file, size), slots) in outputs {
        let bytes = fs::read(folder.join(file)).unwrap();
        assert_eq!(bytes.len(), slots.len() * size);
        for (index, (slot, bytes)) in slots.iter().zip(bytes.chunks(size)).enumerate() {
            let got = bytes.iter().rfold(0, |all, &byte| all << 8 | u128::from(byte));
            match slot {
                Some(slot) => wrong.extend((got != slot.right).then(|| (slot.clone(), got))),
                None if bytes.iter().all(|&byte| byte == UNTOUCHED) => {}
                None => {
                    let before = slots[index - 1].as_ref().expect("a write far outside");
                    let function = format!("the padding after {}", before.function);
                    wrong.push((Slot { function, input: 0, right: 0 }, got));
                }
            }
        }
    }
    wrong
}

#[test]
fn the_families_are_right_in_c_and_cpp() {
    for (compiler, language) in
        [("gcc-12", "-std=c11"), ("clang-22", "-std=c11"), ("g++", "-std=c++11")]
    {
        let mut link = Compiler::named(compiler).command();
        link.args([language, "-pedantic", "-O1", "c-tests/opencl/host.c"])
            .arg(library::archive("ABI=auto"));
        let wrong = differences(compiler, link);
        assert!(wrong.is_empty(), "{compiler}: {:x?}", wrong[0]);
    }
}

#[test]
fn pocl_agrees_but_for_its_known_faults() {
    let mut link = Compiler::host().command();
    link.args(["-DWITH_OPENCL", "c-tests/opencl/host.c", "-lOpenCL"]);
    let is_nan = |bits: u128, infinity: u128| bits & (infinity | (infinity - 1)) > infinity;
    let is_known = |(slot, got): &(Slot, u128)| {
        let infinity = if slot.function.starts_with("vload") { 0x7f80_0000 } else { 0x7c00 };
        // It has its own NaN payloads, and its aligned store of three halves writes a fourth.
        is_nan(slot.right, infinity) && is_nan(*got, infinity)
            || slot.function.starts_with("the padding after vstorea_half3")
    };
    let mut wrong = differences("pocl", link);
    wrong.retain(|difference| !is_known(difference));
    assert!(wrong.is_empty(), "{} differ: {:x?}", wrong.len(), &wrong[..wrong.len().min(9)]);
}
