//! A vector loop as text. Each mnemonic ends with the type of the lanes. Tests do not parse it.
//!
//!     vector_loop(0) 8 lanes up:
//!         n0 = load.u8.i32(p0+1)
//!         n1 = total.add.i32(i32) n0

use std::fmt::{Display, Formatter, Result};

use super::{list, mnemonic, signedness};
use crate::vector::{Address, VectorLoop, VectorOp};

impl Display for VectorLoop {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        writeln!(out, "{} lanes {}:", self.lanes, if self.is_downward { "down" } else { "up" })?;
        for (index, step) in self.steps.iter().enumerate() {
            let kind = if step.lane.is_float { 'f' } else { 'i' };
            let mut line = format!("n{index} = {}.{kind}{}", name(step.op), step.lane.bits());
            if let Some(immediates) = immediates(step.op) {
                line += &format!("({immediates})");
            }
            let operands = list(step.operands.iter().map(|node| format!("n{}", node.0)));
            writeln!(out, "    {}", format!("{line} {operands}").trim_end())?;
        }
        Ok(())
    }
}

fn name(op: VectorOp) -> String {
    let suffix = match op {
        VectorOp::Unary(operation) => return mnemonic(operation),
        VectorOp::Binary(operation) | VectorOp::Shift(operation, _) => return mnemonic(operation),
        VectorOp::Load(_, width) => mnemonic(width),
        VectorOp::Compare(condition) => mnemonic(condition),
        VectorOp::Total(operation, _) => mnemonic(operation),
        VectorOp::MultiplyHalves { signed } | VectorOp::SumNeighbours { signed } => {
            signedness(signed).to_owned()
        }
        _ => return mnemonic(op),
    };
    format!("{}.{suffix}", mnemonic(op))
}

fn immediates(op: VectorOp) -> Option<String> {
    Some(match op {
        VectorOp::Constant(bits) => bits.to_string(),
        VectorOp::Splat(argument) => format!("a{argument}"),
        VectorOp::Induction { argument, step } => format!("a{argument}, {step}"),
        VectorOp::Load(Address { pointer, displacement }, _)
        | VectorOp::Store(Address { pointer, displacement }) => {
            format!("p{pointer}{displacement:+}")
        }
        VectorOp::Shift(_, count) => count.to_string(),
        VectorOp::Total(_, width) => mnemonic(width),
        _ => return None,
    })
}
