//! Checks, type tests and static constructor triggers. Any but the plainest case goes to the
//! runtime.

use minics_runtime::{Helper, Type, abi};

use super::assembler::{COMPARE, Flags, LOAD, Operand, RAX, RCX, RDI, RSI, SIGN_EXTEND, TEST};
use super::{Emitter, calls};
use crate::engine::{Engine, Fault};
use crate::ir::{Check, Value};

fn compare_vtable(emitter: &mut Emitter, ty: Type) {
    emitter.out.compare_immediate(Operand::Memory(RDI, 0), ty.vtable() as i32);
}

pub(super) fn check(emitter: &mut Emitter, value: Value, check: Check) {
    let (arguments, passed) = (&emitter.function[value].arguments, emitter.out.label());
    match check {
        Check::Null | Check::Overflow | Check::DivideByZero => {
            emitter.test(arguments[0]);
            match check {
                Check::Null => emitter.fail_if(Flags::Equal, Fault::NullReference),
                Check::Overflow => emitter.fail_if(Flags::NotEqual, Fault::Overflow),
                _ => emitter.fail_if(Flags::NotEqual, Fault::DivideByZero),
            }
        }
        Check::Bounds => {
            emitter.load_arguments(value, &[RDI, RSI]);
            if !emitter.is_wide(arguments[0]) {
                emitter.out.emit(SIGN_EXTEND, true, RDI, RDI);
            }
            emitter.out.emit(COMPARE, true, RDI, RSI);
            emitter.fail_if(Flags::AboveOrEqual, Fault::IndexOutOfRange);
        }
        Check::Quotient => {
            emitter.test(arguments[0]);
            emitter.out.jump_if(Flags::Equal, passed);
            emitter.load(RAX, arguments[1]);
            emitter.out.constant(RCX, 1);
            emitter.out.emit(COMPARE, emitter.is_wide(arguments[1]), RAX, RCX);
            emitter.fail_if(Flags::Overflow, Fault::Overflow);
        }
        Check::Cast(ty) | Check::Unbox(ty) => {
            emitter.load(RDI, arguments[0]);
            emitter.out.emit(TEST, true, RDI, RDI);
            emitter.out.jump_if(Flags::Equal, passed);
            let wanted = ty.nullable_argument().unwrap_or(ty);
            compare_vtable(emitter, wanted);
            emitter.out.jump_if(Flags::Equal, passed);
            emitter.out.constant(RSI, wanted.vtable().into());
            calls::helper(
                emitter,
                if check == Check::Cast(ty) { Helper::Cast } else { Helper::CanUnbox },
            );
            emitter.load(RDI, arguments[0]);
            emitter.out.constant(RSI, ty.vtable().into());
            emitter.out.emit(TEST, true, RAX, RAX);
            emitter.fail_if(Flags::Equal, Fault::InvalidCast);
        }
        Check::ExactArray(ty) => {
            emitter.load(RDI, arguments[0]);
            compare_vtable(emitter, ty);
            emitter.fail_if(Flags::NotEqual, Fault::ArrayTypeMismatch);
        }
        Check::Store => {
            emitter.load_arguments(value, &[RDI, RSI]);
            calls::helper(emitter, Helper::CanStore);
            emitter.fail_if(Flags::Equal, Fault::ArrayTypeMismatch);
        }
    }
    emitter.out.place(passed);
}

pub(super) fn is_instance(emitter: &mut Emitter, value: Value, ty: Type) {
    emitter.load_arguments(value, &[RDI]);
    emitter.out.constant(RSI, ty.vtable().into());
    calls::helper(emitter, Helper::Cast);
}

pub(super) fn initialize(emitter: &mut Emitter, ty: Type) {
    let done = emitter.out.label();
    emitter.out.constant(RAX, ty.initialization_address() as u64);
    emitter.out.emit(LOAD, false, RAX, Operand::Memory(RAX, 0));
    emitter.out.compare_immediate(RAX, abi::INITIALIZED as i32);
    emitter.out.jump_if(Flags::Equal, done);
    emitter.out.constant(RDI, ty.vtable().into());
    calls::direct(emitter, Engine::current().initializer());
    emitter.out.place(done);
}
