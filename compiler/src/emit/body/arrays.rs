//! Making arrays.

use minics_il::{OpCode, Primitive};

use super::expressions::{value, values};
use super::{Body, places};
use crate::emit::object::Target;
use crate::emit::references::ArrayMethod;
use crate::lowered::{Expr, ExprKind};
use crate::symbols::{COMPILER_SERVICES, Constant, MethodRef, Symbols, Type};

/// Fewer constants than this are stored one by one.
const MIN_BLOCK: usize = 4;

pub(super) fn new(body: &mut Body, expr: &Expr, sizes: &[Expr]) {
    values(body, sizes);
    body.locate(expr, None);
    match body.symbols.element_type(expr.ty) {
        Some(element) if sizes.len() == 1 => body.op_type(OpCode::Newarr, element),
        _ => {
            let constructor =
                body.assembler.token(Target::ArrayMethod(expr.ty, ArrayMethod::Constructor));
            body.code.call(OpCode::Newobj, constructor, sizes.len(), true);
        }
    }
}

/// Copies the constant elements from static data, if there are enough, and stores the rest.
pub(super) fn with_elements(body: &mut Body, array: Type, elements: &[Expr]) {
    let Some(element) = body.symbols.element_type(array) else {
        return body.assembler.fault("a list is not an array");
    };
    body.code.load_i32(elements.len() as i32);
    body.op_type(OpCode::Newarr, element);

    let size = body.primitive(element).and_then(size_of);
    let constants: Vec<Option<u64>> =
        elements.iter().map(|element| size.and(bits(element))).collect();
    let nonzero = constants.iter().flatten().filter(|&&bits| bits != 0).count();
    let block = size
        .filter(|_| nonzero >= MIN_BLOCK)
        .and_then(|size| Some((size, initialize_array(body.symbols)?)));
    if let Some((size, initialize)) = block {
        let bytes = constants
            .iter()
            .flat_map(|bits| bits.unwrap_or(0).to_le_bytes().into_iter().take(size))
            .collect();
        let data = body.assembler.token(Target::Data(bytes));
        let initialize = body.method_token(initialize);
        body.code.op(OpCode::Dup);
        body.code.op_token(OpCode::Ldtoken, data);
        body.code.call(OpCode::Call, initialize, 2, false);
    }
    for ((index, element), bits) in (0..).zip(elements).zip(constants) {
        if bits.is_none_or(|bits| bits != 0 && block.is_none()) {
            body.code.op(OpCode::Dup);
            body.code.load_i32(index);
            value(body, element);
            places::store_element(body, array);
        }
    }
}

fn initialize_array(symbols: &Symbols) -> Option<MethodRef> {
    let helpers = symbols.well_known_type(COMPILER_SERVICES, "RuntimeHelpers", &[])?;
    symbols.methods_named(helpers, "InitializeArray").pop()
}

fn size_of(ty: Primitive) -> Option<usize> {
    match ty {
        Primitive::Bool | Primitive::I1 | Primitive::U1 => Some(1),
        Primitive::Char | Primitive::I2 | Primitive::U2 => Some(2),
        Primitive::I4 | Primitive::U4 | Primitive::R4 => Some(4),
        Primitive::I8 | Primitive::U8 | Primitive::R8 => Some(8),
        _ => None,
    }
}

fn bits(expr: &Expr) -> Option<u64> {
    match &expr.kind {
        ExprKind::Constant(Constant::Boolean(value)) => Some((*value).into()),
        ExprKind::Constant(Constant::Single(value)) => Some(value.to_bits().into()),
        ExprKind::Constant(Constant::Double(value)) => Some(value.to_bits()),
        ExprKind::Constant(constant) => constant.as_integer().map(|value| value as u64),
        _ => None,
    }
}
