//! The start and the end of a program.

use crate::console::output::flush_output;
use crate::exceptions::report;
use crate::heap::object::Object;
use crate::loader::known::KnownMethod;
use crate::loader::{LoadError, LoadErrorKind, LoadResult, Method, Primitive, TypeKind};
use crate::process::thread::{Escape, Thread};
use crate::process::{Runtime, ending};
use crate::signals;

impl Runtime {
    /// Runs the program on its own stack, and gives its exit status. `Environment.Exit` and a crash
    /// end the process without returning.
    pub fn run_main(&'static self) -> LoadResult<i32> {
        let loader = self.loader();
        let main = loader.entry_point()?;
        let signature = main.signature()?;
        let returns_status = matches!(
            signature.returns.kind(),
            TypeKind::Primitive(Primitive::I32 | Primitive::U32)
        );
        let takes_arguments = signature.parameters == [loader.string().array_of()];
        if signature.has_this || !(takes_arguments || signature.parameters.is_empty()) {
            return Err(LoadError::bad_image(format!("'{main}' cannot be an entry point.")));
        }
        let unready = |error| {
            LoadError::new(
                LoadErrorKind::TypeLoad,
                format!("Could not make room for the program: {error}"),
            )
        };
        self.prepare(run_thread).map_err(unready)?;
        signals::install();

        let run = || {
            // A module's initializer is the static constructor of its first type.
            let modules = loader.modules().into_iter().rev();
            let eager =
                modules.filter_map(|module| module.type_definitions().next()).chain([main.owner()]);
            for ty in eager.filter(|ty| !ty.is_before_field_init() && !ty.is_initialized()) {
                let initialize = loader.known_method(KnownMethod::Initialize);
                // SAFETY: it takes a vtable.
                unsafe { call(initialize, ty.vtable() as usize) };
            }
            let arguments = if takes_arguments { call_library(KnownMethod::Arguments) } else { 0 };
            // SAFETY: its signature has been checked.
            let result = unsafe { call(main, arguments) };
            let exit_code = call_library(KnownMethod::Finish);
            (if returns_status { result } else { exit_code }) as i32
        };
        // SAFETY: nothing else runs on the managed stack.
        let status = unsafe { Thread::current().run(run) };
        ending::wind_up();
        Ok(status)
    }
}

/// Calls a static method. An exception that leaves it ends the program.
///
/// # Safety
/// It must take `argument` or nothing.
unsafe fn call(method: Method, argument: usize) -> usize {
    let thread = Thread::current();
    // SAFETY: the caller vouches for the argument.
    let outcome = unsafe { thread.call(method, argument, Escape::IsUnhandled) };
    outcome.unwrap_or_else(|exception| report::unhandled(thread.runtime, exception))
}

/// Calls a static method of the class library that has no parameters.
fn call_library(known: KnownMethod) -> usize {
    let runtime = Runtime::current();
    let method = runtime.on_service_stack(|| runtime.loader().known_method(known));
    assert!(method.is_static() && method.signature().is_ok_and(|it| it.parameters.is_empty()));
    // SAFETY: it takes nothing.
    unsafe { call(method, 0) }
}

/// What each thread but the first does.
fn run_thread(thread: Option<Object>) {
    match thread {
        Some(thread) => {
            let run = Runtime::current().loader().known_method(KnownMethod::RunThread);
            // SAFETY: it takes a thread.
            unsafe { call(run, thread.address()) };
        }
        None => _ = call_library(KnownMethod::RunFinalizers),
    }
    flush_output();
}
