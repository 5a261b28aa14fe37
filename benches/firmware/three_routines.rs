//! The three conversions that Cortex-M compilers call: instructions, stack and flash. halfrt must use
//! no stack, and have the fewest instructions on normal values and the least flash.

use halfrt_abi::{Abi, Type};
use halfrt_test_kit::case::Conversion;
use halfrt_test_kit::case::{Call, symbol};
use halfrt_test_kit::probe::{Probe, Slot};
use halfrt_test_kit::toolchain::compiler_builtins_for;
use halfrt_test_kit::{command::scratch, firmware, inputs, library, testbed::Testbed};
use object::{Object, ObjectSymbol};
use std::{fs, path::Path};

const GNU: [&str; 3] = ["__gnu_h2f_ieee", "__gnu_f2h_ieee", "__gnu_d2h_ieee"];
const AEABI: [&str; 3] = ["__aeabi_h2f", "__aeabi_f2h", "__aeabi_d2h"];

/// A core, its target, and the most instructions allowed for h2f, f2h and d2h.
pub const CORES: [(&str, &str, [f64; 3]); 2] = [
    ("Cortex-M0", "thumbv6m-none-eabi", [16.0, 22.0, 27.0]),
    ("Cortex-M4, soft-float", "thumbv7em-none-eabi", [11.0, 15.0, 20.0]),
];
const FLASH_ALLOWED: u64 = 420;

struct Cost {
    mean_on_normals: f64,
    worst: usize,
    stack: u32,
}

/// Values spread evenly over the normal halves, with arbitrary bits to round off.
fn normal_inputs(format: Type) -> impl Iterator<Item = u128> {
    (0..1000).map(move |step| {
        let sign = if step % 2 == 0 { 1.0 } else { -1.0 };
        let value = sign * (-13.99 + 29.9 * f64::from(step) / 1000.0).exp2();
        match format {
            Type::F64 => value.to_bits().into(),
            Type::F32 => (value as f32).to_bits().into(),
            _ => halfrt::soft::f64_to_f16(value.to_bits(), Default::default()).0.into(),
        }
    })
}

fn address(image: &Path, name: &str) -> u32 {
    let data = fs::read(image).unwrap();
    let thumb_address =
        object::File::parse(&*data).unwrap().symbol_by_name(name).unwrap().address();
    thumb_address as u32 & !1
}

/// The instructions and the stack bytes of each call, from qemu's log of every step in the library.
fn trace(
    testbed: &Testbed,
    probe: &Probe,
    symbol: &Conversion,
    calls: &[Call],
) -> Vec<(usize, u32)> {
    let log = probe.program.with_extension("log");
    let start = address(&probe.program, "libraries_start");
    let logging =
        format!("-singlestep -d cpu,nochain -dfilter {start:#x}..0x3ffff -D ../probe.log");
    let operands = [symbol.from, symbol.to].map(|format| match format {
        Type::F64 => Slot::Core64,
        _ => Slot::Core32,
    });
    let launcher = testbed.launcher().replace("-kernel", &format!("{logging} -kernel"));
    let outcomes = probe.under(&launcher).run(symbol.name, operands, calls);
    let is_right = |(got, &call): (&halfrt_test_kit::case::Outcome, &Call)| {
        got.bits as u16 == testbed.right(symbol, call).bits as u16
    };
    assert!(outcomes.iter().zip(calls).take(1000).all(is_right), "{}", symbol.name);

    let entry = address(&probe.program, symbol.name);
    let returns = address(&probe.program, "call_with")..start;
    let (mut costs, mut top) = (Vec::new(), None);
    for line in fs::read_to_string(log).unwrap().lines().filter(|line| line.starts_with("R12=")) {
        let register = |n: usize| u32::from_str_radix(&line[13 * (n - 12) + 4..][..8], 16).unwrap();
        let (sp, lr, pc) = (register(13), register(14), register(15));
        if pc == entry && returns.contains(&lr) {
            top = Some(sp);
            costs.push((0, 0));
        }
        // The harness calls library routines too, from frames above that of the probed call.
        top = top.filter(|&top| sp <= top);
        if let (Some(top), Some((instructions, stack))) = (top, costs.last_mut()) {
            *instructions += 1;
            *stack = (top - sp).max(*stack);
        }
    }
    assert_eq!(costs.len(), calls.len());
    costs
}

fn measure(testbed: &Testbed, name: &str, archive: &Path, routines: [&str; 3]) -> ([Cost; 3], u64) {
    let folder = scratch(&format!("bench-firmware/{}/{name}", testbed.triple));
    let marker = testbed.cc("").compile("benches/firmware/marker.S", &[], folder.join("marker.o"));
    let probe = Probe::link_for(testbed, &format!("bench-{name}"), archive, &[marker]);
    let costs = routines.map(symbol).map(|symbol| {
        let normals: Vec<_> = normal_inputs(symbol.from).collect();
        let inputs = normals.iter().copied().chain(inputs::edges(symbol));
        let calls: Vec<_> = inputs.map(|input| Call { input, ..Call::default() }).collect();
        let traced = trace(testbed, &probe, symbol, &calls);
        let on_normals = traced[..normals.len()].iter().map(|&(instructions, _)| instructions);
        Cost {
            mean_on_normals: on_normals.sum::<usize>() as f64 / normals.len() as f64,
            worst: traced.iter().map(|&(instructions, _)| instructions).max().unwrap(),
            stack: traced.iter().map(|&(_, stack)| stack).max().unwrap(),
        }
    });
    (
        costs,
        firmware::footprint(&firmware::link_only(testbed, &[archive], &routines, &folder)).flash,
    )
}

/// A core's rows of the table, and whether halfrt met its goals there.
pub fn report(&(core, triple, allowed): &(&str, &str, [f64; 3])) -> (String, bool) {
    let (mut rows, mut met) = (String::new(), true);
    let testbed = Testbed::find(triple);
    let halfrt = library::archive_for(triple, Abi::Auto);
    let runtimes = [
        ("halfrt", halfrt, GNU),
        ("libgcc", testbed.cc("").runtime(&[]), GNU),
        ("compiler_builtins", compiler_builtins_for(triple), AEABI),
    ];
    let [(ours, flash), peers @ ..] = runtimes.map(|(name, archive, routines)| {
        let (costs, flash) = measure(testbed, name, &archive, routines);
        let means = costs.each_ref().map(|cost| format!("{:.1}", cost.mean_on_normals));
        let worst = costs.each_ref().map(|cost| cost.worst.to_string()).join(", ");
        let stack = costs.iter().map(|cost| cost.stack).max().unwrap();
        rows +=
            &format!("| {core} | {name} | {} | {worst} | {stack} | {flash} |\n", means.join(" | "));
        if name == "halfrt" {
            met &= stack == 0;
        }
        (costs.map(|cost| cost.mean_on_normals), flash)
    });
    let is_beaten = |&(theirs, their_flash): &([f64; 3], u64)| {
        flash < their_flash && ours.iter().zip(theirs).all(|(&ours, theirs)| ours < theirs)
    };
    met &= peers.iter().all(is_beaten) && is_beaten(&(allowed, FLASH_ALLOWED));
    (rows, met)
}
