//! The registers of code that a signal has interrupted.

#[repr(transparent)]
pub struct Context(libc::ucontext_t);

impl Context {
    fn register(&self, number: i32) -> usize {
        self.0.uc_mcontext.gregs[number as usize] as usize
    }

    pub fn instruction_pointer(&self) -> usize {
        self.register(libc::REG_RIP)
    }

    pub fn frame_pointer(&self) -> usize {
        self.register(libc::REG_RBP)
    }

    pub fn stack_pointer(&self) -> usize {
        self.register(libc::REG_RSP)
    }
}
