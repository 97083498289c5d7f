//! The registers of code that a signal has interrupted.

/// What a function may use below its stack pointer.
const RED_ZONE: usize = 128;

#[repr(transparent)]
pub struct Context(libc::ucontext_t);

impl Context {
    fn register(&self, number: i32) -> usize {
        self.0.uc_mcontext.gregs[number as usize] as usize
    }

    /// Where it lies on the handler's stack. All the other registers are saved above it.
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self) as usize
    }

    /// The lowest address of the stack that the interrupted code may be using.
    pub fn lowest_in_use(&self) -> usize {
        self.stack_pointer() - RED_ZONE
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
