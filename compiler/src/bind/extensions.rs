//! Extension methods and the members of extension blocks (C# standard, "Extension method
//! invocations").

use std::cmp::Ordering;
use std::rc::Rc;

use minics_syntax::Span;

use super::members::{receiver_type, receiver_value};
use super::names::Name;
use super::overloads::{
    self, Best, CallSite, Callable, Callee, Candidate, Extended, Failure, Request,
};
use super::{Binder, arguments, invocation};
use crate::bound::{
    CallArgument, ExprId, ExprKind, GroupReceiver, MethodGroup, PropertyAccess, Unconverted,
};
use crate::diagnostics::codes::expressions as codes;
use crate::resolve;
use crate::symbols::{ExtensionBlock, ExtensionGroup, MethodRef, Overloads, PropertyRef, Type};

fn may_be_extended(b: &Binder, receiver: GroupReceiver) -> bool {
    match receiver {
        GroupReceiver::Implicit => false,
        GroupReceiver::Value(value) => !matches!(b[value].kind, ExprKind::Base),
        GroupReceiver::Type(_) | GroupReceiver::ValueOrType(_) => true,
    }
}

fn suits(receiver: GroupReceiver, block: Option<&ExtensionBlock>) -> bool {
    block.is_some_and(|block| block.is_static) == matches!(receiver, GroupReceiver::Type(_))
}

fn extended(b: &Binder, receiver: GroupReceiver) -> Extended {
    receiver_value(receiver).map_or(Extended::Type(receiver_type(b, receiver)), |_| Extended::Value)
}

/// The extension methods for that receiver and name, in groups from the nearest scope outwards.
pub(super) fn methods(b: &Binder, receiver: GroupReceiver, name: &str) -> Vec<Rc<Overloads>> {
    if !may_be_extended(b, receiver) {
        return Vec::new();
    }
    let suitable = |group: Rc<ExtensionGroup>| match receiver {
        GroupReceiver::Type(_) => group.on_type.clone(),
        _ => group.on_value.clone(),
    };
    let groups = resolve::extension_members(b.symbols, b.type_scope(), name).into_iter();
    groups.map(suitable).filter(|methods| !methods.is_empty()).collect()
}

/// What `receiver.name` means when the receiver's type has no such member: a property, or a group
/// with no methods yet.
pub(super) fn bind_member(
    b: &mut Binder,
    receiver: GroupReceiver,
    name: Name,
    span: Span,
) -> Option<ExprId> {
    if let Some(property) =
        may_be_extended(b, receiver).then(|| bind_property(b, receiver, name, span)).flatten()
    {
        return Some(property);
    }
    let (ty, is_static) = (receiver_type(b, receiver), receiver_value(receiver).is_none());
    let groups = methods(b, receiver, name.ident.text);
    let mut found = groups.iter().flat_map(|methods| methods.iter().copied());
    let exists = found.any(|method| {
        name.is_invoked || is_static || overloads::accepts_receiver(b, method, ty).is_some()
    });
    match receiver {
        _ if exists => Some(name.group(b, receiver, Rc::default(), span)),
        GroupReceiver::ValueOrType(_) => bind_member(b, GroupReceiver::Type(ty), name, span),
        _ => None,
    }
}

/// `arguments` with the receiver before them, if it is a value.
pub(super) fn with_receiver(
    receiver: GroupReceiver,
    arguments: &[CallArgument],
) -> Vec<CallArgument> {
    receiver_value(receiver)
        .map(CallArgument::from)
        .into_iter()
        .chain(arguments.iter().cloned())
        .collect()
}

/// The best extension method of the nearest scope that has an applicable one. `arguments` come from
/// `with_receiver`.
pub(super) fn resolve(
    b: &mut Binder,
    group: &MethodGroup,
    arguments: &[CallArgument],
    request: Request,
) -> Result<Candidate, Failure> {
    let request =
        Request { extension: Some(extended(b, group.receiver)), wants_static: None, ..request };
    let mut rejected = Vec::new();
    for methods in methods(b, group.receiver, &group.name) {
        match overloads::resolve_methods(b, &methods, arguments, request) {
            Err(Failure::Inapplicable(mut more)) => rejected.append(&mut more),
            decided => return decided,
        }
    }
    Err(Failure::Inapplicable(rejected))
}

fn extends(b: &mut Binder, receiver: GroupReceiver, method: MethodRef, ty: Type) -> bool {
    let symbols = b.symbols;
    match receiver {
        _ if !suits(receiver, symbols[method.def].extension.as_ref()) => false,
        GroupReceiver::Type(_) => overloads::static_receiver(symbols, method, ty).is_some(),
        _ => overloads::accepts_receiver(b, method, ty).is_some(),
    }
}

/// Whether the property that suits the receiver best has a getter. Getters and setters take
/// different arguments, so they cannot compete directly.
fn is_chosen_by_getter(
    b: &mut Binder,
    receiver: GroupReceiver,
    properties: &[PropertyRef],
) -> bool {
    let (symbols, ty) = (b.symbols, receiver_type(b, receiver));
    let has_getter = |property: &PropertyRef| symbols[property.def].getter.is_some();
    if properties.iter().all(has_getter) {
        return true;
    }
    let mut applicable: Vec<(bool, [Type; 1])> = Vec::new();
    for property in properties {
        let Some(accessor) = symbols.getter(*property).or(symbols.setter(*property)) else {
            continue;
        };
        let extended = match receiver {
            GroupReceiver::Type(_) => overloads::static_receiver(symbols, accessor, ty),
            _ => overloads::accepts_receiver(b, accessor, ty)
                .map(|it| symbols.signature(it).parameters[0].ty),
        };
        applicable.extend(extended.map(|extended| (has_getter(property), [extended])));
    }
    let signatures: Vec<[Type; 1]> = applicable.iter().map(|entry| entry.1).collect();
    let (_, value) = b.placeholder(ty, Span::default());
    match overloads::best_signature(b, &signatures, &[value], |_, _| Ordering::Equal) {
        Best::One(index) => applicable[index].0,
        _ => properties.iter().any(has_getter),
    }
}

/// An extension property is resolved through one of its accessors, which are generic static
/// methods. A method of the same name hides the properties of the scopes beyond its own.
fn bind_property(
    b: &mut Binder,
    receiver: GroupReceiver,
    name: Name,
    span: Span,
) -> Option<ExprId> {
    let symbols = b.symbols;
    let request = Request { extension: Some(extended(b, receiver)), ..Request::default() };
    let groups = resolve::extension_members(symbols, b.type_scope(), name.ident.text);
    groups.iter().find(|group| group.has_properties)?;
    let ty = receiver_type(b, receiver);
    for group in groups {
        let group = resolve::members_extending(symbols, &group, ty);
        let mut methods = group.iter().filter_map(|member| member.as_method());
        let is_callable = |property: &PropertyRef| {
            let ty = symbols[property.def].ty;
            symbols.is_delegate(ty) || symbols.as_type_parameter(ty).is_some() || ty.is_error()
        };
        let properties = group.iter().filter_map(|member| member.as_property());
        let properties = properties.filter(|property| !name.is_invoked || is_callable(property));
        let properties: Vec<PropertyRef> = properties
            .filter(|property| suits(receiver, symbols[property.def].extension.as_ref()))
            .collect();
        let has_getters = is_chosen_by_getter(b, receiver, &properties);
        let accessor = |property: PropertyRef| {
            if has_getters { symbols.getter(property) } else { symbols.setter(property) }
        };
        let value =
            (!has_getters).then(|| CallArgument::from(b.unconverted(Unconverted::Default, span)));
        let written = with_receiver(receiver, value.as_slice());
        let accessors = properties.iter().copied().filter_map(accessor).map(Callable::Method);
        let chosen = match overloads::resolve(b, accessors, &written, request) {
            Ok(candidate) => candidate,
            Err(Failure::Inapplicable(_)) if methods.any(|it| extends(b, receiver, it, ty)) => {
                return None;
            }
            Err(Failure::Inapplicable(_)) => continue,
            Err(Failure::Ambiguous(first, second)) => {
                return Some(b.fail(
                    codes::ambiguous_extension(
                        span,
                        first.display(symbols),
                        second.display(symbols),
                    ),
                    &[],
                ));
            }
        };
        let method = chosen.callable.method()?;
        let property = properties
            .into_iter()
            .find(|&property| accessor(property).is_some_and(|own| own.def == method.def))?;
        let mut arguments = arguments::arrange(b, &chosen, &written, &mut None, span);
        let ty = if has_getters {
            symbols.signature(method).return_type
        } else {
            b[arguments.pop()?.value].ty
        };
        let def = &symbols[property.def];
        let [getter, setter] =
            [def.getter, def.setter].map(|def| Some(MethodRef { def: def?, ..method }));
        let access = PropertyAccess {
            receiver: None,
            property,
            getter,
            setter,
            arguments,
            constrained_to: None,
        };
        return Some(b.add(ExprKind::Property(Box::new(access)), ty, span));
    }
    None
}

/// A call of the extension operator with this metadata name, or `None` if none applies. An instance
/// operator's first operand is its receiver.
pub(super) fn call_operator(
    b: &mut Binder,
    name: &str,
    operands: &[ExprId],
    span: Span,
) -> Option<ExprId> {
    let arguments: Vec<CallArgument> = operands.iter().copied().map(CallArgument::from).collect();
    let site =
        CallSite { callee: Callee::Method(name), arguments: &arguments, name_span: span, span };
    for group in resolve::extension_members(b.symbols, b.type_scope(), name) {
        let methods: Vec<MethodRef> =
            group.members.iter().filter_map(|member| member.as_method()).collect();
        let has_receiver = methods.iter().any(|method| {
            b.symbols[method.def].extension.as_ref().is_some_and(|block| !block.is_static)
        });
        let request =
            Request { extension: has_receiver.then_some(Extended::Value), ..Request::default() };
        match overloads::resolve(b, methods.into_iter().map(Callable::Method), &arguments, request)
        {
            Ok(candidate) => return Some(invocation::finish_call(b, None, None, &candidate, site)),
            Err(Failure::Inapplicable(_)) => {}
            Err(ambiguous) => return Some(overloads::report_failure(b, site, ambiguous, None)),
        }
    }
    None
}
