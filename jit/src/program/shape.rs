//! How the values of each type are held and passed.

use std::sync::Mutex;

use minics_ir::{NO_RETURNS, REGISTER_STRUCT_LIMIT, Returns, Ty, TypeId, Width};
use minics_runtime::{LoadResult, Primitive, Signature, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::Numbered;
use crate::lock::lock;

/// A struct with more scalars than this is copied as a block of bytes.
const MOST_LEAVES: usize = 16;

/// One scalar of a struct.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub offset: i32,
    pub width: Width,
    pub class: Option<TypeId>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Void,
    Scalar(Width),
    /// A struct that travels as its scalars.
    Registers(&'static [Leaf]),
    /// A struct that travels as the address of a private copy. Its scalars are listed if they are
    /// few. It is returned through an address that follows the other arguments.
    Memory(Option<&'static [Leaf]>),
}

impl Shape {
    /// The machine parameters that carry one parameter of a method.
    pub fn parameter_types(self) -> impl Iterator<Item = Ty> {
        let (single, leaves) = match self {
            Shape::Void => (None, &[][..]),
            Shape::Scalar(width) => (Some(width.ty()), &[][..]),
            Shape::Registers(leaves) => (None, leaves),
            Shape::Memory(_) => (Some(Ty::I64), &[][..]),
        };
        single.into_iter().chain(leaves.iter().map(|leaf| leaf.width.ty()))
    }
}

/// The class that a variable of this type promises of its object.
pub fn class_of(ty: Type) -> Option<TypeId> {
    ty.is_reference().then(|| ty.to_id())
}

/// The shapes of the structs that have been asked about.
#[derive(Default)]
pub struct Shapes {
    structs: Mutex<FxHashMap<Type, Shape>>,
}

impl Shapes {
    pub fn of(&self, ty: Type) -> LoadResult<Shape> {
        Ok(match ty.kind() {
            TypeKind::Void => Shape::Void,
            TypeKind::Primitive(primitive) => Shape::Scalar(primitive_width(primitive)),
            TypeKind::ByRef(_) | TypeKind::Pointer => Shape::Scalar(Width::I64),
            TypeKind::Struct => self.of_struct(ty)?,
            _ => Shape::Scalar(Width::Reference),
        })
    }

    /// As [`Shapes::of`], for a value that is about to be read, written or passed.
    pub fn in_use(&self, ty: Type) -> LoadResult<Shape> {
        match ty.why_missing() {
            Some(error) if ty.is_value_type() => Err(error.clone()),
            _ => self.of(ty),
        }
    }

    /// Fails if the type is, or holds, a missing struct or enum, so that its size and contents here
    /// are not .NET's.
    pub fn require_true_layout(&self, ty: Type) -> LoadResult<()> {
        self.in_use(ty)?;
        if ty.kind() == TypeKind::Struct {
            for field in ty.instance_fields()? {
                self.require_true_layout(field.ty())?;
            }
        }
        Ok(())
    }

    /// The registers in which a method returns.
    pub fn returns(&self, signature: &Signature) -> LoadResult<Returns> {
        let mut returns = NO_RETURNS;
        let shape = self.of(signature.returns)?;
        if !matches!(shape, Shape::Memory(_)) {
            for (place, ty) in returns.iter_mut().zip(shape.parameter_types()) {
                *place = ty;
            }
        }
        Ok(returns)
    }

    fn of_struct(&self, ty: Type) -> LoadResult<Shape> {
        if let Some(&known) = lock(&self.structs).get(&ty) {
            return Ok(known);
        }
        let shape = match self.leaves(ty)? {
            Some(leaves) if leaves.len() <= REGISTER_STRUCT_LIMIT => {
                Shape::Registers(leaves.leak())
            }
            leaves => Shape::Memory(leaves.map(|leaves| &*leaves.leak())),
        };
        lock(&self.structs).insert(ty, shape);
        Ok(shape)
    }

    fn leaves(&self, ty: Type) -> LoadResult<Option<Vec<Leaf>>> {
        let fields = ty.instance_fields()?;
        if ty.has_explicit_layout() || ty.inline_array_length().is_some() {
            return Ok(None);
        }
        let mut leaves = Vec::new();
        for field in fields {
            let offset = field.offset() as i32;
            match self.of(field.ty())? {
                Shape::Scalar(width) => {
                    leaves.push(Leaf { offset, width, class: class_of(field.ty()) });
                }
                Shape::Registers(inner) | Shape::Memory(Some(inner)) => {
                    let moved = |leaf: &Leaf| Leaf { offset: offset + leaf.offset, ..*leaf };
                    leaves.extend(inner.iter().map(moved));
                }
                Shape::Void | Shape::Memory(None) => return Ok(None),
            }
        }
        Ok((leaves.len() <= MOST_LEAVES).then_some(leaves))
    }
}

fn primitive_width(primitive: Primitive) -> Width {
    match primitive {
        Primitive::I8 => Width::I8,
        Primitive::Boolean | Primitive::U8 => Width::U8,
        Primitive::I16 => Width::I16,
        Primitive::Char | Primitive::U16 => Width::U16,
        Primitive::I32 | Primitive::U32 => Width::I32,
        Primitive::I64 | Primitive::U64 | Primitive::ISize | Primitive::USize => Width::I64,
        Primitive::F32 => Width::F32,
        Primitive::F64 => Width::F64,
    }
}
