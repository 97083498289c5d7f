//! What the using directives of one namespace body bring, arranged so that a name need not be
//! sought in each of very many.

use std::cell::OnceCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{NamespaceId, Type, TypeDefId};

/// Up to this many are all searched.
const MOST_SEARCHED: usize = 32;

/// Each part is worked out when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Imports {
    /// Indices into `NamespaceScopes::usings`.
    pub aliases: OnceCell<FxHashMap<Box<str>, usize>>,
    pub namespaces: OnceCell<UsingList<NamespaceId, NamespaceId>>,
    pub static_types: OnceCell<UsingList<Type, TypeDefId>>,
}

/// Namespaces or types, in order. One whose contents are all in source is known by its `Home`.
#[derive(Clone, Debug)]
pub(crate) struct UsingList<Target, Home> {
    pub all: Vec<Target>,
    /// Positions in `all`.
    in_source: FxHashMap<Home, SmallVec<[usize; 1]>>,
    others: Vec<usize>,
}

impl<Target: Copy, Home: Eq + Hash> UsingList<Target, Home> {
    pub fn new(all: Vec<Target>, home: impl Fn(Target) -> Option<Home>) -> Self {
        let mut list = UsingList { all, in_source: FxHashMap::default(), others: Vec::new() };
        if list.all.len() > MOST_SEARCHED {
            for (position, &target) in list.all.iter().enumerate() {
                match home(target) {
                    Some(home) => list.in_source.entry(home).or_default().push(position),
                    None => list.others.push(position),
                }
            }
        }
        list
    }

    /// In order, those that may have a name which the source declares only in `homes`.
    pub fn candidates(&self, homes: impl FnOnce() -> Vec<Home>) -> SmallVec<[Target; 16]> {
        if self.all.len() <= MOST_SEARCHED {
            return SmallVec::from_slice(&self.all);
        }
        let mut positions = self.others.clone();
        positions.extend(homes().iter().filter_map(|home| self.in_source.get(home)).flatten());
        positions.sort_unstable();
        positions.dedup();
        positions.into_iter().map(|position| self.all[position]).collect()
    }
}
