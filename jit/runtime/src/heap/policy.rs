//! When to collect, and how much.

use super::lines::BLOCK_SIZE;
use super::remembered::GROUP_COUNT;
use super::space::Evacuation;
use super::workers;

/// For each thread that is allocating. A small nursery stays in the cache, and a large one gives
/// objects time to die; but all of it may survive, so the maximum bounds a minor pause.
const MINIMUM_NURSERY: usize = 2 << 20;
const MAXIMUM_NURSERY: usize = 32 << 20;
/// A cycle adds to each pause in proportion to the nursery.
const MAXIMUM_NURSERY_IN_CYCLE: usize = 16 << 20;
/// The nursery doubles if more than one byte in so many survives.
const HIGH_SURVIVAL: usize = 16;
/// It shrinks by an eighth if fewer do than one in so many.
const LOW_SURVIVAL: usize = 256;
/// Every collection reads the card table, so the nursery is at least one part in so many of the
/// heap: the first up to the maximum, and the second beyond it.
const HEAP_PER_NURSERY: usize = 8;
const LARGE_HEAP_PER_NURSERY: usize = 128;

const MINIMUM_OLD_GROWTH: usize = 16 << 20;
/// One pause may always move this much of the old objects.
const EVACUATION_PER_PAUSE: usize = 24 << 20;
/// A cycle marks so many bytes of old objects for each that is allocated.
const MARKING_PACE: usize = 4;
/// A smaller heap can be marked in about as long as a cycle's pauses take.
const LEAST_LIVE_FOR_CYCLE: usize = 128 << 20;

/// Under stress: how many collections there are to each of the old objects, and about how many
/// increments and groups a cycle has.
const STRESS_PERIOD: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Collection {
    /// Of the young objects. It also carries on any cycle.
    Minor,
    /// A minor one that begins a cycle, which collects the old objects over several pauses.
    Cycle,
    /// Of everything, in one pause.
    Full,
}

/// What a collection has left.
pub struct Load {
    pub occupied: usize,
    pub live: usize,
    pub root_bytes: usize,
    pub threads: usize,
    pub is_in_cycle: bool,
}

pub struct Policy {
    stress: bool,
    collections: usize,
    /// What the survival of young objects calls for, and what the size of the heap does.
    nursery: usize,
    least_budget: usize,
    /// The old objects are collected when they occupy more than this.
    old_limit: usize,
    pub next: Collection,
}

impl Policy {
    pub fn new(stress: bool) -> Policy {
        Policy {
            stress,
            collections: 0,
            nursery: MINIMUM_NURSERY,
            least_budget: 1,
            old_limit: MINIMUM_OLD_GROWTH,
            next: Collection::Minor,
        }
    }

    /// The bytes that so many threads may allocate between collections. With more than one, the
    /// world must not be stopped.
    pub fn budget(&self, threads: usize) -> usize {
        if self.stress {
            return self.least_budget;
        }
        let running = if threads > 1 { threads.min(workers::core_count()) } else { 1 };
        self.least_budget.max(self.nursery * running)
    }

    /// The most that a buffer is given beyond the object that it is refilled for.
    pub fn most_spare(&self) -> usize {
        if self.stress { self.least_budget } else { BLOCK_SIZE }
    }

    /// How much free memory is worth keeping from the system.
    pub fn expected_growth(&self, occupied: usize) -> usize {
        2 * (self.old_limit.saturating_sub(occupied) + self.budget(1))
    }

    /// Moving an object costs several times what marking it does, so there is a budget for it,
    /// unless memory is short. A quarter of what is live, from blocks that are a quarter full,
    /// frees as much as the heap grows between markings: fragmentation cannot run away.
    pub fn evacuation(&self, live: usize, is_memory_short: bool) -> Evacuation {
        if self.stress {
            let group_size = live / STRESS_PERIOD + 1;
            return Evacuation { most_live: BLOCK_SIZE, budget: usize::MAX, group_size };
        }
        let budget = if is_memory_short { usize::MAX } else { EVACUATION_PER_PAUSE.max(live / 4) };
        let group_size = EVACUATION_PER_PAUSE.max(budget / GROUP_COUNT);
        Evacuation { most_live: BLOCK_SIZE / 2, budget, group_size }
    }

    /// The bytes that a cycle marks after a minor collection: its survivors, and a share of the
    /// rest.
    pub fn increment(&self, allocated: usize, survived: usize, live: usize) -> usize {
        survived + if self.stress { live / STRESS_PERIOD } else { MARKING_PACE * allocated }
    }

    pub fn resize_nursery(&mut self, allocated: usize, survived: usize) {
        if survived > allocated / HIGH_SURVIVAL {
            self.nursery *= 2;
        } else if survived < allocated / LOW_SURVIVAL {
            self.nursery -= self.nursery / 8;
        }
        self.nursery = self.nursery.clamp(MINIMUM_NURSERY, MAXIMUM_NURSERY);
    }

    /// Lets the old objects grow by three quarters before they have all been marked again.
    pub fn allow_growth(&mut self, occupied: usize, live: usize) {
        let while_marking = if live > LEAST_LIVE_FOR_CYCLE { live / MARKING_PACE } else { 0 };
        self.old_limit = occupied + MINIMUM_OLD_GROWTH.max(live / 4 * 3 - while_marking);
    }

    pub fn choose_next(&mut self, load: &Load) {
        self.collections += 1;
        let mut is_due = load.occupied > self.old_limit;
        let mut takes_cycle = load.live > LEAST_LIVE_FOR_CYCLE;
        if self.stress {
            is_due = self.collections.is_multiple_of(STRESS_PERIOD);
            takes_cycle = (self.collections / STRESS_PERIOD).is_multiple_of(2);
        }
        self.next = if load.is_in_cycle || !is_due {
            Collection::Minor
        } else if takes_cycle {
            Collection::Cycle
        } else {
            Collection::Full
        };

        let is_cycle_next = load.is_in_cycle || self.next == Collection::Cycle;
        let maximum = if is_cycle_next { MAXIMUM_NURSERY_IN_CYCLE } else { MAXIMUM_NURSERY };
        self.nursery = self.nursery.min(maximum);
        self.least_budget = if self.stress {
            // Often, but not so often that a large heap takes quadratic time.
            (load.live + load.root_bytes) / 2 + self.collections * 16
        } else {
            least_budget(load, maximum)
        };
    }
}

/// Enough allocation to repay what every collection costs, whatever survives.
fn least_budget(load: &Load, maximum_nursery: usize) -> usize {
    let for_cards = (load.occupied / HEAP_PER_NURSERY)
        .min(maximum_nursery)
        .max(load.occupied / LARGE_HEAP_PER_NURSERY);
    let for_roots = 2 * load.root_bytes;
    let for_buffers = 2 * load.threads * BLOCK_SIZE;
    for_cards.max(for_roots).max(for_buffers)
}
