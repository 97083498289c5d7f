//! References whose targets are on their way into the cache.
//!
//! Marking a large heap is one cache miss after another. A reference waits here from when its
//! target is prefetched until some more have been, so that the misses overlap.

use super::object::{Object, Slot};

/// About as many misses as a core can have under way.
const CAPACITY: usize = 32;

/// A slot, and the object that it held when it was read.
#[derive(Clone, Copy)]
pub struct Edge {
    pub slot: Slot,
    pub target: Object,
}

#[derive(Default)]
pub struct PrefetchQueue {
    edges: [Option<Edge>; CAPACITY],
    pushed: usize,
    popped: usize,
}

impl PrefetchQueue {
    /// Adds an edge, and gives the oldest if there was no room for both.
    #[inline(always)]
    pub fn push(&mut self, edge: Edge) -> Option<Edge> {
        let oldest = if self.pushed - self.popped == CAPACITY { self.pop() } else { None };
        self.edges[self.pushed % CAPACITY] = Some(edge);
        self.pushed += 1;
        oldest
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Edge> {
        if self.pushed == self.popped {
            return None;
        }
        let oldest = self.edges[self.popped % CAPACITY];
        self.popped += 1;
        oldest
    }
}
