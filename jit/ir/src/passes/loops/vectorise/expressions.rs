//! What a loop computes, as expressions in its variables. They are values that are in no block, and
//! equal ones are one value.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::fold::{Folded, fold};
use crate::{Binary, Block, Condition, Function, Op, Ty, Value, Values};

pub struct Expressions<'a> {
    pub function: &'a mut Function,
    made: FxHashMap<(Op, Ty, Values), Value>,
    varying: FxHashSet<Value>,
}

impl<'a> Expressions<'a> {
    pub fn new(function: &'a mut Function, header: Block) -> Expressions<'a> {
        let varying = function[header].parameters.iter().copied().collect();
        Expressions { function, made: FxHashMap::default(), varying }
    }

    /// Whether a value is the same on every iteration.
    pub fn is_uniform(&self, value: Value) -> bool {
        !self.varying.contains(&value)
    }

    pub fn make(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let key = (op, ty, Values::from_slice(arguments));
        if let Some(&known) = self.made.get(&key) {
            return known;
        }
        let mut value = self.function.create(op, ty, arguments, 0);
        if let Folded::Into(simpler) = fold(self.function, value) {
            value = simpler;
        } else if !arguments.iter().all(|&argument| self.is_uniform(argument)) {
            self.varying.insert(value);
        }
        self.made.insert(key, value);
        value
    }

    pub fn flag(&mut self, is_set: bool) -> Value {
        self.function.constant(Ty::I32, is_set.into())
    }

    pub fn compare(&mut self, condition: Condition, left: Value, right: Value) -> Value {
        self.make(Op::Compare(condition), Ty::I32, &[left, right])
    }

    /// A flag that is set when a value is not zero, or else when it is.
    pub fn test(&mut self, value: Value, is_set: bool) -> Value {
        let zero = self.function.constant(self.function[value].ty, 0);
        self.compare(if is_set { Condition::NotEqual } else { Condition::Equal }, value, zero)
    }

    pub fn select(&mut self, flag: Value, set: Value, clear: Value) -> Value {
        let ty = self.function[set].ty;
        match self.extreme(flag, set, clear) {
            Some(operation) => self.make(Op::Binary(operation), ty, &[set, clear]),
            None => self.make(Op::Select, ty, &[flag, set, clear]),
        }
    }

    /// Recognises `a < b ? a : b` of integers, and its kin.
    fn extreme(&self, flag: Value, set: Value, clear: Value) -> Option<Binary> {
        use Condition::*;
        let Op::Compare(condition) = self.function[flag].op else { return None };
        let condition = match self.function[flag].arguments[..] {
            _ if self.function[set].ty.is_float() => return None,
            [left, right] if [left, right] == [set, clear] => condition,
            [left, right] if [left, right] == [clear, set] => condition.swapped(),
            _ => return None,
        };
        match condition {
            Less | LessOrEqual => Some(Binary::Min),
            Greater | GreaterOrEqual => Some(Binary::Max),
            Below | BelowOrEqual => Some(Binary::MinUnsigned),
            Above | AboveOrEqual => Some(Binary::MaxUnsigned),
            Equal | NotEqual => None,
        }
    }
}
