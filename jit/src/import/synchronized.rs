//! `MethodImplOptions.Synchronized` (ECMA-335 II.15.4.3.3).
//!
//!     M(a)    =>    Monitor.Enter(gate); try { return M under its lock (a) } finally { Monitor.Exit(gate) }
//!
//! The gate is `this`, or for a static method its type.

use minics_ir::{
    Clause, ClauseData, ClauseKind, Edge, Routine, Target, Terminator, Ty, Value, Variant,
};
use minics_runtime::{Fault, KnownMethod};

use super::builder::Builder;
use super::calls;
use super::operands::Operand;
use crate::program::{Outcome, Stop, unit_of};

pub fn call_under_lock(
    builder: &mut Builder,
    this: Option<Value>,
    operands: &[Operand],
) -> Outcome<Option<Operand>> {
    let method = builder.method;
    if method.owner().is_value_type() {
        return Err(Stop::Throws(
            Fault::TypeLoad,
            format!("Synchronized method '{method}' is in a value type."),
        ));
    }
    let gate = this.unwrap_or_else(|| builder.type_object(method.owner()));
    call_monitor(builder, KnownMethod::MonitorEnter, gate)?;

    let clause = Clause(builder.function.clauses.len() as u32);
    builder.function.clauses.push(ClauseData {
        kind: ClauseKind::Finally,
        parent: None,
        inline_depth: 0,
    });
    let pad = builder.function.add_block(0.0);
    let guarded = builder.new_block();
    builder.end(Terminator::jump(Edge::to(guarded)));
    builder.switch_to(guarded);
    builder.cover = Some((clause, pad));
    let body = Target::Direct(unit_of(method, Variant::UnderLock));
    let result = builder.call(body, method.signature()?, this.as_slice(), operands)?;
    builder.cover = None;
    let returned = builder.block;

    builder.switch_to(pad);
    let payload = [(); 2].map(|()| builder.function.add_parameter(pad, Ty::I64));
    call_monitor(builder, KnownMethod::MonitorExit, gate)?;
    builder.unwind(Routine::Resume, &payload);

    builder.switch_to(returned);
    call_monitor(builder, KnownMethod::MonitorExit, gate)?;
    Ok(result)
}

fn call_monitor(builder: &mut Builder, method: KnownMethod, gate: Value) -> Outcome {
    let method = builder.loader().known_method(method);
    calls::direct(builder, method, None, &[gate.into()])?;
    Ok(())
}
