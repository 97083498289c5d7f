//! Threads take turns, so a loop that may be waiting for another thread must offer to end its own
//! turn.
//!
//!     while (condition) body    =>    while (condition) { Scheduler.Poll(); body }
//!
//! A poll is a call, which holds back the loop's optimisation. So a program that names nothing that
//! could start a thread has none, and nor does a loop that only its count can end. The class
//! library's loops have none either, which makes its operations atomic.
//!
//! Ctrl-C may come at any time. So in a program that handles it, a counted loop polls too unless it
//! is brief, and so does a method that calls itself.

use minics_il::{Instruction, OpCode, Operand, TypeRefId};
use minics_runtime::{Method, Module, Primitive, TypeKind};

use super::variables::Variables;

const INTERRUPT_HANDLER: &str = "ConsoleCancelEventHandler";

fn handles_interrupts(module: Module) -> bool {
    let assembly = module.assembly();
    assembly.ids().any(|id: TypeRefId| assembly.type_ref(id).name == INTERRUPT_HANDLER)
}

fn can_start_threads(module: Module) -> bool {
    let assembly = module.assembly();
    assembly.ids().map(|id: TypeRefId| assembly.type_ref(id)).any(|ty| match ty.namespace {
        "System.Threading" => {
            matches!(ty.name, "Thread" | "ThreadPool" | "Timer" | "CancellationTokenSource")
        }
        "System" => matches!(ty.name, "Progress`1" | "TimeProvider" | INTERRUPT_HANDLER),
        namespace => matches!(namespace, "System.Threading.Tasks" | "System.Timers"),
    })
}

#[derive(Clone, Copy)]
pub struct Polling {
    has_threads: bool,
    handles_interrupts: bool,
}

impl Polling {
    pub fn of(modules: &[Module]) -> Polling {
        Polling {
            has_threads: modules.iter().copied().any(can_start_threads),
            handles_interrupts: modules.iter().copied().any(handles_interrupts),
        }
    }

    /// The offsets at which the loops that must poll start. Recursion counts as a loop that starts
    /// at zero.
    pub fn polled_loops(
        self,
        method: Method,
        instructions: &[Instruction],
        variables: &Variables,
    ) -> Vec<u32> {
        if self.has_threads && !method.module().is_core() {
            polled_loops(method, instructions, variables, self.handles_interrupts)
        } else {
            Vec::new()
        }
    }
}

fn polled_loops(
    method: Method,
    instructions: &[Instruction],
    variables: &Variables,
    is_urgent: bool,
) -> Vec<u32> {
    let mut starts = Vec::new();
    if is_urgent && instructions.iter().any(|each| each.operand == Operand::Token(method.token())) {
        starts.push(0);
    }
    for (end, branch) in instructions.iter().enumerate() {
        for &start in branch.targets().iter().filter(|&&target| target <= branch.offset) {
            let body =
                &instructions[instructions.partition_point(|each| each.offset < start)..=end];
            if !is_counted(body, variables)
                || has_other_exit(body)
                || (is_urgent && !is_brief(body))
            {
                starts.push(start);
            }
        }
    }
    starts
}

/// Whether it ends as `for (int i = …; i < …; i++)` does: a step of an `int`, and then a comparison
/// of it.
fn is_counted(body: &[Instruction], variables: &Variables) -> bool {
    use OpCode::*;
    let [rest @ .., branch] = body else { return false };
    let last_stretch = rest.rsplit(|each| !each.targets().is_empty()).next().unwrap_or(rest);
    let steps_counter = |[step, store, load]: &[Instruction; 3]| {
        let Some(counter) = variables.named_by(store) else { return false };
        matches!(
            (step.opcode, store.opcode, load.opcode),
            (Add | Sub | AddOvf | SubOvf, Stloc, Ldloc)
        ) && store.operand == load.operand
            && matches!(variables.all[counter].ty.kind(), TypeKind::Primitive(Primitive::I32))
    };
    matches!(branch.opcode, Blt | Ble | Bgt | Bge)
        && last_stretch.array_windows().any(steps_counter)
}

/// Whether it has no call and no inner loop, so that even the longest count takes only seconds.
fn is_brief(body: &[Instruction]) -> bool {
    body[..body.len() - 1].iter().all(|each| {
        let calls =
            matches!(each.opcode, OpCode::Call | OpCode::Callvirt | OpCode::Calli | OpCode::Newobj);
        !calls && each.targets().iter().all(|&target| target > each.offset)
    })
}

fn has_other_exit(body: &[Instruction]) -> bool {
    let inside = body[0].offset..=body[body.len() - 1].offset;
    body.iter().any(|each| {
        matches!(each.opcode, OpCode::Ret | OpCode::Throw)
            || each.targets().iter().any(|to| !inside.contains(to))
    })
}
