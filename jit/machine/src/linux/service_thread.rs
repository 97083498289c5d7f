//! Threads that serve the process, and that the program never sees.
//!
//! Rust's own threads call `malloc` as they start, for which glibc reserves 64 MB of addresses and
//! takes locks. These do neither, and no signal is ever delivered to them.

use std::ffi::{CStr, c_void};
use std::{io, mem, ptr};

use super::memory;

/// Starts a thread that runs until `body` returns or the process ends. A panic in it aborts.
pub fn spawn<F>(name: &CStr, stack_size: usize, body: F) -> io::Result<()>
where
    F: Fn() + Sync + 'static,
{
    extern "C" fn start<F: Fn()>(body: *mut c_void) -> *mut c_void {
        // SAFETY: `spawn` passes an `F` that it has leaked.
        let body = unsafe { &*body.cast::<F>() };
        body();
        ptr::null_mut()
    }
    if !memory::can_spare(stack_size) {
        return Err(io::ErrorKind::OutOfMemory.into());
    }
    let body = Box::into_raw(Box::new(body)).cast();
    // SAFETY: each structure is initialised before it is used, and the thread is named before it is
    // detached. It inherits the mask that this one has meanwhile.
    unsafe {
        let mut attributes = mem::zeroed();
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setstacksize(&mut attributes, stack_size);
        let mut all_signals = mem::zeroed();
        let mut mask = mem::zeroed();
        libc::sigfillset(&mut all_signals);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all_signals, &mut mask);
        let mut thread = mem::zeroed();
        let status = libc::pthread_create(&mut thread, &attributes, start::<F>, body);
        libc::pthread_sigmask(libc::SIG_SETMASK, &mask, ptr::null_mut());
        libc::pthread_attr_destroy(&mut attributes);
        if status != 0 {
            return Err(io::Error::from_raw_os_error(status));
        }
        libc::pthread_setname_np(thread, name.as_ptr());
        libc::pthread_detach(thread);
    }
    Ok(())
}
