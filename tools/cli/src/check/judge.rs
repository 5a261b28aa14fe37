//! What is observed of each routine, and the verdict on it.

use super::conventions::{Source, Way};
use super::exchange::Probe;
use super::samples;
use super::toolchain::{Linked, Served, Toolchain};
use anyhow::{Result, bail};
use halfrt::Rounding::{NearestEven, Up};
use halfrt_abi::{Operation, Routine, Value};
use halfrt_probe::casts::{Cast, Spellings};
use halfrt_probe::harness::width;
use halfrt_probe::marks::{self, Build};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    Missing,
    Mismatch,
    Wrong,
    NotRun,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Missing => "missing",
            Self::Mismatch => "convention mismatch",
            Self::Wrong => "wrong result",
            Self::NotRun => "not run",
        }
    }
}

pub struct Row {
    pub symbol: String,
    pub caller: Option<Way>,
    pub provider: Option<String>,
    /// The conventions under which the provider works best.
    pub provides: Vec<Way>,
    pub verdict: Verdict,
    pub failure: Option<String>,
    pub remarks: Vec<&'static str>,
}

impl Row {
    pub fn new(symbol: &str, caller: Option<Way>, verdict: Verdict) -> Self {
        let symbol = symbol.into();
        Self {
            symbol,
            caller,
            provider: None,
            provides: Vec::new(),
            verdict,
            failure: None,
            remarks: Vec::new(),
        }
    }
}

/// A routine that the compiler calls, with the cast that shows it best.
pub struct Subject<'a> {
    pub symbol: &'a str,
    pub operation: Operation,
    pub cast: &'a Cast,
}

pub struct Judge<'a> {
    pub tools: &'a Toolchain,
    pub spellings: &'a Spellings,
    pub subjects: Vec<Subject<'a>>,
    /// For each of `Way::ALL`, a program in which spies serve every cast.
    spied: Vec<Linked>,
}

impl<'a> Judge<'a> {
    pub fn new(tools: &'a Toolchain, spellings: &'a Spellings, casts: &'a [Cast]) -> Result<Self> {
        let mut subjects: Vec<Subject> = Vec::new();
        let own = casts.iter().filter_map(|cast| Some((cast.own_routine()?, cast)));
        let others =
            casts.iter().flat_map(|cast| cast.calls.iter().map(move |name| (name.as_str(), cast)));
        for (symbol, cast) in own.chain(others) {
            if !subjects.iter().any(|subject| subject.symbol == symbol) {
                let operation =
                    Routine::find(symbol).map_or(cast.operation, |routine| routine.operation);
                subjects.push(Subject { symbol, operation, cast });
            }
        }
        let mut judge = Self { tools, spellings, subjects, spied: Vec::new() };
        let functions: Vec<_> =
            judge.subjects.iter().map(|subject| subject.cast.function.clone()).collect();
        let mut objects: Vec<_> =
            judge.subjects.iter().map(|subject| &*subject.cast.object).collect();
        objects.sort();
        objects.dedup();
        let symbols: Vec<_> = judge.subjects.iter().map(|subject| subject.symbol).collect();
        judge.spied = super::process::in_parallel(&Way::ALL, |&way| {
            let spies = String::from_iter(
                judge.subjects.iter().map(|subject| judge.source(subject, way).spy()),
            );
            tools.link(&spies, &functions, &objects, Served::BySpies(&symbols))
        })?;
        Ok(judge)
    }

    fn source(&self, subject: &Subject<'a>, way: Way) -> Source<'a> {
        let &Subject { symbol, operation, .. } = subject;
        Source { id: format!("{way:?}{symbol}"), symbol, operation, way, spellings: self.spellings }
    }

    fn probe(&self, program: &'a Path, index: usize, operation: Operation) -> Probe<'a> {
        Probe { tools: self.tools, program, index, operation }
    }

    /// The first convention under which a spy sees the argument and the caller gets the result.
    fn caller(&'a self, index: usize) -> Result<Option<Way>> {
        let Subject { operation, cast, .. } = self.subjects[index];
        // A product is mostly computed inline. Its routine is called as the quotient's is.
        if operation == Operation::ComplexMul {
            let quotient =
                self.subjects.iter().position(|other| other.operation == Operation::ComplexDiv);
            return quotient.map_or(Ok(None), |index| self.caller(index));
        }
        let inputs: Vec<_> = samples::inputs(operation).into_iter().take(2).collect();
        let first_argument = u128::MAX >> (128 - width(operation.argument()));
        for way in Way::all_for(operation, self.tools.has_fp_class) {
            let Linked { program, log } = &self.spied[way as usize];
            if log.succeeded() && cast.operation == operation {
                let pairs = self.probe(program, index, operation).ask(&inputs, NearestEven)?.pairs;
                let served = |&input: &u128| {
                    (samples::right(operation, input, NearestEven), input & first_argument)
                };
                if pairs.into_iter().eq(inputs.iter().map(served)) {
                    return Ok(Some(way));
                }
            }
        }
        Ok(None)
    }

    pub fn row(&'a self, index: usize) -> Result<Row> {
        let subject @ &Subject { symbol, operation, cast } = &self.subjects[index];
        let mut row = Row::new(symbol, self.caller(index)?, Verdict::Ok);
        // Prefer the compiler's own cast as the test, unless it also calls another routine that might be at
        // fault.
        let is_alone = cast.operation == operation
            && (cast.calls.len() == 1 || row.caller.is_none())
            && operation != Operation::ComplexMul;
        let ways = Way::all_for(operation, self.tools.has_fp_class);
        let sources: Vec<_> = ways.iter().map(|&way| self.source(subject, way)).collect();
        let probes = Vec::from_iter(
            sources
                .iter()
                .map(|source| source.id.clone())
                .chain(is_alone.then(|| cast.function.clone())),
        );
        let objects = &[&*cast.object][..is_alone.into()];
        let Linked { program, log } = self.tools.link(
            &String::from_iter(sources.iter().map(Source::direct)),
            &probes,
            objects,
            Served::ForReal(&[symbol]),
        )?;
        row.provider = match self.tools.can_trace {
            true => provider(&format!("{}{}", log.errors, log.text()), symbol),
            false => marked_provider(&program, symbol),
        };
        match (log.succeeded(), &row.provider) {
            (true, _) => {}
            (false, None) if log.errors.contains("undefined") => {
                return Ok(Row { verdict: Verdict::Missing, ..row });
            }
            (false, None) => bail!("cannot link the probe of {symbol}: {}", log.cause()),
            (false, _) => {
                let failure = Some(format!("it is defined, but does not link: {}", log.cause()));
                return Ok(Row { verdict: Verdict::Missing, failure, ..row });
            }
        }

        let probe = |index| Probe { tools: self.tools, program: &program, index, operation };
        let scores = (0..probes.len())
            .map(|index| probe(index).score(NearestEven))
            .collect::<Result<Vec<_>>>()?;
        let best = (0..ways.len()).min_by_key(|&index| scores[index].wrong).unwrap_or(0);
        let works = |&(_, score): &(&Way, &super::exchange::Score)| {
            score.is_mostly_right && score.wrong == scores[best].wrong
        };
        row.provides = ways.iter().zip(&scores).filter(works).map(|(&way, _)| way).collect();

        let as_called = ways.iter().position(|&way| Some(way) == row.caller).unwrap_or(best);
        let witness = if is_alone { ways.len() } else { as_called };
        row.failure = scores[witness].first_failure.clone();
        let is_foreign = !row.provides.is_empty() && scores[witness].wrong > scores[best].wrong;
        row.verdict = match (&row.failure, row.caller) {
            (None, _) => Verdict::Ok,
            (_, Some(way)) if is_foreign && !row.provides.contains(&way) => Verdict::Mismatch,
            (_, None) if is_foreign => Verdict::Mismatch,
            _ => Verdict::Wrong,
        };
        if row.verdict == Verdict::Ok {
            row.remarks
                .extend(scores[witness].leaves_signalling.then_some("leaves a NaN signalling"));
            if matches!(operation.result(), to @ Value::Float(_) if to.is_16_bit())
                && probe(witness).score(Up)?.wrong > 0
            {
                row.remarks.push("ignores the rounding mode");
            }
        }
        Ok(row)
    }
}

/// Without a trace, the program's own marks tell halfrt's routines from the rest.
fn marked_provider(program: &Path, symbol: &str) -> Option<String> {
    let data = std::fs::read(program).ok()?;
    let builds = Build::all_in(&marks::comments(&object::File::parse(&*data).ok()?));
    let is_ours = builds.iter().flat_map(|build| &build.routines).any(|name| name == symbol);
    Some(if is_ours { "libhalfrt.a" } else { "another runtime" }.into())
}

/// The file name in the first line of a trace such as `ld: /lib/libgcc.a(x.o): definition of NAME`.
fn provider(trace: &str, symbol: &str) -> Option<String> {
    let defines = |line: &&str| {
        line.ends_with(&format!("definition of {symbol}")) && !line.contains("lazy definition")
    };
    let (path, _) = trace.lines().find(defines)?.rsplit_once(": ")?;
    let path = path
        .strip_suffix(')')
        .and_then(|path| path.rsplit_once('('))
        .map_or(path, |(archive, _)| archive);
    path.rsplit(['/', '\\']).next().map(|name| name.rsplit(": ").next().unwrap_or(name).into())
}
