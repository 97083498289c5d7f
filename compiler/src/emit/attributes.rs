//! Custom attributes and their arguments.

use minics_il::{self as il, AttributeType, ConstantValue, Primitive, Token};

use super::references::{assembly_of, primitive};
use super::{Module, flags};
use crate::symbols::{Attribute, AttributeValue, Constant, Symbol, Type, TypeKind};

/// Writes the attributes that the source gives a symbol.
pub(super) fn write(module: &mut Module, parent: Token, symbol: Symbol) {
    let symbols = module.symbols;
    for attribute in symbols
        .attributes(symbol)
        .iter()
        .filter(|found| !flags::is_pseudo_attribute(symbols, found))
    {
        add(module, parent, attribute);
    }
}

pub(super) fn add(module: &mut Module, parent: Token, attribute: &Attribute) {
    let parameters = &module.symbols.signature(attribute.constructor).parameters;
    let typed = |ty: Type, written: &AttributeValue| {
        (argument_type(module, ty), value(module, ty, written))
    };
    let named = attribute.named.iter().map(|argument| {
        let (ty, value) = typed(argument.ty, &argument.value);
        il::NamedArgument { is_field: argument.is_field, name: argument.name.clone(), ty, value }
    });
    let arguments = il::AttributeArguments {
        fixed: parameters
            .iter()
            .zip(&attribute.arguments)
            .map(|(parameter, value)| typed(parameter.ty, value))
            .collect(),
        named: named.collect(),
    };
    let constructor = module.method_token(attribute.constructor);
    module.builder.add(il::CustomAttribute { parent, constructor, value: &arguments.encode() });
}

/// `None` for a decimal, which metadata cannot hold.
pub(super) fn constant_value(constant: &Constant) -> Option<ConstantValue> {
    Some(match *constant {
        Constant::Null => ConstantValue::Null,
        Constant::Boolean(value) => ConstantValue::Bool(value),
        Constant::Char(value) => ConstantValue::Char(value),
        Constant::SByte(value) => ConstantValue::I1(value),
        Constant::Byte(value) => ConstantValue::U1(value),
        Constant::Int16(value) => ConstantValue::I2(value),
        Constant::UInt16(value) => ConstantValue::U2(value),
        Constant::Int32(value) => ConstantValue::I4(value),
        Constant::UInt32(value) => ConstantValue::U4(value),
        Constant::Int64(value) => ConstantValue::I8(value),
        Constant::UInt64(value) => ConstantValue::U8(value),
        Constant::Single(value) => ConstantValue::R4(value),
        Constant::Double(value) => ConstantValue::R8(value),
        Constant::String(ref units) => ConstantValue::String(units.to_vec()),
        Constant::Decimal(_) => return None,
    })
}

fn argument_type(module: &Module, ty: Type) -> AttributeType {
    let symbols = module.symbols;
    if let Some(element) = symbols.element_type(ty) {
        return AttributeType::Array(Box::new(argument_type(module, element)));
    }
    match symbols.enum_underlying(ty).and_then(primitive) {
        Some(underlying) => AttributeType::Enum { name: qualified_name(module, ty), underlying },
        None if ty == Type::TYPE => AttributeType::Type,
        None => AttributeType::Primitive(primitive(ty).unwrap_or(Primitive::Object)),
    }
}

/// An argument for a parameter of type `declared`.
fn value(module: &Module, declared: Type, written: &AttributeValue) -> il::AttributeValue {
    let (ty, encoded) = match written {
        AttributeValue::Constant { value: Constant::Null, .. } => {
            return il::AttributeValue::Constant(ConstantValue::Null);
        }
        AttributeValue::Constant { ty, value } => {
            let ty = if *ty == Type::OBJECT { value.ty() } else { *ty };
            (ty, il::AttributeValue::Constant(constant_value(value).unwrap_or(ConstantValue::Null)))
        }
        AttributeValue::Type(ty) => {
            (Type::TYPE, il::AttributeValue::Type(qualified_name(module, *ty)))
        }
        AttributeValue::Array { element, items } => {
            let declared = module.symbols.element_type(declared).unwrap_or(*element);
            let items = items.iter().map(|item| value(module, declared, item)).collect();
            (module.symbols.array(*element, 1), il::AttributeValue::Array(items))
        }
    };
    if declared == Type::OBJECT {
        il::AttributeValue::Boxed(argument_type(module, ty), Box::new(encoded))
    } else {
        encoded
    }
}

/// The name that `Type.GetType` takes.
fn qualified_name(module: &Module, ty: Type) -> String {
    let symbols = module.symbols;
    let innermost = std::iter::successors(Some(ty), |&ty| symbols.element_type(ty)).last();
    match innermost.and_then(|ty| assembly_of(module, symbols.definition(ty)?)) {
        Some(assembly) => format!("{}, {assembly}", full_name(module, ty)),
        None => full_name(module, ty),
    }
}

fn full_name(module: &Module, ty: Type) -> String {
    let symbols = module.symbols;
    match symbols.kind(ty) {
        TypeKind::Array { element, rank } => {
            format!("{}[{}]", full_name(module, element), ",".repeat(rank as usize - 1))
        }
        TypeKind::Named { def, arguments } => {
            let mut names: Vec<String> =
                symbols.enclosing_types(def).map(|def| symbols.metadata_name(def)).collect();
            names.reverse();
            let namespace = &symbols[symbols[def].namespace].full_name;
            let name = format!(
                "{namespace}{}{}",
                if namespace.is_empty() { "" } else { "." },
                names.join("+")
            );
            // An attribute cannot mention a type parameter, so an open type is `typeof(List<>)`.
            if arguments.is_empty() || symbols.is_open(ty) {
                return name;
            }
            let arguments: Vec<String> =
                arguments.iter().map(|&ty| format!("[{}]", qualified_name(module, ty))).collect();
            format!("{name}[{}]", arguments.join(","))
        }
        _ => String::new(),
    }
}
