//! Vector operations. Every vector value is kept as bytes, and viewed as each operation's lanes.

use cranelift_codegen::ir::{self as cl, Endianness, InstBuilder, MemFlagsData, types};

use minics_ir::Value;
use minics_ir::vector::{Lanes, VectorOp};

use super::arithmetic;
use super::translator::{TRUSTED, Translator};

fn view(translator: &mut Translator, ty: cl::Type, vector: cl::Value) -> cl::Value {
    translator.out.ins().bitcast(
        ty,
        MemFlagsData::new().with_endianness(Endianness::Little),
        vector,
    )
}

pub fn compute(
    translator: &mut Translator,
    value: Value,
    op: VectorOp,
    lanes: Lanes,
) -> Option<cl::Value> {
    let ty = match (lanes.size, lanes.is_float) {
        (4, true) => types::F32X4,
        (8, true) => types::F64X2,
        (1, _) => types::I8X16,
        (2, _) => types::I16X8,
        (4, _) => types::I32X4,
        _ => types::I64X2,
    };
    let operand = |translator: &mut Translator, index: usize| {
        let bytes = translator.argument(value, index);
        view(translator, ty, bytes)
    };
    let result = match op {
        VectorOp::Splat => {
            let scalar = translator.argument(value, 0);
            let is_wider = translator.out.func.dfg.value_type(scalar) != ty.lane_type();
            let lane = if is_wider {
                translator.out.ins().ireduce(ty.lane_type(), scalar)
            } else {
                scalar
            };
            translator.out.ins().splat(ty, lane)
        }
        VectorOp::LaneNumbers => {
            let bytes: Vec<u8> = (0..16)
                .map(|byte| if byte % lanes.size == 0 { byte / lanes.size } else { 0 })
                .collect();
            let constant = translator.out.func.dfg.constants.insert(bytes.into());
            translator.out.ins().vconst(ty, constant)
        }
        VectorOp::Load(displacement) => {
            let (base, offset) = translator.address(translator.function[value].arguments[0]);
            translator.load(ty, base, offset + displacement)
        }
        VectorOp::Store(displacement) => {
            let vector = operand(translator, 1);
            let (base, offset) = translator.address(translator.function[value].arguments[0]);
            translator.out.ins().store(TRUSTED, vector, base, offset + displacement);
            return None;
        }
        VectorOp::Unary(operation) => {
            let vector = operand(translator, 0);
            arithmetic::unary(translator, operation, ty.lane_type(), vector)
        }
        VectorOp::Binary(operation) => {
            let left = operand(translator, 0);
            let right = if operation.is_shift() {
                translator.argument(value, 1)
            } else {
                operand(translator, 1)
            };
            arithmetic::binary(translator, operation, ty.lane_type(), left, right)
        }
        VectorOp::WidenedSum { signed } => {
            let vector = operand(translator, 0);
            let out = &mut translator.out;
            let (low, high) = match signed {
                true => (out.ins().swiden_low(vector), out.ins().swiden_high(vector)),
                false => (out.ins().uwiden_low(vector), out.ins().uwiden_high(vector)),
            };
            out.ins().iadd(low, high)
        }
        VectorOp::Reduce(operation) => {
            let vector = operand(translator, 0);
            let parts: Vec<_> = (0..16 / lanes.size)
                .map(|lane| translator.out.ins().extractlane(vector, lane))
                .collect();
            return parts.into_iter().reduce(|left, right| {
                arithmetic::binary(translator, operation, ty.lane_type(), left, right)
            });
        }
    };
    Some(view(translator, types::I8X16, result))
}
