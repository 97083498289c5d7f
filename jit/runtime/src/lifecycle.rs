//! The start and the end of a program.

use std::cell::Cell;

use crate::exceptions::{frames, report};
use crate::machine::signals;
use crate::{
    Entry, LoadError, LoadErrorKind, LoadResult, Method, Object, Primitive, Runtime, TypeKind,
    natives,
};

impl Runtime {
    /// Runs the program on its own stack, and gives its exit status. `Environment.Exit` and a crash
    /// end the process without returning.
    pub fn run_main(&'static self) -> LoadResult<i32> {
        let main = self.entry_point()?;
        let signature = main.signature()?;
        let returns_status = matches!(
            signature.returns.kind(),
            TypeKind::Primitive(Primitive::I32 | Primitive::U32)
        );
        let takes_arguments = signature.parameters == [self.string().array_of()];
        if signature.has_this || !(takes_arguments || signature.parameters.is_empty()) {
            return Err(LoadError::bad_image(format!("'{main}' cannot be an entry point.")));
        }
        let unready = |error| {
            LoadError::new(
                LoadErrorKind::TypeLoad,
                format!("Could not make room for the program: {error}"),
            )
        };
        self.create_heap().and_then(|()| signals::install()).map_err(unready)?;

        let run = || {
            // A module's initializer is the static constructor of its first type.
            let modules = self.loader.reachable_modules().into_iter().rev();
            let eager =
                modules.filter_map(|module| module.type_definitions().next()).chain([main.owner()]);
            for ty in eager.filter(|ty| !ty.is_before_field_init() && !ty.is_initialized()) {
                call_library(self, "Initialize", ty.vtable() as usize);
            }
            let arguments = if takes_arguments { call_library(self, "Arguments", 0) } else { 0 };
            let result = call(self, main, arguments)
                .unwrap_or_else(|exception| report::unhandled(self, exception));
            let exit_code = call_library(self, "Finish", 0);
            (if returns_status { result } else { exit_code }) as i32
        };
        // SAFETY: nothing else runs on the managed stack.
        let status = unsafe { self.thread.strands.stack().run(&Cell::new(0), run) };
        wind_up(self);
        Ok(status)
    }
}

/// Calls a static method that takes `argument` or nothing.
fn call(runtime: &Runtime, method: Method, argument: usize) -> Result<usize, Object> {
    let code = runtime.on_service_stack(|| method.entry(Entry::Direct));
    // SAFETY: every caller passes what the method takes.
    unsafe { frames::enter(code, [argument, 0]) }
}

/// Calls a method of `Minics.Lifecycle`.
pub fn try_call_library(runtime: &Runtime, name: &str, argument: usize) -> Result<usize, Object> {
    let method = runtime.core_method("Minics", "Lifecycle", name, &[]);
    call(runtime, method.unwrap_or_else(|error| report::abort(&format!("{error}\n"))), argument)
}

fn call_library(runtime: &Runtime, name: &str, argument: usize) -> usize {
    try_call_library(runtime, name, argument)
        .unwrap_or_else(|exception| report::unhandled(runtime, exception))
}

/// Where each strand but the first starts.
pub extern "C" fn serve() -> ! {
    call_library(Runtime::current(), "Serve", 0);
    unreachable!("a strand serves until the program ends")
}

pub fn run_finalizers(runtime: &Runtime) {
    if !runtime.is_finalizing.replace(true) {
        call_library(runtime, "RunFinalizers", 0);
        runtime.is_finalizing.set(false);
    }
}

fn wind_up(runtime: &Runtime) {
    natives::restore_terminal();
    natives::finish_output();
    runtime.exit_hooks.take().iter().for_each(|hook| hook());
}

pub fn exit(runtime: &Runtime, status: i32) -> ! {
    runtime.on_service_stack(|| {
        wind_up(runtime);
        std::process::exit(status)
    })
}
