//! Method bodies and their exception regions (ECMA-335 II.25.4), decoded and encoded.

use std::ops::Range;

use crate::bytes::{Cursor, Put};
use crate::error::{Result, bail, ensure};
use crate::{Instructions, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodBody<'a> {
    pub code: &'a [u8],
    pub max_stack: u16,
    pub init_locals: bool,
    /// A `StandAloneSig`, or nil. [`crate::Assembly::locals`] decodes it.
    pub locals: Token,
    /// Inner regions come before those around them; the handlers of one `try` are in source order.
    pub regions: Vec<ExceptionRegion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExceptionRegion {
    pub kind: Handler,
    pub protected: Range<u32>,
    pub handler: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    Catch(Token),
    /// The filter's code runs from this offset to the start of the handler.
    Filter(u32),
    Finally,
    Fault,
}

const FORMAT: u8 = 3;
const TINY: u8 = 2;
const TINY_MAX_SIZE: usize = 63;
const TINY_MAX_STACK: u16 = 8;
/// The format, and in the top four bits the header's length in words.
const FAT: u16 = 0x3003;
const FAT_MASK: u16 = 0xF003;
const MORE_SECTIONS: u16 = 0x8;
const INIT_LOCALS: u16 = 0x10;
const SECTION_REGIONS: u32 = 0x1;
const SECTION_FAT: u32 = 0x40;
const SECTION_MORE: u32 = 0x80;
const SECTION_HEADER_SIZE: usize = 4;
const SMALL_CLAUSE_SIZE: usize = 12;
const FAT_CLAUSE_SIZE: usize = 24;
const CATCH: u32 = 0;
const FILTER: u32 = 1;
const FINALLY: u32 = 2;
const FAULT: u32 = 4;

impl<'a> MethodBody<'a> {
    pub fn instructions(&self) -> Instructions<'a> {
        Instructions::new(self.code, 0)
    }

    pub(crate) fn decode(bytes: &'a [u8]) -> Result<Self> {
        let mut input = Cursor::new(bytes, "a method body");
        let first = input.u8()?;
        if first & FORMAT == TINY {
            let code = input.take(usize::from(first >> 2))?;
            return Ok(MethodBody {
                code,
                max_stack: TINY_MAX_STACK,
                init_locals: false,
                locals: Token::NIL,
                regions: Vec::new(),
            });
        }
        let flags = u16::from_le_bytes([first, input.u8()?]);
        ensure!(flags & FAT_MASK == FAT, "a method body has a malformed header");
        let (max_stack, size, locals) = (input.u16()?, input.u32()? as usize, Token(input.u32()?));
        let code = input.take(size)?;
        let mut regions = Vec::new();
        let mut more = flags & MORE_SECTIONS != 0;
        while more {
            let read = bytes.len() - input.rest().len();
            input.take(read.next_multiple_of(4) - read)?;
            let header = input.u32()?;
            let fat = header & SECTION_FAT != 0;
            let length = if fat { header >> 8 } else { header >> 8 & 0xFF } as usize;
            ensure!(
                header & SECTION_REGIONS != 0 && length >= SECTION_HEADER_SIZE,
                "a method body has a malformed section"
            );
            for clause in input.take(length - SECTION_HEADER_SIZE)?.chunks_exact(if fat {
                FAT_CLAUSE_SIZE
            } else {
                SMALL_CLAUSE_SIZE
            }) {
                regions.push(read_region(clause, fat, size)?);
            }
            more = header & SECTION_MORE != 0;
        }
        Ok(MethodBody { code, max_stack, init_locals: flags & INIT_LOCALS != 0, locals, regions })
    }

    /// Appends the body, and returns where it starts and where its code does. `on_token` is told
    /// where each token outside the code goes.
    pub(crate) fn encode(
        &self,
        out: &mut Vec<u8>,
        mut on_token: impl FnMut(Token, usize),
    ) -> (usize, usize) {
        let plain = self.locals.is_nil() && self.regions.is_empty() && !self.init_locals;
        if plain && self.code.len() <= TINY_MAX_SIZE && self.max_stack <= TINY_MAX_STACK {
            let start = out.len();
            out.push((self.code.len() as u8) << 2 | TINY);
            out.extend_from_slice(self.code);
            return (start, start + 1);
        }
        out.pad_to(4);
        let start = out.len();
        let sections = if self.regions.is_empty() { 0 } else { MORE_SECTIONS };
        out.put_u16(FAT | sections | if self.init_locals { INIT_LOCALS } else { 0 });
        out.put_u16(self.max_stack);
        out.put_u32(self.code.len() as u32);
        on_token(self.locals, out.len());
        out.put_u32(self.locals.0);
        let code_start = out.len();
        out.extend_from_slice(self.code);
        if !self.regions.is_empty() {
            out.pad_to(4);
            let length = SECTION_HEADER_SIZE + self.regions.len() * FAT_CLAUSE_SIZE;
            out.put_u32((length as u32) << 8 | SECTION_FAT | SECTION_REGIONS);
        }
        for ExceptionRegion { kind, protected, handler } in &self.regions {
            if let Handler::Catch(class) = *kind {
                on_token(class, out.len() + FAT_CLAUSE_SIZE - size_of::<Token>());
            }
            let (kind, extra) = match *kind {
                Handler::Catch(class) => (CATCH, class.0),
                Handler::Filter(start) => (FILTER, start),
                Handler::Finally => (FINALLY, 0),
                Handler::Fault => (FAULT, 0),
            };
            for word in [
                kind,
                protected.start,
                protected.len() as u32,
                handler.start,
                handler.len() as u32,
                extra,
            ] {
                out.put_u32(word);
            }
        }
        (start, code_start)
    }
}

fn read_region(clause: &[u8], fat: bool, code_size: usize) -> Result<ExceptionRegion> {
    let mut input = Cursor::new(clause, "an exception region");
    let kind = if fat { input.u32()? } else { input.u16()?.into() };
    let mut range = || {
        let (start, length) = if fat {
            (input.u32()?, input.u32()?)
        } else {
            (input.u16()?.into(), input.u8()?.into())
        };
        ensure!(
            start as usize + length as usize <= code_size,
            "an exception region lies outside the code"
        );
        Ok(start..start + length)
    };
    let (protected, handler) = (range()?, range()?);
    let kind = match (kind, input.u32()?) {
        (CATCH, class) => Handler::Catch(Token(class)),
        (FILTER, start) if start < handler.start => Handler::Filter(start),
        (FINALLY, _) => Handler::Finally,
        (FAULT, _) => Handler::Fault,
        _ => bail!("an exception region is of no known kind"),
    };
    Ok(ExceptionRegion { kind, protected, handler })
}
