//! Writes the guard of a vector loop, the call, and the way on to the scalar loop.

use super::Plan;
use super::accesses::{Separation, Travel};
use super::totals::Total;
use crate::passes::loops::counted::{Counted, record_hoisting};
use crate::passes::loops::guard::Guard;
use crate::passes::loops::survey::scale;
use crate::{Binary, Condition, Edge, Function, Op, Ty, Value, Values, Width};

pub fn build(function: &mut Function, plan: Plan) {
    let Plan { counted, flat, totals, separations, lowered } = plan;
    let lanes = lowered.code.lanes;
    let widths: Vec<Width> = lowered.code.results().collect();
    let call = Op::VectorLoop(function.vector_loops.len() as u32);
    function.vector_loops.push(lowered.code);
    record_hoisting(function, &flat.hoisted);

    let mut guard = Guard::new(function, &counted);
    for (flag, is_set) in flat.requirements {
        let flag = guard.evaluate(flag);
        guard.require_flag(flag, is_set);
    }
    for (value, range) in lowered.assumptions {
        let value = guard.evaluate(value);
        let excess = guard.binary_with(Binary::Subtract, value, range.low);
        guard.require_with(Condition::BelowOrEqual, excess, range.high - range.low);
    }
    guard.keep_in_range(&flat.ranges);
    let most = guard.binary_with(Binary::Add, guard.room, -1);
    let count = guard.binary_with(Binary::And, most, -i64::from(lanes));
    guard.require_with(Condition::Greater, count, 0);
    for separation in &separations {
        require_separation(&mut guard, separation, count);
    }

    let mut arguments = vec![count];
    let pointers = flat.accesses.streams.iter().map(|stream| stream.pointer);
    arguments.extend(pointers.chain(lowered.scalars).map(|value| guard.evaluate(value)));
    let call = guard.emit(call, Ty::Void, &arguments);
    let mut results = Vec::new();
    for (index, width) in (0..).zip(widths) {
        results.push((guard.emit(Op::Result(index), width.ty(), &[call]), width));
    }
    let (done, _) = results[0];
    let mut variables = advanced_counters(&mut guard, &counted, done);
    for (total, &(result, width)) in totals.iter().zip(&results[1..]) {
        let variable = &mut variables[total.position];
        *variable = combine(&mut guard, total, *variable, result, width, done);
    }
    guard.close(Edge::passing(counted.body.header, &variables));
    scale(function, &counted.body.blocks, lanes as f32 / 2.0 / counted.iterations);
}

fn require_separation(guard: &mut Guard, separation: &Separation, count: Value) {
    let below = distance_travelled(guard, separation.below, count);
    let above = distance_travelled(guard, separation.above, count);
    let store = guard.evaluate(separation.store);
    let other = guard.evaluate(separation.other);
    let distance = guard.binary(Binary::Subtract, other, store);
    let from_lowest = guard.binary(Binary::Add, distance, below);
    let from_lowest = guard.binary_with(Binary::Subtract, from_lowest, separation.low + 1);
    let forbidden = guard.binary(Binary::Add, below, above);
    let forbidden = guard.binary_with(Binary::Add, forbidden, separation.high - separation.low - 1);
    guard.require(Condition::AboveOrEqual, from_lowest, forbidden);
}

fn distance_travelled(guard: &mut Guard, travel: Travel, count: Value) -> Value {
    let distance = guard.binary_with(Binary::Multiply, count, travel.size);
    travel.limit.map_or(distance, |limit| guard.binary_with(Binary::Min, distance, limit))
}

/// The loop's variables, with each counter moved on by some iterations.
fn advanced_counters(guard: &mut Guard, counted: &Counted, done: Value) -> Values {
    let narrow = guard.truncate(done);
    let mut variables = guard.onwards.arguments.clone();
    for (position, variable) in variables.iter_mut().enumerate() {
        let parameter = guard.function[counted.body.header].parameters[position];
        if let Some(step) = counted.step_of(guard.function, parameter) {
            let done = if guard.function[parameter].ty == Ty::I32 { narrow } else { done };
            let distance = guard.binary_with(Binary::Multiply, done, step);
            *variable = guard.binary(Binary::Add, *variable, distance);
        }
    }
    variables
}

fn combine(
    guard: &mut Guard,
    total: &Total,
    variable: Value,
    result: Value,
    width: Width,
    done: Value,
) -> Value {
    let ty = guard.function[variable].ty;
    let result = if width.ty() == ty { result } else { guard.truncate(result) };
    let combined = guard.binary(total.operation, variable, result);
    if width.narrow_range().is_none() {
        return combined;
    }
    // The total of no narrow lanes at all is not the identity of a wider variable.
    guard.emit(Op::Select, ty, &[done, combined, variable])
}
