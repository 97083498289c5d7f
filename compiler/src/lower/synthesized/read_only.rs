//! The class that a collection expression of a read-only interface makes: a view of an array that
//! no cast can change.

use std::cell::OnceCell;

use super::finish_with;
use crate::lower::build::{Builder, NestedType, boolean, give, store, throw};
use crate::lower::context::Context;
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::symbols::{
    Accessibility, Bases, FieldDef, FieldRef, Flags, GENERIC_COLLECTIONS, Member, MethodDef,
    MethodKind, ParameterDef, SharedType, Substitution, Type, TypeDef, TypeDefId, TypeDefKind,
    TypeParameterDef,
};

pub(in crate::lower) fn read_only_view(b: &mut Builder, array: Expr) -> Expr {
    let class = b.symbols.shared_type(SharedType::ReadOnlyArray, |name| declare(b, name));
    let element = b.symbols.element_type(array.ty).unwrap_or(Type::ERROR);
    b.construct(b.symbols.named(class, &[element]), vec![array])
}

fn declare(b: &Builder, name: String) -> TypeDefId {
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
        bases: OnceCell::from(Bases { class: Some(Type::OBJECT), interfaces }),
        ..TypeDef::new(name, TypeDefKind::Class)
    });
    let array = symbols.array(element, 1);
    symbols.add_field(FieldDef { flags: Flags::READONLY, ..FieldDef::new("_items", def, array) });
    let parameter = symbols.new_parameter(ParameterDef::new("items", array));
    symbols.add_method(MethodDef {
        kind: MethodKind::Constructor,
        accessibility: Accessibility::Public,
        ..MethodDef::new(".ctor", def, vec![parameter], Type::VOID)
    });
    def
}

pub(super) fn define(context: &Context, def: TypeDefId) {
    let symbols = context.symbols;
    let class =
        NestedType { def, ty: symbols.instance_type(def), substitution: Substitution::default() };
    let items = symbols.field_ref(symbols.instance_fields(def)[0]);
    for constructor in symbols.constructors(class.ty) {
        Builder::define(context, constructor.def, |b, arguments| {
            let base_call = Stmt::Expr(b.construct_object(arguments[0].clone()));
            vec![base_call, store(b.field(arguments[0].clone(), items), arguments[1].clone())]
        });
    }
    let b = &Builder::new(context, None);
    for &interface in &symbols.bases(def).interfaces {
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
