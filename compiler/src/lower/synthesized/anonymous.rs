//! The members of an anonymous type (C# standard, "Anonymous object creation expressions").

use super::equality::{as_class, fields_equal, hash_fields, own_fields};
use crate::lower::build::{Builder, all, give, null, store, text};
use crate::lower::context::Context;
use crate::lower::strings;
use crate::lowered::{Expr, Stmt};
use crate::symbols::{Accessibility, Flags, Member, MethodDef, ParameterDef, Type, TypeDefId};

pub(super) fn define(context: &Context, owner: TypeDefId) {
    let symbols = context.symbols;
    for constructor in symbols.constructors(symbols.instance_type(owner)) {
        Builder::define(context, constructor.def, construct);
    }
    let add_override =
        |name, parameter: Option<Type>, result, write: fn(&mut Builder, &[Expr]) -> Vec<Stmt>| {
            let parameters = parameter
                .map(|ty| symbols.new_parameter(ParameterDef::new("value", ty)))
                .into_iter()
                .collect();
            let def = symbols.add_method(MethodDef {
                accessibility: Accessibility::Public,
                flags: Flags::OVERRIDE,
                ..MethodDef::new(name, owner, parameters, result)
            });
            Builder::define(context, def, write);
        };
    add_override("Equals", Some(Type::OBJECT), Type::BOOLEAN, equals);
    add_override("GetHashCode", None, Type::INT32, |b, arguments| {
        vec![give(hash_fields(b, &arguments[0], None))]
    });
    add_override("ToString", None, Type::STRING, to_string);
}

fn construct(b: &mut Builder, arguments: &[Expr]) -> Vec<Stmt> {
    let this = &arguments[0];
    let mut statements = vec![Stmt::Expr(b.construct_object(this.clone()))];
    for (field, value) in own_fields(b, this.ty).into_iter().zip(&arguments[1..]) {
        statements.push(store(b.field(this.clone(), field), value.clone()));
    }
    statements
}

fn equals(b: &mut Builder, arguments: &[Expr]) -> Vec<Stmt> {
    let (this, mut statements) = (&arguments[0], Vec::new());
    let other = b.save(as_class(&arguments[1], this.ty), &mut statements);
    let is_alike = other.clone().not_equal(null(this.ty));
    let is_equal = all([is_alike].into_iter().chain(fields_equal(b, this, &other)));
    statements.push(give(this.clone().equal(other).or(is_equal)));
    statements
}

/// `{ A = 1, B = 2 }`.
fn to_string(b: &mut Builder, arguments: &[Expr]) -> Vec<Stmt> {
    let (this, symbols) = (&arguments[0], b.symbols);
    let mut parts = vec![text("{")];
    for (index, field) in own_fields(b, this.ty).into_iter().enumerate() {
        let member =
            symbols[field.def].associated.get().copied().unwrap_or(Member::Field(field.def));
        parts.push(text(&format!(
            "{} {} = ",
            if index == 0 { "" } else { "," },
            symbols.header(member).name
        )));
        let value = b.field(this.clone(), field);
        parts.push(strings::to_text(b, value));
    }
    parts.push(text(" }"));
    vec![give(strings::join(b, parts))]
}
