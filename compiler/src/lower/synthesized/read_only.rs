//! The class that a collection expression of a read-only interface makes: a view of an array that
//! no cast can change.

use std::cell::OnceCell;

use super::finish_with;
use crate::lower::build::{Builder, NestedType, boolean, give, store, throw};
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::symbols::{
    Accessibility, Bases, FieldRef, Flags, GENERIC_COLLECTIONS, Member, MethodDef, MethodKind,
    ParameterDef, Substitution, Type, TypeDef, TypeDefId, TypeDefKind, TypeParameterDef,
};

pub(in crate::lower) fn read_only_view(b: &mut Builder, array: Expr) -> Expr {
    let class = *b.context.read_only_array.get_or_init(|| define(b));
    let element = b.symbols.element_type(array.ty).unwrap_or(Type::ERROR);
    b.construct(b.symbols.named(class, &[element]), vec![array])
}

fn define(b: &Builder) -> TypeDefId {
    let symbols = b.symbols;
    let parameter = symbols.new_type_parameter(TypeParameterDef::new("T", false, 0));
    let element = symbols.parameter_type(parameter);
    let plain = ["IEnumerable", "ICollection", "IList"]
        .map(|name| b.library_type("System.Collections", name, &[]));
    let generic = ["IEnumerable", "IReadOnlyCollection", "IReadOnlyList", "ICollection", "IList"]
        .map(|name| b.library_type(GENERIC_COLLECTIONS, name, &[element]));
    let interfaces = [&plain[..], &generic].concat();
    let def = symbols.add_type(TypeDef {
        flags: Flags::SEALED,
        type_parameters: vec![parameter],
        arity: 1,
        bases: OnceCell::from(Bases { class: Some(Type::OBJECT), interfaces: interfaces.clone() }),
        ..TypeDef::new("<>z__ReadOnlyArray", TypeDefKind::Class)
    });
    let class =
        NestedType { def, ty: symbols.instance_type(def), substitution: Substitution::default() };
    let items = class.add_field(b.context, "_items", symbols.array(element, 1), Flags::READONLY);
    add_constructor(b, def, items);
    for interface in interfaces {
        for member in
            symbols.definition(interface).map(|def| symbols.members(def)).unwrap_or_default()
        {
            let Member::Method(method) = member else { continue };
            let name = &symbols[method].name;
            class.implement(b, interface, name, |b, this, arguments| {
                vec![implementation(b, this, items, (interface, name), arguments)]
            });
        }
    }
    def
}

fn add_constructor(b: &Builder, class: TypeDefId, items: FieldRef) {
    let symbols = b.symbols;
    let parameter = symbols.new_parameter(ParameterDef::new("items", symbols.field_type(items)));
    let constructor = symbols.add_method(MethodDef {
        kind: MethodKind::Constructor,
        accessibility: Accessibility::Public,
        ..MethodDef::new(".ctor", class, vec![parameter], Type::VOID)
    });
    Builder::define(b.context, constructor, |b, arguments| {
        let base_call = Stmt::Expr(b.construct_object(arguments[0].clone()));
        vec![base_call, store(b.field(arguments[0].clone(), items), arguments[1].clone())]
    });
}

fn implementation(
    b: &mut Builder,
    this: Expr,
    items: FieldRef,
    (interface, name): (Type, &str),
    arguments: Vec<Expr>,
) -> Stmt {
    let array = b.field(this.clone(), items);
    match name {
        "get_Count" => give(array.length()),
        "get_IsReadOnly" | "get_IsFixedSize" => give(boolean(true)),
        "get_IsSynchronized" => give(boolean(false)),
        "get_SyncRoot" => give(this.retype(Type::OBJECT)),
        "get_Item" => {
            let element = b.symbols.type_arguments(this.ty)[0];
            let item = Expr::new(
                ExprKind::Element { array: Box::new(array), indices: arguments },
                element,
            );
            give(if b.symbols.is_open(interface) { item } else { b.object(item) })
        }
        "GetEnumerator" | "Contains" | "IndexOf" | "CopyTo" => {
            finish_with(b.invoke(array.retype(interface), name, arguments))
        }
        _ => throw(b.construct(b.library_type("System", "NotSupportedException", &[]), Vec::new())),
    }
}
