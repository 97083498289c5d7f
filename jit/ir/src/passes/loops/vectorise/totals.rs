//! The variables that pass from one iteration to the next, other than counters.
//!
//! Each must be combined with terms that do not depend on it, by one operation whose order does not
//! matter. Each lane can then keep a total of its own. That nothing else reads the variable is for
//! `lower` to find.
//!
//!     if (c) sum += x    =>    sum += c ? x : 0

use rustc_hash::FxHashMap;

use super::expressions::Expressions;
use crate::decision::Vectorising;
use crate::passes::loops::counted::Counted;
use crate::vector::{Lane, identity};
use crate::{Binary, Op, Ty, Unary, Value};

/// How deeply selects may nest in a term that is narrowed.
const MOST_SELECTS: u32 = 6;

/// One term of a variable.
pub struct Total {
    /// Among the loop's parameters.
    pub position: usize,
    pub operation: Binary,
    pub term: Value,
    /// For a term of a 64-bit sum: the `I32` that it is an extension of, and whether that is
    /// signed.
    pub narrow_term: Option<(Value, bool)>,
}

pub fn find(
    expressions: &mut Expressions,
    counted: &Counted,
    nexts: &[Value],
) -> Result<Vec<Total>, Vectorising> {
    let variables = expressions.function[counted.body.header].parameters.clone();
    let mut totals = Vec::new();
    for (position, (&variable, &next)) in variables.iter().zip(nexts).enumerate() {
        if counted.step_of(expressions.function, variable).is_some() {
            continue;
        }
        let mut search = Search {
            expressions,
            variable,
            operation: None,
            readers: FxHashMap::default(),
            found: FxHashMap::default(),
        };
        let terms = search.terms(next)?;
        let Some(operation) = search.operation else { continue };
        for term in terms {
            let narrow_term = [true, false].into_iter().find_map(|signed| {
                Some((narrowed(expressions, term, signed, MOST_SELECTS)?, signed))
            });
            totals.push(Total { position, operation, term, narrow_term });
        }
    }
    Ok(totals)
}

struct Search<'a, 'f> {
    expressions: &'a mut Expressions<'f>,
    variable: Value,
    operation: Option<Binary>,
    /// Whether each expression that has been asked about depends on the variable.
    readers: FxHashMap<Value, bool>,
    /// The terms of each expression so far, which both arms of a select may lead to.
    found: FxHashMap<Value, Vec<Value>>,
}

impl Search<'_, '_> {
    fn reads(&mut self, value: Value) -> bool {
        if value == self.variable || self.expressions.is_uniform(value) {
            return value == self.variable;
        }
        if let Some(&known) = self.readers.get(&value) {
            return known;
        }
        let arguments = self.expressions.function[value].arguments.clone();
        let reads = arguments.into_iter().any(|argument| self.reads(argument));
        self.readers.insert(value, reads);
        reads
    }

    /// What is combined with the variable to make a value.
    fn terms(&mut self, value: Value) -> Result<Vec<Value>, Vectorising> {
        if !self.found.contains_key(&value) {
            let terms = self.find_terms(value)?;
            self.found.insert(value, terms);
        }
        Ok(self.found[&value].clone())
    }

    fn find_terms(&mut self, value: Value) -> Result<Vec<Value>, Vectorising> {
        use Binary::*;
        if value == self.variable {
            return Ok(Vec::new());
        }
        let instruction = self.expressions.function[value].clone();
        let ty = instruction.ty;
        let (operation, rest, term) = match (instruction.op, &instruction.arguments[..]) {
            _ if !self.reads(value) => return Err(Vectorising::CarriedVariable),
            (Op::Select, &[flag, set, clear]) if !self.reads(flag) => {
                return self.conditional_terms(flag, set, clear);
            }
            (Op::Binary(Add | Subtract | Multiply), _) if ty.is_float() => {
                return Err(Vectorising::FloatReduction);
            }
            (Op::Binary(Subtract), &[rest, term]) => {
                (Add, rest, self.expressions.make(Op::Unary(Unary::Negate), ty, &[term]))
            }
            (
                Op::Binary(
                    operation @ (Add | And | Or | Xor | Min | Max | MinUnsigned | MaxUnsigned),
                ),
                &[left, right],
            ) => match self.reads(left) {
                true => (operation, left, right),
                false => (operation, right, left),
            },
            _ => return Err(Vectorising::CarriedVariable),
        };
        if self.reads(term) || *self.operation.get_or_insert(operation) != operation {
            return Err(Vectorising::CarriedVariable);
        }
        let mut terms = self.terms(rest)?;
        terms.push(term);
        Ok(terms)
    }

    fn conditional_terms(
        &mut self,
        flag: Value,
        set: Value,
        clear: Value,
    ) -> Result<Vec<Value>, Vectorising> {
        let if_set = self.terms(set)?;
        let if_clear = self.terms(clear)?;
        let operation = self.operation.ok_or(Vectorising::CarriedVariable)?;
        let ty = self.expressions.function[set].ty;
        let nothing = identity(operation, Lane::of(ty.width()));
        let nothing = self.expressions.function.constant(ty, nothing);
        let terms = (0..if_set.len().max(if_clear.len())).map(|index| {
            let term = |terms: &[Value]| terms.get(index).copied().unwrap_or(nothing);
            self.expressions.select(flag, term(&if_set), term(&if_clear))
        });
        Ok(terms.collect())
    }
}

/// The `I32` that an `I64` is an extension of.
fn narrowed(
    expressions: &mut Expressions,
    value: Value,
    signed: bool,
    selects: u32,
) -> Option<Value> {
    let instruction = expressions.function[value].clone();
    match (instruction.op, &instruction.arguments[..]) {
        _ if instruction.ty != Ty::I64 => None,
        (Op::Unary(Unary::SignExtend), &[narrow]) if signed => Some(narrow),
        (Op::Unary(Unary::ZeroExtend), &[narrow]) if !signed => Some(narrow),
        (Op::Constant(number), _) if i32::try_from(number).is_ok() && (signed || number >= 0) => {
            Some(expressions.function.constant(Ty::I32, number))
        }
        (Op::Select, &[flag, set, clear]) if selects > 0 => {
            let set = narrowed(expressions, set, signed, selects - 1)?;
            let clear = narrowed(expressions, clear, signed, selects - 1)?;
            Some(expressions.select(flag, set, clear))
        }
        _ => None,
    }
}
