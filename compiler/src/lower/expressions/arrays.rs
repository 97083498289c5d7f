//! Arrays, and the spans that are made from them.
//!
//!     new int[,] { { a, b } }    =>    t = new int[1, 2]; t[0, 0] = a; t[0, 1] = b; t
//!     "ab"u8                     =>    new ReadOnlySpan<byte>(cached new byte[] { 97, 98, 0 }, 0, 2)

use super::{value, values};
use crate::bound::{ExprId, PropertyAccess};
use crate::lower::build::{int, literal, sequence, store};
use crate::lower::cache::StaticCache;
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Conversion, Expr, ExprKind};
use crate::symbols::{Constant, MethodRef, Type, TypeKind};

/// Indices or sizes, in the types that IL takes.
fn native(l: &mut Lowerer, ids: &[ExprId]) -> Vec<Expr> {
    let wide = if ids.len() == 1 { Type::INTPTR } else { Type::INT32 };
    let convert = |index: Expr| match index.ty {
        ty if ty == Type::INT32 || ty == wide => index,
        ty if ty == Type::UINT32 && wide == Type::INTPTR => {
            index.convert(Conversion::Numeric, wide)
        }
        _ => index.convert(Conversion::NumericChecked, wide),
    };
    values(l, ids).into_iter().map(convert).collect()
}

pub(super) fn element(l: &mut Lowerer, array: ExprId, indices: &[ExprId], ty: Type) -> Expr {
    Expr::new(
        ExprKind::Element { array: Box::new(value(l, array)), indices: native(l, indices) },
        ty,
    )
}

/// `Length` of a vector, which is an instruction and not a call.
pub(super) fn length(l: &mut Lowerer, access: &PropertyAccess) -> Option<Expr> {
    let array = access.receiver.filter(|_| access.property.owner == Type::ARRAY)?;
    let is_vector = matches!(l.symbols.kind(l.body[array].ty), TypeKind::Array { rank: 1, .. });
    (is_vector && l.symbols[access.property.def].name == "Length").then(|| value(l, array).length())
}

pub(super) fn new_array(
    l: &mut Lowerer,
    ty: Type,
    sizes: &[ExprId],
    elements: Option<&[ExprId]>,
) -> Expr {
    if let (Some(elements), [_]) = (elements, sizes) {
        return Expr::new(ExprKind::ArrayOf(values(l, elements)), ty);
    }
    let fresh = Expr::new(ExprKind::NewArray(native(l, sizes)), ty);
    let Some(elements) = elements else { return fresh };
    let size = |&id: &ExprId| {
        l.body[id].constant.as_ref().and_then(Constant::as_integer).unwrap_or(1) as usize
    };
    let (sizes, mut statements): (Vec<usize>, _) = (sizes.iter().map(size).collect(), Vec::new());
    let array = l.b.save(fresh, &mut statements);
    for (position, &element) in elements.iter().enumerate() {
        let index = |dimension: usize| {
            position / sizes[dimension + 1..].iter().product::<usize>() % sizes[dimension]
        };
        let indices = (0..sizes.len()).map(|dimension| int(index(dimension) as i32)).collect();
        let place = Expr::new(
            ExprKind::Element { array: Box::new(array.clone()), indices },
            l.body[element].ty,
        );
        statements.push(store(place, value(l, element)));
    }
    sequence(statements, array)
}

fn cached(l: &mut Lowerer, array: Expr) -> Expr {
    StaticCache::of(l.b.context, l.method().owner, &[]).remember(&mut l.b, array)
}

pub(super) fn utf8(l: &mut Lowerer, bytes: &[u8], ty: Type) -> Expr {
    let terminated = bytes.iter().chain(&[0]).map(|&byte| literal(Constant::Byte(byte))).collect();
    let array = cached(l, l.b.array_of(Type::BYTE, terminated));
    l.b.construct(ty, vec![array, int(0), int(bytes.len() as i32)])
}

/// An array of constants that only a `ReadOnlySpan<T>` will see is made once.
pub(super) fn share_constant_data(l: &mut Lowerer, method: MethodRef, arguments: &mut [Expr]) {
    let [array @ Expr { kind: ExprKind::ArrayOf(_), .. }] = arguments else { return };
    let is_constant = matches!(&array.kind, ExprKind::ArrayOf(items) if items.iter().all(|item| item.as_constant().is_some()));
    let wraps = matches!(&l.symbols[method.def].name[..], ".ctor" | "op_Implicit")
        && l.symbols.sole_argument_of(method.owner, "System", "ReadOnlySpan").is_some();
    if is_constant && wraps && !l.symbols.is_open(array.ty) {
        *array = cached(l, array.take());
    }
}
