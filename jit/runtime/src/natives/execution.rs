//! `Minics.Execution`: the running program.

use minics_machine::x86_64::stack_pointer;

use super::TypeHandle;
use crate::exceptions::{frames, listing, report, trace};
use crate::heap::object::Object;
use crate::loader::LoadErrorKind;
use crate::process::thread::Thread;
use crate::process::{Runtime, ending};

const AMPLE_STACK: usize = 128 << 10;

natives! {
    "Execution.Argument" => fn argument(index: i32) -> Option<Object> {
        let runtime = Runtime::current();
        runtime.new_string(runtime.settings.arguments.get(index as usize)?)
    }
    "Execution.Exit" => fn exit(status: i32) {
        ending::exit(status)
    }
    "Execution.Crash" => fn crash(exception: Object) {
        report::unhandled(Runtime::current(), exception)
    }
    "Execution.DescribeTrace" => fn describe_trace(trace: Object, has_positions: bool) -> Option<Object> {
        let runtime = Runtime::current();
        let addresses = trace::addresses(runtime, trace);
        runtime.new_string(&runtime.on_service_stack(|| listing::describe_with(runtime, addresses, has_positions)))
    }
    "Execution.TraceOwner" => fn trace_owner(trace: Object, line: i32) -> TypeHandle {
        let runtime = Runtime::current();
        let methods = trace::locations(runtime, trace::addresses(runtime, trace)).map(|location| location.method);
        let mut shown = methods.filter(|&method| !listing::is_hidden(method));
        TypeHandle::of(|| shown.nth(line as usize).map(|method| method.owner()))
    }
    "Execution.CaptureTrace" => fn capture_trace() -> Option<Object> {
        let runtime = Runtime::current();
        let addresses = frames::recover(Thread::current(), 0, stack_pointer());
        trace::new_trace(runtime, addresses.clone().count(), addresses)
    }
    "Execution.HasStackRoom" => fn has_stack_room() -> bool {
        stack_pointer() - Thread::current().stack().bounds().start >= AMPLE_STACK
    }
    "Execution.IsLoadErrorOurs" => fn is_load_error_ours() -> bool {
        Thread::current().load_error.borrow().as_ref().is_some_and(|error| error.kind == LoadErrorKind::Unsupported)
    }
    "Execution.TakeLoadError" => fn take_load_error() -> Option<Object> {
        let runtime = Runtime::current();
        runtime.new_string(&Thread::current().load_error.take()?.message)
    }
}
