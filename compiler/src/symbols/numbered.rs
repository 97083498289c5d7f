//! The top-level types that the binder makes up and shares: anonymous types and delegate types.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Symbols, TypeDefId};

#[derive(Default)]
pub(super) struct Numbered {
    counts: RefCell<FxHashMap<&'static str, usize>>,
    by_hash: RefCell<FxHashMap<(&'static str, u64), Vec<TypeDefId>>>,
}

impl Symbols<'_> {
    /// The type among `{stem}0`, `{stem}1` and so on that `suits`, or the next, which `declare`
    /// makes under the name that it is given. Requests that one type suits have the same `key`.
    pub fn numbered_type(
        &self,
        stem: &'static str,
        key: impl Hash,
        suits: impl Fn(TypeDefId) -> bool,
        declare: impl FnOnce(String) -> TypeDefId,
    ) -> TypeDefId {
        let Numbered { counts, by_hash } = &self.numbered;
        let key = (stem, FxBuildHasher.hash_one(key));
        let known = by_hash.borrow().get(&key).cloned().unwrap_or_default();
        known.into_iter().find(|&def| suits(def)).unwrap_or_else(|| {
            let number = counts.borrow().get(stem).copied().unwrap_or(0);
            counts.borrow_mut().insert(stem, number + 1);
            let def = declare(format!("{stem}{number}"));
            by_hash.borrow_mut().entry(key).or_default().push(def);
            def
        })
    }
}
