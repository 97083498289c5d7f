//! When to collect, and how much.

use super::Collection;

const MINIMUM_NURSERY: usize = 2 << 20;
const MAXIMUM_NURSERY: usize = 32 << 20;
const MINIMUM_OLD_GROWTH: usize = 16 << 20;

/// What a collection found and left.
pub struct Outcome {
    pub allocated: usize,
    /// The bytes of small objects that it marked.
    pub traced: usize,
    pub occupied: usize,
    pub live: usize,
    pub root_bytes: usize,
}

pub struct Policy {
    stress: bool,
    collections: usize,
    nursery: usize,
    /// The bytes that may be allocated before the next collection.
    pub budget: usize,
    /// The next collection is a full one if old objects occupy more than this.
    old_limit: usize,
    pub next: Collection,
}

impl Policy {
    pub fn new(stress: bool) -> Policy {
        Policy {
            stress,
            collections: 0,
            nursery: MINIMUM_NURSERY,
            budget: if stress { 1 } else { MINIMUM_NURSERY },
            old_limit: MINIMUM_OLD_GROWTH,
            next: Collection::Minor,
        }
    }

    /// How much free memory is worth keeping from the system.
    pub fn expected_growth(&self, occupied: usize) -> usize {
        2 * (self.old_limit.saturating_sub(occupied) + self.budget)
    }

    pub fn update(&mut self, kind: Collection, outcome: &Outcome) {
        self.collections += 1;
        match kind {
            Collection::Full => {
                self.old_limit = outcome.occupied + (outcome.live / 4 * 3).max(MINIMUM_OLD_GROWTH)
            }
            // A small nursery stays in the cache; a large one gives objects time to die.
            Collection::Minor if outcome.traced > outcome.allocated / 16 => self.nursery *= 2,
            Collection::Minor if outcome.traced < outcome.allocated / 256 => {
                self.nursery -= self.nursery / 8
            }
            Collection::Minor => {}
        }
        self.nursery = self.nursery.clamp(MINIMUM_NURSERY, MAXIMUM_NURSERY);
        // Every collection reads the roots and the card table, so their size sets a floor.
        self.budget = self.nursery.max(outcome.occupied / 8).max(outcome.root_bytes * 2);
        let mut is_full = outcome.occupied > self.old_limit;
        if self.stress {
            self.budget = (outcome.live + outcome.root_bytes) / 2 + self.collections * 16;
            is_full = self.collections.is_multiple_of(3);
        }
        self.next = if is_full { Collection::Full } else { Collection::Minor };
    }
}
