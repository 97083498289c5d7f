//! The text of a number, as it is written.

use crate::natives::library::marshal::has_room;

/// Writes what fits, and counts all of it.
pub struct Output<'a> {
    room: &'a mut [u16],
    length: usize,
}

/// Calls `write` with room on the stack, and again on the heap if that was too little. Then it
/// passes the text to `take`. `None` if `write` fails, or if there is no memory for the text.
#[inline]
pub fn with_text<R>(
    mut write: impl FnMut(&mut Output) -> Option<()>,
    take: impl FnOnce(&[u16]) -> R,
) -> Option<R> {
    let mut stack = [0; 64];
    let mut output = Output { room: &mut stack, length: 0 };
    write(&mut output)?;
    let length = output.length;
    if let Some(text) = stack.get(..length) {
        return Some(take(text));
    }
    // It is held here, and again as a string.
    let mut heap = has_room(2 * size_of::<u16>() * length).then(|| vec![0; length])?;
    write(&mut Output { room: &mut heap, length: 0 })?;
    Some(take(&heap))
}

impl Output<'_> {
    pub fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn push(&mut self, unit: impl Into<u16>) {
        if let Some(slot) = self.room.get_mut(self.length) {
            *slot = unit.into();
        }
        self.length += 1;
    }

    #[inline]
    pub fn symbol(&mut self, symbol: &[u16]) {
        for &unit in symbol {
            self.push(unit);
        }
    }

    #[inline]
    pub fn ascii(&mut self, text: &str) {
        for (slot, byte) in self.extend(text.len()).iter_mut().zip(text.bytes()) {
            *slot = byte.into();
        }
    }

    /// Each is a value from 0 to 9.
    #[inline]
    pub fn digits(&mut self, digits: &[u8]) {
        for digit in digits {
            self.push(b'0' + digit);
        }
    }

    /// Writes so many digits, at least one, in groups of three. Those that are lacking at the end
    /// are zeros.
    #[inline]
    pub fn in_thousands(&mut self, digits: &[u8], count: i32, separator: u16) {
        let count = count as usize;
        let room = self.extend(count + (count - 1) / 3);
        let length = room.len();
        let mut digits = digits.iter();
        for (at, slot) in room.iter_mut().enumerate() {
            *slot = match (length - at) % 4 {
                0 => separator,
                _ => (b'0' + digits.next().unwrap_or(&0)).into(),
            };
        }
    }

    /// A negative count gives none.
    #[inline]
    pub fn zeros(&mut self, count: i32) {
        if count > 0 {
            self.extend(count as usize).fill(b'0'.into());
        }
    }

    /// The magnitude of an exponent, padded with zeros.
    pub fn exponent(&mut self, exponent: i32, width: i32) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(exponent.unsigned_abs());
        self.zeros(width - digits.len() as i32);
        self.ascii(digits);
    }

    /// The room for so many units, which is empty if they do not fit.
    #[inline]
    fn extend(&mut self, count: usize) -> &mut [u16] {
        self.length += count;
        self.room.get_mut(self.length - count..self.length).unwrap_or_default()
    }

    /// Takes back all that has been written.
    pub fn clear(&mut self) {
        self.length = 0;
    }
}
