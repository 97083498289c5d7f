//! The four heaps (ECMA-335 II.24.2). An index that is out of range gives `None`.

use crate::bytes::Cursor;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heaps<'a> {
    pub strings: &'a str,
    pub blobs: &'a [u8],
    pub guids: &'a [u8],
    pub user_strings: &'a [u8],
}

impl<'a> Heaps<'a> {
    pub fn string(&self, index: u32) -> Option<&'a str> {
        let rest = self.strings.get(index as usize..)?;
        rest.get(..memchr::memchr(0, rest.as_bytes()).unwrap_or(rest.len()))
    }

    /// Quicker than reading the string, whose end must be sought.
    #[inline]
    pub fn has_string(&self, index: u32, text: &str) -> bool {
        let rest = self.strings.as_bytes().get(index as usize..).unwrap_or_default();
        rest.get(text.len()) == Some(&0) && rest.starts_with(text.as_bytes())
    }

    pub fn blob(&self, index: u32) -> Option<&'a [u8]> {
        if index == 0 {
            Some(&[])
        } else {
            Cursor::at(self.blobs, index as usize, "a blob").blob().ok()
        }
    }

    pub fn guid(&self, index: u32) -> Option<[u8; 16]> {
        if index == 0 {
            Some([0; 16])
        } else {
            self.guids.as_chunks().0.get(index as usize - 1).copied()
        }
    }

    pub fn user_string(&self, index: u32) -> Option<&'a [u8]> {
        Cursor::at(self.user_strings, index as usize, "a string").blob().ok()
    }
}
