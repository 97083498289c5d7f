//! The stacks on which the program's threads take turns. The class library decides whose turn it
//! is.

use std::cell::{Cell, RefCell};
use std::io;

use minics_machine::linux::memory;
use minics_machine::linux::stack::Stack;
use minics_machine::x86_64::{first_frame, swap_stacks};

/// Each takes two of the 65,530 mappings that Linux allows a process, and the heap and the JIT need
/// some too.
const MOST_STRANDS: usize = 30_000;

struct Strand {
    stack: Stack,
    /// While another runs: where this one's stack ends, with the registers saved on it.
    left_at: Cell<usize>,
    /// While another runs: this one's values of the thread-static fields. Those past the end are
    /// zero.
    statics: RefCell<Vec<usize>>,
}

pub struct Strands {
    current: Cell<&'static Strand>,
    all: RefCell<Vec<&'static Strand>>,
}

impl Strand {
    /// Strands are never freed: the class library keeps those that have finished for other work.
    fn new(size: usize) -> io::Result<&'static Strand> {
        Ok(Box::leak(Box::new(Strand {
            stack: Stack::new(size)?,
            left_at: Cell::new(0),
            statics: RefCell::default(),
        })))
    }
}

impl Strands {
    pub fn new(stack_size: usize) -> io::Result<Strands> {
        let first = Strand::new(stack_size)?;
        Ok(Strands { current: Cell::new(first), all: RefCell::new(vec![first]) })
    }

    pub fn stack(&self) -> &'static Stack {
        &self.current.get().stack
    }

    /// The size of the first strand's stack, or less where address space is short.
    pub fn usual_stack_size(&self) -> usize {
        self.all.borrow()[0].stack.bounds().len().min(memory::address_space_left() / 16)
    }

    /// Makes a strand whose first turn calls `start`, and gives its number. The first strand is
    /// number zero.
    pub fn add(&self, stack_size: usize, start: extern "C" fn() -> !) -> Option<usize> {
        let mut all = self.all.borrow_mut();
        let strand = (all.len() < MOST_STRANDS).then(|| Strand::new(stack_size))?.ok()?;
        // Most use a page or two.
        memory::avoid_huge_pages(strand.stack.bounds());
        let frame = first_frame(start);
        strand.left_at.set(strand.stack.bounds().end - size_of_val(&frame));
        // SAFETY: the top of a fresh stack is aligned and unused.
        unsafe { (strand.left_at.get() as *mut [usize; 8]).write(frame) };
        all.push(strand);
        Some(all.len() - 1)
    }

    /// Returns when another strand switches back.
    ///
    /// # Safety
    /// The caller must be on the current strand's stack, and `number` must be another strand's.
    pub unsafe fn switch_to(&self, number: usize, statics: &[Cell<usize>]) {
        let next = self.all.borrow()[number];
        let previous = self.current.replace(next);
        exchange_statics(
            statics,
            &mut previous.statics.borrow_mut(),
            &mut next.statics.borrow_mut(),
        );
        // SAFETY: a strand that is not running was left by `swap_stacks`, or made to look so.
        unsafe { swap_stacks(previous.left_at.as_ptr(), next.left_at.get()) };
    }

    /// The stacks and the thread-static values of the strands that are not running. Any word may
    /// point into an object.
    pub fn waiting_words(&self) -> (Vec<&[usize]>, Vec<usize>) {
        let (mut stacks, mut statics) = (Vec::new(), Vec::new());
        for strand in
            self.all.borrow().iter().filter(|&&strand| !std::ptr::eq(strand, self.current.get()))
        {
            stacks.push(strand.stack.words_from(strand.left_at.get()));
            statics.extend(strand.statics.borrow().iter());
        }
        (stacks, statics)
    }
}

fn exchange_statics(words: &[Cell<usize>], outgoing: &mut Vec<usize>, incoming: &mut Vec<usize>) {
    let mut values = incoming.drain(..);
    outgoing.extend(words.iter().map(|word| word.replace(values.next().unwrap_or(0))));
}
