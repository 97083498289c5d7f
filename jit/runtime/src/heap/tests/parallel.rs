//! Collections that are long enough for the workers to join.

use std::sync::Barrier;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::super::work::{Pool, Source, Task, WorkList};
use super::super::workers::Workers;
use super::super::*;
use super::model::{Kind, Program, slot};

/// Fills a table, in root 0, with nodes that refer to each other at random. Half of the references
/// are to a few of them, so that threads race for those.
pub fn grow_tangle(program: &mut Program, count: usize) {
    let table = program.allocate(Kind::References, count).unwrap();
    program.set_root(0, Some(table));
    for index in 0..count {
        let fresh = program.allocate(Kind::Node, 0);
        program.link(table, index, fresh);
    }
    for index in 0..count {
        let node = slot(table, index).get().unwrap();
        for (field, bound) in [count, count / 100].into_iter().enumerate() {
            let target = slot(table, program.random(bound)).get();
            program.link(node, field, target);
        }
    }
}

#[test]
fn each_object_is_marked_or_moved_once() {
    for seed in 0..4 {
        let mut program = Program::new(64 << 20, seed % 2 == 0, seed);
        program.collect_in_parallel();
        grow_tangle(&mut program, 40_000);
        for kind in [Collection::Minor, Collection::Full, Collection::Full] {
            program.collect(kind);
            assert_eq!(program.assert_matches_model(), program.bytes_in_use());
        }
    }
}

#[test]
fn objects_stay_where_they_are_when_there_is_no_room_to_move_them() {
    for seed in 0..4 {
        let mut program = Program::new(2 << 20, false, seed);
        program.collect_in_parallel();
        grow_tangle(&mut program, 40_000);
        program.collect(Collection::Minor);
        assert_eq!(program.assert_matches_model(), program.bytes_in_use());
        assert!(program.heap.space.used_blocks() * BLOCK_SIZE <= 2 << 20);
    }
}

#[test]
fn a_large_heap_is_swept_in_parts() {
    let mut program = Program::new(1 << 30, false, 0);
    program.collect_in_parallel();
    for root in 0..8 {
        let array = program.allocate(Kind::Bytes, 50_000_000);
        program.set_root(root, array);
    }
    for root in [1, 4, 5] {
        program.set_root(root, None);
    }
    program.collect(Collection::Full);
    assert_eq!(program.bytes_in_use(), 5 * Kind::Bytes.size(50_000_000));
    assert!(program.heap.space.occupied() - program.bytes_in_use() < 10 * LINE_SIZE);
}

#[test]
fn a_waiting_thread_is_given_work_and_both_see_the_end() {
    let pool = Pool::default();
    let mut own = WorkList::default();
    own.tasks.push(Task { source: Source::Roots, range: 0..1 });
    own.tasks.push(Task { source: Source::Roots, range: 1..2 });
    let both_busy = Barrier::new(2);
    pool.open();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut list = WorkList::default();
            assert!(pool.take_into(&mut list));
            assert_eq!(list.tasks.pop().unwrap().range, 0..1);
            both_busy.wait();
            pool.rest();
            assert!(!pool.take_into(&mut list));
        });
        while !pool.is_hungry() {
            std::thread::yield_now();
        }
        assert!(!pool.is_contended());
        pool.accept_from(&mut own);
        assert!(pool.is_contended());
        both_busy.wait();
        assert_eq!(own.tasks.pop().unwrap().range, 1..2);
        pool.rest();
        assert!(!pool.take_into(&mut own));
    });
}

#[test]
fn workers_block_signals() {
    let mut workers = Workers::default();
    workers.start(2);
    let blocked = AtomicUsize::new(0);
    let read_mask = || {
        let status = std::fs::read_to_string("/proc/thread-self/status").unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigBlk:")).unwrap();
        blocked.store(usize::from_str_radix(mask.trim(), 16).unwrap() | 1 << 63, Relaxed);
    };
    workers.run(&read_mask, || {
        while blocked.load(Relaxed) == 0 {
            std::thread::yield_now();
        }
    });
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGURG, libc::SIGPROF, libc::SIGUSR1] {
        assert_eq!(blocked.load(Relaxed) >> (signal - 1) & 1, 1);
    }
}

#[test]
fn workers_start_only_after_a_large_collection_and_never_on_one_core() {
    let mut program = Program::new(64 << 20, false, 0);
    grow_tangle(&mut program, 1000);
    program.collect(Collection::Full);
    program.allocate(Kind::Node, 0);
    assert!(!program.heap.collector.workers.exist());

    grow_tangle(&mut program, 100_000);
    program.collect(Collection::Full);
    program.allocate(Kind::Node, 0);
    assert_eq!(program.heap.collector.workers.exist(), workers::core_count() > 1);

    let mut workers = Workers::default();
    workers.start(1);
    assert!(!workers.exist());
}
