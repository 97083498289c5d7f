//! Calls, and the rule that picks their instruction.
//!
//! | receiver | instruction |
//! | --- | --- |
//! | any reference | `callvirt` |
//! | a value type, for a member of its own | `call` |
//! | a value type, for an inherited member; a type parameter | `constrained.` `callvirt` |
//! | none, or `base` | `call` |
//!
//! The functions that take a name find the library member whose parameters have exactly the
//! arguments' types.

use super::{Builder, zero};
use crate::diagnostics::codes::lowering as codes;
use crate::lowered::{Dispatch, Expr, ExprKind};
use crate::symbols::{Flags, MethodRef, Type};

impl Builder<'_> {
    /// A call as given. If the method returns by reference, this is the place that it returns.
    pub fn dispatch(&self, method: MethodRef, dispatch: Dispatch, arguments: Vec<Expr>) -> Expr {
        let signature = self.symbols.signature(method);
        let ty = self.passed_as(signature.return_type, signature.return_ref);
        self.dereference(Expr::new(ExprKind::Call { method, dispatch, arguments }, ty))
    }

    /// What to pass as `this`: a reference, or the address of anything else. A volatile field is
    /// read first, since a read through its address would not be volatile.
    pub fn receiver(&mut self, value: Expr) -> Expr {
        match value.kind {
            _ if self.is_object_reference(value.ty) => value,
            ExprKind::Field { field, .. }
                if self.symbols[field.def].flags.contains(Flags::VOLATILE) =>
            {
                self.address_of_copy(value)
            }
            _ => self.readonly_address(value),
        }
    }

    pub fn dispatch_for(&self, receiver: &Expr, method: MethodRef) -> Dispatch {
        match self.pointee(receiver.ty) {
            None => Dispatch::Virtual,
            Some(ty) if ty == method.owner => Dispatch::Direct,
            Some(ty) => Dispatch::Constrained(ty),
        }
    }

    /// Calls an instance method on a value or a place.
    pub fn call(&mut self, receiver: Expr, method: MethodRef, mut arguments: Vec<Expr>) -> Expr {
        let receiver = self.receiver(receiver);
        let dispatch = self.dispatch_for(&receiver, method);
        let method = if dispatch == Dispatch::Direct {
            method
        } else {
            self.symbols.least_overridden_method(method)
        };
        arguments.insert(0, receiver);
        self.dispatch(method, dispatch, arguments)
    }

    pub fn new_object(&self, constructor: MethodRef, arguments: Vec<Expr>) -> Expr {
        Expr::new(ExprKind::New { constructor, arguments }, constructor.owner)
    }

    /// A missing type is reported when one of its members is asked for.
    pub fn library_type(&self, namespace: &str, name: &str, arguments: &[Type]) -> Type {
        self.symbols.named(self.symbols.required_type(namespace, name, arguments.len()), arguments)
    }

    pub fn report_missing(&self, owner: Type, name: &str) {
        if !owner.is_error() {
            let member = format!("{}.{name}", self.symbols.display_qualified(owner));
            self.context.report(codes::missing_member(self.span, member));
        }
    }

    pub fn find(
        &self,
        owner: Type,
        name: &str,
        type_arguments: &[Type],
        arguments: &[Expr],
    ) -> Option<MethodRef> {
        let types: Vec<Type> =
            arguments.iter().map(|value| self.pointee(value.ty).unwrap_or(value.ty)).collect();
        let found = self.symbols.find_generic_method(owner, name, type_arguments, &types);
        if found.is_none() && !types.contains(&Type::ERROR) {
            let shown: Vec<String> = types.iter().map(|&ty| self.symbols.display(ty)).collect();
            self.report_missing(owner, &format!("{name}({})", shown.join(", ")));
        }
        found
    }

    pub fn invoke(&mut self, receiver: Expr, name: &str, arguments: Vec<Expr>) -> Expr {
        self.invoke_generic(receiver, name, &[], arguments)
    }

    pub fn invoke_generic(
        &mut self,
        receiver: Expr,
        name: &str,
        types: &[Type],
        arguments: Vec<Expr>,
    ) -> Expr {
        match self.find(receiver.ty, name, types, &arguments) {
            Some(method) => self.call(receiver, method, arguments),
            None => zero(Type::ERROR),
        }
    }

    /// Calls a member of `owner`, which is a base type or an interface of the receiver's.
    pub fn invoke_as(
        &mut self,
        receiver: Expr,
        owner: Type,
        name: &str,
        arguments: Vec<Expr>,
    ) -> Expr {
        match self.find(owner, name, &[], &arguments) {
            Some(method) => self.call(receiver, method, arguments),
            None => zero(Type::ERROR),
        }
    }

    pub fn invoke_static(&mut self, owner: Type, name: &str, arguments: Vec<Expr>) -> Expr {
        self.invoke_static_generic(owner, name, &[], arguments)
    }

    pub fn invoke_static_generic(
        &mut self,
        owner: Type,
        name: &str,
        types: &[Type],
        arguments: Vec<Expr>,
    ) -> Expr {
        match self.find(owner, name, types, &arguments) {
            Some(method) => self.dispatch(method, Dispatch::Direct, arguments),
            None => zero(Type::ERROR),
        }
    }

    /// Reads a property.
    pub fn get(&mut self, receiver: Expr, name: &str) -> Expr {
        self.invoke(receiver, &format!("get_{name}"), Vec::new())
    }

    pub fn construct(&mut self, ty: Type, arguments: Vec<Expr>) -> Expr {
        match self.find(ty, ".ctor", &[], &arguments) {
            Some(constructor) => self.new_object(constructor, arguments),
            None => zero(Type::ERROR),
        }
    }

    /// The call that ends a chain of constructors.
    pub fn construct_object(&mut self, this: Expr) -> Expr {
        match self.find(Type::OBJECT, ".ctor", &[], &[]) {
            Some(constructor) => self.dispatch(constructor, Dispatch::Direct, vec![this]),
            None => zero(Type::ERROR),
        }
    }

    /// A delegate of type `ty`. The target is null for a static method.
    pub fn delegate(
        &mut self,
        ty: Type,
        target: Expr,
        method: MethodRef,
        dispatch: Dispatch,
    ) -> Expr {
        self.has_made_delegate = true;
        match self.find(ty, ".ctor", &[], &[zero(Type::OBJECT), zero(Type::INTPTR)]) {
            Some(constructor) => Expr::new(
                ExprKind::NewDelegate { constructor, target: Box::new(target), method, dispatch },
                ty,
            ),
            None => zero(Type::ERROR),
        }
    }
}
