//! The text of a number, as it is written.

use smallvec::SmallVec;

/// UTF-16, which stays on the stack unless it is long.
#[derive(Default)]
pub struct Output(SmallVec<[u16; 64]>);

impl Output {
    pub fn units(&self) -> &[u16] {
        &self.0
    }

    #[inline]
    pub fn push(&mut self, unit: impl Into<u16>) {
        self.0.push(unit.into());
    }

    /// Most symbols are one unit, for which a loop beats a call that copies.
    #[inline]
    pub fn symbol(&mut self, symbol: &[u16]) {
        for &unit in symbol {
            self.push(unit);
        }
    }

    pub fn prepend(&mut self, symbol: &[u16]) {
        self.0.insert_from_slice(0, symbol);
    }

    #[inline]
    pub fn ascii(&mut self, text: &str) {
        self.0.extend(text.bytes().map(u16::from));
    }

    /// Each is a value from 0 to 9.
    #[inline]
    pub fn digits(&mut self, digits: &[u8]) {
        self.0.extend(digits.iter().map(|digit| u16::from(b'0' + digit)));
    }

    /// A negative count gives none.
    #[inline]
    pub fn zeros(&mut self, count: i32) {
        if count > 0 {
            self.0.extend(std::iter::repeat_n(u16::from(b'0'), count as usize));
        }
    }

    /// The magnitude of an exponent, padded with zeros.
    pub fn exponent(&mut self, exponent: i32, width: i32) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(exponent.unsigned_abs());
        self.zeros(width - digits.len() as i32);
        self.ascii(digits);
    }
}
