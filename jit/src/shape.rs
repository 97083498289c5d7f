//! How the values of each type are held and passed.

use minics_runtime::{LoadResult, Primitive, Signature, Type, TypeKind, abi};

use crate::engine::Engine;
use crate::ir::{NO_RETURNS, REGISTER_STRUCT_LIMIT, Returns, Ty, Width};

/// A struct with more scalars than this is copied as a block of bytes.
const MOST_LEAVES: usize = 16;

/// One scalar of a struct.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub offset: i32,
    pub width: Width,
    pub class: Option<Type>,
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

/// The class that a variable of this type promises of its object.
pub fn class_of(ty: Type) -> Option<Type> {
    ty.is_reference().then_some(ty)
}

/// As [`shape`], for a value that is about to be read, written or passed.
pub fn shape_in_use(ty: Type) -> LoadResult<Shape> {
    match ty.why_missing() {
        Some(error) if ty.is_value_type() => Err(error.clone()),
        _ => shape(ty),
    }
}

/// Fails if the type is, or holds, a missing struct or enum, so that its size and contents here are
/// not .NET's.
pub fn require_true_layout(ty: Type) -> LoadResult<()> {
    shape_in_use(ty)?;
    if ty.kind() != TypeKind::Struct {
        return Ok(());
    }
    ty.instance_fields()?.iter().try_for_each(|field| require_true_layout(field.ty()))
}

pub fn shape(ty: Type) -> LoadResult<Shape> {
    Ok(match ty.kind() {
        TypeKind::Void => Shape::Void,
        TypeKind::Primitive(primitive) => Shape::Scalar(primitive_width(primitive)),
        TypeKind::ByRef(_) | TypeKind::Pointer => Shape::Scalar(Width::I64),
        TypeKind::Struct => {
            let shapes = &Engine::current().shapes;
            if let Some(&known) = shapes.borrow().get(&ty) {
                return Ok(known);
            }
            let shape = match leaves(ty)? {
                Some(leaves) if leaves.len() <= REGISTER_STRUCT_LIMIT => {
                    Shape::Registers(leaves.leak())
                }
                leaves => Shape::Memory(leaves.map(|leaves| &*leaves.leak())),
            };
            shapes.borrow_mut().insert(ty, shape);
            shape
        }
        _ => Shape::Scalar(Width::Reference),
    })
}

fn leaves(ty: Type) -> LoadResult<Option<Vec<Leaf>>> {
    let fields = ty.instance_fields()?;
    if ty.has_explicit_layout() || ty.inline_array_length().is_some() {
        return Ok(None);
    }
    let mut leaves = Vec::new();
    for field in fields {
        let offset = field.offset() as i32;
        match shape(field.ty())? {
            Shape::Scalar(width) => {
                leaves.push(Leaf { offset, width, class: class_of(field.ty()) })
            }
            Shape::Registers(inner) | Shape::Memory(Some(inner)) => {
                leaves.extend(
                    inner.iter().map(|leaf| Leaf { offset: offset + leaf.offset, ..*leaf }),
                );
            }
            Shape::Void | Shape::Memory(None) => return Ok(None),
        }
    }
    Ok((leaves.len() <= MOST_LEAVES).then_some(leaves))
}

/// The registers in which a method returns.
pub fn returns(signature: &Signature) -> LoadResult<Returns> {
    let mut returns = NO_RETURNS;
    match shape(signature.returns)? {
        Shape::Scalar(width) => returns[0] = width.ty(),
        Shape::Registers(leaves) => {
            returns.iter_mut().zip(leaves).for_each(|(ty, leaf)| *ty = leaf.width.ty())
        }
        Shape::Void | Shape::Memory(_) => {}
    }
    Ok(returns)
}

/// The machine parameters that carry one parameter of a method.
pub fn parameter_types(shape: Shape) -> impl Iterator<Item = Ty> {
    let (single, leaves) = match shape {
        Shape::Void => (None, &[][..]),
        Shape::Scalar(width) => (Some(width.ty()), &[][..]),
        Shape::Registers(leaves) => (None, leaves),
        Shape::Memory(_) => (Some(Ty::I64), &[][..]),
    };
    single.into_iter().chain(leaves.iter().map(|leaf| leaf.width.ty()))
}

/// Offsets in a struct at which to apply the write barrier, so as to mark the card of every
/// reference.
pub fn card_offsets(ty: Type) -> impl Iterator<Item = i32> {
    let offsets = || ty.reference_offsets().iter().map(|&offset| offset as i32);
    let span = offsets().min().zip(offsets().max());
    span.into_iter()
        .flat_map(|(first, last)| (first..last).step_by(1 << abi::CARD_SHIFT).chain([last]))
}
