//! `Minics.Terminal`: standard input, read as UTF-8 from a file or a pipe.

use std::cell::Cell;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use minics_machine::linux::signals::wait_until_readable;
use rustix::buffer::spare_capacity;
use rustix::io::retry_on_intr;

use super::marshal::{Span, Text};
use crate::console::output::{self, flush_output};
use crate::console::terminal;

const READ_SIZE: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Why a read gave nothing.
#[derive(Clone, Copy)]
enum Stop {
    Ended,
    WouldBlock,
    /// The library must decode the input itself: it comes from a terminal, or is not UTF-8.
    NotPlain,
    OutOfMemory,
    Failed(i32),
}

impl Stop {
    /// The constants of `Minics.Terminal`, or an error's number negated.
    fn status(self) -> i32 {
        match self {
            Stop::Ended => 0,
            Stop::WouldBlock => 2,
            Stop::NotPlain => 3,
            Stop::OutOfMemory => -libc::ENOMEM,
            Stop::Failed(error) => -error,
        }
    }
}

#[derive(Default)]
struct Input {
    bytes: Vec<u8>,
    start: usize,
    /// So many of the unread bytes are known to hold no end of a line.
    searched: usize,
    /// The second unit of a character whose first has been read.
    low_surrogate: Option<u16>,
    is_plain: Option<bool>,
    has_read_text: bool,
    /// The last line ended at a carriage return, so a line feed that comes next belongs to it.
    after_return: bool,
}

static INPUT: LazyLock<Mutex<Input>> = LazyLock::new(Mutex::default);

thread_local! {
    /// Why this thread's last read that gave nothing did so.
    static LAST_STATUS: Cell<i32> = const { Cell::new(0) };
}

/// Threads read in turn, so each line goes whole to one of them.
fn with_input<T>(work: impl FnOnce(&mut Input) -> Result<T, Stop>) -> Option<T> {
    let mut input = INPUT.lock().unwrap_or_else(PoisonError::into_inner);
    work(&mut input).inspect_err(|stop| LAST_STATUS.set(stop.status())).ok()
}

impl Input {
    fn unread(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
        self.searched = 0;
    }

    /// Reads more bytes, having shown any prompt. False at the end of the input.
    fn fill(&mut self, may_block: bool) -> Result<bool, Stop> {
        flush_output();
        if !may_block && !wait_until_readable(libc::STDIN_FILENO, Some(Duration::ZERO)) {
            return Err(Stop::WouldBlock);
        }
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.try_reserve(READ_SIZE).map_err(|_| Stop::OutOfMemory)?;
        let count = retry_on_intr(|| {
            rustix::io::read(rustix::stdio::stdin(), spare_capacity(&mut self.bytes))
        });
        count.map(|count| count > 0).map_err(|error| Stop::Failed(error.raw_os_error()))
    }

    /// Passes over bytes that are not text, and succeeds if any text is left.
    fn find_text(&mut self, may_block: bool) -> Result<(), Stop> {
        let is_plain =
            || !terminal::is_terminal(libc::STDIN_FILENO) && !output::has_other_charset();
        if !*self.is_plain.get_or_insert_with(is_plain) {
            return Err(Stop::NotPlain);
        }
        while !self.unread().is_empty() || self.fill(may_block)? {
            if !std::mem::replace(&mut self.has_read_text, true)
                && self.unread().starts_with(BYTE_ORDER_MARK)
            {
                self.consume(BYTE_ORDER_MARK.len());
            } else if std::mem::take(&mut self.after_return) && self.unread()[0] == b'\n' {
                self.consume(1);
            } else {
                return Ok(());
            }
        }
        Err(Stop::Ended)
    }

    fn line(&mut self) -> Result<Text, Stop> {
        if self.low_surrogate.is_none() {
            self.find_text(true)?;
        }
        loop {
            let rest = &self.unread()[self.searched..];
            self.searched += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            if self.searched < self.unread().len() || !self.fill(true)? {
                break;
            }
        }
        let length = self.searched;
        let line = Text::from_utf8(&self.unread()[..length]);
        self.after_return = self.unread().get(length) == Some(&b'\r');
        self.consume(self.unread().len().min(length + 1));
        match self.low_surrogate.take() {
            _ if line.is_null() => Err(Stop::OutOfMemory),
            Some(unit) => Ok(Text::from_units(&[&[unit], line.units()].concat())),
            None => Ok(line),
        }
    }

    fn unit(&mut self, consume: bool, may_block: bool) -> Result<u16, Stop> {
        if let Some(unit) = self.low_surrogate {
            self.low_surrogate = (!consume).then_some(unit);
            return Ok(unit);
        }
        self.find_text(may_block)?;
        let width = self.unread()[0].leading_ones().clamp(1, 4) as usize;
        while self.unread().len() < width && self.fill(may_block)? {}
        let chunk = self.unread()[..width.min(self.unread().len())]
            .utf8_chunks()
            .next()
            .ok_or(Stop::Ended)?;
        let (character, length) = match chunk.valid().chars().next() {
            Some(character) => (character, character.len_utf8()),
            None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
        };
        let mut units = [0; 2];
        let units = character.encode_utf16(&mut units);
        if consume {
            self.consume(length);
            self.low_surrogate = units.get(1).copied();
        }
        Ok(units[0])
    }

    /// Fills as much of the room as it can without waiting. A failure is left for the next read to
    /// meet.
    fn units(&mut self, room: &mut [u16]) -> Result<usize, Stop> {
        let mut count = 0;
        while count < room.len() {
            room[count] = match self.unit(true, false) {
                Ok(unit) => unit,
                Err(Stop::NotPlain) => return Err(Stop::NotPlain),
                Err(_) => break,
            };
            count += 1;
            if self.low_surrogate.is_none() {
                let length = self
                    .unread()
                    .iter()
                    .take(room.len() - count)
                    .take_while(|byte| byte.is_ascii())
                    .count();
                room[count..]
                    .iter_mut()
                    .zip(&self.unread()[..length])
                    .for_each(|(unit, &byte)| *unit = byte.into());
                self.consume(length);
                count += length;
            }
        }
        Ok(count)
    }

    fn bytes(&mut self, room: &mut [u8]) -> Result<usize, Stop> {
        if self.unread().is_empty() && !self.fill(true)? {
            return Err(Stop::Ended);
        }
        let count = self.unread().len().min(room.len());
        room[..count].copy_from_slice(&self.unread()[..count]);
        self.consume(count);
        Ok(count)
    }
}

natives! {
    "Terminal.TakeLine" => fn take_line() -> Text {
        with_input(|input| input.line()).unwrap_or(Text::NULL)
    }
    "Terminal.TakeChar" => fn take_char(consume: bool) -> i32 {
        with_input(|input| input.unit(consume, true)).map_or(-1, i32::from)
    }
    "Terminal.TakeChars" => fn take_chars(text: Span<u16>) -> i32 {
        let mut text = text;
        with_input(|input| input.units(text.items_mut())).map_or(-1, |count| count as i32)
    }
    "Terminal.TakeBytes" => fn take_bytes(bytes: Span<u8>) -> i32 {
        let mut bytes = bytes;
        with_input(|input| input.bytes(bytes.items_mut())).map_or(-1, |count| count as i32)
    }
    "Terminal.AwaitInput" => fn await_input(nanoseconds: u64) -> bool {
        flush_output();
        wait_until_readable(libc::STDIN_FILENO, Some(Duration::from_nanos(nanoseconds)))
    }
    "Terminal.InputStatus" => fn input_status() -> i32 {
        LAST_STATUS.get()
    }
}
