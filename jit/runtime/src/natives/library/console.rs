//! `Minics.Terminal`: standard output and error, and the terminal's modes and size.

use super::marshal::{Span, Text};
use crate::console::output::{Writer, flush_output, has_other_charset, other_charset, take_status};
use crate::console::terminal;

/// The status of a text that was not written because the locale's character set is not UTF-8.
const OTHER_CHARSET: i32 = 1;

fn write_text(stream: i32, text: Text, end_line: bool) -> i32 {
    let mut writer = Writer::new(stream);
    writer.units(text.units());
    if end_line {
        writer.units(&[u16::from(b'\n')]);
    }
    writer.finish()
}

natives! {
    "Terminal.Write" => fn write(stream: i32, text: Text, end_line: bool) -> i32 {
        write_text(stream, text, end_line)
    }
    "Terminal.Print" => fn print(text: Text, end_line: bool) -> i32 {
        if has_other_charset() { OTHER_CHARSET } else { write_text(libc::STDOUT_FILENO, text, end_line) }
    }
    "Terminal.WriteChars" => fn write_chars(stream: i32, text: Span<u16>) -> i32 {
        let mut writer = Writer::new(stream);
        writer.units(text.items());
        writer.finish()
    }
    "Terminal.WriteBytes" => fn write_bytes(stream: i32, bytes: Span<u8>) -> i32 {
        let mut writer = Writer::new(stream);
        writer.bytes(bytes.items());
        writer.finish()
    }
    "Terminal.Flush" => fn flush() -> i32 {
        flush_output();
        take_status(libc::STDOUT_FILENO)
    }
    "Terminal.OtherCharset" => fn charset() -> Text {
        other_charset().into()
    }
    "Terminal.IsTerminal" => fn is_terminal(stream: i32) -> bool {
        terminal::is_terminal(stream)
    }
    "Terminal.ReadKeys" => fn read_keys() {
        terminal::read_keys();
    }
    "Terminal.ReadControlC" => fn read_control_c(as_key: bool) {
        terminal::read_control_c(as_key);
    }
    "Terminal.Size" => fn size() -> i32 {
        terminal::size().map_or(-1, |(rows, columns)| i32::from(rows) << 16 | i32::from(columns))
    }
}
