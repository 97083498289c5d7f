//! Types and methods as C# spells them, for messages and listings.

use std::fmt::{self, Display, Formatter};

use super::ty::TypeKey;
use super::{Field, Method, Type, TypeKind};

/// Arguments that nest deeper than this are elided: the name of an expanding generic can double at
/// each level.
const MAXIMUM_DEPTH: u32 = 6;

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_type(f, *self, 0)
    }
}

impl Display for Method {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.owner(), self.name())?;
        write_arguments(f, self.type_arguments(), 0)
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.owner(), self.name())
    }
}

fn write_type(f: &mut Formatter<'_>, ty: Type, depth: u32) -> fmt::Result {
    match ty.kind() {
        _ if depth > MAXIMUM_DEPTH => f.write_str("..."),
        TypeKind::Void => f.write_str("void"),
        TypeKind::Pointer => f.write_str("void*"),
        TypeKind::Primitive(primitive) if !ty.is_enum() => f.write_str(primitive.keyword()),
        TypeKind::ByRef(target) => write!(f, "ref {target}"),
        TypeKind::Array { element, rank } => {
            write_type(f, element, depth + 1)?;
            write!(f, "[{}]", ",".repeat(rank.unwrap_or(1).saturating_sub(1) as usize))
        }
        _ if ty.is_core("System", "Object") => f.write_str("object"),
        _ if ty.is_core("System", "String") => f.write_str("string"),
        _ => match ty.0.key {
            TypeKey::MethodParameter(index) => write!(f, "!!{index}"),
            _ => write_named(f, ty, ty.arguments(), depth),
        },
    }
}

/// A nested type repeats the arguments of the types around it.
fn write_named(f: &mut Formatter<'_>, ty: Type, arguments: &[Type], depth: u32) -> fmt::Result {
    let mut own = arguments;
    if let Some(enclosing) = ty.enclosing() {
        let (outer, inner) = arguments.split_at(enclosing.arguments().len().min(arguments.len()));
        write_named(f, enclosing, outer, depth)?;
        f.write_str(".")?;
        own = inner;
    }
    f.write_str(ty.name().split('`').next().unwrap_or_default())?;
    write_arguments(f, own, depth)
}

fn write_arguments(f: &mut Formatter<'_>, arguments: &[Type], depth: u32) -> fmt::Result {
    for (index, &argument) in arguments.iter().enumerate() {
        f.write_str(if index == 0 { "<" } else { ", " })?;
        write_type(f, argument, depth + 1)?;
    }
    if arguments.is_empty() { Ok(()) } else { f.write_str(">") }
}
