//! The part of `make bench` that times every math, text and storage function, in both formats, beside each
//! peer that has it. Given names of functions as arguments, it only prints their rows.

mod peers;
mod races;

use halfrt_abi::{Type, Value};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, COUNT, Goal, SETS, geometric_mean, least};
use halfrt_test_kit::{library, toolchain::Compiler};
use races::{DETOUR, OURS, Race, STANDARD_NAME};
use std::process::{Command, ExitCode};
use std::{collections::BTreeMap, env, fs, path::Path};

const ROUNDS: usize = 7;
const CORE_MATH: &str = "CORE-MATH";
const LLVM_LIBC: &str = "LLVM libc";
const PEERS: [&str; 3] = [DETOUR, CORE_MATH, LLVM_LIBC];
/// The sets that are like real data.
const COMMON: [usize; 2] = [0, 1];

/// One function in one format: each entrant's nanoseconds a call, on each set.
struct Row {
    race: Race,
    times: BTreeMap<&'static str, Vec<f64>>,
}

impl Row {
    fn label(&self, set: usize) -> String {
        format!("`{}`, {}", self.race.symbol, SETS[set])
    }

    /// The time of the fastest of `peers` over that of `ours`, if the race has them.
    fn gain(&self, ours: &str, peers: &[&str], set: usize) -> Option<f64> {
        let theirs = peers.iter().filter_map(|peer| Some(self.times.get(peer)?[set]));
        Some(least(&Vec::from_iter(theirs)) / self.times.get(ours)?[set]).filter(|x| x.is_finite())
    }
}

/// For each set, four operands. Each is the set from another start, and the first is moved into the domain.
fn inputs(sets: &[Vec<f64>; 3], race: &Race) -> Vec<u8> {
    let format = Value::Float(race.format);
    let operands = sets.iter().flat_map(|set| (0..4).map(move |operand| (set, operand)));
    let bits = |(set, operand): (&Vec<f64>, usize)| {
        let moved = if operand == 0 { timing::into_domain(race.function) } else { |x| x };
        let values = set.iter().copied().cycle().skip(operand * 1009).take(COUNT).map(moved);
        let records = timing::encode(&Vec::from_iter(values), format, format);
        Vec::from_iter(records.chunks(16).flat_map(|record| [record[0], record[1]]))
    };
    operands.flat_map(bits).collect()
}

/// Writes loops.inc and the files of inputs.
fn write_loops(races: &[Race], folder: &Path) {
    let sets = [Type::F16, Type::Bf16].map(timing::sets);
    let (mut loops, mut table) = (String::new(), String::new());
    for race in races {
        let (format, domain) = (race.format.name(), timing::into_domain(race.function) as usize);
        let file = format!("{format}-{domain:x}");
        if !folder.join(&file).exists() {
            let sets = &sets[usize::from(race.format == Type::Bf16)];
            fs::write(folder.join(&file), inputs(sets, race)).unwrap();
        }
        let to_text = if race.function.starts_with("from_") {
            format!("halfrt_{format}_to_text")
        } else {
            "0".into()
        };
        for (index, entrant) in race.entrants.iter().enumerate() {
            let name = format!("loop_{}_{index}", race.symbol);
            loops += &format!("{}\nLOOP({name}, {})\n", entrant.declaration, entrant.expression);
            table += &format!("    {{{name}, \"{file}\", {to_text}}},\n");
        }
    }
    let source = format!("{loops}\nstatic const loop LOOPS[] = {{\n{table}}};\n");
    fs::write(folder.join("loops.inc"), source).unwrap();
}

fn measure(names: &[String]) -> Vec<Row> {
    let (folder, archive) = (scratch("bench-functions"), library::archive("ABI=auto"));
    let peers = [peers::core_math(), peers::llvm_libc()];
    let mut races = races::all(&peers);
    races.retain(|race| names.is_empty() || names.iter().any(|name| name == race.function));
    assert!(!races.is_empty(), "no function is named any of {names:?}");
    write_loops(&races, &folder);

    let text = Compiler::named("g++-12");
    let text = text.compile("benches/functions/text.cpp", &["-std=c++17"], folder.join("text.o"));
    let mut link = Compiler::named("gcc-12").command();
    // A static program calls glibc as directly as it calls halfrt.
    link.args(["-static", "-mf16c", "-fno-builtin", "-falign-loops=64", "-Wno-unused"]);
    link.arg(format!("-DCOUNT={COUNT}")).arg("-I").arg(&folder).arg("benches/functions/timer.c");
    link.arg(text).args(peers.iter().map(|peer| &peer.object)).arg(&archive);
    link.args(["-lstdc++", "-lm", "-o"]).arg(folder.join("timer"));
    Compiler::link_proving(&mut link, &archive, &[&races[0].symbol]);

    let printed = run(Command::new("./timer").current_dir(&folder).arg(ROUNDS.to_string()));
    let mut lines = printed.lines();
    let row = |race: Race| {
        let mut next = || lines.next().unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
        Row { times: race.entrants.iter().map(|entrant| (entrant.name, next())).collect(), race }
    };
    races.into_iter().map(row).collect()
}

fn print(rows: &[Row]) {
    let columns = [[OURS, STANDARD_NAME].as_slice(), &PEERS].concat();
    let each = |figure: &dyn Fn(usize) -> Option<f64>| {
        let shown = (0..SETS.len()).filter_map(|set| Some(format!("{:.2}", figure(set)?)));
        Vec::from_iter(shown).join(" ")
    };
    println!("\n### Functions, ns a call on the sets {}\n", SETS.join(", "));
    println!("| Function | {} | Gain |\n|---|{}", columns.join(" | "), "--:|".repeat(6));
    for row in rows {
        let times = columns.iter().map(|name| each(&|set| Some(row.times.get(name)?[set])));
        let gains = each(&|set| row.gain(OURS, &PEERS, set));
        println!("| `{}` | {} | {gains} |", row.race.symbol, Vec::from_iter(times).join(" | "));
    }
}

fn goals(rows: &[Row]) -> Vec<Goal> {
    let gains = |ours, peers: &[&str], sets: &[usize], format: Option<Type>| {
        let rows = rows.iter().filter(|row| format.is_none_or(|format| format == row.race.format));
        let cells = rows.flat_map(|row| sets.iter().map(move |&set| (row, set)));
        Vec::from_iter(
            cells.filter_map(|(row, set)| Some((row.label(set), row.gain(ours, peers, set)?))),
        )
    };
    let mean = |cells: Vec<(String, f64)>| {
        geometric_mean(&Vec::from_iter(cells.iter().map(|cell| cell.1)))
    };
    let mut goals = Vec::new();
    for (ours, format) in [(OURS, Type::F16), (STANDARD_NAME, Type::F16), (OURS, Type::Bf16)] {
        let what = |peer| format!("{ours}, {}, over {peer}", format.name());
        let over = |peers: &[&str], sets: &[usize]| gains(ours, peers, sets, Some(format));
        goals.extend([
            Goal::at_least(&what("the fastest peer, mean"), mean(over(&PEERS, &COMMON)), 1.0),
            Goal::for_all(&what("the fastest peer"), over(&PEERS, &COMMON), 0.7),
            Goal::at_least(&what("CORE-MATH, mean"), mean(over(&[CORE_MATH], &COMMON)), 1.8),
            Goal::for_all(&what("CORE-MATH on every set"), over(&[CORE_MATH], &[0, 1, 2]), 0.6),
        ]);
    }
    for (peer, goal) in [(LLVM_LIBC, 4.0), (DETOUR, 1.0)] {
        let what = format!("{OURS} over {peer}, mean");
        goals.push(Goal::at_least(&what, mean(gains(OURS, &[peer], &COMMON, None)), goal));
    }
    goals
}

fn main() -> ExitCode {
    let names = Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench"));
    let rows = measure(&names);
    print(&rows);
    if names.is_empty() { timing::report(&goals(&rows)) } else { ExitCode::SUCCESS }
}
