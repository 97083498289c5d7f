//! The IR as text.

use std::fmt::{Display, Formatter, Result};

use super::graph::Graph;
use super::{Function, Op, Ty, Value};

impl Display for Function {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let list = |values: &[Value]| {
            values.iter().map(|&value| operand(self, value)).collect::<Vec<_>>().join(", ")
        };
        for block in Graph::new(self).order {
            let data = &self[block];
            writeln!(out, "{block:?}({}):  ; weight {:.3}", list(&data.parameters), data.weight)?;
            for &value in &data.instructions {
                let instruction = &self[value];
                write!(out, "    ")?;
                if instruction.ty != Ty::Void || matches!(instruction.op, Op::Call(_)) {
                    write!(out, "{value:?}: {:?} = ", instruction.ty)?;
                }
                match instruction.op {
                    Op::Load(at) => {
                        write!(out, "Load {:?} {:+} {:?}", at.width, at.offset, at.place)
                    }
                    Op::Store(at) => {
                        write!(out, "Store {:?} {:+} {:?}", at.width, at.offset, at.place)
                    }
                    Op::Call(call) => write!(out, "Call {:?} {:?}", call.binding, call.target),
                    op => write!(out, "{op:?}"),
                }?;
                writeln!(out, " {}", list(&instruction.arguments))?;
            }
            write!(out, "    {:?} {}", data.terminator.exit, list(&data.terminator.arguments))?;
            for edge in &data.terminator.edges {
                write!(out, " -> {:?}({})", edge.target, list(&edge.arguments))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn operand(function: &Function, value: Value) -> String {
    match (function[value].op, function[value].ty) {
        (Op::Constant(bits), Ty::F32) => format!("{:?}f", f32::from_bits(bits as u32)),
        (Op::Constant(bits), Ty::F64) => format!("{:?}", f64::from_bits(bits as u64)),
        (Op::Constant(bits), _) => bits.to_string(),
        (Op::SlotAddress(slot, offset), _) => format!("&{slot:?}{offset:+}"),
        (op, _) if op.is_floating() => format!("{op:?}"),
        _ => format!("{value:?}"),
    }
}
