//! The entries of the IL stack, and moving values of any type about.

use minics_ir::{Op, Target, Ty, Value, Values, Width};
use minics_runtime::{Method, Signature, Type};

use super::builder::Builder;
use crate::program::shape::{Leaf, Shape, class_of};
use crate::program::{Numbered, Outcome, Stop};

#[derive(Clone)]
pub enum Operand {
    Scalar(Value),
    Registers(Type, Values),
    /// A struct in a temporary that nothing else refers to.
    Memory(Type, Value),
    /// What `ldftn` gives.
    Function(Method),
    /// What `ldvirtftn` gives.
    VirtualFunction(Method),
}

impl From<Value> for Operand {
    fn from(value: Value) -> Operand {
        Operand::Scalar(value)
    }
}

impl Operand {
    pub fn scalar(&self) -> Outcome<Value> {
        match self {
            Operand::Scalar(value) => Ok(*value),
            _ => Err(Stop::invalid("an instruction needs a number or a reference")),
        }
    }
}

impl Builder {
    fn load_leaf(&mut self, leaf: Leaf, address: Value) -> Value {
        let value = self.load_scalar(leaf.width, address, leaf.offset);
        self.function[value].class = leaf.class;
        value
    }

    fn load_leaves(&mut self, leaves: &[Leaf], address: Value) -> Values {
        leaves.iter().map(|&leaf| self.load_leaf(leaf, address)).collect()
    }

    fn store_leaves(&mut self, leaves: &[Leaf], address: Value, values: &[Value]) {
        for (leaf, &value) in leaves.iter().zip(values) {
            self.store_scalar(leaf.width, address, leaf.offset, value);
        }
    }

    fn copy(&mut self, ty: Type, leaves: Option<&[Leaf]>, destination: Value, source: Value) {
        if let Some(leaves) = leaves {
            let values = self.load_leaves(leaves, source);
            self.store_leaves(leaves, destination, &values);
        } else {
            self.emit(Op::Copy(ty.to_id()), Ty::Void, &[destination, source]);
        }
    }

    pub fn load(&mut self, ty: Type, address: Value) -> Outcome<Operand> {
        Ok(match self.shapes().in_use(ty)? {
            Shape::Void => return Err(Stop::invalid("a value of type void is read")),
            Shape::Scalar(width) => {
                self.load_leaf(Leaf { offset: 0, width, class: class_of(ty) }, address).into()
            }
            Shape::Registers(leaves) => Operand::Registers(ty, self.load_leaves(leaves, address)),
            Shape::Memory(leaves) => {
                let temporary = self.temporary(ty.size());
                self.copy(ty, leaves, temporary, address);
                Operand::Memory(ty, temporary)
            }
        })
    }

    /// The machine values that carry an operand as a `ty`.
    pub fn flatten(&mut self, ty: Type, operand: &Operand) -> Outcome<Values> {
        match (self.shapes().in_use(ty)?, operand) {
            (Shape::Scalar(width), Operand::Scalar(value)) => {
                Ok([self.coerce(*value, width.ty())?][..].into())
            }
            (_, Operand::Registers(actual, values)) if *actual == ty => Ok(values.clone()),
            (_, Operand::Memory(actual, address)) if *actual == ty => Ok([*address][..].into()),
            _ => Err(Stop::invalid(&format!("a value is not the {ty} that is needed"))),
        }
    }

    /// The operand that machine values carry.
    pub fn assemble(&mut self, ty: Type, values: &[Value]) -> Outcome<Option<Operand>> {
        Ok(match self.shapes().of(ty)? {
            Shape::Void => None,
            Shape::Scalar(_) => {
                self.function[values[0]].class = class_of(ty);
                Some(values[0].into())
            }
            Shape::Registers(leaves) => {
                for (leaf, &value) in leaves.iter().zip(values) {
                    self.function[value].class = leaf.class;
                }
                Some(Operand::Registers(ty, values.into()))
            }
            Shape::Memory(_) => Some(Operand::Memory(ty, values[0])),
        })
    }

    pub fn store(&mut self, ty: Type, address: Value, operand: &Operand) -> Outcome {
        let values = self.flatten(ty, operand)?;
        match self.shapes().of(ty)? {
            Shape::Void => {}
            Shape::Scalar(width) => self.store_scalar(width, address, 0, values[0]),
            Shape::Registers(leaves) => self.store_leaves(leaves, address, &values),
            Shape::Memory(leaves) => self.copy(ty, leaves, address, values[0]),
        }
        Ok(())
    }

    fn zero_scalar(&mut self, width: Width, address: Value, offset: i32) {
        let zero = self.function.constant(width.ty(), 0);
        self.store_scalar(width, address, offset, zero);
    }

    pub fn zero(&mut self, ty: Type, address: Value) -> Outcome {
        match self.shapes().of(ty)? {
            Shape::Void => {}
            Shape::Scalar(width) => self.zero_scalar(width, address, 0),
            Shape::Registers(leaves) => {
                for leaf in leaves {
                    self.zero_scalar(leaf.width, address, leaf.offset);
                }
            }
            Shape::Memory(_) => {
                self.emit(Op::Zero(ty.size()), Ty::Void, &[address]);
            }
        }
        Ok(())
    }

    /// The address of a private copy of an operand.
    pub fn spill(&mut self, ty: Type, operand: &Operand) -> Outcome<Value> {
        if matches!(operand, Operand::Memory(..)) {
            return Ok(self.flatten(ty, operand)?[0]);
        }
        let temporary = self.temporary(ty.size());
        self.store(ty, temporary, operand)?;
        Ok(temporary)
    }

    /// Calls with `leading`, such as `this`, and then the signature's parameters.
    pub fn call(
        &mut self,
        target: Target,
        signature: &Signature,
        leading: &[Value],
        operands: &[Operand],
    ) -> Outcome<Option<Operand>> {
        let mut arguments: Values = leading.into();
        for (&ty, operand) in signature.parameters.iter().zip(operands) {
            arguments.extend(self.flatten(ty, operand)?);
        }
        let returns = self.shapes().returns(signature)?;
        if let Shape::Memory(_) = self.shapes().of(signature.returns)? {
            let buffer = self.temporary(signature.returns.size());
            arguments.push(buffer);
            self.call_values(target, returns, &arguments);
            return Ok(Some(Operand::Memory(signature.returns, buffer)));
        }
        let results = self.call_values(target, returns, &arguments);
        self.assemble(signature.returns, &results)
    }
}
