//! A thread that compiles batches for the leader to adopt.

use std::sync::mpsc::Receiver;

use super::{Findings, Generated, Generator, Program, Queue};
use crate::bind::Bodies;
use crate::bound::Body;
use crate::clock::Clock;
use crate::declare::declare;
use crate::diagnostics::Diagnostics;
use crate::symbols::{Additions, ForeignSymbols, Symbols};

/// The leader's word that the declarations have no errors. A helper does not check them, and must
/// not lower code against faulty ones.
pub(super) struct Approval;

pub(super) struct Contribution {
    pub symbols: ForeignSymbols,
    pub batches: Vec<(Analysis, Generated)>,
}

/// What binding a batch found and added. It found no error.
pub(super) struct Analysis {
    pub batch: usize,
    pub findings: Findings,
    pub warnings: Diagnostics,
    pub additions: Additions,
    /// How much of the allowance for suggestions went on bindings that were only tried.
    pub searches: u32,
}

pub(super) fn help(
    program: Program,
    queue: &Queue,
    approval: &Receiver<Approval>,
) -> Option<Contribution> {
    let mut diagnostics = Diagnostics::default();
    let symbols = declare(program.tree, program.references, program.options, &mut diagnostics);
    let checkpoint = symbols.checkpoint();
    let batches = compile_batches(program, &symbols, queue, approval);
    let (symbols, rest) = symbols.into_foreign(checkpoint);
    program.options.release(rest);
    Some(Contribution { symbols, batches: batches? })
}

fn compile_batches(
    program: Program,
    symbols: &Symbols,
    queue: &Queue,
    approval: &Receiver<Approval>,
) -> Option<Vec<(Analysis, Generated)>> {
    let repeated = &mut Diagnostics::default();
    let bodies = Bodies::new(symbols, program.sources, program.batch_length, repeated);
    let next = || {
        let mut batches = std::iter::from_fn(|| queue.take_last(bodies.batch_count()));
        batches.find_map(|batch| analyze(symbols, &bodies, batch))
    };
    let mut waiting = Vec::new();
    while approval.try_recv().is_err() {
        let Some(analyzed) = next() else {
            approval.recv().ok()?;
            break;
        };
        waiting.push(analyzed);
    }
    let mut generator = Generator::new(symbols, program.sources);
    let generate = |(mut analysis, bound): (Analysis, Vec<Body>)| {
        let batch = analysis.batch;
        let generated = symbols.record(&mut analysis.additions, || {
            generator.generate(&mut Clock::default(), |lowering, found| {
                lowering.lower(batch, bound, bodies.types(batch), found)
            })
        });
        (analysis, generated)
    };
    Some(waiting.into_iter().chain(std::iter::from_fn(next)).map(generate).collect())
}

/// `None` if the batch has an error.
fn analyze(symbols: &Symbols, bodies: &Bodies, batch: usize) -> Option<(Analysis, Vec<Body>)> {
    let mut findings = Findings::new();
    let mut warnings = Diagnostics::default();
    let mut additions = Additions::default();
    let searches_before = symbols.resolution.searches.get();
    let bound = symbols.record(&mut additions, || {
        findings.analyze(symbols, bodies, batch, &mut Clock::default(), &mut warnings)
    });
    if warnings.has_errors() {
        return None;
    }
    let searches = symbols.resolution.searches.get() - searches_before;
    Some((Analysis { batch, findings, warnings, additions, searches }, bound))
}
