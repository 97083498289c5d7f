//! On-stack replacement: a frame hands its live variables to a continuation of its method, and
//! returns whatever that returns.
//!
//!     thread.transfer = variables; return continuation()
//!
//! That is a tail call, so that the old frame keeps nothing alive. But a variable whose address may
//! be held in another cannot move, nor can a `stackalloc`. A frame that has either stays, and the
//! buffer holds the variable's address. The call has no unwinding edge, as the continuation has all
//! the method's clauses. Baseline code first clears the rest of its frame. Only a method's first
//! frame ever stays, so the stack cannot grow.
//!
//! The collector scans as much of the buffer as its length says, so that is set before the buffer
//! is filled, and cleared once it has been emptied.

use minics_ir::{
    Binding, Call, Exit, Location, Op, Routine, Symbol, Target, Terminator, Tier, Ty, Value, Width,
};
use minics_runtime::{KnownType, abi};

use super::builder::Builder;
use super::frame::Frame;
use crate::program::Outcome;

/// One thing in the buffer.
#[derive(Clone, Copy)]
enum Item {
    ReturnBuffer,
    SharedBlock(u32),
    ResidentBlock,
    Pinned(usize),
    Variable(usize),
}

/// What is passed at the start of a basic block, each with its offset from the thread.
struct Layout {
    items: Vec<(Item, i32)>,
    words: usize,
}

impl Layout {
    fn at(frame: &Frame, block: usize) -> Layout {
        let replacement = frame.replacement.expect("the frame can be replaced");
        let mut layout = Layout { items: Vec::new(), words: 0 };
        if frame.return_buffer.is_some() {
            layout.add(Item::ReturnBuffer, 8);
        }
        if let Some(size) = frame.variables.shared_size {
            layout.add(Item::SharedBlock(size), size);
        }
        if replacement.resident_size > 0 {
            layout.add(Item::ResidentBlock, 8);
        }
        for &index in &replacement.pinned {
            layout.add(Item::Pinned(index), 8);
        }
        for index in replacement.live_at(block) {
            layout.add(Item::Variable(index), frame.variables.all[index].held_type().size());
        }
        layout
    }

    fn add(&mut self, item: Item, size: u32) {
        self.items.push((item, abi::TRANSFER + 8 * self.words as i32));
        self.words += size.div_ceil(8) as usize;
    }
}

/// Whether all that is live at the start of a basic block can be handed over.
pub fn is_possible(frame: &Frame, block: usize) -> bool {
    frame.replacement.is_some_and(|replacement| replacement.is_possible)
        && Layout::at(frame, block).words <= abi::TRANSFER_WORDS
}

fn copy_words(builder: &mut Builder, size: u32, to: Value, from: Value) {
    for offset in (0..size as i32).step_by(8) {
        let word = builder.load_scalar(Width::I64, from, offset);
        builder.store_scalar(Width::I64, to, offset, word);
    }
}

fn copy_variable(
    builder: &mut Builder,
    frame: &Frame,
    index: usize,
    to: Value,
    from: Value,
) -> Outcome {
    let ty = frame.variables.all[index].held_type();
    // The methods of `ArrayMethods` run on arrays, so the type of their `this` says nothing.
    if ty.why_missing().is_some() || ty.is(KnownType::ArrayMethods) {
        copy_words(builder, ty.size(), to, from);
        return Ok(());
    }
    let value = builder.load(ty, from)?;
    builder.store(ty, to, &value)
}

fn set_length(builder: &mut Builder, words: usize) {
    let thread = builder.thread();
    let length = builder.word(words as i64);
    builder.store_scalar(Width::I64, thread, abi::TRANSFER_LENGTH, length);
}

/// Fills the buffer for a continuation that starts at a basic block, and leaves its code where
/// [`leave`] will find it.
pub fn hand_over(builder: &mut Builder, frame: &mut Frame, block: usize, code: Value) -> Outcome {
    let layout = Layout::at(frame, block);
    let thread = builder.thread();
    set_length(builder, layout.words);
    for (item, offset) in layout.items {
        let passed = builder.offset(thread, offset as u32);
        match item {
            Item::ReturnBuffer => copy_words(builder, 8, passed, present(frame.return_buffer)),
            Item::SharedBlock(size) => {
                copy_words(builder, size, passed, present(frame.shared_block))
            }
            Item::ResidentBlock => {
                builder.store_scalar(Width::I64, passed, 0, present(frame.resident_block));
            }
            Item::Pinned(index) => {
                builder.store_scalar(Width::I64, passed, 0, present(frame.addresses[index]));
            }
            Item::Variable(index) => {
                let own = frame.place(builder, index);
                copy_variable(builder, frame, index, passed, own)?;
            }
        }
    }
    builder.store_scalar(Width::I64, thread, abi::RESULT, code);
    Ok(())
}

/// Ends a block that has filled the buffer. It must wait until every slot of the frame is known.
pub fn leave(builder: &mut Builder, frame_stays: bool, tier: Tier) {
    let routine = builder.function.symbol(Symbol::Routine(Routine::Continue));
    if !frame_stays {
        return builder.end(Terminator::leave(Exit::TailCall, &[routine]));
    }
    // In a trace, the continuation stands for this frame.
    builder.move_to(Location::HIDDEN);
    if tier == Tier::Baseline {
        builder.emit(Op::ClearFrame, Ty::Void, &[]);
    }
    let returns = builder.function.returns;
    let call = Call { target: Target::Indirect, binding: Binding::Plain, returns };
    let location = builder.location();
    let results = builder.function.append_call(builder.block, call, &[routine], location);
    builder.end(Terminator::leave(Exit::Return, &results));
}

/// Begins a continuation that starts at a basic block, by emptying the buffer.
pub fn take_over(builder: &mut Builder, frame: &mut Frame, block: usize) -> Outcome {
    let thread = builder.thread();
    for (item, offset) in Layout::at(frame, block).items {
        let passed = builder.offset(thread, offset as u32);
        match item {
            Item::ReturnBuffer => copy_words(builder, 8, present(frame.return_buffer), passed),
            Item::SharedBlock(size) => {
                copy_words(builder, size, present(frame.shared_block), passed)
            }
            Item::ResidentBlock => frame.resident_block = Some(builder.load_address(passed, 0)),
            Item::Pinned(index) => frame.addresses[index] = Some(builder.load_address(passed, 0)),
            Item::Variable(index) => {
                let own = frame.place(builder, index);
                copy_variable(builder, frame, index, own, passed)?;
            }
        }
    }
    set_length(builder, 0);
    Ok(())
}

fn present(address: Option<Value>) -> Value {
    address.expect("the frame has what the layout lists")
}
