//! Finding the managed frames above code that may keep no frame pointer: a native, or a prologue
//! that has faulted.

use minics_machine::x86_64::{Frame, is_detour};

use crate::process::thread::Thread;

/// How many places that look like a frame are tried.
const MOST_CANDIDATES: usize = 64;

/// Two words of the stack that may be a saved frame pointer and a return address.
#[derive(Clone, Copy)]
struct Link {
    pointer: usize,
    return_address: usize,
}

/// The return addresses of the frames. It looks for the nearest saved frame pointer whose chain
/// leads to an entry, and reads nothing outside the thread's stack.
pub fn recover(
    thread: &Thread,
    frame_pointer: usize,
    stack_pointer: usize,
) -> impl Iterator<Item = usize> + Clone {
    let stack = thread.stack();
    let link_at = move |place: usize| match *stack.words_from(place) {
        [pointer, return_address, ..] if pointer > place => Some(Link { pointer, return_address }),
        _ => None,
    };
    let chain = move |first| {
        let links = std::iter::successors(first, move |link: &Link| link_at(link.pointer));
        links.map(|link| link.return_address)
    };
    let places = (stack_pointer.max(stack.bounds().start)..stack.bounds().end).step_by(8);
    let links = std::iter::once(frame_pointer).chain(places).filter_map(link_at);
    let is_call = |link: &Link| thread.runtime.code.site(link.return_address).is_some();
    let mut starts = links.filter(is_call).take(MOST_CANDIDATES);
    let start = starts.find(|&start| chain(Some(start)).any(Frame::is_entry_at));
    chain(start).take_while(|&at| !Frame::is_entry_at(at)).filter(|&at| !is_detour(at))
}
