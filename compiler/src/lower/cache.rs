//! Values that are made once: delegates that capture nothing, and the arrays behind constant spans.
//!
//!     x => x + 1    =>    Cache.slot ?? (Cache.slot = new D(new Cache(), Cache.Lambda))
//!
//! A lambda is an instance method even so, since a delegate calls one without moving its arguments.

use super::build::{Builder, NestedType, conditional, null};
use super::context::Context;
use crate::lowered::{Dispatch, Expr, ExprKind};
use crate::symbols::{Flags, MethodRef, TypeDefId, TypeDefKind, TypeParameterId};

#[derive(Clone)]
pub(super) struct StaticCache {
    pub class: NestedType,
    pub constructor: MethodRef,
}

impl StaticCache {
    pub fn of(context: &Context, owner: TypeDefId, in_scope: &[TypeParameterId]) -> StaticCache {
        let create = || {
            let class = NestedType::new(
                context,
                owner,
                context.unique_name("<>c"),
                TypeDefKind::Class,
                in_scope,
                &[],
            );
            StaticCache { constructor: class.add_constructor(context), class }
        };
        context
            .static_caches
            .borrow_mut()
            .entry((owner, in_scope.to_vec()))
            .or_insert_with(create)
            .clone()
    }

    pub fn remember(&self, b: &mut Builder, value: Expr) -> Expr {
        let add_slot = || {
            self.class.add_field(
                b.context,
                &b.context.unique_name("<>9__"),
                value.ty,
                Flags::STATIC,
            )
        };
        let slot = b.static_field(match value.kind {
            ExprKind::NewDelegate { method, dispatch: Dispatch::Direct, .. } => *b
                .context
                .delegate_slots
                .borrow_mut()
                .entry((self.class.def, value.ty, method))
                .or_insert_with(add_slot),
            _ => add_slot(),
        });
        conditional(slot.clone().not_equal(null(slot.ty)), slot.clone(), slot.assign(value))
    }
}
