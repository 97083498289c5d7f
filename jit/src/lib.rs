//! The JIT of minics: it takes assembly bytes and runs them as x86-64 code.

mod baseline;
mod codegen;
mod engine;
mod import;
mod ir;
mod optimise;
mod options;
mod remarks;
mod report;
mod shape;

use std::path::PathBuf;

use engine::{Engine, Tier, Unit, Variant};
use minics_il::Assembly;
use minics_runtime::{Implementation, Method, Runtime, Settings};
pub use options::{Options, Tiering};
pub use remarks::*;

/// What to run, and where to find what it needs.
pub struct Program {
    /// The class library.
    pub stdlib: &'static [u8],
    pub assembly: Vec<u8>,
    /// The assembly's Portable PDB, which gives traces, listings and remarks their lines.
    pub pdb: Option<Vec<u8>>,
    /// The path and text of each source file that is at hand.
    pub sources: Vec<(String, String)>,
    /// Where a referenced library is sought, as `NAME.dll`.
    pub library_folders: Vec<PathBuf>,
    /// The program's path, then its arguments.
    pub arguments: Vec<String>,
}

/// Why a program could not be started or listed.
#[derive(Debug)]
pub enum Error {
    /// An assembly is damaged, or lacks something that it needs.
    Load(String),
    /// No method has the name asked for. These are the names that there are.
    NoSuchMethod { known: Vec<String> },
}

/// Called once as the program ends, however it ends, with what the JIT did.
pub type Observer = Box<dyn Fn(&Report)>;

/// Runs the program and gives its exit status. A program that crashes or calls
/// `Environment.Exit` ends the process instead, after the observer has been called.
pub fn run(program: Program, options: Options, observer: Option<Observer>) -> Result<i32, Error> {
    let engine = start(program, options)?;
    if let Some(observer) = observer {
        engine.runtime.at_exit(Box::new(move || observer(&report::report(engine))));
    }
    if engine.options.perf_map {
        engine.runtime.at_exit(Box::new(|| report::write_perf_map(engine)));
    }
    if engine.options.explain {
        engine.sampler.start();
    }
    engine.runtime.run_main().map_err(load_error)
}

/// Compiles the program's methods with the optimiser, without running them, and lists their code.
/// `method` is `Type.Name`; with none, every method that is not generic is listed.
pub fn disassemble(program: Program, options: Options, method: Option<&str>) -> Result<Vec<Listing>, Error> {
    let engine = start(program, Options { explain: true, tiering: Tiering::OptimisedOnly, ..options })?;
    let module = engine.runtime.program();
    let is_wanted =
        |each: &Method| method.is_none_or(|name| minics_il::selects(module.assembly(), each.row_id(), name));
    let methods: Vec<Method> = module.methods().filter(|each| each.implementation() == Implementation::Il).collect();
    if method.is_some() && !methods.iter().any(is_wanted) {
        return Err(Error::NoSuchMethod { known: methods.iter().map(|each| each.qualified_name()).collect() });
    }
    for method in methods.into_iter().filter(is_wanted) {
        engine::compile(engine, Unit::of(method, Variant::Direct), Tier::Optimised, "listed");
    }
    Ok(report::listings(engine))
}

fn load_error(error: impl ToString) -> Error {
    Error::Load(error.to_string())
}

fn start(program: Program, options: Options) -> Result<&'static Engine, Error> {
    let core = Assembly::parse(program.stdlib).map_err(load_error)?;
    let assembly = Assembly::parse(program.assembly.leak()).map_err(load_error)?;
    assembly.validate().map_err(load_error)?;
    let settings = Settings {
        max_heap: options.max_heap,
        stack_size: options.stack_size,
        gc_stress: options.gc_stress,
        arguments: program.arguments,
        library_folders: program.library_folders,
        pdb: program.pdb.map(|bytes| &*bytes.leak()),
        sources: program.sources,
        ..Settings::default()
    };
    let runtime = Runtime::new(core, assembly, settings).map_err(load_error)?;
    Engine::new(runtime, options).map_err(load_error)
}
