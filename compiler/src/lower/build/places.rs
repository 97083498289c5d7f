//! Places, their addresses, and evaluating something once to use it several times.

use super::{Builder, conditional, sequence, store};
use crate::lowered::{Expr, ExprKind, Stmt, Unary};
use crate::symbols::{FieldRef, Type, TypeKind};

impl Builder<'_> {
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        // Asking for the kind of a predefined type would import it.
        if ty.keyword().is_some() {
            return None;
        }
        match self.symbols.kind(ty) {
            TypeKind::ByRef(target) => Some(target),
            _ => None,
        }
    }

    /// What a pointer points at; any other value is left as it is.
    pub fn dereference(&self, value: Expr) -> Expr {
        match (self.pointee(value.ty), value) {
            (Some(_), Expr { kind: ExprKind::Address { place, .. }, .. }) => *place,
            (Some(target), value) => Expr::new(ExprKind::Deref(Box::new(value)), target),
            (None, value) => value,
        }
    }

    pub fn is_place(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Field { object: Some(object), .. } => {
                self.pointee(object.ty).is_some() || self.is_object_reference(object.ty)
            }
            ExprKind::Variable(_)
            | ExprKind::Field { .. }
            | ExprKind::Element { .. }
            | ExprKind::Deref(_) => true,
            _ => false,
        }
    }

    /// A field of a reference, of a struct in a place, or of a struct value.
    pub fn field(&mut self, object: Expr, field: FieldRef) -> Expr {
        let object = if self.symbols.as_type_parameter(object.ty).is_some() {
            object.boxed(field.owner)
        } else if !self.is_object_reference(object.ty) && self.is_place(&object) {
            self.address(object)
        } else {
            object
        };
        let ty = self.passed_as(self.symbols.field_type(field), self.symbols[field.def].ref_kind);
        Expr::new(ExprKind::Field { object: Some(Box::new(object)), field }, ty)
    }

    pub fn static_field(&self, field: FieldRef) -> Expr {
        Expr::new(ExprKind::Field { object: None, field }, self.symbols.field_type(field))
    }

    /// The address of a place, or of a copy of any other value.
    pub fn address(&mut self, value: Expr) -> Expr {
        self.address_as(value, false)
    }

    /// The same, for a use that cannot store a reference of the wrong type into an array.
    pub fn readonly_address(&mut self, value: Expr) -> Expr {
        let readonly =
            matches!(value.kind, ExprKind::Element { .. }) && !self.symbols.is_value_type(value.ty);
        self.address_as(value, readonly)
    }

    fn address_as(&mut self, value: Expr, readonly: bool) -> Expr {
        if !self.is_place(&value) {
            return self.address_of_copy(value);
        }
        let (ty, span) = (self.symbols.by_ref(value.ty), value.span);
        match value.kind {
            ExprKind::Deref(pointer) => *pointer,
            _ => Expr { kind: ExprKind::Address { place: Box::new(value), readonly }, ty, span },
        }
    }

    pub fn address_of_copy(&mut self, value: Expr) -> Expr {
        // Not a temporary, since the address may outlive the statement.
        let copy = self.variable(value.ty, None);
        let address = self.address(self.load(copy));
        sequence(vec![store(self.load(copy), value)], address)
    }

    /// Stores the value in a new temporary, and yields that.
    pub fn save(&mut self, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let temporary = self.temporary(value.ty);
        setup.push(store(temporary.clone(), value));
        temporary
    }

    /// Evaluates the value in `setup`. The result can be cloned, and yields that value whatever
    /// happens meanwhile. A pointer is not itself stored if its place can be found again, so that
    /// it can wait out an `await`.
    pub fn stable(&mut self, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        match value.kind {
            ExprKind::Constant(_) | ExprKind::Default | ExprKind::TypeHandle(_) => value,
            ExprKind::Variable(variable) if Some(variable) == self.this => value,
            ExprKind::Address { place, readonly } => {
                let place = Box::new(self.checked_place(*place, readonly, setup));
                Expr { kind: ExprKind::Address { place, readonly }, ..value }
            }
            ExprKind::Sequence { statements, value } => {
                setup.extend(statements);
                self.stable(*value, setup)
            }
            ExprKind::Conditional { condition, when_true, when_false }
                if self.pointee(value.ty).is_some() =>
            {
                let condition = self.save(*condition, setup);
                let when_true = self.stable_if(condition.clone(), *when_true, setup);
                let when_false =
                    self.stable_if(condition.clone().unary(Unary::Not), *when_false, setup);
                conditional(condition, when_true, when_false)
            }
            _ => self.save(value, setup),
        }
    }

    /// `stable`, for a value that is evaluated only if the condition holds.
    fn stable_if(&mut self, condition: Expr, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let mut guarded = Vec::new();
        let value = self.stable(value, &mut guarded);
        if !guarded.is_empty() {
            setup.push(self.when(condition, guarded));
        }
        value
    }

    /// Evaluates the operands of a place in `setup`, or stores any other value in a temporary.
    /// The result can be cloned, and is always the same place.
    pub fn stable_place(&mut self, mut place: Expr, setup: &mut Vec<Stmt>) -> Expr {
        if !self.is_place(&place) {
            return self.save(place, setup);
        }
        place.for_each_operand(|operand| *operand = self.stable(operand.take(), setup));
        place
    }

    /// A stable place, whose null and range checks happen now, as they would on taking its address.
    fn checked_place(&mut self, place: Expr, readonly: bool, setup: &mut Vec<Stmt>) -> Expr {
        let place = self.stable_place(place, setup);
        let can_fault = match &place.kind {
            ExprKind::Field { object: Some(object), .. } => {
                let is_this = matches!(object.kind, ExprKind::Variable(variable) if Some(variable) == self.this);
                !is_this && self.is_object_reference(object.ty)
            }
            kind => matches!(kind, ExprKind::Element { .. }),
        };
        if can_fault {
            setup.push(Stmt::Expr(self.address_as(place.clone(), readonly)));
        }
        place
    }

    /// Runs `setup` before the value, which stays a place if it is one.
    pub fn after(&mut self, mut setup: Vec<Stmt>, mut value: Expr) -> Expr {
        if self.is_place(&value) {
            value.for_each_operand(|operand| {
                *operand = sequence(std::mem::take(&mut setup), operand.take())
            });
        }
        sequence(setup, value)
    }
}
