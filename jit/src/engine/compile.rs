//! One compilation: import, optimise, generate, and put the code in place.

use std::cell::{Cell, OnceCell};
use std::error::Error;
use std::time::{Duration, Instant};

use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::Module;
use minics_runtime::{Code, Location};

use super::arena::Provider;
use super::{Engine, Tier, Unit};
use crate::import::{Counting, import};
use crate::ir::Function;
use crate::output::{Output, location_at};
use crate::{Tiering, baseline, optimise};

/// `int3`.
const TRAP: u8 = 0xCC;

pub struct Compilation {
    pub unit: Unit,
    pub tier: Tier,
    /// What prompted it.
    pub cause: &'static str,
    /// Since the engine started.
    pub at: Duration,
    /// Whether a running frame should leave it at the next chance.
    pub is_stale: Cell<bool>,
    /// How many alarms had rung in its method by then.
    pub recompilations: u32,
    /// What its alarms may yet use up before one rings.
    pub patience: Cell<i64>,
    placed: OnceCell<Placed>,
}

/// Code in the arena.
pub struct Placed {
    pub bytes: &'static [u8],
    /// What only listings need; empty unless they are asked for.
    source_map: Vec<(u32, u32, u32)>,
    locations: Vec<Location>,
}

impl Placed {
    /// Where the code at an offset comes from, from the innermost inlined method outwards.
    pub fn inline_chain(&self, offset: u32) -> impl Iterator<Item = Location> {
        let at = |index: u32| self.locations.get(index as usize).copied();
        let innermost = location_at(&self.source_map, offset).and_then(at);
        std::iter::successors(innermost, move |location| location.inlined_at.and_then(at))
    }
}

impl Compilation {
    pub fn placed(&self) -> &Placed {
        self.placed.get().expect("a compilation is placed before it is published")
    }

    pub fn start(&self) -> usize {
        self.placed().bytes.as_ptr() as usize
    }
}

fn new_module() -> Result<JITModule, Box<dyn Error>> {
    let flags = [
        // See `optimise::schedule`.
        ("opt_level", "none"),
        ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
        ("preserve_frame_pointers", "true"),
        ("enable_pinned_reg", "true"),
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
        ("unwind_info", "false"),
        ("machine_code_cfg_info", "true"),
    ];
    let mut builder = JITBuilder::with_flags(&flags, cranelift_module::default_libcall_names())?;
    builder.memory_provider(Box::new(Provider));
    Ok(JITModule::new(builder))
}

pub fn compile(
    engine: &'static Engine,
    unit: Unit,
    tier: Tier,
    cause: &'static str,
) -> &'static Compilation {
    let recompilations = Unit::direct(unit.method).recompilations.get();
    let counting = match (engine.options.tiering, tier) {
        // Only a report would read the counts.
        (Tiering::QuickOnly, _) if !engine.options.explain => Counting::Nowhere,
        (Tiering::OptimisedOnly, _) => Counting::Nowhere,
        (_, Tier::Quick) => Counting::Everywhere,
        _ if recompilations < engine.thresholds.recompilations => Counting::WhereCold,
        _ => Counting::Nowhere,
    };
    let compilation: &'static Compilation = Box::leak(Box::new(Compilation {
        unit,
        tier,
        cause,
        at: engine.started.elapsed(),
        is_stale: Cell::new(false),
        recompilations,
        patience: Cell::new(0),
        placed: OnceCell::new(),
    }));
    let (start, was_paused) = (Instant::now(), engine.sampler.is_paused.replace(true));
    let mut function = import(unit, counting, Some(compilation));
    if tier == Tier::Optimised {
        engine.journal.borrow_mut().note_reach(&function);
    }
    let imported = Instant::now();
    optimise::run(&mut function, engine, unit, tier, counting);
    let optimised = Instant::now();
    // The larger it is, the more it costs to compile again.
    let cold_runs = engine.thresholds.patience * (1 + i64::from(function.cost() / 256));
    compilation
        .patience
        .set((cold_runs * i64::from(optimise::cold::COLD_URGENCY)) << recompilations.min(16));
    engine.journal.borrow_mut().note_code(compilation, &function);
    if let Err(error) = place(engine, compilation, function) {
        Engine::give_up(&format!("could not compile {unit:?}: {error}"));
    }
    publish(engine, compilation);
    engine.sampler.is_paused.set(was_paused);
    engine.journal.borrow_mut().note_times([
        imported - start,
        optimised - imported,
        optimised.elapsed(),
    ]);
    compilation
}

fn place(
    engine: &Engine,
    compilation: &'static Compilation,
    function: Function,
) -> Result<(), Box<dyn Error>> {
    let mut module = engine.module.borrow_mut();
    let module = match &mut *module {
        Some(module) => module,
        vacant => vacant.insert(new_module()?),
    };
    let Output { bytes, padding, alignment, calls, sites, clauses, source_map } =
        match compilation.tier {
            Tier::Quick => baseline::generate(&function),
            Tier::Optimised => {
                engine.generator.borrow_mut().generate(module.isa(), &function, compilation)?
            }
        };
    let id = module.declare_anonymous_function(&module.make_signature())?;
    let padded = [&[TRAP; 64][..padding as usize], &bytes].concat();
    module.define_function_bytes(id, alignment.into(), &padded, &[])?;
    module.finalize_definitions()?;
    let start = engine.arena.executable(module.get_finalized_function(id)) + padding as usize;
    for (offset, callee) in calls {
        callee.callers.borrow_mut().push(start + offset as usize);
        engine.arena.aim(start + offset as usize, callee.address());
    }
    let (unit, size) = (compilation.unit, bytes.len());
    let (source_map, locations) = if engine.options.explain {
        (source_map, function.locations.clone())
    } else {
        Default::default()
    };
    // SAFETY: the arena is readable and is never unmapped. Patching changes only the targets of
    // calls.
    let bytes = unsafe { std::slice::from_raw_parts(start as *const u8, size) };
    compilation.placed.get_or_init(|| Placed { bytes, source_map, locations });
    let code =
        Code { start, size, method: unit.method, clauses, sites, locations: function.locations };
    engine.runtime.register_code(code);
    Ok(())
}

fn publish(engine: &Engine, compilation: &'static Compilation) {
    let unit = compilation.unit;
    match compilation.tier {
        Tier::Quick => unit.quick.set(Some(compilation)),
        Tier::Optimised => unit.optimised.set(Some(compilation)),
    }
    engine.redirect(unit, compilation.start());
}
