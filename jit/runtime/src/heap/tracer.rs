//! Marking, which also moves the objects that are worth moving.
//!
//! Exactly one thread marks each object that is reached, and that thread queues it to be scanned.
//! Scanning leads each of its slots to a marked object. So when no work is left, all that is
//! reachable is marked, and no marked object refers to a place that an object has left.
//!
//! Threads agree on who marks in one of two ways. For an object that stays, they race to set its
//! mark. For one that may move, they race to claim its header; the winner makes and marks the copy,
//! and only then leaves the forwarding address. So a reference to a copy always leads to a marked
//! object, and a marked object never moves. It is then harmless for two threads to scan one slot,
//! as they do where an object lies under several cards: both store the same address.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use minics_machine::x86_64::{CACHE_LINE, prefetch};

use super::cards::{BlockCards, CARD_PERIOD, Cards};
use super::destination::Destination;
use super::lines::{BLOCK_SIZE, LARGEST_MOVED, LINE_SIZE};
use super::marks::Marks;
use super::object::{Header, Object, Slot};
use super::plan::{Plan, Treatment};
use super::prefetch_queue::{Edge, PrefetchQueue};
use super::remembered::RememberedSets;
use super::space::Space;
use super::work::{Pool, Quota, Source, Task, WorkList};
use super::workers::Workers;

/// The most that a task does before it is halved. This bounds the work list, too.
const ELEMENT_BYTES_PER_TASK: usize = 4096;
const BLOCKS_PER_TASK: usize = 32;
const ROOTS_PER_TASK: usize = 512;

/// Effort is counted in objects scanned, and scanning so many bytes of slots counts as one.
const BYTES_PER_EFFORT: usize = 32;
/// A thread looks at the pool and the quota between batches, which take a few microseconds.
const BATCHES_PER_SOLO: usize = 64;
/// Objects that were made together often refer to each other, so moving one prefetches the memory
/// this far to either side.
const NEIGHBOURHOOD: usize = 512;

/// What the threads of one trace share.
pub struct Trace<'a> {
    pub space: Mutex<&'a mut Space>,
    pub marks: Marks,
    pub plan: Plan<'a>,
    pub cards: Cards,
    pub keeps_cards: bool,
    pub remembered: &'a RememberedSets,
    pub roots: &'a [Slot],
    /// Whether fields go through the prefetch queue, as elements always do. It interleaves the
    /// branches of a graph, so objects that are moved in that order would lie apart.
    pub queues_fields: bool,
    /// The generation that the program has asked to collect, if it has.
    pub asked: Option<usize>,
    pub workers: &'a Workers,
    pub pool: &'a Pool,
    /// How much the collecting thread does before it wakes the workers.
    pub solo_effort: usize,
    /// The bytes that have been marked, in objects no larger than a block.
    pub traced: AtomicUsize,
}

/// One thread's part in a trace.
pub struct Tracer<'t, 'a> {
    trace: &'t Trace<'a>,
    // Copies of the parts of the trace that are read for every object.
    marks: Marks,
    plan: Plan<'a>,
    asked: Option<usize>,

    work: WorkList,
    queue: PrefetchQueue,
    destination: Destination,
    /// Whether other threads may be marking.
    is_contended: bool,
    effort: usize,
    traced: usize,
    /// The bytes of long arrays that it has scanned, and all that it has paid for from a quota.
    scanned: usize,
    paid: usize,
    /// Whether there has been enough work to repay the workers.
    pub has_wanted_workers: bool,
}

impl<'t, 'a> Tracer<'t, 'a> {
    pub fn new(trace: &'t Trace<'a>, work: WorkList) -> Self {
        Tracer {
            trace,
            marks: trace.marks,
            plan: trace.plan,
            asked: trace.asked,
            work,
            queue: PrefetchQueue::default(),
            destination: Destination::new(),
            is_contended: false,
            effort: 0,
            traced: 0,
            scanned: 0,
            paid: 0,
            has_wanted_workers: false,
        }
    }

    /// Gives back the work list, which is empty, for another trace to use.
    pub fn finish(self) -> WorkList {
        self.trace.traced.fetch_add(self.traced, Relaxed);
        self.work
    }

    /// Marks an object where it is. All pinning must come before any draining.
    pub fn pin(&mut self, object: Object) {
        if !self.marks.is_marked(object) {
            self.mark_in_place(object, object.header());
        }
    }

    /// Queues the root slots and the cards.
    pub fn add_roots(&mut self) {
        let blocks = self.plan.block_count().min(CARD_PERIOD / BLOCK_SIZE);
        self.work.tasks.push(Task { source: Source::Roots, range: 0..self.trace.roots.len() });
        self.work.tasks.push(Task { source: Source::Cards, range: 0..blocks });
    }

    /// Keeps an object alive, and gives its new place.
    pub fn keep(&mut self, object: Object) -> Object {
        self.reach(object)
    }

    /// The new place of an object, if it has been reached.
    pub fn survivor(&self, object: Object) -> Option<Object> {
        if self.marks.is_marked(object) { Some(object) } else { object.header().forwarding() }
    }

    /// Marks everything that can be reached from what has been marked or queued.
    pub fn drain(&mut self) {
        self.drain_within(None);
    }

    /// As `drain`, but it may leave work with the quota.
    pub fn drain_within(&mut self, quota: Option<&Quota>) {
        let trace = self.trace;
        for _ in 0..BATCHES_PER_SOLO {
            if self.run_batch(quota) {
                return;
            }
        }
        self.has_wanted_workers = true;
        let help = || {
            let mut tracer = Tracer::new(trace, WorkList::default());
            tracer.work_from_pool(quota);
            tracer.finish();
        };
        trace.pool.open();
        trace.workers.run(&help, || {
            self.work_until_dry(quota);
            self.work_from_pool(quota);
        });
        self.is_contended = false;
    }

    fn work_from_pool(&mut self, quota: Option<&Quota>) {
        while self.trace.pool.take_into(&mut self.work) {
            self.work_until_dry(quota);
        }
    }

    fn work_until_dry(&mut self, quota: Option<&Quota>) {
        let pool = self.trace.pool;
        loop {
            self.is_contended = pool.is_contended();
            if self.run_batch(quota) {
                return pool.rest();
            }
            if pool.is_hungry() {
                self.flush_queue();
                pool.accept_from(&mut self.work);
            }
        }
    }

    /// Works for a short while, and says whether it ran out of work first.
    fn run_batch(&mut self, quota: Option<&Quota>) -> bool {
        let effort = self.trace.solo_effort / BATCHES_PER_SOLO;
        let is_dry = if self.trace.queues_fields {
            self.work_for::<true>(effort)
        } else {
            self.work_for::<false>(effort)
        };
        if let Some(quota) = quota {
            let owed = self.traced + self.scanned - self.paid;
            self.paid += owed;
            if !quota.spend(owed) {
                self.flush_queue();
                quota.postpone(&mut self.work);
            }
        }
        is_dry
    }

    fn flush_queue(&mut self) {
        while let Some(edge) = self.queue.pop() {
            self.follow(edge);
        }
    }

    #[inline(never)]
    fn work_for<const QUEUES: bool>(&mut self, effort: usize) -> bool {
        self.effort = 0;
        while self.effort < effort {
            if let Some(object) = self.work.objects.pop() {
                self.scan::<QUEUES>(object);
            } else if let Some(task) = self.work.tasks.pop() {
                self.run(task);
            } else if let Some(edge) = self.queue.pop() {
                self.follow(edge);
            } else {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn run(&mut self, Task { source, mut range }: Task) {
        let longest = match source {
            Source::Elements(_) => ELEMENT_BYTES_PER_TASK,
            Source::Cards => BLOCKS_PER_TASK,
            Source::Roots => ROOTS_PER_TASK,
        };
        while range.len() > longest {
            let middle = range.start + (range.len() / 2).next_multiple_of(longest);
            self.work.tasks.push(Task { source, range: middle..range.end });
            range.end = middle;
        }
        match source {
            Source::Elements(array) => {
                self.scanned += range.len();
                self.scan_elements(array, range);
            }
            Source::Cards => {
                for index in range {
                    self.take_cards(index);
                }
            }
            Source::Roots => {
                self.effort += range.len() * size_of::<Slot>() / BYTES_PER_EFFORT;
                for &slot in &self.trace.roots[range] {
                    self.visit::<true>(slot);
                }
            }
        }
    }

    /// Scans under the dirty cards of a block, and of every block that shares them.
    fn take_cards(&mut self, index: usize) {
        let first = self.plan.block_start(index);
        let plan = self.plan;
        let sharers = (first..plan.block_start(plan.block_count())).step_by(CARD_PERIOD);
        // The cards of a free block can wait until it is used.
        let is_in_use = |start| plan.at(start).intersects(Treatment::TRACE | Treatment::SCAN_CARDS);
        if !sharers.clone().any(is_in_use) {
            return;
        }
        // SAFETY: the world is stopped, and no other task has a block with these cards.
        let cards = unsafe { self.trace.cards.take(first, self.trace.keeps_cards) };
        let Some(cards) = cards else { return };
        for block_start in sharers {
            if plan.at(block_start).contains(Treatment::SCAN_CARDS) {
                self.scan_cards(block_start, &cards);
            }
        }
    }

    fn scan_cards(&mut self, block_start: usize, cards: &BlockCards) {
        for line in cards.dirty_lines(block_start) {
            self.marks.prefetch(line);
            for part in (line..line + LINE_SIZE).step_by(CACHE_LINE) {
                prefetch(part);
            }
        }
        // Of the marked objects that start before `searched`, only `latest` may run on past it.
        let mut latest = self.marks.object_entering(block_start);
        let mut searched = block_start;
        for start in cards.dirty_lines(block_start) {
            let line = start..start + LINE_SIZE;
            if latest.is_none_or(|object| object.extent().end <= start) {
                latest = self.marks.last_object_in(searched..start);
            }
            searched = line.end;
            if let Some(object) = latest
                && object.extent().end > start
            {
                self.scan_within(object, line.clone());
            }
            for object in self.marks.objects_in_line(start) {
                self.scan_within(object, line.clone());
                latest = Some(object);
            }
        }
    }

    fn scan_within(&mut self, object: Object, range: Range<usize>) {
        if object.shape().element_size == 0 {
            self.scan::<true>(object);
        } else if !object.shape().references.is_empty() {
            self.scan_elements(object, range);
        }
    }

    #[inline(always)]
    fn scan<const QUEUES: bool>(&mut self, object: Object) {
        self.effort += 1;
        let shape = object.shape();
        if shape.element_size == 0 {
            for slot in object.field_slots(shape) {
                self.visit::<QUEUES>(slot);
            }
        } else if object.size() <= ELEMENT_BYTES_PER_TASK {
            self.scan_elements(object, object.extent());
        } else {
            self.work.tasks.push(Task { source: Source::Elements(object), range: object.extent() });
        }
    }

    #[inline(never)]
    fn scan_elements(&mut self, array: Object, range: Range<usize>) {
        self.effort += range.len() / BYTES_PER_EFFORT;
        array.for_each_element_slot(
            range,
            #[inline(always)]
            |slot| self.visit::<true>(slot),
        );
    }

    #[inline(always)]
    fn visit<const QUEUES: bool>(&mut self, slot: Slot) {
        let Some(target) = slot.get() else { return };
        let treatment = self.plan.at(target.address());
        if treatment.contains(Treatment::REMEMBER) {
            self.trace.remembered.add(treatment.group(), slot);
        }
        if !treatment.contains(Treatment::TRACE) {
            return;
        }
        let mut edge = Edge { slot, target };
        if QUEUES {
            prefetch(target.address());
            self.marks.prefetch(target.address());
            let Some(oldest) = self.queue.push(edge) else { return };
            edge = oldest;
        }
        self.follow(edge);
    }

    #[inline(always)]
    fn follow(&mut self, edge: Edge) {
        let reached = self.reach(edge.target);
        if reached != edge.target {
            edge.slot.set(Some(reached));
        }
    }

    /// Sees to it that an object is marked, and gives its new place.
    #[inline(always)]
    fn reach(&mut self, object: Object) -> Object {
        if self.marks.is_marked(object) {
            return object;
        }
        let header = object.header();
        if let Some(copy) = header.forwarding() {
            return copy;
        }
        if self.plan.at(object.address()).contains(Treatment::EVACUATE) {
            let size = header.shape().size_with(object.length());
            if size <= LARGEST_MOVED {
                return self.evacuate(object, header, size);
            }
        }
        self.mark_in_place(object, header);
        object
    }

    #[inline(always)]
    fn mark_in_place(&mut self, object: Object, header: Header) {
        let size = header.shape().size_with(object.length());
        if !self.is_contended {
            self.marks.mark(object, size);
        } else if !self.marks.race_to_mark(object, size) {
            return;
        }
        self.queue_survivor(object, header, size);
    }

    #[inline(always)]
    fn evacuate(&mut self, object: Object, header: Header, size: usize) -> Object {
        if self.is_contended {
            if !object.claim(header) {
                return self.reach_again(object);
            }
            // Another thread may have found no room for it, and marked it where it is.
            if self.marks.is_marked(object) {
                object.release_claim();
                return object;
            }
        }
        prefetch(object.address() - NEIGHBOURHOOD);
        prefetch(object.address() + NEIGHBOURHOOD);
        let Some(address) = self.destination.allocate(size, &self.trace.space) else {
            return self.fail_to_evacuate(object, header);
        };
        // SAFETY: the destination has given this many bytes, and no other thread has the object.
        let copy = unsafe { object.copy_to(address, header, size) };
        self.marks.mark(copy, size);
        object.forward_to(copy);
        self.queue_survivor(copy, header, size);
        copy
    }

    /// Waits for the thread that has claimed an object.
    #[cold]
    #[inline(never)]
    fn reach_again(&mut self, object: Object) -> Object {
        while object.header().is_claimed() {
            std::thread::yield_now();
        }
        self.reach(object)
    }

    #[cold]
    #[inline(never)]
    fn fail_to_evacuate(&mut self, object: Object, header: Header) -> Object {
        self.mark_in_place(object, header);
        object.release_claim();
        object
    }

    /// What the thread that has marked an object does next.
    #[inline(always)]
    fn queue_survivor(&mut self, object: Object, header: Header, size: usize) {
        if let Some(generation) = self.asked {
            object.survive(generation);
        }
        if size <= BLOCK_SIZE {
            self.traced += size;
        }
        if !header.shape().references.is_empty() {
            self.work.objects.push(object);
        }
    }
}
