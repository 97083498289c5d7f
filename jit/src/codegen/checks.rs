//! Checks, type tests and static constructor triggers.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as cl, InstBuilder, types};
use minics_runtime::{CastTest, Helper, Runtime, Type, abi};

use super::arithmetic;
use super::calls::{self, Callee};
use super::translator::Translator;
use crate::engine::{Engine, Fault};
use crate::ir::{Check, Ty, Value};

/// Ends the current block by throwing.
pub fn raise(translator: &mut Translator, fault: Fault, arguments: &[cl::Value]) {
    let was_cold = std::mem::replace(&mut translator.is_cold, true);
    let was_aside = std::mem::replace(&mut translator.is_aside, false);
    calls::managed(translator, Callee::Unit(Engine::current().fault(fault)), arguments, &[]);
    translator.unreachable();
    (translator.is_cold, translator.is_aside) = (was_cold, was_aside);
}

fn vtable_is(translator: &mut Translator, vtable: cl::Value, ty: Type) -> cl::Value {
    translator.out.ins().icmp_imm_u(IntCC::Equal, vtable, i64::from(ty.vtable()))
}

pub fn check(translator: &mut Translator, value: Value, check: Check) {
    let (passed, failed) = (translator.inner_block(), translator.cold_block());
    let function = translator.function;
    let first = match check {
        Check::Overflow | Check::DivideByZero | Check::Quotient => {
            arithmetic::flag(translator, function[value].arguments[0], false)
        }
        _ => translator.argument(value, 0),
    };
    let decide = |translator: &mut Translator, passes: cl::Value| {
        translator.out.ins().brif(passes, passed, &[], failed, &[]);
    };
    let fault = match check {
        Check::Null => {
            decide(translator, first);
            Fault::NullReference
        }
        Check::Bounds => {
            let length = translator.argument(value, 1);
            let is_inside = translator.out.ins().icmp(IntCC::UnsignedLessThan, first, length);
            decide(translator, is_inside);
            Fault::IndexOutOfRange
        }
        Check::Overflow | Check::DivideByZero => {
            translator.out.ins().brif(first, failed, &[], passed, &[]);
            if check == Check::Overflow { Fault::Overflow } else { Fault::DivideByZero }
        }
        Check::Quotient => {
            branch_to_rare(translator, first, true, passed);
            let dividend = translator.argument(value, 1);
            let doubled = translator.out.ins().iadd(dividend, dividend);
            // Only zero and the least number double to zero.
            translator.leave_if(doubled, true, passed, &[]);
            translator.out.ins().brif(dividend, failed, &[], passed, &[]);
            Fault::Overflow
        }
        Check::Cast(ty) => {
            translator.leave_if(first, false, passed, &[]);
            test_type(translator, first, ty.nullable_argument().unwrap_or(ty), passed, failed);
            Fault::InvalidCast
        }
        Check::Unbox(ty) | Check::ExactArray(ty) => {
            let vtable = translator.load(types::I32, first, 0);
            let mut passes = vtable_is(translator, vtable, ty);
            if check == Check::Unbox(ty) {
                branch_to_rare(translator, passes, false, passed);
                let target = translator.word(ty.vtable() as usize);
                passes =
                    calls::preserving(translator, Helper::CanUnbox.address(), &[first, target]);
            }
            decide(translator, passes);
            if check == Check::Unbox(ty) { Fault::InvalidCast } else { Fault::ArrayTypeMismatch }
        }
        Check::Store => {
            let passes = can_store(translator, value, first, passed);
            decide(translator, passes);
            Fault::ArrayTypeMismatch
        }
    };
    translator.out.switch_to_block(failed);
    let arguments = match check {
        Check::Cast(ty) | Check::Unbox(ty) => vec![first, translator.word(ty.vtable() as usize)],
        Check::Bounds => {
            let length = translator.argument(value, 1);
            match function[function[value].arguments[0]].ty {
                Ty::I32 => vec![translator.out.ins().sextend(types::I64, first), length],
                _ => vec![first, translator.out.ins().ireduce(types::I32, length)],
            }
        }
        _ => Vec::new(),
    };
    raise(translator, fault, &arguments);
    translator.out.switch_to_block(passed);
}

/// Carries on in a cold block if the flag is as `when` says, and goes to `usual` if not.
pub fn branch_to_rare(translator: &mut Translator, flag: cl::Value, when: bool, usual: cl::Block) {
    let was_cold = std::mem::replace(&mut translator.is_cold, true);
    translator.leave_if(flag, !when, usual, &[]);
    translator.is_cold = was_cold;
}

/// Leaves for `passed` in the common cases, and gives the runtime's answer in the rest.
fn can_store(
    translator: &mut Translator,
    value: Value,
    array: cl::Value,
    passed: cl::Block,
) -> cl::Value {
    let function = translator.function;
    let (declared, stored) =
        (function[function[value].arguments[0]].class, function[value].arguments[1]);
    let (class, object) = (function[stored].class, translator.value(stored));
    let vtable = translator.load(types::I32, array, 0);
    // Most arrays are of the very type that their variable declares.
    let fits = |array: &Type| {
        class.zip(array.element()).is_some_and(|(class, element)| class.is_assignable_to(element))
    };
    let expected = declared
        .filter(fits)
        .or(class.map(Type::array_of))
        .unwrap_or_else(|| Runtime::current().loader().object().array_of());
    let is_expected = vtable_is(translator, vtable, expected);
    translator.leave_if(is_expected, true, passed, &[]);
    translator.leave_if(object, false, passed, &[]);
    let vtable = translator.out.ins().uextend(types::I64, vtable);
    let (element, actual) =
        (translator.load(types::I32, vtable, abi::ELEMENT), translator.load(types::I32, object, 0));
    let is_same = translator.out.ins().icmp(IntCC::Equal, element, actual);
    translator.leave_if(is_same, true, passed, &[]);
    let takes_anything = vtable_is(translator, element, Runtime::current().loader().object());
    branch_to_rare(translator, takes_anything, false, passed);
    calls::preserving(translator, Helper::CanStore.address(), &[array, object])
}

/// Ends the block by branching on whether a non-null object is an instance of a type.
fn test_type(
    translator: &mut Translator,
    object: cl::Value,
    ty: Type,
    yes: cl::Block,
    no: cl::Block,
) {
    let vtable = translator.load(types::I32, object, 0);
    let answer = match ty.cast_test() {
        CastTest::Always => object,
        CastTest::Exact => vtable_is(translator, vtable, ty),
        CastTest::Display { offset } => {
            let vtable = translator.out.ins().uextend(types::I64, vtable);
            let ancestor = translator.load(types::I32, vtable, offset);
            vtable_is(translator, ancestor, ty)
        }
        CastTest::Table(selector) => {
            let unknown = translator.cold_block();
            let entry = calls::table_entry(translator, vtable, selector, unknown);
            let is_yes = translator.out.ins().icmp_imm_u(IntCC::Equal, entry, abi::CAST_YES as i64);
            translator.leave_if(is_yes, true, yes, &[]);
            translator.out.ins().jump(no, &[]);
            translator.out.switch_to_block(unknown);
            let target = translator.word(ty.vtable() as usize);
            calls::preserving(translator, Helper::Cast.address(), &[object, target])
        }
    };
    translator.out.ins().brif(answer, yes, &[], no, &[]);
}

/// Ends the block by branching on the outcome of `Op::IsInstance`.
pub fn branch_on_instance(
    translator: &mut Translator,
    value: Value,
    ty: Type,
    exactly: bool,
    yes: cl::Block,
    no: cl::Block,
) {
    let object = translator.argument(value, 0);
    translator.leave_if(object, false, no, &[]);
    if exactly {
        let vtable = translator.load(types::I32, object, 0);
        let matches = vtable_is(translator, vtable, ty);
        translator.out.ins().brif(matches, yes, &[], no, &[]);
    } else {
        test_type(translator, object, ty, yes, no);
    }
}

pub fn is_instance(
    translator: &mut Translator,
    value: Value,
    ty: Type,
    exactly: bool,
) -> cl::Value {
    let (yes, no, done) =
        (translator.inner_block(), translator.inner_block(), translator.inner_block());
    branch_on_instance(translator, value, ty, exactly, yes, no);
    for (block, answer) in [(yes, 1), (no, 0)] {
        translator.out.switch_to_block(block);
        let answer = translator.out.ins().iconst(types::I32, answer);
        translator.out.ins().jump(done, &[answer.into()]);
    }
    translator.out.switch_to_block(done);
    translator.out.append_block_param(done, types::I32)
}

pub fn initialize(translator: &mut Translator, ty: Type) {
    let (address, done) = (translator.word(ty.initialization_address()), translator.inner_block());
    let state = translator.load(types::I32, address, 0);
    let is_done = translator.out.ins().icmp_imm_u(IntCC::Equal, state, i64::from(abi::INITIALIZED));
    let was_cold = std::mem::replace(&mut translator.is_cold, true);
    translator.leave_if(is_done, true, done, &[]);
    let handle = translator.word(ty.vtable() as usize);
    let was_aside = std::mem::replace(&mut translator.is_aside, true);
    calls::managed(translator, Callee::Unit(Engine::current().initializer()), &[handle], &[]);
    translator.out.ins().jump(done, &[]);
    (translator.is_cold, translator.is_aside) = (was_cold, was_aside);
    translator.fresh = None;
    translator.out.switch_to_block(done);
}
