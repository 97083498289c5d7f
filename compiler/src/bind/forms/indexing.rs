//! `^i`, `a..b`, and the indexing that a length and an `int` indexer or a slicing method imply.
//!
//! ```text
//! x[^i]      =>    x[x.Length - i]
//! x[a..^b]   =>    x.Slice(a, x.Length - b - a)
//! ```

use minics_syntax::{self as syntax, Span};

use crate::bind::implied_calls::try_call_among;
use crate::bind::names::Name;
use crate::bind::{
    Binder, bind_element_of, bind_member_value, bind_operand, call_member, call_static,
    classify_implicit, construct, convert, extensions, lookup_members, members, overloads,
};
use crate::bound::{
    Argument, BinaryOperator, Conversion, ExprId, ExprKind, GroupReceiver, ImplicitIndexer,
    PlaceholderId,
};
use crate::symbols::{
    COMPILER_SERVICES, Constant, INDEXER, Member, MemberRef, MethodRef, Parameter, RefKind, Type,
};

pub(in crate::bind) fn bind_from_end(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let syntax::Expr { kind: syntax::ExprKind::FromEnd(operand), span } = b.tree[id] else {
        unreachable!("the caller saw `^`")
    };
    let operand = bind_operand(b, operand);
    lifted(b, &[operand], Type::INT32, span, |b, operands| new_index(b, operands[0], true, span))
}

pub(in crate::bind) fn bind_range(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let syntax::Expr { kind: syntax::ExprKind::Range { start, end }, span } = b.tree[id] else {
        unreachable!("the caller saw `..`")
    };
    let bounds = [(start, false), (end, true)].map(|(bound, from_end)| match bound {
        Some(bound) => bind_operand(b, bound),
        None => {
            let zero = b.literal(Constant::Int32(0), span);
            new_index(b, zero, from_end, span)
        }
    });
    let (index, range) =
        (b.well_known("System", "Index", &[], span), b.well_known("System", "Range", &[], span));
    lifted(b, &bounds, index, span, |b, bounds| {
        construct(b, range, &[bounds[0].into(), bounds[1].into()], span)
    })
}

fn new_index(b: &mut Binder, value: ExprId, from_end: bool, span: Span) -> ExprId {
    let (index, from_end) =
        (b.well_known("System", "Index", &[], span), b.literal(Constant::Boolean(from_end), span));
    construct(b, index, &[value.into(), from_end.into()], span)
}

/// `make` of the operands as `ty`; if any is nullable, so is the result.
fn lifted(
    b: &mut Binder,
    operands: &[ExprId],
    ty: Type,
    span: Span,
    make: impl FnOnce(&mut Binder, &[ExprId]) -> ExprId,
) -> ExprId {
    let is_lifted =
        operands.iter().any(|&operand| b.symbols.nullable_underlying(b[operand].ty).is_some());
    let target = if is_lifted { b.symbols.nullable(ty) } else { ty };
    let operands: Vec<ExprId> =
        operands.iter().map(|&operand| convert(b, operand, target)).collect();
    if operands.iter().any(|&operand| b.is_error(operand)) {
        return b.error(span, &operands);
    } else if !is_lifted {
        return make(b, &operands);
    }
    let (placeholders, values): (Vec<PlaceholderId>, Vec<ExprId>) =
        operands.iter().map(|_| b.placeholder(ty, span)).unzip();
    let value = make(b, &values);
    let value = b.step(value, Conversion::Wrap, b.symbols.nullable(b[value].ty));
    b.add(
        ExprKind::Lifted { operands: placeholders.into_iter().zip(operands).collect(), value },
        b[value].ty,
        span,
    )
}

/// `receiver[index]` for an `Index` or a `Range`, on an array or on a type with no indexer that
/// takes one. `None`, and no report, if the receiver lacks the pattern.
pub(in crate::bind) fn bind_implicit_indexer(
    b: &mut Binder,
    receiver: ExprId,
    index: ExprId,
    span: Span,
) -> Option<ExprId> {
    let mut as_type = |name| {
        let ty = b.symbols.well_known_type("System", name, &[])?;
        classify_implicit(b, index, ty).map(|_| ty)
    };
    let (index_type, range_type) = (as_type("Index"), as_type("Range"));
    let ty = b[receiver].ty;
    let element = b.symbols.element_type(ty).filter(|&element| ty == b.symbols.array(element, 1));
    if let (Some(element), None, Some(range_type)) = (element, index_type, range_type) {
        let range = convert(b, index, range_type);
        let helpers = b.well_known(COMPILER_SERVICES, "RuntimeHelpers", &[], span);
        return Some(call_static(
            b,
            helpers,
            "GetSubArray",
            &[element],
            &[receiver.into(), range.into()],
            span,
        ));
    }
    let length_name = length_name(b, ty)?;
    let slice_name = if ty == Type::STRING { "Substring" } else { "Slice" };
    let has_access = match index_type {
        Some(_) => element.is_some() || taking_integers(b, ty, INDEXER, 1).is_some(),
        None => taking_integers(b, ty, slice_name, 2).is_some() || has_slice_extension(b, receiver),
    };
    let index = convert(b, index, index_type.or(range_type).filter(|_| has_access)?);
    let (receiver_placeholder, whole) = b.placeholder(ty, b[receiver].span);
    let mut offsets = Offsets { whole, length_name, length: None, operands: Vec::new(), span };
    let access = if index_type.is_some() {
        // For an array, `a[^i]` is `a[a.Length - i]` to the letter.
        if element.is_some() && matches!(b[index].kind, ExprKind::New { .. }) {
            offsets.length(b);
        }
        let position = offsets.position(b, index);
        let offset = offsets.offset(b, position);
        element_at(b, whole, offset, span)
    } else {
        let [start, end] = offsets.bounds(b, index).map(|position| offsets.offset(b, position));
        let count = subtract(b, end, start);
        let arguments = [start.into(), count.into()];
        let own = taking_integers(b, ty, slice_name, 2).and_then(MemberRef::as_method);
        let call = own.and_then(|slice| {
            try_call_among(b, whole, slice_name, vec![slice], &arguments, false, span)
        });
        call.unwrap_or_else(|| call_member(b, whole, slice_name, &[], &arguments, span))
    };
    let indexer =
        ImplicitIndexer { receiver, receiver_placeholder, operands: offsets.operands, access };
    Some(b.add(ExprKind::ImplicitIndexer(Box::new(indexer)), b[access].ty, span))
}

/// The property that makes `ty` countable: one of its own, or else an extension.
pub(in crate::bind) fn length_name(b: &mut Binder, ty: Type) -> Option<&'static str> {
    const NAMES: [&str; 2] = ["Length", "Count"];
    let own = NAMES.into_iter().find(|name| has_length(b, ty, name));
    own.or_else(|| NAMES.into_iter().find(|name| has_length_extension(b, ty, name)))
}

fn has_length(b: &Binder, ty: Type, name: &str) -> bool {
    let symbols = b.symbols;
    let is_accessible = |getter: MethodRef| {
        symbols.is_accessible(Member::Method(getter.def), Some(b.owner), Some(ty))
    };
    lookup_members(b, ty, name).into_iter().filter_map(|member| member.as_property()).any(
        |property| {
            !symbols[property.def].is_static()
                && symbols.property_type(property) == Type::INT32
                && symbols.getter(property).is_some_and(is_accessible)
        },
    )
}

fn has_length_extension(b: &mut Binder, ty: Type, name: &str) -> bool {
    let span = Span::default();
    let (_, receiver) = b.placeholder(ty, span);
    let found = extensions::bind_member(
        b,
        GroupReceiver::Value(receiver),
        Name::implied(name, span, false),
        span,
    );
    found.is_some_and(|length| b[length].ty == Type::INT32)
        && lookup_members(b, ty, name).is_empty()
}

fn has_slice_extension(b: &mut Binder, receiver: ExprId) -> bool {
    let (symbols, ty) = (b.symbols, b[receiver].ty);
    extensions::methods(b, GroupReceiver::Value(receiver), "Slice").into_iter().flat_map(|methods| methods.to_vec()).any(|method| {
        matches!(&symbols.signature(method).parameters[..], [_, start, count] if is_integer(start) && is_integer(count))
            && overloads::accepts_receiver(b, method, ty).is_some()
    })
}

fn is_integer(parameter: &Parameter) -> bool {
    parameter.ty == Type::INT32 && parameter.ref_kind == RefKind::None
}

/// `receiver[position]`. An `int` goes to the indexer that takes just that, whatever a derived
/// class adds.
pub(in crate::bind) fn element_at(
    b: &mut Binder,
    receiver: ExprId,
    position: ExprId,
    span: Span,
) -> ExprId {
    let exact =
        taking_integers(b, b[receiver].ty, INDEXER, 1).filter(|_| b[position].ty == Type::INT32);
    let Some(indexer) = exact.and_then(MemberRef::as_property) else {
        return bind_element_of(b, receiver, &[position.into()], span);
    };
    let arguments = vec![Argument { value: position, parameter: 0, ref_kind: RefKind::None }];
    members::property(b, Some(receiver), indexer, arguments, None, span)
}

/// The instance method or the indexer of that name that takes just so many `int`s.
fn taking_integers(b: &Binder, ty: Type, name: &str, count: usize) -> Option<MemberRef> {
    lookup_members(b, ty, name).into_iter().find(|member| {
        let method = member
            .as_method()
            .filter(|method| {
                !b.symbols[method.def].is_static()
                    && b.symbols[method.def].type_parameters.is_empty()
            })
            .map(|method| b.symbols.signature(method));
        let signature = method.or_else(|| {
            member.as_property().map(|property| b.symbols.property_signature(property))
        });
        signature.is_some_and(|signature| {
            signature.parameters.len() == count && signature.parameters.iter().all(is_integer)
        })
    })
}

/// An `Index` that has been evaluated. One that was written out is never built.
#[derive(Clone, Copy)]
enum Position {
    FromStart(ExprId),
    FromEnd(ExprId),
    Index(ExprId),
}

struct Offsets {
    whole: ExprId,
    length_name: &'static str,
    length: Option<ExprId>,
    operands: Vec<(PlaceholderId, ExprId)>,
    span: Span,
}

impl Offsets {
    fn keep(&mut self, b: &mut Binder, value: ExprId) -> ExprId {
        let (placeholder, read) = b.placeholder(b[value].ty, b[value].span);
        self.operands.push((placeholder, value));
        read
    }

    fn length(&mut self, b: &mut Binder) -> ExprId {
        let length = self.length.unwrap_or_else(|| {
            let value = bind_member_value(b, self.whole, self.length_name, self.span);
            self.keep(b, value)
        });
        *self.length.insert(length)
    }

    fn position(&mut self, b: &mut Binder, index: ExprId) -> Position {
        let written = match &b[index].kind {
            ExprKind::New { arguments, .. }
                if arguments.len() == 2 && arguments[0].parameter == 0 =>
            {
                b[arguments[1].value]
                    .constant
                    .as_ref()
                    .and_then(Constant::as_bool)
                    .map(|from_end| (arguments[0].value, from_end))
            }
            ExprKind::Call(call)
                if call.method.owner == b[index].ty
                    && b.symbols[call.method.def].name == "op_Implicit" =>
            {
                Some((call.arguments[0].value, false))
            }
            _ => None,
        };
        match written {
            Some((value, true)) => Position::FromEnd(self.keep(b, value)),
            Some((value, false)) => Position::FromStart(self.keep(b, value)),
            None => Position::Index(self.keep(b, index)),
        }
    }

    fn bounds(&mut self, b: &mut Binder, range: ExprId) -> [Position; 2] {
        if let ExprKind::New { arguments, .. } = &b[range].kind
            && let [start, end] = arguments[..]
            && start.parameter == 0
        {
            return [start, end].map(|bound| self.position(b, bound.value));
        }
        let range = self.keep(b, range);
        ["Start", "End"].map(|name| Position::Index(bind_member_value(b, range, name, self.span)))
    }

    fn offset(&mut self, b: &mut Binder, position: Position) -> ExprId {
        let offset = match position {
            Position::FromStart(offset) => return offset,
            Position::FromEnd(distance) => {
                let length = self.length(b);
                subtract(b, length, distance)
            }
            Position::Index(index) => {
                let length = self.length(b);
                call_member(b, index, "GetOffset", &[], &[length.into()], self.span)
            }
        };
        self.keep(b, offset)
    }
}

fn subtract(b: &mut Binder, left: ExprId, right: ExprId) -> ExprId {
    b.add(
        ExprKind::Binary { operator: BinaryOperator::Subtract, left, right },
        Type::INT32,
        b[right].span,
    )
}
