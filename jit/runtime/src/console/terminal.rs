//! The terminal's modes and size.
//!
//! From the program's first read of a terminal until it ends, keys arrive one at a time and
//! unechoed, as on .NET. So a key that is pressed between two reads does not show.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rustix::stdio::{stderr, stdin, stdout};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

/// The modes that the terminal had before the program changed them.
static FIRST_MODES: OnceLock<Termios> = OnceLock::new();
static READS_KEYS: AtomicBool = AtomicBool::new(false);
static READS_CONTROL_C: AtomicBool = AtomicBool::new(false);

pub fn is_terminal(stream: i32) -> bool {
    static ANSWERS: [OnceLock<bool>; 3] = [const { OnceLock::new() }; 3];
    *ANSWERS[stream as usize]
        .get_or_init(|| termios::isatty([stdin(), stdout(), stderr()][stream as usize]))
}

/// Puts back the terminal's modes, if the program has changed them. Safe in a signal handler.
pub fn restore_terminal() {
    if let Some(modes) = FIRST_MODES.get().filter(|_| is_in_foreground()) {
        set_modes(modes);
    }
}

/// Sets the program's modes again, if it has any. Safe in a signal handler.
pub fn resume_terminal() {
    if let Some(modes) = FIRST_MODES.get().filter(|_| is_in_foreground()) {
        set_modes(&wanted_modes(modes));
    }
}

/// A process in the background is stopped if it changes the modes of its controlling terminal.
fn is_in_foreground() -> bool {
    termios::tcgetpgrp(stdin()).ok().is_none_or(|group| group == rustix::process::getpgrp())
}

fn set_modes(modes: &Termios) {
    // This fails only if the terminal has gone, which the next read reports.
    _ = termios::tcsetattr(stdin(), OptionalActions::Now, modes);
}

fn wanted_modes(first: &Termios) -> Termios {
    let mut modes = first.clone();
    if READS_KEYS.load(Relaxed) {
        modes.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN;
        modes.input_modes -= InputModes::IXON | InputModes::IXOFF;
        modes.input_modes -= InputModes::ICRNL | InputModes::INLCR | InputModes::IGNCR;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
    }
    if READS_CONTROL_C.load(Relaxed) {
        modes.local_modes -= LocalModes::ISIG;
    }
    modes
}

fn change_setting(setting: &AtomicBool, value: bool) {
    if setting.swap(value, Relaxed) != value
        && let Ok(present) = termios::tcgetattr(stdin())
    {
        set_modes(&wanted_modes(FIRST_MODES.get_or_init(|| present)));
    }
}

/// Has keys arrive one at a time and unechoed.
pub fn read_keys() {
    change_setting(&READS_KEYS, true);
}

pub fn read_control_c(as_key: bool) {
    change_setting(&READS_CONTROL_C, as_key);
}

/// The rows and the columns.
pub fn size() -> Option<(u16, u16)> {
    let size = termios::tcgetwinsize(stdout()).or_else(|_| termios::tcgetwinsize(stdin())).ok()?;
    Some((size.ws_row, size.ws_col))
}
