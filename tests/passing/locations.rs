//! The places, against what a callee finds in its registers and what a caller takes from them.

use crate::Setup;
use crate::signatures::{self, MAX_BYTES, Signature};
use halfrt_abi::passing::{Bank, Compiler, Ir, Passing, Place, Platform, Scalar, Type};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::{inputs, probe::launch};
use std::fs;

// The layouts of c-tests/passing/main.c.
const VALUE: usize = MAX_BYTES as usize;
const VALUES: usize = 12 * VALUE;
const REGISTERS: usize = 208;
const STACK: usize = 4096;
const REPLY: usize = REGISTERS + STACK + 16 + VALUE;

/// Where a place is in a record of the registers followed by the stack.
fn position(platform: Platform, place: Place) -> usize {
    match place {
        Place::Stack(offset) => REGISTERS + offset as usize,
        Place::Register(Bank::R | Bank::X | Bank::Gpr, number) => 128 + 8 * usize::from(number),
        Place::Register(_, number) if matches!(platform, Platform::Aarch64 | Platform::X86_64) => {
            16 * usize::from(number)
        }
        Place::Register(bank, number) => bank.bytes() as usize * usize::from(number),
    }
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |all, &byte| all << 8 | u64::from(byte))
}

/// Whether two copies of a value agree, padding aside.
fn same(platform: Platform, value: &Type, a: &[u8], b: &[u8]) -> bool {
    let mut same = true;
    value.visit_leaves(platform, &mut |offset, size, _| {
        let range = offset as usize..(offset + size) as usize;
        same &= a.get(range.clone()) == b.get(range);
    });
    same
}

fn gather(platform: Platform, passing: &Passing, record: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0; VALUE];
    for piece in passing.pieces() {
        let (start, size) = (position(platform, piece.place), piece.size as usize);
        bytes[piece.offset as usize..][..size].copy_from_slice(&record[start..][..size]);
    }
    bytes
}

/// Whether the bits above a small integer are as the rules promise.
fn is_extended(platform: Platform, passing: &Passing, record: &[u8]) -> bool {
    let (Ir::Extended(scalar), [piece]) = (passing.ir, passing.pieces()) else { return true };
    let bytes =
        &record[position(platform, piece.place)..][..piece.unspecified_bits().start as usize / 8];
    let (value, above) = bytes.split_at(piece.size as usize);
    let is_negative = matches!(scalar, Scalar::I8 | Scalar::I16) && value[value.len() - 1] >= 0x80;
    above.iter().all(|&byte| byte == if is_negative { 0xff } else { 0 })
}

/// Builds the callers with one compiler, and judges them by the rules for `rules`.
pub(crate) fn differences(
    setup: &Setup,
    compiler: Compiler,
    rules: Compiler,
    all: &[Signature],
    is_cpp: bool,
) -> Vec<String> {
    let (platform, folder) = (setup.platform, scratch(&format!("passing/{}/run", setup.name)));
    let source = folder.join(if is_cpp { "calls.cpp" } else { "calls.c" });
    fs::write(&source, signatures::source(all, platform, is_cpp)).unwrap();
    fs::write(
        folder.join("callees.inc"),
        String::from_iter((0..all.len()).map(|i| format!("CALLEE({i})\n"))),
    )
    .unwrap();
    let flags =
        ["-Ic-tests/passing", "-O1", "-fno-strict-aliasing", "-Wno-psabi", "-fno-exceptions"];
    let callers = setup.tool(compiler, is_cpp).compile(
        source.to_str().unwrap(),
        &flags,
        folder.join("calls.o"),
    );
    let mut link = setup.tool(Compiler::Gcc, false).command();
    link.args(["-static", "c-tests/passing/main.c", "c-tests/passing/record.S", "-I"]).arg(&folder);
    run(link.arg(callers).arg("-o").arg(folder.join("program")));

    // No byte makes a NaN, which a compiler would be free to change.
    let (mut generator, bytes) =
        (inputs::seeded(), Vec::from_iter((1..=255u8).filter(|byte| byte & 0x7c != 0x7c)));
    let request = |signature: &Signature| {
        let mut request = Vec::from_iter(
            (0..VALUES + REGISTERS + VALUE).map(|_| *generator.choose(&bytes).unwrap()),
        );
        let result = signature.placed(platform, rules).1;
        // A caller may rely on the extension of a small result.
        if let Some(result @ Passing { ir: Ir::Extended(_), .. }) = result {
            let (start, size) = (
                VALUES + position(platform, result.pieces()[0].place),
                result.pieces()[0].size as usize,
            );
            request[start + size - 1] &= 0x7f;
            request[start + size..start + 4].fill(0);
        }
        let in_memory = result.filter(|result| result.is_indirect).map_or([0; 2], |result| {
            let register = (position(platform, result.pieces()[0].place) - 128) / 8;
            [register as u64, signature.result.unwrap().layout(platform).unwrap().size]
        });
        request.extend(in_memory.into_iter().flat_map(u64::to_le_bytes));
        request
    };
    let requests = Vec::from_iter(all.iter().map(request));
    fs::write(folder.join("requests"), requests.concat()).unwrap();
    run(launch(setup.runner, &folder.join("program")).current_dir(&folder));
    let replies = fs::read(folder.join("replies")).unwrap();
    assert_eq!(replies.len(), all.len() * REPLY);

    let difference = |((signature, request), reply): ((&Signature, &Vec<u8>), &[u8])| {
        let (arguments, result, vector_count) = signature.placed(platform, rules);
        let arrived = |index: usize| {
            let mut got = gather(platform, &arguments[index], reply);
            if arguments[index].is_indirect {
                let offset =
                    number(&got[..8]).wrapping_sub(number(&reply[REGISTERS + STACK..][..8]));
                got = reply[REGISTERS..].get(offset as usize..).unwrap_or_default().to_vec();
            }
            same(platform, &signature.arguments[index], &got, &request[index * VALUE..])
                && is_extended(platform, &arguments[index], reply)
        };
        let returned = result.zip(signature.result).is_none_or(|(passing, value)| {
            let script = &request[VALUES..];
            let sent = if passing.is_indirect {
                script[REGISTERS..].to_vec()
            } else {
                gather(platform, &passing, script)
            };
            same(platform, &value, &sent, &reply[REPLY - VALUE..])
        });
        let fault = match (0..arguments.len()).find(|&index| !arrived(index)) {
            Some(index) => format!("argument {} ({})", index + 1, signature.arguments[index]),
            None if !returned => "the result".into(),
            None if vector_count.is_some_and(|count| reply[128 + 8 * 6] != count) => "al".into(),
            None => return None,
        };
        Some(format!("{compiler:?}{}: {fault} of {signature}", if is_cpp { " C++" } else { "" }))
    };
    all.iter().zip(&requests).zip(replies.chunks(REPLY)).filter_map(difference).collect()
}
