//! Checks, type tests and static constructor triggers.

use super::calls::table_entry;
use super::writer::Writer;
use crate::{
    CastTest, Check, Condition, Edge, Exit, Fault, Op, Routine, Symbol, Target, Terminator, Ty,
    TypeId, Value, Width,
};

pub fn check(writer: &mut Writer, value: Value, check: Check) {
    let first = writer.argument(value, 0);
    match check {
        Check::Null => raise_on_zero_test(writer, value, Condition::Equal, Fault::NullReference),
        Check::Overflow => raise_on_zero_test(writer, value, Condition::NotEqual, Fault::Overflow),
        Check::DivideByZero => {
            raise_on_zero_test(writer, value, Condition::NotEqual, Fault::DivideByZero);
        }
        Check::Bounds => {
            let length = writer.argument(value, 1);
            let arguments = [first, length, first, length];
            writer.raise_if(Condition::AboveOrEqual, Fault::IndexOutOfRange, &arguments);
        }
        Check::Quotient => check_quotient(writer, first, writer.argument(value, 1)),
        Check::Cast(ty) => check_cast(writer, first, ty),
        Check::Unbox(ty) => check_unbox(writer, first, ty),
        Check::ExactArray(ty) => {
            let actual = writer.vtable_of(first);
            let wanted = writer.function.vtable(ty);
            writer.raise_if(Condition::NotEqual, Fault::ArrayTypeMismatch, &[actual, wanted]);
        }
        Check::Store => check_store(writer, first, writer.argument(value, 1)),
    }
}

/// These are the commonest instructions of all, so they are rewritten in place.
fn raise_on_zero_test(writer: &mut Writer, check: Value, condition: Condition, fault: Fault) {
    let ty = writer.function[writer.argument(check, 0)].ty;
    let zero = writer.function.constant(ty, 0);
    writer.function[check].op = Op::RaiseIf(condition, fault);
    writer.function[check].arguments.push(zero);
    writer.keep(check);
}

fn check_quotient(writer: &mut Writer, negates: Value, dividend: Value) {
    let ty = writer.function[dividend].ty;
    let zero = writer.function.constant(ty, 0);
    let least = if ty == Ty::I32 { i32::MIN.into() } else { i64::MIN };
    let least = writer.function.constant(ty, least);
    let negated = writer.emit(Op::Select, ty, &[negates, dividend, zero]);
    writer.raise_if(Condition::Equal, Fault::Overflow, &[negated, least]);
}

fn check_cast(writer: &mut Writer, object: Value, ty: TypeId) {
    let tested = writer.function.program.nullable_argument(ty).unwrap_or(ty);
    let named = writer.handle(ty);
    if !writer.has_fast_paths() {
        let handle = writer.handle(tested);
        let passes = writer.ask(Routine::CanCast, &[object, handle]);
        return writer.raise_if_zero(passes, Fault::InvalidCast, &[object, named]);
    }
    let passed = writer.join_block();
    let failed = writer.cold_block();
    leave_if_null(writer, object, Edge::to(passed));
    test_type(writer, object, tested, Edge::to(passed), Edge::to(failed));
    writer.switch_to(failed);
    let thrower = writer.function.program.thrower(Fault::InvalidCast);
    writer.call(Target::Direct(thrower), &[object, named]);
    writer.close(Terminator::leave(Exit::Unreachable, &[]));
    writer.switch_to(passed);
}

/// The routine lets an enum and its underlying type stand in for each other.
fn check_unbox(writer: &mut Writer, object: Value, ty: TypeId) {
    let passed = writer.has_fast_paths().then(|| writer.join_block());
    if let Some(passed) = passed {
        let vtable = writer.vtable_of(object);
        let is_exact = writer.is_vtable_of(vtable, ty);
        writer.leave_or_turn_cold(is_exact, Edge::to(passed));
    }
    let handle = writer.handle(ty);
    let passes = writer.ask(Routine::CanUnbox, &[object, handle]);
    writer.raise_if_zero(passes, Fault::InvalidCast, &[object, handle]);
    if let Some(passed) = passed {
        writer.arrive(passed, &[]);
    }
}

fn check_store(writer: &mut Writer, array: Value, stored: Value) {
    let passed = writer.has_fast_paths().then(|| writer.join_block());
    if let Some(passed) = passed {
        pass_common_stores(writer, array, stored, &Edge::to(passed));
    }
    let passes = writer.ask(Routine::CanStore, &[array, stored]);
    writer.raise_if_zero(passes, Fault::ArrayTypeMismatch, &[]);
    if let Some(passed) = passed {
        writer.arrive(passed, &[]);
    }
}

fn pass_common_stores(writer: &mut Writer, array: Value, stored: Value, passed: &Edge) {
    let vtable = writer.vtable_of(array);
    let expected = expected_array_type(writer, array, stored);
    let is_expected = writer.is_vtable_of(vtable, expected);
    writer.leave_usually(is_expected, passed.clone());
    leave_if_null(writer, stored, passed.clone());

    let vtable = writer.widen(vtable);
    let element = writer.load(Width::I32, vtable, writer.abi.element);
    let actual = writer.vtable_of(stored);
    let is_same = writer.compare(Condition::Equal, element, actual);
    writer.leave_usually(is_same, passed.clone());

    let takes_anything = writer.is_vtable_of(element, writer.function.program.object_type());
    writer.leave_or_turn_cold(takes_anything, passed.clone());
}

/// An array type that can hold the stored value. Most arrays are of the very type that their
/// variable declares.
fn expected_array_type(writer: &Writer, array: Value, stored: Value) -> TypeId {
    let program = writer.function.program;
    let Some(class) = writer.function[stored].class else {
        return program.array_of(program.object_type());
    };
    let can_hold = |&declared: &TypeId| {
        program.element(declared).is_some_and(|element| program.is_assignable(class, element))
    };
    writer.function[array].class.filter(can_hold).unwrap_or_else(|| program.array_of(class))
}

fn leave_if_null(writer: &mut Writer, object: Value, away: Edge) {
    if !writer.function.is_non_null(object) {
        let is_null = writer.compare_with(Condition::Equal, object, 0);
        writer.leave_if(is_null, away);
    }
}

/// Ends the block by branching on whether a non-null object is an instance of a type.
fn test_type(writer: &mut Writer, object: Value, ty: TypeId, yes: Edge, no: Edge) {
    let answer = match writer.function.program.cast_test(ty) {
        CastTest::Always => return writer.close(Terminator::jump(yes)),
        CastTest::Exact => {
            let vtable = writer.vtable_of(object);
            writer.is_vtable_of(vtable, ty)
        }
        CastTest::Display { offset } => {
            let vtable = writer.vtable_of(object);
            let vtable = writer.widen(vtable);
            let ancestor = writer.load(Width::I32, vtable, offset);
            writer.is_vtable_of(ancestor, ty)
        }
        CastTest::Table(selector) => {
            let unknown = writer.cold_block();
            let entry = table_entry(writer, object, selector, unknown);
            let is_yes = writer.compare_with(Condition::Equal, entry, writer.abi.cast_yes);
            writer.close(Terminator::branch(is_yes, yes.clone(), no.clone()));
            writer.switch_to(unknown);
            let handle = writer.handle(ty);
            writer.ask(Routine::IsInstance, &[object, handle])
        }
    };
    writer.close(Terminator::branch(answer, yes, no));
}

fn test_instance(writer: &mut Writer, object: Value, test: Op, yes: Edge, no: Edge) {
    let Op::IsInstance { ty, exactly } = test else { unreachable!("it is a type test") };
    leave_if_null(writer, object, no.clone());
    if exactly {
        let vtable = writer.vtable_of(object);
        let matches = writer.is_vtable_of(vtable, ty);
        writer.close(Terminator::branch(matches, yes, no));
    } else {
        test_type(writer, object, ty, yes, no);
    }
}

/// Ends the block with a type test that takes the edges of `branch` itself.
pub fn branch_on_instance(writer: &mut Writer, test: Value, branch: &Terminator) {
    writer.location = writer.function[test].location;
    let yes = branch.edges[0].clone();
    let no = branch.edges[1].clone();
    test_instance(writer, writer.argument(test, 0), writer.function[test].op, yes, no);
}

pub fn is_instance(writer: &mut Writer, value: Value, ty: TypeId, exactly: bool) {
    let object = writer.argument(value, 0);
    if !writer.has_fast_paths() && !exactly {
        let handle = writer.handle(ty);
        return writer.ask_for(value, Symbol::Routine(Routine::IsInstance), &[object, handle]);
    }
    let done = writer.join_block_giving(value);
    let [yes, no] = [1, 0].map(|answer| {
        let answer = writer.function.constant(Ty::I32, answer);
        Edge { target: done, arguments: [answer][..].into() }
    });
    test_instance(writer, object, Op::IsInstance { ty, exactly }, yes, no);
    writer.switch_to(done);
}

pub fn initialize(writer: &mut Writer, ty: TypeId) {
    let done = writer.join_block();
    let address = writer.function.symbol(Symbol::Initialization(ty));
    let state = writer.load(Width::I32, address, 0);
    let is_done = writer.compare_with(Condition::Equal, state, writer.abi.initialized);
    writer.leave_or_turn_cold(is_done, Edge::to(done));

    let handle = writer.handle(ty);
    writer.call(Target::Direct(writer.function.program.initializer()), &[handle]);
    writer.arrive(done, &[]);
    writer.newest_object = None;
}
