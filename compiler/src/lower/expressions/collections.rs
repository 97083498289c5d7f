//! Collection expressions.
//!
//!     int[] x = [a, ..b]    =>    t = new List<int>(); t.Add(a); foreach (var e in b) t.Add(e); t.ToArray()

use super::{effect, value, values};
use crate::bound::{Collection, CollectionElement, ExprId};
use crate::lower::build::{int, sequence};
use crate::lower::lowerer::Lowerer;
use crate::lower::statements;
use crate::lowered::{Expr, Stmt};
use crate::symbols::{GENERIC_COLLECTIONS, Type};

pub(super) fn collect(l: &mut Lowerer, collection: &Collection, ty: Type) -> Expr {
    let mut statements = Vec::new();
    if let Some((placeholder, fresh)) = collection.target {
        let fresh = value(l, fresh);
        let target = l.keep(placeholder, fresh, &mut statements);
        add_each(l, collection, &mut statements, effect);
        return sequence(statements, target);
    }
    let as_item = |element: &CollectionElement| match *element {
        CollectionElement::Item(item) => Some(item),
        CollectionElement::Spread { .. } => None,
    };
    let (items, element) =
        (collection.elements.iter().map(as_item).collect::<Option<Vec<_>>>(), collection.element_type);
    let is_array = l.symbols.element_type(ty).is_some();
    match items.as_deref().filter(|_| is_array) {
        Some([]) => return l.b.invoke_static_generic(Type::ARRAY, "Empty", &[element], Vec::new()),
        Some(items) => {
            let items = values(l, items);
            return l.b.array_of(element, items);
        }
        None => {}
    }
    let capacity = items.filter(|items| !items.is_empty()).map(|items| int(items.len() as i32));
    let fresh =
        l.b.construct(l.b.library_type(GENERIC_COLLECTIONS, "List", &[element]), capacity.into_iter().collect());
    let list = l.b.save(fresh, &mut statements);
    add_each(l, collection, &mut statements, |l, item| {
        let item = value(l, item).retype(element);
        Stmt::Expr(l.b.invoke(list.clone(), "Add", vec![item]))
    });
    sequence(statements, if is_array { l.b.invoke(list, "ToArray", Vec::new()) } else { list })
}

fn add_each(l: &mut Lowerer, collection: &Collection, out: &mut Vec<Stmt>, add: impl Fn(&mut Lowerer, ExprId) -> Stmt) {
    for element in &collection.elements {
        match *element {
            CollectionElement::Item(item) => out.push(add(l, item)),
            CollectionElement::Spread { each, item } => {
                l.shape.has_nested_statements = true;
                statements::spread(l, each, out, |l, out| out.push(add(l, item)));
            }
        }
    }
}
