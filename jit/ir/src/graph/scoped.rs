//! Items that each hold in the blocks that one block dominates.
//!
//! A key's items are added in the preorder of the dominator tree, in which the blocks that a block
//! dominates are an interval. Take the last item that starts no later than some block. Any item
//! that holds in that block started no later and has not ended, so it encloses that item, or is it.
//! So a question is two searches among ancestors, however many items the key has.

use super::dominators::Dominators;
use super::forest::Forest;
use crate::Block;

const NO_ITEM: u32 = u32::MAX;

pub struct Scoped<'a, T> {
    dominators: &'a Dominators,
    /// Each key's last item.
    latest: Vec<u32>,
    items: Vec<(Block, T)>,
    /// An item's parent is the key's item before it.
    earlier: Forest,
    /// An item's parent is the key's last item before it that holds in its block.
    enclosing: Forest,
}

impl<'a, T: Copy> Scoped<'a, T> {
    pub fn new(dominators: &'a Dominators) -> Scoped<'a, T> {
        Scoped {
            dominators,
            latest: Vec::new(),
            items: Vec::new(),
            earlier: Forest::default(),
            enclosing: Forest::default(),
        }
    }

    pub fn clear(&mut self) {
        self.latest.clear();
        self.items.clear();
        self.earlier.clear();
        self.enclosing.clear();
    }

    /// The scope may not come before that of the key's last item in the preorder.
    pub fn add(&mut self, key: usize, scope: Block, item: T) {
        let latest = self.latest(key);
        debug_assert!(latest.is_none_or(|latest| self.starts_by(latest, scope)));
        self.earlier.add(latest);
        self.enclosing.add(self.innermost(key, scope));
        if key >= self.latest.len() {
            self.latest.resize(2 * key + 1, NO_ITEM);
        }
        self.latest[key] = self.items.len() as u32;
        self.items.push((scope, item));
    }

    /// The key's items that hold in a block, latest first.
    pub fn holding(&self, key: usize, at: Block) -> impl Iterator<Item = T> {
        let indices =
            std::iter::successors(self.innermost(key, at), |&index| self.enclosing.parent(index));
        indices.map(|index| self.items[index as usize].1)
    }

    fn latest(&self, key: usize) -> Option<u32> {
        self.latest.get(key).copied().filter(|&index| index != NO_ITEM)
    }

    fn scope(&self, index: u32) -> Block {
        self.items[index as usize].0
    }

    fn starts_by(&self, index: u32, block: Block) -> bool {
        self.dominators.position(self.scope(index)) <= self.dominators.position(block)
    }

    fn innermost(&self, key: usize, at: Block) -> Option<u32> {
        let last = self.earlier.lowest(self.latest(key)?, |index| self.starts_by(index, at))?;
        self.enclosing.lowest(last, |index| self.dominators.dominates(self.scope(index), at))
    }
}
