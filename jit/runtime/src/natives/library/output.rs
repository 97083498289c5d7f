//! `Minics.Terminal`: standard output and error.
//!
//! A signal handler may flush at any moment, even in the middle of a write that overflowed the stack. So the buffer has
//! no lock: bytes count only once `FILLED` covers them, and whoever holds `FLUSHING` owns `SENT`.

use std::io::{ErrorKind, IsTerminal};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU16, AtomicUsize};

use super::marshal::{Ref, Text};

const CAPACITY: usize = 1 << 16;
const LONGEST_CHARACTER: usize = 4;
/// What a shell reports for a process ended by SIGPIPE.
const CLOSED_PIPE_STATUS: i32 = 141;

static BUFFER: [AtomicU8; CAPACITY] = [const { AtomicU8::new(0) }; CAPACITY];
static FILLED: AtomicUsize = AtomicUsize::new(0);
static SENT: AtomicUsize = AtomicUsize::new(0);
static FLUSHING: AtomicBool = AtomicBool::new(false);
/// A high surrogate whose partner may come in the next write.
static HALF_CHARACTER: AtomicU16 = AtomicU16::new(0);
static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| std::io::stdout().is_terminal());

/// Sends what the program has written to standard output. Safe in a signal handler.
pub fn flush_output() {
    if !FLUSHING.swap(true, Acquire) {
        let filled = FILLED.load(Acquire);
        send(libc::STDOUT_FILENO, &BUFFER[SENT.swap(filled, Relaxed)..filled]);
        FLUSHING.store(false, Release);
    }
}

fn empty_buffer(stream: i32, filled: usize) {
    while FLUSHING.swap(true, Acquire) {
        std::hint::spin_loop();
    }
    send(stream, &BUFFER[SENT.swap(0, Relaxed)..filled]);
    FILLED.store(0, Relaxed);
    FLUSHING.store(false, Release);
}

fn send(stream: i32, mut bytes: &[AtomicU8]) {
    while !bytes.is_empty() {
        // SAFETY: the pointer and the length are a slice's.
        let written = unsafe { libc::write(stream, bytes.as_ptr().cast(), bytes.len()) };
        match usize::try_from(written).map_err(|_| std::io::Error::last_os_error().kind()) {
            Ok(written) => bytes = &bytes[written..],
            Err(ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            // SAFETY: `_exit` has no requirements.
            Err(ErrorKind::BrokenPipe) => unsafe { libc::_exit(CLOSED_PIPE_STATUS) },
            Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) if stream == libc::STDOUT_FILENO => {
                stop_on_full_disk()
            }
            Err(_) => return,
        }
    }
}

/// Output is sent after the write that made it has returned, so there is nowhere to throw.
fn stop_on_full_disk() -> ! {
    const MESSAGE: &str = "minics: error: cannot write standard output: there is no space left\n";
    // SAFETY: the pointer and the length are a string's, and `_exit` has no requirements.
    unsafe {
        libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
        libc::_exit(2)
    }
}

/// One write to a stream. Standard error borrows the buffer once standard output has left it.
struct Writer {
    stream: i32,
    filled: usize,
}

impl Writer {
    fn new(stream: i32) -> Writer {
        if stream != libc::STDOUT_FILENO {
            empty_buffer(libc::STDOUT_FILENO, FILLED.load(Relaxed));
        }
        Writer { stream, filled: FILLED.load(Relaxed) }
    }

    fn byte(&mut self, byte: u8) {
        if self.filled >= CAPACITY {
            empty_buffer(self.stream, std::mem::take(&mut self.filled));
        }
        BUFFER[self.filled].store(byte, Relaxed);
        self.filled += 1;
    }

    fn units(&mut self, units: &[u16]) {
        let mut half = HALF_CHARACTER.load(Relaxed);
        for &unit in units {
            if unit < 0x80 && half == 0 {
                self.byte(unit as u8);
            } else {
                half = self.wide_unit(half, unit);
            }
        }
        HALF_CHARACTER.store(half, Relaxed);
    }

    /// Gives the high surrogate that is left waiting, or zero.
    #[cold]
    fn wide_unit(&mut self, half: u16, unit: u16) -> u16 {
        let waits = (0xD800..0xDC00).contains(&unit);
        for character in
            char::decode_utf16([(half != 0).then_some(half), (!waits).then_some(unit)].into_iter().flatten())
        {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            character.encode_utf8(&mut [0; LONGEST_CHARACTER]).bytes().for_each(|byte| self.byte(byte));
        }
        if waits { unit } else { 0 }
    }

    fn finish(self) {
        if self.stream == libc::STDOUT_FILENO && !*IS_TERMINAL {
            FILLED.store(self.filled, Release);
        } else {
            empty_buffer(self.stream, self.filled);
        }
    }
}

natives! {
    "Terminal.Write" => fn write(stream: i32, text: Text, end_line: bool) {
        let mut writer = Writer::new(stream);
        writer.units(text.units());
        if end_line {
            writer.units(&[u16::from(b'\n')]);
        }
        writer.finish();
    }
    "Terminal.WriteChars" => fn write_chars(stream: i32, text: Ref<u16>, length: i32) {
        let mut writer = Writer::new(stream);
        writer.units(text.span(length));
        writer.finish();
    }
    "Terminal.WriteBytes" => fn write_bytes(stream: i32, bytes: Ref<u8>, length: i32) {
        let mut writer = Writer::new(stream);
        bytes.span(length).iter().for_each(|&byte| writer.byte(byte));
        writer.finish();
    }
    "Terminal.Flush" => fn flush() {
        flush_output();
    }
}
