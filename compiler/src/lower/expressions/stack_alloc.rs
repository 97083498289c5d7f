//! `stackalloc` into a span. It needs no pointers, and so no `localloc`.
//!
//!     stackalloc int[8]    =>    InlineArray8<int> t = default; MemoryMarshal.CreateSpan(ref t.First, 8)
//!     stackalloc int[n]    =>    new Span<int>(new int[n])
//!
//! Each evaluation must give memory of its own, so one that may run twice in a call takes the
//! second form.

use std::cell::OnceCell;

use super::{arrays, value};
use crate::bound::ExprId;
use crate::lower::build::{Builder, int, sequence, store, zero};
use crate::lower::lowerer::Lowerer;
use crate::lowered::Expr;
use crate::symbols::{
    Attribute, AttributeValue, Bases, COMPILER_SERVICES, Constant, FieldDef, FieldRef, Flags,
    INTEROP, SharedType, Symbol, Type, TypeDef, TypeDefId, TypeDefKind, TypeParameterDef,
};

/// Past this, clearing the memory costs more than allocating it, and a frame grows large.
const MOST_ELEMENTS: i32 = 512;

pub(super) fn allocate(
    l: &mut Lowerer,
    ty: Type,
    element: Type,
    count: ExprId,
    elements: Option<&[ExprId]>,
) -> Expr {
    let may_repeat = l.repeaters > 0 || l.body.labels.iter().any(|label| label.name.is_some());
    let length = match l.body[count].constant {
        Some(Constant::Int32(length @ 1..=MOST_ELEMENTS)) if !may_repeat => length,
        _ => {
            let array = arrays::new_array(l, l.symbols.array(element, 1), &[count], elements);
            return l.b.construct(ty, vec![array]);
        }
    };
    let (b, mut statements) = (&mut l.b, Vec::new());
    let class = b
        .symbols
        .shared_type(SharedType::InlineArray(length), |name| declare_buffer(b, name, length));
    let def = b.symbols.instance_fields(class)[0];
    let owner = b.symbols.named(class, &[element]);
    // Not a temporary, since the span outlives the statement.
    let buffer = b.variable(owner, None);
    statements.push(store(b.load(buffer), zero(owner)));
    let first = b.field(b.load(buffer), FieldRef { owner, def });
    let (marshal, start) = (b.library_type(INTEROP, "MemoryMarshal", &[]), b.address(first));
    let span = b.invoke_static_generic(marshal, "CreateSpan", &[element], vec![start, int(length)]);
    let Some(elements) = elements else { return sequence(statements, span) };
    let span = b.save(span, &mut statements);
    for (&item, index) in elements.iter().zip(0..) {
        statements
            .push(store(l.b.invoke(span.clone(), "get_Item", vec![int(index)]), value(l, item)));
    }
    sequence(statements, span)
}

/// `[InlineArray(length)] struct Buffer<T> { T First; }`.
fn declare_buffer(b: &Builder, name: String, length: i32) -> TypeDefId {
    let symbols = b.symbols;
    let parameter = TypeParameterDef::new("T", false, 0);
    parameter.constraints.get_or_init(Default::default);
    let parameter = symbols.new_type_parameter(parameter);
    let def = symbols.add_type(TypeDef {
        flags: Flags::SEALED,
        type_parameters: vec![parameter],
        arity: 1,
        bases: OnceCell::from(Bases { class: Some(Type::VALUE_TYPE), interfaces: Vec::new() }),
        ..TypeDef::new(name, TypeDefKind::Struct)
    });
    let constructor = b.find(
        b.library_type(COMPILER_SERVICES, "InlineArrayAttribute", &[]),
        ".ctor",
        &[],
        &[int(length)],
    );
    let arguments =
        vec![AttributeValue::Constant { ty: Type::INT32, value: Constant::Int32(length) }];
    let attribute =
        constructor.map(|constructor| Attribute { constructor, arguments, named: Vec::new() });
    symbols.set_attributes(Symbol::Type(def), attribute.into_iter().collect());
    symbols.add_field(FieldDef::new("First", def, symbols.parameter_type(parameter)));
    def
}
