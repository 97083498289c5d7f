//! The collector against a model: programs change a graph in the heap and a copy of it in Rust.

mod cycles;
mod interleaving;
mod model;
mod parallel;

use model::{Kind, Program, Thread, number, slot};

use super::weak::WeakKind;
use super::*;

#[test]
fn a_pointer_into_or_just_past_an_object_pins_it() {
    for (length, offset) in [(2, 0), (2, 21), (2, 64), (100, 1000), (5000, 120_016)] {
        let mut program = Program::new(64 << 20, true, 0);
        let object = program.allocate(Kind::Structs, length).unwrap();
        program.threads[0].words.push(object.address() + offset);
        let child = program.allocate(Kind::Node, 0);
        program.link(object, 1, child);
        for kind in [Collection::Minor, Collection::Full, Collection::Full] {
            program.collect(kind);
            assert_eq!(number(object), 1);
            assert_eq!(slot(object, 1).get().map(number), Some(2));
        }
    }
}

/// Fills a table, in root 0, with new objects.
fn fill_table(program: &mut Program, count: usize, kind: Kind, length: usize) {
    let table = program.allocate(Kind::References, count);
    program.set_root(0, table);
    for index in 0..count {
        replace_in_table(program, index, kind, length);
    }
}

fn replace_in_table(program: &mut Program, index: usize, kind: Kind, length: usize) {
    let fresh = program.allocate(kind, length);
    assert!(fresh.is_some());
    program.link(program.root(0).unwrap(), index, fresh);
}

#[test]
fn sparse_blocks_are_emptied() {
    let mut program = Program::new(64 << 20, false, 0);
    fill_table(&mut program, 20_000, Kind::Node, 0);
    program.collect(Collection::Full);
    let dense = program.heap.space.occupied();
    for index in (0..20_000).filter(|index| index % 8 != 0) {
        program.link(program.root(0).unwrap(), index, None);
    }
    program.collect(Collection::Full);
    program.collect(Collection::Full);
    assert!(dense - program.heap.space.occupied() > 20_000 * 40 * 3 / 4);
    program.assert_matches_model();
}

#[test]
fn arrays_of_every_size_lie_close_together() {
    for kilobytes in [3, 5, 7, 9, 11, 17, 24, 33, 49, 65, 129] {
        let mut program = Program::new(64 << 20, false, 0);
        let count = 4000 / kilobytes;
        fill_table(&mut program, count, Kind::Bytes, kilobytes << 10);
        program.collect(Collection::Full);
        let used = program.heap.space.used_blocks() * BLOCK_SIZE;
        assert!(used < program.bytes_in_use() * 110 / 100, "{kilobytes} KB: {used}");
    }
}

#[test]
fn the_room_of_a_dead_array_is_reused_though_it_spans_blocks() {
    for kilobytes in [17, 33] {
        let mut program = Program::new(5 << 20, false, 0);
        let count = 4000 / kilobytes;
        fill_table(&mut program, count, Kind::Bytes, kilobytes << 10);
        for _ in 0..5 * count {
            let index = program.random(count);
            replace_in_table(&mut program, index, Kind::Bytes, kilobytes << 10);
        }
        program.assert_matches_model();
    }
}

#[test]
fn blocks_that_share_cards_are_both_scanned() {
    let mut program = Program::new(5 << 30, false, 0);
    let table = (Kind::References, 20_000);
    let padding = (Kind::Bytes, (1 << 31) - 80_000);
    for (root, (kind, length)) in [table, padding, padding, table].into_iter().enumerate() {
        let array = program.allocate(kind, length);
        program.set_root(root, array);
    }
    program.collect(Collection::Minor);
    let [low, high] = [0, 3].map(|root| program.root(root).unwrap());
    let shared_card = slot(low, 15_000).address();
    for table in [low, high] {
        let index = shared_card.wrapping_sub(slot(table, 0).address()) % cards::CARD_PERIOD / 8;
        let fresh = program.allocate(Kind::Node, 0);
        program.link(table, index, fresh);
    }
    program.collect(Collection::Minor);
    assert_eq!(program.assert_matches_model(), program.bytes_in_use());
}

#[test]
fn the_nursery_grows_with_the_threads_that_allocate() {
    let handed_out = |threads: usize| {
        let mut program = Program::new(64 << 20, false, 0);
        program.threads.resize_with(threads, Thread::new);
        let vtable = program.vtable(Kind::Bytes);
        let mut buffers = program.threads.iter().map(|thread| thread.buffer).cycle();
        while let Some(refill) = program.heap.refill(buffers.next().unwrap(), 32_024) {
            // SAFETY: that is the size of such an array.
            unsafe { refill.allocate(vtable, 32_000) };
        }
        program.heap.nursery.size() >> 20
    };
    assert_eq!(handed_out(2), handed_out(1) * workers::core_count().min(2));
}

#[test]
fn the_limit_is_reached_and_recovered_from() {
    let mut program = Program::new(1 << 20, false, 0);
    while let Some(fresh) = program.allocate(Kind::Structs, 40) {
        program.link(fresh, 0, program.root(0));
        program.set_root(0, Some(fresh));
    }
    assert!((900 << 10..=1 << 20).contains(&program.bytes_in_use()));
    assert!(program.allocate(Kind::Structs, 10).is_some(), "there is room for the exception");
    program.assert_matches_model();
    program.set_root(0, None);
    assert!(program.allocate(Kind::Bytes, 800_000).is_some());
}

#[test]
fn finalisation_comes_between_short_and_long_weak_references() {
    let mut program = Program::new(64 << 20, false, 0);
    let owner = program.allocate(Kind::Node, 0).unwrap();
    let target = program.allocate(Kind::Node, 0).unwrap();
    program.set_root(0, Some(owner));
    let weak = &mut program.heap.weak;
    let cells = [WeakKind::Short, WeakKind::Long].map(|kind| weak.new_cell(owner, kind));
    for cell in cells {
        weak.set_target(cell, Some(target));
    }
    weak.set_finalizable(target, true);

    program.collect(Collection::Minor);
    assert_eq!(cells.map(|cell| cell.target().map(number)), [None, Some(2)]);
    assert_eq!(program.heap.weak.next_ready().map(number), Some(2));
    program.collect(Collection::Full);
    assert_eq!(cells[1].target(), None);
    assert!(!program.heap.weak.has_ready());
}
