//! Expands checks, allocation, write barriers and dispatch into loads, stores, branches and calls.
//! It is the last pass of both tiers, so no code generator knows how objects are laid out.
//!
//! Each operation has a general form, which calls a routine. The optimised tier puts fast paths in
//! front of that call, and makes it cold. Baseline code has only the call, which is quicker to
//! compile and keeps its blocks whole.
//!
//! Another thread may stop this one for a collection between any two instructions. `memory` says
//! why its sequences are safe then.

mod calls;
mod checks;
mod memory;
mod writer;

use self::writer::Writer;
use super::Settings;
use crate::{Access, Block, Exit, Function, Op, Symbol, Tier, Value, Width};

pub fn run(function: &mut Function, settings: &Settings) {
    let branched_tests = match settings.tier {
        Tier::Baseline => Vec::new(),
        Tier::Optimised => branched_type_tests(function),
    };
    let mut writer = Writer::new(function, settings);
    for block in writer.function.block_ids() {
        let branched_test = branched_tests.get(block.index()).copied().flatten();
        let (instructions, terminator) = writer.open(block);
        for value in instructions {
            if Some(value) != branched_test {
                writer.location = writer.function[value].location;
                writer.function.record_reason(block, value);
                expand(&mut writer, value);
            }
        }
        match branched_test {
            Some(test) => checks::branch_on_instance(&mut writer, test, &terminator),
            None => writer.close(terminator),
        }
    }
}

fn expand(writer: &mut Writer, value: Value) {
    match writer.function[value].op {
        Op::Check(check) => checks::check(writer, value, check),
        Op::IsInstance { ty, exactly } => checks::is_instance(writer, value, ty, exactly),
        Op::Initialize(ty) => checks::initialize(writer, ty),
        Op::New(ty) | Op::NewArray(ty) => memory::allocate(writer, value, ty),
        Op::Store(access) if access.width == Width::Reference => {
            memory::store_reference(writer, value, access.offset);
        }
        Op::Atomic(_, Width::Reference) => memory::store_reference(writer, value, 0),
        Op::Copy(ty) => memory::copy(writer, value, ty),
        Op::Zero(size) => memory::zero(writer, value, size),
        Op::Length => load_in_place(writer, value, Width::I32, writer.abi.length),
        Op::VTable => load_in_place(writer, value, Width::I32, 0),
        Op::IsStale => {
            let flag = writer.function.symbol(Symbol::StaleFlag);
            writer.function[value].arguments.push(flag);
            load_in_place(writer, value, Width::U8, 0);
        }
        Op::CountDown(amount) => calls::count_down(writer, amount),
        Op::Call(call) => calls::call(writer, value, call),
        Op::PureCall(function) => calls::pure_call(writer, value, function),
        Op::Barrier => {}
        _ => writer.keep(value),
    }
}

fn load_in_place(writer: &mut Writer, value: Value, width: Width, offset: i32) {
    writer.function[value].op = Op::Load(Access::new(width, offset));
    writer.keep(value);
}

/// For each block, the type test in it that only its branch uses. Such a test needs no value.
fn branched_type_tests(function: &Function) -> Vec<Option<Value>> {
    let mut uses = vec![0_u32; function.values.len()];
    for block in &function.blocks {
        let arguments = block.instructions.iter().flat_map(|&value| &function[value].arguments);
        for value in arguments.copied().chain(block.terminator.uses()) {
            uses[value.index()] += 1;
        }
    }
    let branched_test = |block: Block| {
        let data = &function[block];
        let test = *data.terminator.arguments.first()?;
        let is_branched = data.terminator.exit == Exit::Branch
            && matches!(function[test].op, Op::IsInstance { .. })
            && uses[test.index()] == 1
            && data.instructions.contains(&test);
        is_branched.then_some(test)
    };
    function.block_ids().map(branched_test).collect()
}
