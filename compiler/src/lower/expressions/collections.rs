//! Collection expressions. The C# specification leaves open how spreads are read; this reads them
//! as Roslyn does.
//!
//!     int[] x = [..a]           =>    Enumerable.ToArray(a)
//!     int[] x = [f(), ..a]      =>    t1 = f(); t2 = a; x = new int[1 + t2.Length]; x[0] = t1; copy t2 to x[1..]
//!     int[] x = [..e, f()]      =>    t = new List<int>(); t.AddRange(e); t.Add(f()); t.ToArray()
//!     IEnumerable<int> x = [a]  =>    new <>z__ReadOnlyArray<int>(new[] { a })

use super::variables::bind_once;
use super::{effect, value, values};
use crate::bound::{
    Collection, CollectionElement, ExprId, PlaceholderId, SpreadSource, StmtId, StmtKind, Walk,
};
use crate::lower::build::{int, sequence, store};
use crate::lower::lowerer::Lowerer;
use crate::lower::{statements, synthesized};
use crate::lowered::{Binary, Expr, ExprKind, Stmt};
use crate::symbols::{GENERIC_COLLECTIONS, Type};

/// To learn the length, everything up to the last spread is evaluated first. Roslyn does so for
/// this many elements.
const MOST_EVALUATED_AHEAD: usize = 3;

pub(super) fn collect(l: &mut Lowerer, collection: &Collection, ty: Type) -> Expr {
    let Collection { element_type, target, ref elements, .. } = *collection;
    if let Some((placeholder, fresh)) = target {
        add_to_target(l, (placeholder, fresh), elements)
    } else if l.symbols.is_interface(ty) {
        let array = gather(l, Container::Array, element_type, elements);
        synthesized::read_only_view(&mut l.b, array).retype(ty)
    } else if l.symbols.element_type(ty).is_some() {
        gather(l, Container::Array, element_type, elements)
    } else {
        gather(l, Container::List, element_type, elements)
    }
}

fn add_to_target(
    l: &mut Lowerer,
    (placeholder, fresh): (PlaceholderId, ExprId),
    elements: &[CollectionElement],
) -> Expr {
    let mut out = Vec::new();
    let fresh = value(l, fresh);
    let target = l.keep(placeholder, fresh, &mut out);
    for element in elements {
        match *element {
            CollectionElement::Item(add) => out.push(effect(l, add)),
            CollectionElement::Spread { source, each, item: add } => {
                bind_once(l, source.placeholder, source.value, true, &mut out);
                statements::spread(l, each, &mut out, |l, out| out.push(effect(l, add)));
            }
        }
    }
    sequence(out, target)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    Array,
    List,
}

fn gather(
    l: &mut Lowerer,
    container: Container,
    element: Type,
    elements: &[CollectionElement],
) -> Expr {
    let as_item = |element: &CollectionElement| match *element {
        CollectionElement::Item(item) => Some(item),
        CollectionElement::Spread { .. } => None,
    };
    if container == Container::Array
        && let Some(items) = elements.iter().map(as_item).collect::<Option<Vec<_>>>()
    {
        if items.is_empty() {
            return l.b.invoke_static_generic(Type::ARRAY, "Empty", &[element], Vec::new());
        }
        let items = values(l, &items);
        return l.b.array_of(element, items);
    }
    if let [CollectionElement::Spread { source, each, .. }] = *elements
        && let Some(copy) = copy_whole(l, container, element, source.value, each)
    {
        return copy;
    }
    let ahead =
        elements.iter().rposition(|element| as_item(element).is_none()).map_or(0, |last| last + 1);
    let is_countable = |element: &CollectionElement| match element {
        CollectionElement::Item(_) => true,
        CollectionElement::Spread { source, .. } => source.count.is_some(),
    };
    if !elements.is_empty() && ahead <= MOST_EVALUATED_AHEAD && elements.iter().all(is_countable) {
        return gather_counted(l, container, element, elements, ahead);
    }
    let list = gather_uncounted(l, element, elements);
    if container == Container::Array { l.b.invoke(list, "ToArray", Vec::new()) } else { list }
}

/// `[..source]` as one call, where the library has one.
fn copy_whole(
    l: &mut Lowerer,
    container: Container,
    element: Type,
    source: ExprId,
    each: StmtId,
) -> Option<Expr> {
    let is_contiguous =
        matches!(storage(l, l.body[source].ty, element), Some(Storage::List | Storage::Span));
    if container == Container::Array && is_contiguous {
        let source = value(l, source);
        return Some(l.b.invoke(source, "ToArray", Vec::new()));
    }
    let source = as_sequence(l, element, source, each)?;
    let name = if container == Container::Array { "ToArray" } else { "ToList" };
    let linq = l.b.library_type("System.Linq", "Enumerable", &[]);
    Some(l.b.invoke_static_generic(linq, name, &[element], vec![source]))
}

/// The source as an `IEnumerable<T>`, unless that would box it, or box an enumerator that cannot be
/// bypassed.
fn as_sequence(l: &mut Lowerer, element: Type, source: ExprId, each: StmtId) -> Option<Expr> {
    let (symbols, ty) = (l.symbols, l.body[source].ty);
    let sequence = l.b.library_type(GENERIC_COLLECTIONS, "IEnumerable", &[element]);
    let collection = l.b.library_type(GENERIC_COLLECTIONS, "ICollection", &[element]);
    let has_struct_enumerator = match &l.body[each].kind {
        StmtKind::Foreach(each) if matches!(each.walk, Walk::Enumerator { .. }) => {
            symbols.is_value_type(l.body[each.start].ty)
        }
        _ => false,
    };
    let converts = l.b.is_object_reference(ty)
        && (ty == sequence || symbols.is_reference_subtype(ty, sequence));
    let is_cheap = !has_struct_enumerator || symbols.is_subtype(ty, collection);
    (converts && is_cheap).then(|| value(l, source).retype(sequence))
}

/// How a source holds its elements side by side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Storage {
    Array,
    List,
    Span,
}

fn storage(l: &Lowerer, ty: Type, element: Type) -> Option<Storage> {
    let is = |namespace, name| l.symbols.sole_argument_of(ty, namespace, name) == Some(element);
    if ty == l.symbols.array(element, 1) {
        Some(Storage::Array)
    } else if is(GENERIC_COLLECTIONS, "List") {
        Some(Storage::List)
    } else if is("System", "Span") || is("System", "ReadOnlySpan") {
        Some(Storage::Span)
    } else {
        None
    }
}

fn new_list(l: &mut Lowerer, element: Type, capacity: Option<Expr>, out: &mut Vec<Stmt>) -> Expr {
    let ty = l.b.library_type(GENERIC_COLLECTIONS, "List", &[element]);
    let fresh = l.b.construct(ty, capacity.into_iter().collect());
    l.b.save(fresh, out)
}

fn gather_uncounted(l: &mut Lowerer, element: Type, elements: &[CollectionElement]) -> Expr {
    let mut out = Vec::new();
    let list = Sink::List(new_list(l, element, None, &mut out));
    for &part in elements {
        match part {
            CollectionElement::Item(item) => {
                let item = value(l, item);
                list.add(l, item.retype(element), &mut out);
            }
            CollectionElement::Spread { source, each, item } => {
                match as_sequence(l, element, source.value, each) {
                    Some(items) => {
                        out.push(Stmt::Expr(l.b.invoke(list.whole(), "AddRange", vec![items])))
                    }
                    None => {
                        bind_once(l, source.placeholder, source.value, true, &mut out);
                        list.add_each(l, element, each, item, &mut out);
                    }
                }
            }
        }
    }
    sequence(out, list.whole())
}

/// The first `ahead` elements, which include every spread, are evaluated before any spread is read.
fn gather_counted(
    l: &mut Lowerer,
    container: Container,
    element: Type,
    elements: &[CollectionElement],
    ahead: usize,
) -> Expr {
    let mut out = Vec::new();
    let mut early_items = Vec::new();
    let mut counts = Vec::new();
    for &part in &elements[..ahead] {
        match part {
            CollectionElement::Item(item) => {
                let item = value(l, item);
                early_items.push(l.b.stable(item, &mut out));
            }
            CollectionElement::Spread { source, .. } => {
                bind_once(l, source.placeholder, source.value, false, &mut out);
                counts.extend(source.count);
            }
        }
    }
    let items = int((elements.len() - counts.len()) as i32);
    let length =
        values(l, &counts).into_iter().fold(items, |sum, count| sum.binary(Binary::Add, count));
    let sink = match container {
        Container::List => Sink::List(new_list(l, element, Some(length), &mut out)),
        Container::Array => {
            let fresh = Expr::new(ExprKind::NewArray(vec![length]), l.symbols.array(element, 1));
            Sink::Array { array: l.b.save(fresh, &mut out), index: l.b.save(int(0), &mut out) }
        }
    };
    let mut early_items = early_items.into_iter();
    for &part in elements {
        match part {
            CollectionElement::Item(item) => {
                let item = early_items.next().unwrap_or_else(|| value(l, item));
                sink.add(l, item.retype(element), &mut out);
            }
            CollectionElement::Spread { source, each, item } => {
                match storage(l, l.body[source.value].ty, element) {
                    Some(storage) => sink.add_block(l, element, storage, source, &mut out),
                    None => sink.add_each(l, element, each, item, &mut out),
                }
            }
        }
    }
    sequence(out, sink.whole())
}

/// What is being filled. Its parts are temporaries.
enum Sink {
    Array { array: Expr, index: Expr },
    List(Expr),
}

impl Sink {
    fn whole(&self) -> Expr {
        let (Sink::Array { array: whole, .. } | Sink::List(whole)) = self;
        whole.clone()
    }

    fn add(&self, l: &mut Lowerer, item: Expr, out: &mut Vec<Stmt>) {
        match self {
            Sink::List(list) => out.push(Stmt::Expr(l.b.invoke(list.clone(), "Add", vec![item]))),
            Sink::Array { array, index } => {
                let slot = ExprKind::Element {
                    array: Box::new(array.clone()),
                    indices: vec![index.clone()],
                };
                out.push(store(Expr::new(slot, item.ty), item));
                out.push(store(index.clone(), index.clone().binary(Binary::Add, int(1))));
            }
        }
    }

    fn add_each(
        &self,
        l: &mut Lowerer,
        element: Type,
        each: StmtId,
        item: ExprId,
        out: &mut Vec<Stmt>,
    ) {
        statements::spread(l, each, out, |l, out| {
            let item = value(l, item);
            self.add(l, item.retype(element), out);
        });
    }

    fn add_block(
        &self,
        l: &mut Lowerer,
        element: Type,
        storage: Storage,
        source: SpreadSource,
        out: &mut Vec<Stmt>,
    ) {
        let items = l.placeholder(source.placeholder);
        let view = l.b.library_type("System", "ReadOnlySpan", &[element]);
        let span = match storage {
            Storage::List => None,
            Storage::Array => Some(l.b.construct(view, vec![items.clone()])),
            Storage::Span if items.ty == view => Some(items.clone()),
            Storage::Span => Some(l.b.invoke_static(items.ty, "op_Implicit", vec![items.clone()])),
        };
        let Sink::Array { array, index } = self else {
            let extensions = l.b.library_type(GENERIC_COLLECTIONS, "CollectionExtensions", &[]);
            let sequence = l.b.library_type(GENERIC_COLLECTIONS, "IEnumerable", &[element]);
            return out.push(Stmt::Expr(match span {
                Some(span) => l.b.invoke_static_generic(
                    extensions,
                    "AddRange",
                    &[element],
                    vec![self.whole(), span],
                ),
                None => l.b.invoke(self.whole(), "AddRange", vec![items.retype(sequence)]),
            }));
        };
        let count = value(l, source.count.expect("arrays, lists and spans are countable"));
        out.push(Stmt::Expr(match span {
            Some(span) => {
                let room = vec![array.clone(), index.clone(), count.clone()];
                let room = l.b.construct(l.b.library_type("System", "Span", &[element]), room);
                l.b.invoke(span, "CopyTo", vec![room])
            }
            None => l.b.invoke(items, "CopyTo", vec![array.clone(), index.clone()]),
        }));
        out.push(store(index.clone(), index.clone().binary(Binary::Add, count)));
    }
}
