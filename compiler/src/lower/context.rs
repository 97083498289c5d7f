//! What the lowering of the methods of one batch shares.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::cache::StaticCache;
use super::ordinals::Ordinals;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::lowered::Method;
use crate::symbols::{FieldRef, MethodRef, Symbols, Type, TypeDefId, TypeParameterId};

pub(super) struct Context<'a> {
    pub symbols: &'a Symbols<'a>,
    /// By the type that uses it and the method type parameters in scope.
    pub static_caches: RefCell<FxHashMap<(TypeDefId, Vec<TypeParameterId>), StaticCache>>,
    /// Each cache has one delegate of a type for a method.
    pub delegate_slots: RefCell<FxHashMap<(TypeDefId, Type, MethodRef), FieldRef>>,
    pub ordinals: &'a Ordinals,
    batch: usize,
    methods: RefCell<Vec<Method>>,
    diagnostics: RefCell<Diagnostics>,
    names: Cell<u32>,
}

impl<'a> Context<'a> {
    pub fn new(symbols: &'a Symbols<'a>, ordinals: &'a Ordinals, batch: usize) -> Self {
        Context {
            symbols,
            static_caches: RefCell::default(),
            delegate_slots: RefCell::default(),
            ordinals,
            batch,
            methods: RefCell::default(),
            diagnostics: RefCell::default(),
            names: Cell::new(0),
        }
    }

    pub fn add(&self, method: Method) {
        self.methods.borrow_mut().push(method);
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    /// `stem` with numbers that no other synthesized name has.
    pub fn unique_name(&self, stem: &str) -> String {
        format!("{stem}{}_{}", self.batch, self.names.replace(self.names.get() + 1))
    }

    /// What has been added. What has been reported goes to `diagnostics`.
    pub fn finish(self, diagnostics: &mut Diagnostics) -> Vec<Method> {
        diagnostics.append(self.diagnostics.into_inner());
        self.methods.into_inner()
    }
}
