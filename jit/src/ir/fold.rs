//! Rewrites of one instruction that need to know only its operands' definitions.

use minics_runtime::{Type, abi};

use super::{
    Access, Binary, Binding, Check, Condition, Function, Op, Place, Target, Ty, Unary, Value, Width,
};

pub enum Folded {
    /// The instruction stays, perhaps changed in place.
    Kept,
    Into(Value),
    /// It does nothing and gives nothing.
    Gone,
}

/// Simplifies an instruction whose arguments are resolved. It never adds one to a block.
pub fn fold(function: &mut Function, value: Value) -> Folded {
    let simpler = match function[value].op {
        Op::Unary(operation) => unary(function, value, operation),
        Op::Binary(operation) => binary(function, value, operation),
        Op::Compare(condition) => compare(function, value, condition),
        Op::Select => select(function, value),
        Op::Overflows { operation, signed } => overflows(function, value, operation, signed),
        Op::Offset(offset) => offset_address(function, value, offset),
        Op::FieldAddress { offset, .. } => {
            displaced_slot(function, function[value].arguments[0], offset.into())
        }
        Op::Load(access) | Op::Store(access) => {
            absorb_address(function, value, access);
            None
        }
        Op::Length => length(function, function[value].arguments[0]),
        Op::VTable => function
            .exact_type(function[value].arguments[0])
            .map(|ty| function.constant(Ty::I32, ty.vtable().into())),
        Op::IsInstance { ty, exactly } => is_instance(function, value, ty, exactly),
        Op::Check(check) if passes(function, value, check) => return Folded::Gone,
        Op::Initialize(ty) if ty.is_initialized() => return Folded::Gone,
        Op::Call(mut call) if call.target == Target::Indirect => {
            if let Op::Entry(unit) = function[function[value].arguments[0]].op {
                call.target = Target::Direct(unit);
                call.binding = Binding::Open;
                function[value].op = Op::Call(call);
                function[value].arguments.remove(0);
            }
            None
        }
        _ => None,
    };
    simpler.map_or(Folded::Kept, Folded::Into)
}

/// Changes an instruction in place and folds it again.
fn rewrite(function: &mut Function, value: Value, op: Op, arguments: &[Value]) -> Option<Value> {
    function[value].op = op;
    function[value].arguments = arguments.into();
    match fold(function, value) {
        Folded::Into(simpler) => Some(simpler),
        _ => None,
    }
}

fn as_float(function: &Function, value: Value) -> Option<f64> {
    let bits = function.as_constant(value)?;
    match function[value].ty {
        Ty::F32 => Some(f32::from_bits(bits as u32).into()),
        Ty::F64 => Some(f64::from_bits(bits as u64)),
        _ => None,
    }
}

fn unsigned(bits: i64, ty: Ty) -> u64 {
    if ty == Ty::I32 { u64::from(bits as u32) } else { bits as u64 }
}

/// The range of an integer that its own instruction guarantees, when that is less than its type's.
pub fn evident_range(function: &Function, value: Value) -> Option<(i64, i64)> {
    match function[value].op {
        Op::Constant(bits) => Some((bits, bits)),
        Op::Compare(_) | Op::IsInstance { .. } | Op::Overflows { .. } => Some((0, 1)),
        Op::Load(Access { width, .. }) | Op::Unary(Unary::Narrow(width)) => width.narrow_range(),
        Op::Length => Some((0, i32::MAX.into())),
        Op::Unary(Unary::PopCount | Unary::LeadingZeros | Unary::TrailingZeros) => Some((0, 64)),
        Op::Binary(Binary::And) => function
            .as_constant(function.argument(value, 1))
            .filter(|&mask| mask >= 0)
            .map(|mask| (0, mask)),
        _ => None,
    }
}

fn unary(function: &mut Function, value: Value, operation: Unary) -> Option<Value> {
    let (operand, ty) = (function[value].arguments[0], function[value].ty);
    let from = function[operand].ty;
    if let Some(bits) = function.as_constant(operand) {
        let float = as_float(function, operand);
        let bits = match (operation, float) {
            (Unary::Bitcast | Unary::SignExtend | Unary::Truncate, _) => bits,
            (Unary::Negate, None) => bits.wrapping_neg(),
            (Unary::Not, _) => !bits,
            (Unary::ZeroExtend, _) => unsigned(bits, from) as i64,
            (Unary::Narrow(Width::I8), _) => (bits as i8).into(),
            (Unary::Narrow(Width::U8), _) => (bits as u8).into(),
            (Unary::Narrow(Width::I16), _) => (bits as i16).into(),
            (Unary::Narrow(Width::U16), _) => (bits as u16).into(),
            (Unary::SignedToFloat, _) if ty == Ty::F64 || from == Ty::I32 => {
                return Some(function.float(ty, bits as f64));
            }
            (Unary::Negate, Some(number)) if !number.is_nan() => {
                return Some(function.float(ty, -number));
            }
            (Unary::ResizeFloat, Some(number)) if !number.is_nan() => {
                return Some(function.float(ty, number));
            }
            _ => return None,
        };
        return Some(function.constant(ty, bits));
    }
    match (operation, function[operand].op) {
        (Unary::Narrow(width), _) => {
            let ((low, high), (least, most)) =
                (evident_range(function, operand)?, width.narrow_range()?);
            (least <= low && high <= most).then_some(operand)
        }
        (Unary::Truncate, Op::Unary(Unary::SignExtend | Unary::ZeroExtend))
        | (Unary::Bitcast, Op::Unary(Unary::Bitcast))
        | (Unary::Not, Op::Unary(Unary::Not)) => Some(function.argument(operand, 0)),
        _ => None,
    }
}

fn evaluate(operation: Binary, ty: Ty, left: i64, right: i64) -> Option<i64> {
    let count = (right & if ty == Ty::I32 { 31 } else { 63 }) as u32;
    Some(match operation {
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left.checked_div(right)?,
        Binary::Remainder => left.checked_rem(right)?,
        Binary::DivideUnsigned => unsigned(left, ty).checked_div(unsigned(right, ty))? as i64,
        Binary::RemainderUnsigned => unsigned(left, ty).checked_rem(unsigned(right, ty))? as i64,
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::ShiftLeft => left << count,
        Binary::ShiftRight => left >> count,
        Binary::ShiftRightUnsigned => (unsigned(left, ty) >> count) as i64,
        Binary::MultiplyHigh
        | Binary::MultiplyHighSigned
        | Binary::RotateLeft
        | Binary::CopySign => return None,
    })
}

fn float_binary(function: &mut Function, value: Value, operation: Binary) -> Option<Value> {
    let (left, right, ty) =
        (function[value].arguments[0], function[value].arguments[1], function[value].ty);
    let second = as_float(function, right)?;
    let Some(first) = as_float(function, left) else {
        // The reciprocal of a power of two is exact.
        let is_power_of_two = second.to_bits() << 12 == 0 && (1e-30..1e30).contains(&second.abs());
        if operation == Binary::Divide && is_power_of_two {
            let reciprocal = function.float(ty, 1.0 / second);
            return rewrite(function, value, Op::Binary(Binary::Multiply), &[left, reciprocal]);
        }
        return None;
    };
    // A double has over twice a float's digits, so rounding these results twice is harmless.
    let result = match operation {
        Binary::Add => first + second,
        Binary::Subtract => first - second,
        Binary::Multiply => first * second,
        Binary::Divide => first / second,
        _ => return None,
    };
    (!result.is_nan()).then(|| function.float(ty, result))
}

fn binary(function: &mut Function, value: Value, operation: Binary) -> Option<Value> {
    use Binary::*;
    let (left, right, ty) =
        (function[value].arguments[0], function[value].arguments[1], function[value].ty);
    if ty.is_float() {
        return float_binary(function, value, operation);
    }
    let constant = match (function.as_constant(left), function.as_constant(right)) {
        (Some(left), Some(right)) => {
            return evaluate(operation, ty, left, right).map(|bits| function.constant(ty, bits));
        }
        (Some(_), None) if matches!(operation, Add | Multiply | And | Or | Xor) => {
            return rewrite(function, value, Op::Binary(operation), &[right, left]);
        }
        (_, Some(constant)) => constant,
        _ if left == right && matches!(operation, Subtract | Xor) => {
            return Some(function.constant(ty, 0));
        }
        _ if left == right && matches!(operation, And | Or) => return Some(left),
        _ => {
            // Shifts mask their count themselves.
            let mask = if ty == Ty::I32 { 31 } else { 63 };
            let masked = function[right].op == Op::Binary(And)
                && function.as_constant(function.argument(right, 1)) == Some(mask);
            if masked && operation.is_shift() {
                function[value].arguments[1] = function.argument(right, 0);
            }
            return None;
        }
    };
    match (operation, constant) {
        (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightUnsigned, 0) => Some(left),
        (Multiply | Divide | DivideUnsigned, 1) | (And, -1) => Some(left),
        (Multiply | And, 0) | (Or, -1) => Some(right),
        (Remainder | RemainderUnsigned, 1) => Some(function.constant(ty, 0)),
        (Subtract, _) => {
            let negated = function.constant(ty, constant.wrapping_neg());
            rewrite(function, value, Op::Binary(Add), &[left, negated])
        }
        (Add, _) if matches!(function[left].op, Op::SlotAddress(..)) => {
            displaced_slot(function, left, constant)
        }
        (Add | And | Or | Xor | Multiply, _) if function[left].op == Op::Binary(operation) => {
            let inner = function.as_constant(function.argument(left, 1))?;
            let combined = function.constant(ty, evaluate(operation, ty, inner, constant)?);
            rewrite(function, value, Op::Binary(operation), &[function.argument(left, 0), combined])
        }
        _ => None,
    }
}

pub fn holds(condition: Condition, left: i64, right: i64) -> bool {
    // Sign extension keeps unsigned order, so one comparison serves both widths.
    match condition {
        Condition::Equal => left == right,
        Condition::NotEqual => left != right,
        Condition::Less => left < right,
        Condition::LessOrEqual => left <= right,
        Condition::Greater => left > right,
        Condition::GreaterOrEqual => left >= right,
        Condition::Below => (left as u64) < right as u64,
        Condition::BelowOrEqual => left as u64 <= right as u64,
        Condition::Above => left as u64 > right as u64,
        Condition::AboveOrEqual => left as u64 >= right as u64,
    }
}

fn compare(function: &mut Function, value: Value, condition: Condition) -> Option<Value> {
    use Condition::*;
    let (left, right) = (function[value].arguments[0], function[value].arguments[1]);
    if function[left].ty.is_float() {
        return None;
    }
    let answer =
        |function: &mut Function, answer: bool| Some(function.constant(Ty::I32, answer.into()));
    let constant = match (function[left].op, function[right].op) {
        _ if left == right => return answer(function, holds(condition, 0, 0)),
        (Op::Constant(left), Op::Constant(right)) => {
            return answer(function, holds(condition, left, right));
        }
        (Op::Constant(_), _) => {
            return rewrite(function, value, Op::Compare(condition.swapped()), &[right, left]);
        }
        (Op::Object(_), Op::Object(_)) | (Op::Entry(_), Op::Entry(_))
            if matches!(condition, Equal | NotEqual) =>
        {
            return answer(function, condition == NotEqual);
        }
        (_, Op::Constant(constant)) => constant,
        _ => return None,
    };
    match (condition, constant, function[left].op) {
        (Above, 0, _) => rewrite(function, value, Op::Compare(NotEqual), &[left, right]),
        (BelowOrEqual, 0, _) => rewrite(function, value, Op::Compare(Equal), &[left, right]),
        (Equal | NotEqual, 0, _) if function.is_non_null(left) => {
            answer(function, condition == NotEqual)
        }
        (NotEqual, 0, Op::Compare(_) | Op::IsInstance { .. }) | (Equal, 1, Op::Compare(_)) => {
            Some(left)
        }
        (Equal, 0, Op::Compare(inner)) => {
            let operands = [function.argument(left, 0), function.argument(left, 1)];
            let negated = inner.negated(function[operands[0]].ty.is_float());
            rewrite(function, value, Op::Compare(negated), &operands)
        }
        (
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual,
            0,
            Op::Binary(Binary::Subtract),
        ) => {
            let operands = three_way_operands(function, left)?;
            rewrite(function, value, Op::Compare(condition), &operands)
        }
        (Equal | NotEqual, 0, Op::Select) => {
            let test = instance_test(function, left)?;
            let zero = function.constant(Ty::I32, 0);
            rewrite(function, value, Op::Compare(condition), &[test, zero])
        }
        _ => None,
    }
}

/// The integers `a` and `b` of `(a > b) - (a < b)`, which is their `CompareTo`.
pub fn three_way_operands(function: &Function, difference: Value) -> Option<[Value; 2]> {
    (function[difference].op == Op::Binary(Binary::Subtract)).then_some(())?;
    let [greater, less] = [0, 1].map(|index| function.argument(difference, index));
    let operands = |test: Value| [0, 1].map(|index| function.argument(test, index));
    let is_pair = function[greater].op == Op::Compare(Condition::Greater)
        && function[less].op == Op::Compare(Condition::Less);
    is_pair
        .then(|| operands(greater))
        .filter(|&pair| pair == operands(less) && !function[pair[0]].ty.is_float())
}

/// The type test of a value that `isinst` gave, which is set exactly when the value is not null.
pub fn instance_test(function: &Function, value: Value) -> Option<Value> {
    if function[value].op != Op::Select
        || function.as_constant(function.argument(value, 2)) != Some(0)
    {
        return None;
    }
    let test = function.argument(value, 0);
    let tests_operand = matches!(function[test].op, Op::IsInstance { .. })
        && function.argument(test, 0) == function.argument(value, 1);
    tests_operand.then_some(test)
}

fn select(function: &mut Function, value: Value) -> Option<Value> {
    let [condition, set, clear] = function[value].arguments[..] else { return None };
    match function.as_constant(condition) {
        Some(0) => Some(clear),
        Some(_) => Some(set),
        None if set == clear => Some(set),
        None => {
            let is_flag =
                function[value].ty == Ty::I32 && matches!(function[condition].op, Op::Compare(_));
            match (is_flag, function.as_constant(set)?, function.as_constant(clear)?) {
                (true, 1, 0) => Some(condition),
                (true, 0, 1) => {
                    rewrite(function, value, Op::Compare(Condition::Equal), &[condition, set])
                }
                _ => None,
            }
        }
    }
}

fn overflows(
    function: &mut Function,
    value: Value,
    operation: Binary,
    signed: bool,
) -> Option<Value> {
    let (left, right) = (function[value].arguments[0], function[value].arguments[1]);
    let small =
        |operand: Value| function.as_constant(operand).filter(|bits| (0..1 << 15).contains(bits));
    let (left, right) = (small(left)?, small(right)?);
    Some(
        function
            .constant(Ty::I32, (operation == Binary::Subtract && !signed && left < right).into()),
    )
}

fn displaced_slot(function: &mut Function, base: Value, by: i64) -> Option<Value> {
    let Op::SlotAddress(slot, offset) = function[base].op else { return None };
    let offset = by
        .checked_add(offset.into())
        .filter(|offset| (0..=function[slot].size.into()).contains(offset))?;
    Some(function.slot_address(slot, offset as i32))
}

fn offset_address(function: &mut Function, value: Value, by: i32) -> Option<Value> {
    let base = function[value].arguments[0];
    let op = match function[base].op {
        _ if by == 0 => return Some(base),
        Op::Offset(offset) => Op::Offset(offset + by),
        Op::FieldAddress { offset, holder } => Op::FieldAddress { offset: offset + by, holder },
        _ => return displaced_slot(function, base, by.into()),
    };
    rewrite(function, value, op, &[function.argument(base, 0)])
}

/// Moves constant offsets from a load's or store's address into the access, and learns its place.
fn absorb_address(function: &mut Function, value: Value, mut access: Access) {
    let mut base = function[value].arguments[0];
    loop {
        let (offset, place) = match function[base].op {
            Op::Offset(offset) => (offset, access.place),
            Op::FieldAddress { offset, holder } => (offset, Place::Field(holder)),
            Op::SlotAddress(slot, offset) => {
                access = Access { offset: access.offset + offset, place: Place::Frame, ..access };
                base = function.slot_address(slot, 0);
                break;
            }
            Op::ElementAddress { size, is_float, .. } => {
                // A reinterpreted address can reach past its own element.
                if access.offset + access.width.size() <= size as i32 {
                    access.place = Place::Element { size, is_float };
                }
                break;
            }
            _ => break,
        };
        access = Access { offset: access.offset + offset, place, ..access };
        base = function.argument(base, 0);
    }
    let instruction = &mut function[value];
    instruction.arguments[0] = base;
    instruction.op =
        if matches!(instruction.op, Op::Load(_)) { Op::Load(access) } else { Op::Store(access) };
}

fn length(function: &mut Function, object: Value) -> Option<Value> {
    match function[object].op {
        Op::NewArray(_) => {
            let count = function.argument(object, 0);
            match function[count].op {
                Op::Constant(count) => Some(function.constant(Ty::I32, count)),
                Op::Unary(Unary::SignExtend | Unary::ZeroExtend) => {
                    Some(function.argument(count, 0))
                }
                _ => None,
            }
        }
        Op::Load(Access { width: Width::Reference, offset: 0, place: Place::Immutable }) => {
            let field = function.as_constant(function.argument(object, 0))?;
            // SAFETY: only a `static readonly` field that holds an object is loaded so, and no
            // collection runs during a compilation. Every object has these bytes; if they are no
            // length, a cast fails before they are used.
            let length =
                unsafe { *((*(field as *const usize) + abi::LENGTH as usize) as *const i32) };
            Some(function.constant(Ty::I32, length.into()))
        }
        Op::Object(address)
            if function[object].class
                == Some(minics_runtime::Runtime::current().loader().string()) =>
        {
            // SAFETY: the object is a string literal, which never moves and has its length after
            // its header.
            let length = unsafe { *((address + abi::LENGTH as usize) as *const i32) };
            Some(function.constant(Ty::I32, length.into()))
        }
        _ => None,
    }
}

fn is_instance(function: &mut Function, value: Value, ty: Type, exactly: bool) -> Option<Value> {
    let object = function[value].arguments[0];
    let matches = match function.exact_type(object) {
        _ if function.as_constant(object) == Some(0) => false,
        Some(exact) if exactly => exact == ty,
        Some(exact) => exact.is_assignable_to(ty),
        None if !exactly && function[object].class?.is_assignable_to(ty) => true,
        None => return None,
    };
    if !matches {
        return Some(function.constant(Ty::I32, 0));
    }
    let null = function.constant(Ty::I64, 0);
    rewrite(function, value, Op::Compare(Condition::NotEqual), &[object, null])
}

fn passes(function: &Function, value: Value, check: Check) -> bool {
    let first = function[value].arguments[0];
    let is_a = |object: Value, ty: Type| {
        let class = function.exact_type(object).or(function[object].class);
        function.as_constant(object) == Some(0)
            || class.is_some_and(|class| class.is_assignable_to(ty))
    };
    match check {
        // A sum is the address of an element, and a test for zero would not tell whether it is a
        // bad one.
        Check::Null => function.is_non_null(first) || function[first].op == Op::Binary(Binary::Add),
        Check::Bounds => {
            let (index, length) = (
                evident_range(function, first),
                function.as_constant(function[value].arguments[1]),
            );
            index.zip(length).is_some_and(|((low, high), length)| low >= 0 && high < length)
        }
        Check::Overflow | Check::DivideByZero | Check::Quotient => {
            function.as_constant(first) == Some(0)
        }
        Check::Cast(ty) => is_a(first, ty),
        Check::Unbox(ty) | Check::ExactArray(ty) => function.exact_type(first) == Some(ty),
        Check::Store => {
            let stored = function[value].arguments[1];
            let came_from_it = matches!(function[stored].op, Op::Load(_)) && {
                let address = function.argument(stored, 0);
                matches!(function[address].op, Op::ElementAddress { .. })
                    && function.argument(address, 0) == first
            };
            let element = function.exact_type(first).and_then(|array| array.element());
            came_from_it
                || function.as_constant(stored) == Some(0)
                || element.is_some_and(|ty| is_a(stored, ty))
        }
    }
}
