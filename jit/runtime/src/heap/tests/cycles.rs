//! Collections of the old objects that take several pauses. Under stress a cycle has a few
//! increments and a few groups, and each pause checks the heap.

use super::super::weak::WeakKind;
use super::super::*;
use super::model::{Kind, Program, number, slot};
use super::parallel::grow_tangle;

const NODES: usize = 20_000;

/// A program that is marking a tangle, which is in root 0.
fn begin_marking(is_parallel: bool) -> Program {
    let mut program = Program::new(64 << 20, true, 0);
    if is_parallel {
        program.collect_in_parallel();
    }
    grow_tangle(&mut program, NODES);
    program.collect(Collection::Full);
    program.collect(Collection::Cycle);
    assert_eq!(program.heap.collector.phase(), Phase::Marking);
    program
}

/// Runs `mutate` before each of the cycle's remaining pauses.
fn finish_cycle(program: &mut Program, mut mutate: impl FnMut(&mut Program)) {
    for _ in 0..20 {
        if program.heap.collector.phase() == Phase::Idle {
            return;
        }
        mutate(program);
        program.collect(Collection::Minor);
        program.assert_matches_model();
    }
    panic!("the cycle does not end");
}

fn node(program: &Program, index: usize) -> Option<Object> {
    slot(program.root(0).unwrap(), index).get()
}

#[test]
fn references_may_move_from_unscanned_objects_to_scanned_ones() {
    for is_parallel in [false, true] {
        let mut program = Program::new(64 << 20, true, 0);
        if is_parallel {
            program.collect_in_parallel();
        }
        super::fill_table(&mut program, NODES, Kind::Node, 0);
        program.collect(Collection::Full);
        program.collect(Collection::Cycle);
        finish_cycle(&mut program, |program| {
            let table = program.root(0).unwrap();
            for _ in 0..100 {
                let [first, second] = [(); 2].map(|()| program.random(NODES));
                let nodes = [first, second].map(|index| node(program, index));
                program.link(table, first, nodes[1]);
                program.link(table, second, nodes[0]);
            }
        });
    }
}

#[test]
fn a_cycle_frees_the_dead_and_packs_the_rest() {
    let mut program = Program::new(64 << 20, false, 0);
    super::fill_table(&mut program, NODES, Kind::Node, 0);
    program.collect(Collection::Full);
    let dense = program.heap.space.occupied();
    for index in (0..NODES).filter(|index| index % 4 != 0) {
        program.link(program.root(0).unwrap(), index, None);
    }
    // The first finds the sparse blocks, and the second empties them.
    for _ in 0..2 {
        program.allocate(Kind::Bytes, 100_000);
        program.collect(Collection::Cycle);
        finish_cycle(&mut program, |_| {});
        assert_eq!(program.assert_matches_model(), program.bytes_in_use());
    }
    assert!(dense - program.heap.space.occupied() > NODES * 40 * 2 / 3);
}

#[test]
fn a_pinned_object_may_be_stored_unseen_at_any_point_of_a_cycle() {
    let mut program = begin_marking(false);
    let mut pending = None;
    finish_cycle(&mut program, |program| {
        if let Some((holder, value)) = pending {
            program.store(holder, 0, Some(value));
        }
        let holder = program.allocate(Kind::Node, 0).unwrap();
        program.link(holder, 1, program.root(1));
        program.set_root(1, Some(holder));
        let index = program.random(NODES);
        let value = node(program, index).unwrap();
        program.threads[0].words = vec![holder.address(), value.address()];
        pending = Some((holder, value));
    });
}

#[test]
fn a_full_collection_takes_over_from_a_cycle_in_any_pause() {
    for pauses in 0..6 {
        let mut program = begin_marking(pauses % 2 == 0);
        for _ in 0..pauses {
            program.collect(Collection::Minor);
        }
        program.set_root(0, node(&program, 7));
        program.collect(Collection::Full);
        assert_eq!(program.assert_matches_model(), program.bytes_in_use());
        program.collect(Collection::Cycle);
        finish_cycle(&mut program, |_| {});
        assert_eq!(program.assert_matches_model(), program.bytes_in_use());
    }
}

#[test]
fn weak_references_and_finalisers_follow_a_cycle() {
    let mut program = Program::new(64 << 20, true, 0);
    super::fill_table(&mut program, NODES, Kind::Node, 0);
    let [owner, kept, lost] = [0, 1, 2].map(|index| node(&program, index).unwrap());
    let numbers = [kept, lost].map(number);
    let weak = &mut program.heap.weak;
    let cells = [kept, lost].map(|target| {
        let cell = weak.new_cell(owner, WeakKind::Short);
        weak.set_target(cell, Some(target));
        weak.set_finalizable(target, true);
        cell
    });
    program.collect(Collection::Full);
    let before = node(&program, 1);
    program.link(program.root(0).unwrap(), 2, None);
    program.collect(Collection::Cycle);
    finish_cycle(&mut program, |_| {});

    assert_ne!(node(&program, 1), before);
    assert_eq!(cells.map(|cell| cell.target()), [node(&program, 1), None]);
    assert_eq!(program.heap.weak.next_ready().map(number), Some(numbers[1]));
    assert!(!program.heap.weak.has_ready());
}
