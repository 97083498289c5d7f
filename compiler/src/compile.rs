//! The compiler's one door.

use std::time::{Duration, Instant};

use minics_il::{Assembly, Image};

use crate::diagnostics::{Diagnostic, Diagnostics, Severity, codes};
use crate::{Options, SourceSet, bind, declare, emit, flow, lower, parse};

#[derive(Debug)]
#[non_exhaustive]
pub struct Compilation {
    /// `None` if any diagnostic is an error.
    pub image: Option<Image>,
    /// In source order.
    pub diagnostics: Vec<Diagnostic>,
    pub phase_times: Vec<(&'static str, Duration)>,
}

/// The phases recurse over the tree, whose depth the parser limits, so they run on a stack that is sized for the text.
pub fn compile(sources: &SourceSet, references: &[Assembly], options: &Options) -> Compilation {
    let thread = std::thread::Builder::new().stack_size(stack_size(sources));
    std::thread::scope(|scope| match thread.spawn_scoped(scope, || compile_here(sources, references, options)) {
        Ok(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(cause) => Compilation {
            image: None,
            diagnostics: vec![codes::no_room_to_compile(None, cause)],
            phase_times: Vec::new(),
        },
    })
}

/// Only address space is taken until it is used, but `ulimit -v` counts that too.
fn stack_size(sources: &SourceSet) -> usize {
    const MIB: usize = 1 << 20;
    let longest = sources.iter().map(|(_, file)| file.text.len()).max().unwrap_or_default();
    let per_byte = if cfg!(debug_assertions) { 16384 } else { 2048 };
    (8 * MIB + longest * per_byte).min(512 * MIB)
}

fn compile_here(sources: &SourceSet, references: &[Assembly], options: &Options) -> Compilation {
    let mut clock = Clock::start();
    let (mut early, mut later) = (Diagnostics::default(), Diagnostics::default());
    for span in sources.invalid_bytes() {
        early.push(codes::invalid_bytes(span).with_help("save the file as UTF-8"));
    }
    let tree = clock.time("parse", || parse::parse(sources, &options.defines, &mut early));
    let mut image = None;
    if !parse::is_garbled(&tree) {
        let symbols = clock.time("declare", || declare::declare(&tree, references, options, &mut later));
        let bodies = clock.time("bind", || bind::bind(&symbols, sources, &mut later));
        // What minics lacks has left no trace in the bodies, so their paths would be misjudged.
        if !later.has_unsupported() {
            clock.time("flow", || flow::check_flow(&symbols, &bodies, &mut later));
        }
        if !early.has_errors() && !later.has_errors() {
            let methods = clock.time("lower", || lower::lower(&symbols, bodies, &mut later));
            if !later.has_errors() {
                image = clock.time("emit", || emit::emit(&symbols, methods, sources, options, &mut later));
            }
        }
        release(symbols, options);
    }
    let mut later = later.into_sorted();
    parse::suppress_echoes(&tree, &mut later);
    later.into_iter().for_each(|diagnostic| early.push(diagnostic));
    let mut diagnostics = early.into_sorted();
    parse::suppress_warnings(&tree, &mut diagnostics);
    release(tree, options);
    keep_unsupported_alone(&mut diagnostics);
    apply_warning_options(options, &mut diagnostics);
    let image = image.filter(|_| !diagnostics.iter().any(Diagnostic::is_error));
    Compilation { image, diagnostics, phase_times: clock.times }
}

fn release<T>(value: T, options: &Options) {
    if options.leaks {
        std::mem::forget(value);
    }
}

/// Other errors may only follow from what minics lacks, so they wait until that is gone.
fn keep_unsupported_alone(diagnostics: &mut Vec<Diagnostic>) {
    if diagnostics.iter().any(|diagnostic| diagnostic.is_error() && diagnostic.is_about_minics()) {
        diagnostics.retain(Diagnostic::is_about_minics);
    }
}

fn apply_warning_options(options: &Options, diagnostics: &mut Vec<Diagnostic>) {
    diagnostics
        .retain(|diagnostic| diagnostic.is_error() || !options.silenced.iter().any(|code| code == diagnostic.code));
    if options.warnings_are_errors {
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Error);
    }
}

struct Clock {
    times: Vec<(&'static str, Duration)>,
}

impl Clock {
    fn start() -> Clock {
        Clock { times: Vec::new() }
    }

    fn time<T>(&mut self, phase: &'static str, run: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = run();
        self.times.push((phase, start.elapsed()));
        result
    }
}
