//! Little-endian and compressed integers (ECMA-335 II.23.2), read with bounds checks and written.

use crate::error::{Error, Result, bail};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    /// What is being read, for the message when it is cut short.
    what: &'static str,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8], what: &'static str) -> Self {
        Cursor { rest: bytes, what }
    }

    pub fn at(bytes: &'a [u8], offset: usize, what: &'static str) -> Self {
        Cursor::new(bytes.get(offset..).unwrap_or_default(), what)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn peek(&self) -> Option<u8> {
        self.rest.first().copied()
    }

    #[cold]
    fn cut_short(&self) -> Error {
        Error::new(format!("{} is cut short", self.what))
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(count).ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(taken)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*taken)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// A compressed integer and the number of bits that its encoding holds.
    fn compressed_with_width(&mut self) -> Result<(u32, u32)> {
        let first = self.u8()?;
        Ok(match first {
            0x00..=0x7F => (first.into(), 7),
            0x80..=0xBF => (u32::from_be_bytes([0, 0, first & 0x3F, self.u8()?]), 14),
            0xC0..=0xDF => {
                (u32::from_be_bytes([first & 0x1F, self.u8()?, self.u8()?, self.u8()?]), 29)
            }
            _ => bail!("{} holds a malformed number", self.what),
        })
    }

    pub fn compressed(&mut self) -> Result<u32> {
        self.compressed_with_width().map(|(value, _)| value)
    }

    pub fn compressed_signed(&mut self) -> Result<i32> {
        let (value, width) = self.compressed_with_width()?;
        Ok((value >> 1) as i32 - (((value & 1) as i32) << (width - 1)))
    }

    /// A count of items that take at least a byte each, so that a damaged one cannot ask for much
    /// memory.
    pub fn count(&mut self) -> Result<usize> {
        let count = self.compressed()? as usize;
        if count > self.rest.len() { Err(self.cut_short()) } else { Ok(count) }
    }

    pub fn blob(&mut self) -> Result<&'a [u8]> {
        let length = self.count()?;
        self.take(length)
    }
}

pub(crate) fn utf16_units(bytes: &[u8]) -> Vec<u16> {
    bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)).collect()
}

pub(crate) trait Put {
    fn put_u16(&mut self, value: u16);
    fn put_u32(&mut self, value: u32);
    fn put_u64(&mut self, value: u64);
    fn put_low_bytes(&mut self, value: u64, count: usize);
    fn put_compressed(&mut self, value: u32);
    fn put_compressed_signed(&mut self, value: i32);
    fn put_blob(&mut self, blob: &[u8]);
    fn pad_to(&mut self, alignment: usize);
}

impl Put for Vec<u8> {
    fn put_u16(&mut self, value: u16) {
        self.extend_from_slice(&value.to_le_bytes());
    }

    fn put_u32(&mut self, value: u32) {
        self.extend_from_slice(&value.to_le_bytes());
    }

    fn put_u64(&mut self, value: u64) {
        self.extend_from_slice(&value.to_le_bytes());
    }

    /// A copy of fixed length needs no call.
    #[inline]
    fn put_low_bytes(&mut self, value: u64, count: usize) {
        let end = self.len() + count;
        self.extend_from_slice(&value.to_le_bytes());
        self.truncate(end);
    }

    #[inline]
    fn put_compressed(&mut self, value: u32) {
        match value {
            0..0x80 => self.push(value as u8),
            0x80..0x4000 => self.extend_from_slice(&(value as u16 | 0x8000).to_be_bytes()),
            _ => self.extend_from_slice(&(value | 0xC000_0000).to_be_bytes()),
        }
    }

    fn put_compressed_signed(&mut self, value: i32) {
        let rotated = (value << 1) as u32 | u32::from(value < 0);
        match value {
            -0x40..0x40 => self.push(rotated as u8 & 0x7F),
            -0x2000..0x2000 => {
                self.extend_from_slice(&(rotated as u16 & 0x3FFF | 0x8000).to_be_bytes())
            }
            _ => self.extend_from_slice(&(rotated & 0x1FFF_FFFF | 0xC000_0000).to_be_bytes()),
        }
    }

    fn put_blob(&mut self, blob: &[u8]) {
        self.put_compressed(blob.len() as u32);
        self.extend_from_slice(blob);
    }

    fn pad_to(&mut self, alignment: usize) {
        self.resize(self.len().next_multiple_of(alignment), 0);
    }
}
