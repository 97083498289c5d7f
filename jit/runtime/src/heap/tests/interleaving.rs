//! Several threads allocate and store as compiled code does, an instruction at a time, and a
//! collection may come between any two.

use std::sync::atomic::Ordering::Relaxed;

use super::super::*;
use super::model::{KINDS, Kind, Program, ROOT_COUNT, Thread};

const THREAD_COUNT: usize = 4;

/// What a thread is about to allocate, and the value that it will store there.
#[derive(Clone, Copy)]
struct Order {
    kind: Kind,
    length: usize,
    value: Option<Object>,
}

/// A thread's next instruction.
enum Step {
    Idle,
    Zero(Order, Refill<'static>),
    WriteHeader(Order, usize),
    WriteLength(Order, usize),
    MoveCursor(Order, usize),
    Initialise(Order, Object),
    DirtyCard(Object),
    Store { holder: Object, index: usize, value: Object },
}

impl Step {
    fn registers(&self) -> Vec<usize> {
        let address = |object: Option<Object>| object.map_or(0, Object::address);
        match *self {
            Step::Idle => vec![],
            Step::Zero(order, _) => vec![address(order.value)],
            Step::WriteHeader(order, start)
            | Step::WriteLength(order, start)
            | Step::MoveCursor(order, start) => {
                vec![address(order.value), start, start + order.kind.size(order.length)]
            }
            Step::Initialise(order, fresh) => vec![address(order.value), fresh.address()],
            Step::DirtyCard(fresh) => vec![fresh.address()],
            Step::Store { holder, value, .. } => vec![holder.address(), value.address()],
        }
    }
}

fn begin_allocation(program: &mut Program, thread: usize) -> Step {
    let longest = if program.random(100) == 0 { 5000 } else { [3, 3, 3, 60][program.random(4)] };
    let order = Order {
        kind: KINDS[program.random(KINDS.len())],
        length: 1 + program.random(longest),
        value: program.wander(),
    };
    let size = order.kind.size(order.length);
    let unused = program.threads[thread].buffer.unused();
    if size <= unused.len() {
        return Step::WriteHeader(order, unused.start);
    }
    program.threads[thread].words.extend(order.value.map(Object::address));
    program.threads[thread].is_interrupted = false;
    Step::Zero(order, program.refill(thread, size).unwrap())
}

fn run(program: &mut Program, thread: usize, step: Step) -> Step {
    match step {
        Step::Idle => begin_allocation(program, thread),
        Step::Zero(order, refill) => {
            // SAFETY: the buffer was refilled for this object.
            let fresh = unsafe { refill.allocate(program.vtable(order.kind), order.length) };
            program.adopt(thread, fresh);
            Step::Initialise(order, fresh)
        }
        Step::WriteHeader(order, start) => {
            // SAFETY: the object fits the buffer.
            unsafe { *(start as *mut usize) = program.vtable(order.kind) as usize };
            Step::WriteLength(order, start)
        }
        Step::WriteLength(order, start) => {
            // SAFETY: the object fits the buffer.
            unsafe { *((start + 8) as *mut u32) = order.length as u32 };
            Step::MoveCursor(order, start)
        }
        Step::MoveCursor(order, start) => {
            let end = start + order.kind.size(order.length);
            program.threads[thread].buffer.cursor.store(end, Relaxed);
            // SAFETY: its header has been written.
            let fresh = unsafe { Object::at(start) };
            program.adopt(thread, fresh);
            Step::Initialise(order, fresh)
        }
        Step::Initialise(order, fresh) => {
            if let Some(index) = program.random_slot(fresh) {
                program.store(fresh, index, order.value);
            }
            Step::DirtyCard(fresh)
        }
        Step::DirtyCard(fresh) => {
            let holder = program.wander().filter(|_| program.random(7) != 0);
            let index = holder.and_then(|holder| program.random_slot(holder));
            let (Some(holder), Some(index)) = (holder, index) else {
                let root = program.random(ROOT_COUNT);
                program.set_root(root, Some(fresh));
                return Step::Idle;
            };
            program.dirty_card(holder, index);
            Step::Store { holder, index, value: fresh }
        }
        Step::Store { holder, index, value } => {
            program.store(holder, index, Some(value));
            Step::Idle
        }
    }
}

fn interleave(mut program: Program) {
    program.threads.resize_with(THREAD_COUNT, Thread::new);
    let mut steps: Vec<Step> = (0..THREAD_COUNT).map(|_| Step::Idle).collect();
    let mut bytes_of_ended_threads = 0;
    for _ in 0..30_000 {
        // The later threads seldom run, so one of their steps can span several collections.
        let bound = 1 + program.random(THREAD_COUNT);
        let thread = program.random(bound);
        let step = std::mem::replace(&mut steps[thread], Step::Idle);
        steps[thread] = run(&mut program, thread, step);

        let mut words = steps[thread].registers();
        // A stale word, which may point at nothing.
        words.push(program.heap.space.arena.start + program.random(1 << 20));
        program.threads[thread].words = words;
        program.threads[thread].is_interrupted = match steps[thread] {
            Step::WriteHeader(..) | Step::WriteLength(..) | Step::MoveCursor(..) => true,
            _ => program.random(2) == 0,
        };

        if matches!(steps[thread], Step::Idle) && program.random(100) == 0 {
            let ended = std::mem::replace(&mut program.threads[thread], Thread::new());
            program.heap.retire(ended.buffer);
            bytes_of_ended_threads += ended.bytes_allocated;
        }
        if program.random(150) == 0 {
            while program.random(3) != 0 {
                let kind = match program.random(16) {
                    0 => Collection::Full,
                    1..6 => Collection::Cycle,
                    _ => Collection::Minor,
                };
                program.collect(kind);
            }
            assert!(program.assert_matches_model() <= program.bytes_in_use());
            assert_counters_are_exact(&program, bytes_of_ended_threads);
        }
    }
}

fn assert_counters_are_exact(program: &Program, bytes_of_ended_threads: usize) {
    let mut total = bytes_of_ended_threads;
    for thread in &program.threads {
        assert_eq!(thread.buffer.bytes_allocated(), thread.bytes_allocated);
        total += thread.bytes_allocated;
    }
    let buffers = program.threads.iter().map(|thread| thread.buffer);
    assert_eq!(program.heap.bytes_allocated(buffers), total);
}

#[test]
fn a_collection_may_come_at_any_instruction() {
    for seed in 0..6 {
        let mut program = Program::new(64 << 20, seed % 2 == 0, seed);
        program.collect_in_small_steps();
        interleave(program);
    }
}

#[test]
fn so_may_a_parallel_one() {
    for seed in 6..10 {
        let mut program = Program::new(64 << 20, seed % 2 == 0, seed);
        program.collect_in_parallel();
        interleave(program);
    }
}
