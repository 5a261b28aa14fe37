//! Reads from x86-64 code where each call has its argument and its result, and where the routine has them.

mod access;
mod code;
mod definition;
mod flow;
mod references;
mod search;

use code::Code;
use flow::Evidence::{self, Certain, Possible, Unlikely};
use halfrt_abi::{Abi, Lowering, Place, Routine, Target};
use iced_x86::{Instruction, Register};
use object::{File, Object, ObjectSection, ObjectSymbol, Symbol};
use references::Callee;
use std::collections::{BTreeSet, HashMap};

/// The calls of one routine.
pub struct Sites {
    pub calls: Vec<Call>,
    /// Whether its address is taken too, so that there may be other calls.
    pub escapes: bool,
    /// `None` if another file defines it, or if its code does not show this.
    pub definition: Option<Interface>,
}

/// Where a routine takes its first argument, and every place in which it leaves its result.
#[derive(Clone)]
pub struct Interface {
    argument: Option<&'static str>,
    results: Vec<&'static str>,
}

impl Interface {
    pub fn of(lowering: Lowering) -> Self {
        Self { argument: Registers::of(lowering).argument, results: names(lowering.result_place()) }
    }

    pub fn serves(&self, call: Registers) -> bool {
        call.argument == self.argument
            && call.result.is_none_or(|name| self.results.contains(&name))
    }

    /// Whether it serves every call that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.argument == other.argument
            && other.results.iter().all(|name| self.results.contains(name))
    }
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
    pub fn of(lowering: Lowering) -> Self {
        let [argument, result] = [lowering.argument_places().next(), lowering.result_place()]
            .map(|place| names(place).first().copied());
        Self { argument, result }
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

const USUAL: [&str; 2] = ["x86_64-unknown-linux-gnu", "x86_64-unknown-none"];

fn read_definition(code: &Code, routine: &Routine, entry: u64) -> Option<Interface> {
    let usual = conventions(routine, &USUAL);
    let arguments = BTreeSet::from_iter(usual.iter().map(|one| one.argument));
    let is_taken = |name: &&Option<&str>| {
        arguments.len() == 1
            || name.is_some_and(|name| definition::takes(code, entry, register(name)))
    };
    let &[&argument] = &Vec::from_iter(arguments.iter().filter(is_taken))[..] else { return None };

    let mut results =
        Vec::from_iter(BTreeSet::from_iter(usual.iter().filter_map(|one| one.result)));
    if let [first, second] = results[..] {
        let returns = definition::returns(code, entry);
        let is_narrow = routine.operation.result().is_16_bit();
        if returns.is_empty()
            || !is_narrow
            || !definition::are_copies(code, &returns, [first, second].map(register))
        {
            results.retain(|name| definition::gives(code, &returns, register(name), is_narrow));
        }
        results.first()?;
    }
    Some(Interface { argument, results })
}

fn read_calls(code: &Code, routine: &Routine, calls: &[Instruction]) -> Vec<Call> {
    let usual = conventions(routine, &USUAL);
    // Under -mabi=ms an integer goes in rcx. Other code has many uses for that register.
    let mut in_rcx = conventions(routine, &["x86_64-pc-windows-gnu"]);
    in_rcx.retain(|one| one.argument.map(register) == Some(Register::RCX));
    let (mut filled, mut read) = (HashMap::new(), HashMap::new());
    for &Registers { argument, result } in usual.iter().chain(&in_rcx) {
        let unknown = || vec![Possible; calls.len()];
        filled.entry(argument).or_insert_with(|| {
            argument.map_or_else(unknown, |name| {
                flow::fills(code, calls, register(name), access::writes_by_the_way)
            })
        });
        read.entry(result).or_insert_with(|| {
            result.map_or_else(unknown, |name| flow::reads(code, calls, register(name)))
        });
    }
    let findings = |index: usize| {
        let finding =
            |&one: &Registers| (one, [filled[&one.argument][index], read[&one.result][index]]);
        let is_certain = |(_, [argument, _]): &Finding| *argument == Certain;
        let mut found = Vec::from_iter(usual.iter().map(finding));
        if !found.iter().any(is_certain) {
            found.extend(in_rcx.iter().map(finding).filter(is_certain));
        }
        found
    };
    let mut all = Vec::from_iter(
        calls.iter().enumerate().map(|(index, call)| conclude(call.ip(), findings(index))),
    );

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
    let (code, mut references) = references::find(file, &wanted);
    // A runtime may define one name as a jump to another. That is no call unless something refers to the first.
    let unused =
        BTreeSet::from_iter(wanted.iter().filter(|callee| !references.contains_key(callee)));
    for found in references.values_mut() {
        found.calls.retain(|call| !unused.contains(&Callee::At(code.function_of(call.ip()))));
    }
    let sites = |(callee, (_, routine)): (&Callee, &(_, &Routine))| {
        let found = references.get(callee);
        Sites {
            calls: found.map_or(Vec::new(), |found| read_calls(&code, routine, &found.calls)),
            escapes: found.is_some_and(|found| found.escapes),
            definition: match *callee {
                Callee::At(entry) => read_definition(&code, routine, entry),
                Callee::Named(_) => None,
            },
        }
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
