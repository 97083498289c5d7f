//! Anonymous types (C# standard, "Anonymous object creation expressions").
//!
//! Each list of member names has one generic class, with a type parameter for each member. Lowering
//! supplies the constructor's body, `Equals`, `GetHashCode` and `ToString`.

use std::cell::OnceCell;

use minics_syntax::{self as syntax, Span};

use super::tuple::projected_name;
use crate::bind::{Binder, bind_value};
use crate::bound::{Argument, ExprId, ExprKind};
use crate::diagnostics::codes::forms as codes;
use crate::symbols::{
    ANONYMOUS_TYPE, Accessibility, Bases, BodyKind, FieldDef, Flags, Member, MethodDef, MethodKind,
    ParameterDef, PropertyDef, RefKind, SharedType, Symbols, Type, TypeDef, TypeDefId, TypeDefKind,
    TypeParameterDef,
};

pub(in crate::bind) fn bind_anonymous_object(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let syntax::Expr { kind: syntax::ExprKind::AnonymousObject(members), span } = &b.tree[id]
    else {
        unreachable!("the caller saw an anonymous object")
    };
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for member in members {
        let value = bind_value(b, member.value);
        let whole = member.name.map_or(b[value].span, |name| name.span.to(b[value].span));
        let name =
            member.name.or_else(|| projected_name(b.tree, member.value)).map(|name| name.text);
        values.push(match name {
            _ if b.is_error(value) => value,
            None => b.fail(codes::member_needs_name(whole), &[value]),
            Some(name) if names.contains(&name) => {
                b.fail(codes::member_repeated(whole, name), &[value])
            }
            _ if !can_be_member(b, value) => {
                b.fail(codes::invalid_member_value(whole, b.describe(value)), &[value])
            }
            _ => value,
        });
        names.extend(name);
    }
    new_anonymous(b, &names, &values, *span)
}

pub(super) fn can_be_member(b: &Binder, value: ExprId) -> bool {
    b[value].natural_type().is_some_and(|ty| ty != Type::VOID && !b.symbols.is_ref_struct(ty))
}

pub(super) fn new_anonymous(
    b: &mut Binder,
    names: &[&str],
    values: &[ExprId],
    span: Span,
) -> ExprId {
    if values.iter().any(|&value| b.is_error(value)) {
        return b.error(span, values);
    }
    let types: Vec<Type> = values.iter().map(|&value| b[value].ty).collect();
    let ty = b.symbols.named(class_for(b.symbols, names), &types);
    let arguments = (0..).zip(values).map(|(parameter, &value)| Argument {
        value,
        parameter,
        ref_kind: RefKind::None,
    });
    b.add(
        ExprKind::New {
            constructor: b.symbols.constructors(ty)[0],
            arguments: arguments.collect(),
        },
        ty,
        span,
    )
}

/// The names of its members, if `def` is an anonymous type.
pub(super) fn member_names<'s>(symbols: &'s Symbols, def: TypeDefId) -> Option<Vec<&'s str>> {
    let name = |member| {
        if let Member::Property(id) = member { Some(symbols[id].name.as_str()) } else { None }
    };
    symbols[def]
        .name
        .starts_with(ANONYMOUS_TYPE)
        .then(|| symbols.members(def).into_iter().filter_map(name).collect())
}

fn class_for(symbols: &Symbols, names: &[&str]) -> TypeDefId {
    let wanted = SharedType::Anonymous(names.iter().map(|&name| name.to_owned()).collect());
    symbols.shared_type(wanted, |name| declare_class(symbols, name, names))
}

fn declare_class(symbols: &Symbols, name: String, names: &[&str]) -> TypeDefId {
    let parameter = |(index, name)| {
        symbols.new_type_parameter(TypeParameterDef::new(format!("<{name}>T"), false, index))
    };
    let type_parameters: Vec<_> = names.iter().enumerate().map(parameter).collect();
    let types = symbols.parameter_types(&type_parameters);
    let class = symbols.add_type(TypeDef {
        flags: Flags::SEALED,
        type_parameters,
        arity: names.len(),
        bases: OnceCell::from(Bases { class: Some(Type::OBJECT), interfaces: Vec::new() }),
        ..TypeDef::new(name, TypeDefKind::Class)
    });
    let public = |kind, body, method| {
        symbols.add_method(MethodDef { kind, body, accessibility: Accessibility::Public, ..method })
    };
    for (&name, &ty) in names.iter().zip(&types) {
        let field = FieldDef::new(format!("<{name}>i__Field"), class, ty);
        let field = symbols.add_field(FieldDef {
            flags: Flags::READONLY,
            accessibility: Accessibility::Private,
            ..field
        });
        let getter = public(
            MethodKind::Getter,
            BodyKind::AutoGetter(field),
            MethodDef::new(format!("get_{name}"), class, Vec::new(), ty),
        );
        symbols.add_property(PropertyDef {
            getter: Some(getter),
            backing_field: Some(field),
            ..PropertyDef::new(name, class, ty)
        });
    }
    let parameters = names
        .iter()
        .zip(types)
        .map(|(&name, ty)| symbols.new_parameter(ParameterDef::new(name, ty)));
    public(
        MethodKind::Constructor,
        BodyKind::Lowered,
        MethodDef::new(".ctor", class, parameters.collect(), Type::VOID),
    );
    class
}
