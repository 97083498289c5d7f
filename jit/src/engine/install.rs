//! Makes an artifact part of the running program.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};

use minics_codegen::{MachineCode, RelocationKind};
use minics_ir::{ClauseData, ClauseKind, Location, Symbol, Tier};
use minics_runtime::{self as runtime, Code};

use super::compilation::Details;
use super::units::Units;
use super::{Cause, Compilation, Engine, Installed, give_up, leak, symbols};
use crate::compile::{Artifact, Request};
use crate::lock::lock;

/// A compilation that has been done, whether or not it succeeded.
pub struct Finished {
    pub request: Request,
    pub cause: Cause,
    pub outcome: Result<Artifact, String>,
}

pub fn install(engine: &'static Engine, finished: Finished) -> &'static Compilation {
    let Finished { request, cause, outcome } = finished;
    let fail = |error: &dyn std::fmt::Display| -> ! {
        give_up(&format!("could not compile {}: {error}", engine.program.describe(request.unit)))
    };
    let mut artifact = outcome.unwrap_or_else(|error| fail(&error));
    if request.dumps {
        eprint!("{}", artifact.dump);
    }
    let compilation = new_compilation(engine, &request, cause, &mut artifact);

    let mut installed = lock(&engine.installed);
    let Installed { units, linker } = &mut *installed;
    let linked = linker.link(&artifact.code, |symbol| symbols::resolve(symbol, compilation, units));
    let start = linked.unwrap_or_else(|error| fail(&error));
    compilation.start.get_or_init(|| start);
    for relocation in &artifact.code.relocations {
        if let (RelocationKind::Call, Symbol::Entry(callee)) = (relocation.kind, relocation.symbol)
        {
            // SAFETY: the code generator has put the displacement of a call to that unit there.
            unsafe { units.add_caller(engine, callee, start.plus(relocation.offset as usize)) };
        }
    }
    engine.runtime.register_code(describe(compilation, &artifact, units));
    lock(&engine.journal).add(compilation, artifact.calls_inlined, artifact.times);
    if let Some(superseded) = units.publish(compilation) {
        superseded.recompilation_counter.store(i64::MAX, Relaxed);
        superseded.is_stale.store(true, Relaxed);
    }
    compilation
}

fn new_compilation(
    engine: &'static Engine,
    request: &Request,
    cause: Cause,
    artifact: &mut Artifact,
) -> &'static Compilation {
    let recompilations = request.settings.recompilations;
    let counter = match request.settings.tier {
        Tier::Baseline => 0,
        Tier::Optimised => engine.policy.recompilation_counter(artifact.cost, recompilations),
    };
    let details = request.explains.then(|| Details {
        source_map: std::mem::take(&mut artifact.code.source_map),
        relocations: artifact.code.relocations.clone(),
        locations: artifact.locations.clone(),
        decisions: std::mem::take(&mut artifact.decisions),
    });
    leak(Compilation {
        unit: request.unit,
        tier: request.settings.tier,
        cause,
        at: engine.started.elapsed(),
        size: artifact.code.bytes.len(),
        details,
        engine,
        start: OnceLock::new(),
        recompilations,
        recompilation_counter: AtomicI64::new(counter),
        is_outdated: AtomicBool::new(false),
        is_stale: AtomicBool::new(false),
    })
}

/// What the runtime needs to unwind the code's frames, and to name them.
fn describe(compilation: &Compilation, artifact: &Artifact, units: &mut Units) -> Code {
    let engine = compilation.engine;
    let location = |&Location { method, il_offset, inlined_at }: &Location| runtime::Location {
        method: engine.program.method(method),
        il_offset,
        inlined_at,
    };
    let clauses = artifact.clauses.iter().zip(&artifact.code.filter_environments);
    Code {
        start: compilation.start().get(),
        size: compilation.size,
        method: engine.program.method(compilation.unit.method),
        clauses: clauses.map(|(data, &filter)| clause(engine, data, filter, units)).collect(),
        sites: call_sites(&artifact.code),
        locations: artifact.locations.iter().map(location).collect(),
    }
}

fn clause(
    engine: &'static Engine,
    data: &ClauseData,
    environment: Option<i32>,
    units: &mut Units,
) -> runtime::Clause {
    let kind = match data.kind {
        ClauseKind::Catch(ty) => runtime::ClauseKind::Catch(engine.program.ty(ty)),
        ClauseKind::Finally => runtime::ClauseKind::Finally,
        ClauseKind::Filter(unit, _) => runtime::ClauseKind::Filter {
            code: units.stub(engine, unit).get(),
            environment: environment.expect("a filter has an environment"),
        },
    };
    let parent = data.parent.map(|parent| parent.0);
    runtime::Clause { kind, parent, inline_depth: data.inline_depth }
}

fn call_sites(code: &MachineCode) -> Vec<runtime::CallSite> {
    let sites = code.calls.iter().map(|call| runtime::CallSite {
        return_offset: call.return_offset,
        frame_size: call.frame_size,
        location: call.location.unwrap_or(u32::MAX),
        landing_pad: call
            .landing_pad
            .map(|pad| runtime::LandingPad { clause: pad.clause.0, offset: pad.offset }),
    });
    sites.collect()
}
