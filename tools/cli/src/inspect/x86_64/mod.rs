//! Reads from x86-64 code where each call puts its argument, and where it looks for its result.

mod access;
mod code;
mod flow;
mod references;

use flow::Evidence::{self, Certain, Possible, Unlikely};
use halfrt_abi::{Abi, Lowering, Place, Routine, Target};
use iced_x86::Register;
use object::{File, Object, ObjectSection, ObjectSymbol, Symbol};
use references::Callee;
use std::collections::HashMap;

/// The calls of one routine.
#[derive(Default)]
pub struct Sites {
    pub calls: Vec<Call>,
    /// Whether its address is taken too, so that there may be other calls.
    pub escapes: bool,
}

pub struct Call {
    pub address: u64,
    /// The conventions that the code does not rule out.
    pub possible: Vec<Registers>,
    /// Those of them that it points to.
    pub likeliest: Vec<Registers>,
}

/// Where a call has its first argument and its result. `None` is a place on which all conventions
/// agree, such as the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Registers {
    pub argument: Option<&'static str>,
    pub result: Option<&'static str>,
}

fn names(place: Option<Place>) -> Vec<&'static str> {
    match place {
        Some(Place::Register(name) | Place::Registers(&[name, ..])) if name != "st(0)" => {
            vec![name]
        }
        Some(Place::Both(integer, float)) => vec![integer, float],
        _ => Vec::new(),
    }
}

impl Registers {
    fn of(lowering: Lowering) -> Self {
        let [argument, result] = [lowering.argument_places().next(), lowering.result_place()]
            .map(|place| names(place).first().copied());
        Self { argument, result }
    }

    pub fn match_those_of(self, provider: Lowering) -> bool {
        self.argument == Self::of(provider).argument
            && self.result.is_none_or(|name| names(provider.result_place()).contains(&name))
    }
}

fn register(name: &str) -> Register {
    let is_named = |register: &Register| format!("{register:?}").eq_ignore_ascii_case(name);
    [Register::RAX, Register::RCX, Register::RDI, Register::XMM0]
        .into_iter()
        .find(is_named)
        .unwrap_or_default()
}

fn conventions(routine: &Routine, triples: &[&str]) -> Vec<Registers> {
    let targets = triples.iter().flat_map(|triple| Target::find(triple));
    let all = targets.flat_map(|target| [Abi::Int, Abi::Fp].map(|abi| target.resolve(abi)));
    let mut distinct = Vec::new();
    for one in all.filter_map(|conventions| conventions.ok()?.lower(routine)).map(Registers::of) {
        distinct.extend((!distinct.contains(&one)).then_some(one));
    }
    distinct
}

/// What the code shows of one convention's argument and result.
type Finding = (Registers, [Evidence; 2]);

fn conclude(address: u64, mut findings: Vec<Finding>) -> Call {
    for side in 0..2 {
        let best = findings.iter().map(|(_, evidence)| evidence[side]).max();
        let least = if best == Some(Certain) { Certain } else { Unlikely };
        findings.retain(|(_, evidence)| evidence[side] >= least);
    }
    let rank = |[argument, result]: [Evidence; 2]| (argument.max(result), argument.min(result));
    let best = findings.iter().map(|&(_, evidence)| rank(evidence)).max();
    let likeliest = findings.iter().filter(|&&(_, evidence)| Some(rank(evidence)) == best);
    Call {
        address,
        likeliest: likeliest.map(|&(registers, _)| registers).collect(),
        possible: findings.iter().map(|&(registers, _)| registers).collect(),
    }
}

fn read_calls(code: &code::Code, routine: &Routine, calls: &[iced_x86::Instruction]) -> Vec<Call> {
    let usual = conventions(routine, &["x86_64-unknown-linux-gnu", "x86_64-unknown-none"]);
    let microsofts = conventions(routine, &["x86_64-pc-windows-gnu"]);
    let findings = |call| {
        let finding = |&one: &Registers| {
            let argument =
                one.argument.map_or(Possible, |name| flow::fills(code, call, register(name)));
            let result =
                one.result.map_or(Possible, |name| flow::reads(code, call, register(name)));
            (one, [argument, result])
        };
        let found = Vec::from_iter(usual.iter().map(finding));
        if found.iter().any(|(_, [argument, _])| *argument == Certain) {
            return found;
        }
        // Under -mabi=ms an integer goes in rcx. Other code has many uses for that register.
        let in_rcx =
            microsofts.iter().filter(|one| one.argument.map(register) == Some(Register::RCX));
        let is_certain = |(_, [argument, _]): &Finding| *argument == Certain;
        found.into_iter().chain(in_rcx.map(finding).filter(is_certain)).collect()
    };
    let mut all = Vec::from_iter(calls.iter().map(|call| conclude(call.ip(), findings(call))));

    // One compiler made the whole of a function, so a clear call there settles a doubtful one.
    let clear = all.iter().filter(|call| call.likeliest.len() == 1);
    let clear: HashMap<_, _> =
        clear.map(|call| (code.function_of(call.address), call.likeliest[0])).collect();
    for call in &mut all {
        if let Some(own) = clear.get(&code.function_of(call.address))
            && call.likeliest.contains(own)
        {
            call.likeliest = vec![*own];
        }
    }
    all
}

/// The calls of each of these symbols, which stands for the routine beside it.
pub fn sites<'a>(file: &File<'a>, symbols: &[(Symbol<'a, '_>, &Routine)]) -> Vec<Sites> {
    if symbols.is_empty() {
        return Vec::new();
    }
    let wanted = Vec::from_iter(symbols.iter().map(|(symbol, _)| Callee::of(symbol)));
    let (code, references) = references::find(file, &wanted);
    let sites = |(callee, (_, routine)): (&Callee, &(_, &Routine))| {
        references.get(callee).map_or(Sites::default(), |found| Sites {
            calls: read_calls(&code, routine, &found.calls),
            escapes: found.escapes,
        })
    };
    wanted.iter().zip(symbols).map(sites).collect()
}

/// Whether the code of `caller` branches to `callee`.
pub fn leads(file: &File, caller: &Symbol, callee: &Symbol) -> bool {
    let section = caller.section_index().and_then(|index| file.section_by_index(index).ok());
    let bytes =
        section.and_then(|section| section.data_range(caller.address(), caller.size()).ok()?);
    let mut instructions = code::decoder(bytes.unwrap_or_default(), caller.address()).into_iter();
    instructions.any(|instruction| instruction.near_branch_target() == callee.address())
}
