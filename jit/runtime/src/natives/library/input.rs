//! `Minics.Terminal`: standard input and the terminal's settings.

use std::cell::RefCell;
use std::io::{ErrorKind, IsTerminal};

use super::flush_output;
use super::marshal::{Ref, Text};

const READ_SIZE: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Default)]
struct Input {
    bytes: Vec<u8>,
    start: usize,
    /// The second unit of a character whose first has been read.
    low_surrogate: Option<u16>,
    has_read_text: bool,
    /// The last line ended at a carriage return, so a line feed that comes next belongs to it.
    after_return: bool,
    /// A file or a pipe has run out. A terminal may give more after its end.
    has_ended: bool,
    line_settings: Option<libc::termios>,
}

thread_local! {
    static INPUT: RefCell<Input> = RefCell::default();
}

impl Input {
    fn unread(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// Waits for more bytes, having shown any prompt. False at the end of the input.
    fn fill(&mut self) -> bool {
        if self.has_ended {
            return false;
        }
        flush_output();
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.reserve(READ_SIZE);
        loop {
            let room = self.bytes.spare_capacity_mut();
            // SAFETY: the pointer and the length are a slice's.
            let count = unsafe { libc::read(libc::STDIN_FILENO, room.as_mut_ptr().cast(), room.len()) };
            if count >= 0 || std::io::Error::last_os_error().kind() != ErrorKind::Interrupted {
                // SAFETY: `read` has written that many bytes.
                unsafe { self.bytes.set_len(self.bytes.len() + count.max(0) as usize) };
                self.has_ended = count == 0 && !std::io::stdin().is_terminal();
                return count > 0;
            }
        }
    }

    /// Passes over bytes that are not text, and says whether any text is left.
    fn has_text(&mut self) -> bool {
        while !self.unread().is_empty() || self.fill() {
            if !std::mem::replace(&mut self.has_read_text, true) && self.unread().starts_with(BYTE_ORDER_MARK) {
                self.start += BYTE_ORDER_MARK.len();
            } else if std::mem::take(&mut self.after_return) && self.unread()[0] == b'\n' {
                self.start += 1;
            } else {
                return true;
            }
        }
        false
    }

    fn line(&mut self) -> Text {
        if !self.has_text() {
            return Text::NULL;
        }
        let mut length = 0;
        loop {
            length += self.unread()[length..].iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
            if length < self.unread().len() || !self.fill() {
                break;
            }
        }
        let line = Text::from_utf8(&self.unread()[..length]);
        self.after_return = self.unread().get(length) == Some(&b'\r');
        self.start = self.bytes.len().min(self.start + length + 1);
        line
    }

    fn unit(&mut self, consume: bool) -> Option<u16> {
        if self.low_surrogate.is_some() {
            return if consume { self.low_surrogate.take() } else { self.low_surrogate };
        }
        let width = self.has_text().then(|| self.unread()[0].leading_ones().clamp(1, 4) as usize)?;
        while self.unread().len() < width && self.fill() {}
        let chunk = self.unread()[..width.min(self.unread().len())].utf8_chunks().next()?;
        let (character, length) = match chunk.valid().chars().next() {
            Some(character) => (character, character.len_utf8()),
            None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
        };
        let mut units = [0; 2];
        let units = character.encode_utf16(&mut units);
        if consume {
            self.start += length;
            self.low_surrogate = units.get(1).copied();
        }
        Some(units[0])
    }

    fn read_keys(&mut self, keys: bool) {
        // SAFETY: `termios` is plain data, and each call is given the address of one.
        unsafe {
            let mut settings = std::mem::zeroed();
            if keys && libc::tcgetattr(libc::STDIN_FILENO, &mut settings) == 0 {
                self.line_settings.get_or_insert(settings);
                settings.c_lflag &= !(libc::ICANON | libc::ECHO);
                libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings);
            } else if let Some(settings) = self.line_settings.take() {
                libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings);
            }
        }
    }
}

natives! {
    "Terminal.TakeLine" => fn take_line() -> Text {
        INPUT.with_borrow_mut(Input::line)
    }
    "Terminal.TakeChar" => fn take_char(consume: bool) -> i32 {
        INPUT.with_borrow_mut(|input| input.unit(consume)).map_or(-1, i32::from)
    }
    "Terminal.ReadBytes" => fn read_bytes(bytes: Ref<u8>, length: i32) -> i32 {
        let mut bytes = bytes;
        INPUT.with_borrow_mut(|input| {
            if input.unread().is_empty() {
                input.fill();
            }
            let count = input.unread().len().min(length as usize);
            bytes.span_mut(length)[..count].copy_from_slice(&input.unread()[..count]);
            input.start += count;
            count as i32
        })
    }
    "Terminal.HasInput" => fn has_input(milliseconds: i32) -> bool {
        let mut request = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
        // SAFETY: there is one request, as stated.
        INPUT.with_borrow(|input| !input.unread().is_empty()) || unsafe { libc::poll(&mut request, 1, milliseconds) } > 0
    }
    "Terminal.IsTerminal" => fn is_terminal(stream: i32) -> bool {
        // SAFETY: `isatty` accepts any number.
        unsafe { libc::isatty(stream) == 1 }
    }
    "Terminal.ReadKeys" => fn read_keys(keys: bool) {
        INPUT.with_borrow_mut(|input| input.read_keys(keys));
    }
    "Terminal.Size" => fn size() -> i32 {
        let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: this request writes one `winsize`.
        unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) };
        i32::from(size.ws_row) << 16 | i32::from(size.ws_col)
    }
}
