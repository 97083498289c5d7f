//! The compiler's one door.

use std::time::{Duration, Instant};

use minics_il::{Assembly, Image};

use crate::bind::Bodies;
use crate::diagnostics::{Diagnostic, Diagnostics, Severity, codes};
use crate::emit::Emitter;
use crate::flow::FlowChecker;
use crate::lower::Lowering;
use crate::symbols::Symbols;
use crate::{Options, SourceSet, declare, lowered, parse};

const MIB: usize = 1 << 20;
/// The stack that the most deeply nested text can need.
const STACK_PER_BYTE: usize = if cfg!(debug_assertions) { 16384 } else { 2048 };

#[derive(Debug)]
#[non_exhaustive]
pub struct Compilation {
    /// `None` if any diagnostic is an error.
    pub image: Option<Image>,
    /// In source order.
    pub diagnostics: Vec<Diagnostic>,
    pub phase_times: Vec<(&'static str, Duration)>,
}

/// The phases recurse over the tree, whose depth the parser limits, so they run on a stack that is
/// sized for the text.
pub fn compile(sources: &SourceSet, references: &[Assembly], options: &Options) -> Compilation {
    let total: usize = sources.iter().map(|(_, file)| file.text.len()).sum();
    if 2 * MIB + total * STACK_PER_BYTE <= options.spare_stack {
        return compile_here(sources, references, options);
    }
    let thread = std::thread::Builder::new().stack_size(stack_size(sources));
    std::thread::scope(|scope| {
        match thread.spawn_scoped(scope, || compile_here(sources, references, options)) {
            Ok(worker) => {
                // This thread would only wait, so it works out what the PDB will need.
                sources.iter().for_each(|(_, file)| _ = (file.hash(), file.line_starts()));
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
            Err(cause) => Compilation {
                image: None,
                diagnostics: vec![codes::no_room_to_compile(None, cause)],
                phase_times: Vec::new(),
            },
        }
    })
}

/// Only address space is taken until it is used, but `ulimit -v` counts that too.
fn stack_size(sources: &SourceSet) -> usize {
    let longest = sources.iter().map(|(_, file)| file.text.len()).max().unwrap_or_default();
    (8 * MIB + longest * STACK_PER_BYTE).min(512 * MIB)
}

fn compile_here(sources: &SourceSet, references: &[Assembly], options: &Options) -> Compilation {
    let mut clock = Clock::default();
    let (mut early, mut later) = (Diagnostics::default(), Diagnostics::default());
    for span in sources.invalid_bytes() {
        early.push(codes::invalid_bytes(span).with_help("save the file as UTF-8"));
    }
    let tree = clock.time("parse", || parse::parse(sources, options.symbols(), &mut early));
    let mut image = None;
    if !parse::is_garbled(&tree) {
        let symbols =
            clock.time("declare", || declare::declare(&tree, references, options, &mut later));
        image = translate(&symbols, sources, options, early.has_errors(), &mut clock, &mut later);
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

/// Each batch of bodies goes through every phase before the next is bound. Its trees are then freed
/// while they are still in the cache, and a long program takes half the memory.
fn translate<'a>(
    symbols: &'a Symbols<'a>,
    sources: &'a SourceSet,
    options: &Options,
    has_syntax_errors: bool,
    clock: &mut Clock,
    diagnostics: &mut Diagnostics,
) -> Option<Image> {
    let mut bodies = clock.time("bind", || Bodies::new(symbols, sources, diagnostics));
    // What minics lacks has left no trace in the bodies, so their paths would be misjudged.
    let mut flow = (!diagnostics.has_unsupported_since(0)).then(FlowChecker::default);
    let mut generator = (!has_syntax_errors && !diagnostics.has_errors())
        .then(|| Generator::new(symbols, sources, options));
    let mut mark = diagnostics.mark();
    while let Some(batch) = clock.time("bind", || bodies.next_batch(diagnostics)) {
        flow.take_if(|_| diagnostics.has_unsupported_since(mark));
        if let Some(flow) = &mut flow {
            clock.time("flow", || {
                batch.iter().for_each(|body| flow.check(symbols, body, diagnostics))
            });
        }
        generator.take_if(|_| diagnostics.has_errors_since(mark));
        if let Some(generator) = &mut generator {
            generator.generate(clock, |lowering, found| lowering.lower(batch, found));
        }
        mark = diagnostics.mark();
    }
    bodies.finish(diagnostics);
    clock.time("flow", || flow.map(|flow| flow.finish(symbols, diagnostics)));
    let mut generator = generator.filter(|_| !diagnostics.has_errors_since(mark))?;
    for owner in symbols.defined_types() {
        generator.generate(clock, |lowering, found| lowering.synthesize(owner, found));
    }
    diagnostics.append(generator.found);
    clock.time("emit", || generator.emitter?.finish(options.kind, diagnostics))
}

/// The phases that need a program with no errors. What they find counts only if it turns out to be
/// one.
struct Generator<'a> {
    lowering: Lowering<'a>,
    /// `None` once lowering has failed.
    emitter: Option<Emitter<'a>>,
    found: Diagnostics,
}

impl<'a> Generator<'a> {
    fn new(symbols: &'a Symbols<'a>, sources: &'a SourceSet, options: &Options) -> Self {
        let emitter = Some(Emitter::new(symbols, sources, options));
        Generator { lowering: Lowering::new(symbols), emitter, found: Diagnostics::default() }
    }

    fn generate(
        &mut self,
        clock: &mut Clock,
        lower: impl FnOnce(&Lowering, &mut Diagnostics) -> Vec<lowered::Method>,
    ) {
        let mark = self.found.mark();
        let methods = clock.time("lower", || lower(&self.lowering, &mut self.found));
        self.emitter.take_if(|_| self.found.has_errors_since(mark));
        if let Some(emitter) = &mut self.emitter {
            clock.time("emit", || methods.into_iter().for_each(|method| emitter.add(method)));
        }
    }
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
    diagnostics.retain(|diagnostic| {
        diagnostic.is_error() || !options.silenced.iter().any(|code| code == diagnostic.code)
    });
    if options.warnings_are_errors {
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Error);
    }
}

/// The time spent in each phase, in the order in which they first ran.
#[derive(Default)]
struct Clock {
    times: Vec<(&'static str, Duration)>,
}

impl Clock {
    fn time<T>(&mut self, phase: &'static str, run: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = run();
        match self.times.iter_mut().find(|(known, _)| *known == phase) {
            Some((_, total)) => *total += start.elapsed(),
            None => self.times.push((phase, start.elapsed())),
        }
        result
    }
}
