//! One pause: which traces it runs, and in what order.
//!
//! A small heap has a full collection in one pause. A large one has a *cycle* instead, which adds a
//! little to each of a number of minor collections: first it marks, and then it evacuates.
//!
//! **Marking** uses a second table of marks, and moves and frees nothing. Each increment follows a
//! minor collection, so every object is old. It marks from the roots again, and scans again what it
//! has marked under the cards that were dirtied since the last increment. So at the end of each, an
//! object that has been scanned refers only to marked ones; and when nothing is left to scan, all
//! that is reachable is marked. The second table then replaces the first, and the heap is swept.
//! Marking ends because an increment does more than the minor collection before it has added.
//!
//! **Evacuation** empties sparse blocks, which were put into groups as the cycle began. Every trace
//! of the cycle remembers the lines that it sees to refer into a group. Marking sees every slot
//! that survives, and a minor collection every slot that has been stored into or copied since, so
//! the sets are complete. To evacuate a group, its objects are made young again and the cards of
//! its set are dirtied. A minor collection does the rest.
//!
//! The barrier's shortcuts store, unseen, only what was pinned in the last pause. That object has
//! been marked as a root; and its block leaves its group, since the store would not be remembered.

use std::io;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use super::cards::Cards;
use super::marks::Marks;
use super::object::{Object, Slot};
use super::pages::PageVec;
use super::plan::{Pass, Plan, Treatment};
use super::remembered::{Group, RememberedSets};
use super::space::{Evacuation, Space};
use super::tracer::{Trace, Tracer};
use super::weak::WeakTables;
use super::work::{Pool, Quota, WorkList};
use super::workers::{self, Workers};

/// How many objects the collecting thread scans before it wakes the workers: some tenths of a
/// millisecond, which is several times what waking and dismissing them costs.
const SOLO_EFFORT: usize = 64 << 10;
const SOLO_EFFORT_UNDER_STRESS: usize = 4 << 10;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Phase {
    Idle,
    Marking,
    Evacuating { next: Group },
}

/// What a pause works on. Every other thread is stopped, and the roots lead to all that is in use.
pub struct Pause<'a> {
    pub space: &'a mut Space,
    pub weak: &'a mut WeakTables,
    pub slots: &'a [Slot],
    pub pinned: &'a [Object],
    /// The lines of the buffers that threads are keeping, in address order.
    pub kept: &'a [Range<usize>],
    /// The generation that the program has asked to collect, if it has.
    pub asked: Option<usize>,
}

pub struct Collector {
    cards: Cards,
    phase: Phase,
    /// The marks that a cycle is making. Outside its marking they are clear.
    next_marks: Marks,
    /// What the last increment left to scan.
    postponed: WorkList,
    remembered: RememberedSets,

    pub workers: Workers,
    /// Whether a trace has been large enough to repay the workers.
    wants_workers: bool,
    pub solo_effort: usize,

    // These are kept from one trace to the next only for their memory.
    plan: PageVec<Treatment>,
    work: WorkList,
    pool: Box<Pool>,
}

/// What a trace has done.
struct Traced {
    /// The bytes that it marked, in objects no larger than a block.
    bytes: usize,
    is_complete: bool,
}

impl Collector {
    pub fn new(space: &Space, cards: Cards, stress: bool) -> io::Result<Collector> {
        Ok(Collector {
            cards,
            phase: Phase::Idle,
            next_marks: Marks::new(&space.arena)?,
            postponed: WorkList::default(),
            remembered: RememberedSets::new(&space.arena)?,
            workers: Workers::default(),
            wants_workers: false,
            solo_effort: if stress { SOLO_EFFORT_UNDER_STRESS } else { SOLO_EFFORT },
            plan: PageVec::default(),
            work: WorkList::default(),
            pool: Box::default(),
        })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The world must not be stopped.
    pub fn start_workers_if_wanted(&mut self) {
        if self.wants_workers {
            self.workers.start(workers::core_count());
        }
    }

    /// Collects everything at once, in place of any cycle that is under way.
    pub fn collect_all(&mut self, pause: &mut Pause, evacuation: &Evacuation) {
        if self.phase != Phase::Idle {
            self.abandon_cycle(pause.space);
        }
        pause.space.choose_groups(evacuation);
        pause.space.unmark_all(&self.workers);
        self.trace(pause, Pass::Full, None);
        pause.space.disband_groups(|_| true);
        self.sweep(pause);
    }

    /// Collects the young objects, and evacuates a group if one is due. It gives the bytes that
    /// survived, in objects no larger than a block.
    pub fn collect_young(&mut self, pause: &mut Pause) -> usize {
        let mut evacuated = None;
        if let Phase::Evacuating { next } = self.phase {
            pause.space.leave_in_place(pause.pinned);
            // `GC.Collect(0)` must not age old objects.
            if pause.asked.is_none() {
                pause.space.unmark_group(next);
                self.remembered.dirty_cards(next, pause.space.extent().end, self.cards);
                evacuated = Some(next);
            }
        }
        let traced = self.trace(pause, Pass::Minor { evacuated }, None);
        if evacuated.is_some() {
            pause.space.disband_groups(|group| Some(group) == evacuated);
            self.choose_next_group(pause.space);
        }
        self.sweep(pause);
        traced.bytes
    }

    /// It must follow `collect_young`, and be followed by `mark_increment`.
    pub fn begin_cycle(&mut self, space: &mut Space, evacuation: &Evacuation) {
        assert_eq!(self.phase, Phase::Idle);
        space.choose_groups(evacuation);
        self.phase = Phase::Marking;
    }

    /// Marks about so many bytes more, and says whether that has ended the marking. While a cycle
    /// is marking, it must follow every `collect_young`.
    pub fn mark_increment(&mut self, pause: &mut Pause, bytes: usize) -> bool {
        pause.space.leave_in_place(pause.pinned);
        if !self.trace(pause, Pass::Increment, Some(bytes)).is_complete {
            return false;
        }
        self.adopt_next_marks(pause.space);
        self.sweep(pause);
        self.choose_next_group(pause.space);
        true
    }

    fn adopt_next_marks(&mut self, space: &mut Space) {
        space.unmark_all(&self.workers);
        std::mem::swap(&mut space.marks, &mut self.next_marks);
    }

    fn choose_next_group(&mut self, space: &Space) {
        if let Some(next) = space.blocks().iter().filter_map(|block| block.group).min() {
            self.phase = Phase::Evacuating { next };
        } else {
            self.remembered.clear(space.extent().end);
            self.phase = Phase::Idle;
        }
    }

    fn abandon_cycle(&mut self, space: &mut Space) {
        space.disband_groups(|_| true);
        // Either table will do, since the one that is adopted is cleared next.
        self.adopt_next_marks(space);
        self.remembered.clear(space.extent().end);
        self.postponed = WorkList::default();
        self.phase = Phase::Idle;
    }

    /// It must follow a complete trace with the space's marks.
    fn sweep(&self, pause: &mut Pause) {
        // SAFETY: that trace has marked all that the pause's roots lead to.
        unsafe { pause.space.sweep(&self.workers, pause.kept) };
    }

    /// Marks what is reachable, or about `quota` bytes of it.
    fn trace(&mut self, pause: &mut Pause, pass: Pass, quota: Option<usize>) -> Traced {
        let is_increment = pass == Pass::Increment;
        let trace = Trace {
            marks: if is_increment { self.next_marks } else { pause.space.marks },
            plan: Plan::new(pass, pause.space, &mut self.plan),
            space: Mutex::new(pause.space),
            cards: self.cards,
            // The increment that follows needs them too.
            keeps_cards: self.phase == Phase::Marking && !is_increment,
            remembered: &self.remembered,
            roots: pause.slots,
            queues_fields: matches!(pass, Pass::Full | Pass::Increment),
            asked: if is_increment { None } else { pause.asked },
            workers: &self.workers,
            pool: &self.pool,
            solo_effort: self.solo_effort,
            traced: AtomicUsize::new(0),
        };
        let mut work = std::mem::take(&mut self.work);
        if is_increment {
            work.append(&mut self.postponed);
        }
        let mut tracer = Tracer::new(&trace, work);
        for &object in pause.pinned {
            tracer.pin(object);
        }
        tracer.add_roots();
        match quota {
            Some(bytes) => tracer.drain_within(Some(&Quota::new(bytes, &mut self.postponed))),
            None => tracer.drain(),
        }
        let is_complete = !is_increment || self.postponed.is_empty();
        if is_complete {
            let has_traced_old_objects = pass != Pass::Minor { evacuated: None };
            pause.weak.process(&mut tracer, has_traced_old_objects);
        }
        self.wants_workers |= tracer.has_wanted_workers;
        self.work = tracer.finish();
        Traced { bytes: trace.traced.into_inner(), is_complete }
    }
}
