//! The JIT's state for one run: what has been compiled, where it is, and when to compile more.

mod arena;
mod compile;
pub mod journal;
pub mod natives;
mod sampler;
mod site;
mod stubs;
mod tiers;
mod unit;

use std::cell::{Cell, OnceCell, RefCell};
use std::io;
use std::time::Instant;

use arena::Arena;
pub use compile::{Compilation, compile};
use cranelift_jit::JITModule;
use journal::{Journal, Position};
pub use minics_runtime::Fault;
use minics_runtime::{KnownMethod, Location, Method, Runtime, Type};
use rustc_hash::FxHashMap;
use sampler::Sampler;
pub use site::{Site, dispatch_aside};
use tiers::Thresholds;
pub use tiers::Tier;
pub use unit::{Unit, Variant};

use crate::Options;
use crate::codegen::Generator;
use crate::import::{self, Verifier};
use crate::shape::Shape;

pub struct Engine {
    pub runtime: &'static Runtime,
    pub options: Options,
    pub thresholds: Thresholds,
    /// Whether the program or one of its libraries could start a second thread.
    pub has_threads: bool,
    /// Whether any of them could handle Ctrl-C.
    pub handles_interrupts: bool,
    /// Whether they all use each object only as its own type.
    pub trusts_types: bool,
    pub verifier: Verifier,
    pub journal: RefCell<Journal>,
    pub sampler: Sampler,
    pub table_lookups: Cell<u64>,
    pub shapes: RefCell<FxHashMap<Type, Shape>>,
    pub sites: RefCell<FxHashMap<Position, &'static Site>>,
    /// The unit behind each stub.
    pub stubs: RefCell<FxHashMap<usize, Unit>>,
    units: RefCell<FxHashMap<(Method, Variant), Unit>>,
    float_pool: RefCell<FxHashMap<i64, usize>>,
    arena: Arena,
    /// A jump, within reach of every stub, to `natives::first_call`.
    first_call: OnceCell<usize>,
    module: RefCell<Option<JITModule>>,
    generator: RefCell<Generator>,
    started: Instant,
}

// SAFETY: the program's threads take turns on one thread of the system, and no other uses it.
unsafe impl Sync for Engine {}

/// Zeroed words that code can name with 32-bit addresses.
pub fn low_words(count: usize) -> &'static [Cell<u64>] {
    let words = Runtime::current().low_words(count);
    // SAFETY: the two types have one layout, and nothing else has these words.
    unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), count) }
}

thread_local! {
    static CURRENT: Cell<Option<&'static Engine>> = const { Cell::new(None) };
}

impl Engine {
    /// Makes the engine of this thread. It is never freed.
    pub fn new(
        runtime: &'static Runtime,
        options: Options,
        trusts_program: bool,
    ) -> io::Result<&'static Engine> {
        let engine = Box::leak(Box::new(Engine {
            runtime,
            thresholds: Thresholds::of(options.tiering),
            has_threads: runtime.loader().modules().into_iter().any(import::can_start_threads),
            handles_interrupts: runtime
                .loader()
                .modules()
                .into_iter()
                .any(import::handles_interrupts),
            trusts_types: !runtime.loader().modules().into_iter().any(import::can_pun_references),
            verifier: Verifier::new(trusts_program.then(|| runtime.loader().program())),
            journal: RefCell::new(Journal::new(options.explain)),
            sampler: Sampler::new(options.explain),
            options,
            table_lookups: Cell::new(0),
            shapes: RefCell::default(),
            sites: RefCell::default(),
            stubs: RefCell::default(),
            units: RefCell::default(),
            float_pool: RefCell::default(),
            arena: Arena::new()?,
            first_call: OnceCell::new(),
            module: RefCell::default(),
            generator: RefCell::new(Generator::new()),
            started: Instant::now(),
        }));
        CURRENT.set(Some(engine));
        runtime.set_backend(engine);
        Ok(engine)
    }

    pub fn current() -> &'static Engine {
        Engine::try_current().expect("this thread has an engine")
    }

    fn try_current() -> Option<&'static Engine> {
        CURRENT.get()
    }

    /// Ends the process, for a failure that cannot even be raised as an exception.
    fn give_up(message: &str) -> ! {
        minics_runtime::abort(&format!("minics: error MC5002: {message}\n"))
    }

    pub fn fault(&self, fault: Fault) -> Unit {
        Unit::direct(self.runtime.loader().fault(fault))
    }

    /// What runs the static constructor of the type whose handle it is given.
    pub fn initializer(&self) -> Unit {
        Unit::direct(self.runtime.loader().known_method(KnownMethod::Initialize))
    }

    /// The site of a call to a virtual method or, with none, to a delegate.
    pub fn site(&self, location: Location, method: Option<Method>) -> &'static Site {
        let mut sites = self.sites.borrow_mut();
        sites
            .entry((location.method, location.il_offset))
            .or_insert_with(|| Box::leak(Box::new(Site::new(method))))
    }

    /// The address of a constant that holds these bits.
    pub fn pooled(&self, bits: i64) -> usize {
        *self.float_pool.borrow_mut().entry(bits).or_insert_with(|| {
            let word = &low_words(1)[0];
            word.set(bits as u64);
            word.as_ptr() as usize
        })
    }
}
