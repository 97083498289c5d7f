//! The PE container (ECMA-335 II.25): enough of it to find the metadata and what an RVA points at.

use crate::Token;
use crate::bytes::Cursor;
use crate::error::{Result, bail, ensure};

#[derive(Clone, Copy, Debug)]
struct Section<'a> {
    rva: u32,
    bytes: &'a [u8],
}

#[derive(Clone, Debug)]
pub(super) struct PeFile<'a> {
    sections: Vec<Section<'a>>,
    pub metadata: &'a [u8],
    pub entry_point: Token,
    /// The id of the PDB that was written with the file.
    pub pdb_id: Option<[u8; 16]>,
}

const DEBUG_DIRECTORY: usize = 6;
const CLI_DIRECTORY: usize = 14;
const CODE_VIEW: u32 = 2;
const PE32: u16 = 0x10B;
const PE32_PLUS: u16 = 0x20B;
/// Where the MS-DOS header says where the PE signature is.
const SIGNATURE_POINTER: usize = 0x3C;
const FILE_HEADER_SIZE: usize = 20;
const SECTION_HEADER_SIZE: usize = 40;
const DEBUG_ENTRY_SIZE: usize = 28;

impl<'a> PeFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        const HEADER: &str = "the PE header";
        ensure!(bytes.starts_with(b"MZ"), "it is not a PE file");
        let mut input = Cursor::at(bytes, Cursor::at(bytes, SIGNATURE_POINTER, HEADER).u32()? as usize, HEADER);
        ensure!(input.array()? == *b"PE\0\0", "it has no PE signature");
        let header = input.take(FILE_HEADER_SIZE)?;
        let (section_count, optional_size) =
            (Cursor::at(header, 2, HEADER).u16()?, Cursor::at(header, 16, HEADER).u16()?);
        let optional = input.take(optional_size.into())?;
        let directories = match Cursor::new(optional, HEADER).u16()? {
            PE32 => 96,
            PE32_PLUS => 112,
            _ => bail!("the PE header is of no known kind"),
        };
        let mut file = PeFile { sections: Vec::new(), metadata: &[], entry_point: Token::NIL, pdb_id: None };
        for _ in 0..section_count {
            let mut section = Cursor::at(input.take(SECTION_HEADER_SIZE)?, 12, HEADER);
            let (rva, size, offset) = (section.u32()?, section.u32()?, section.u32()?);
            let bytes = Cursor::at(bytes, offset as usize, "the file").take(size as usize)?;
            file.sections.push(Section { rva, bytes });
        }
        let directory = |number: usize| Cursor::at(optional, directories + number * 8, HEADER);

        ensure!(directory(CLI_DIRECTORY).u32()? != 0, "it is a native PE file, with no .NET metadata");
        let mut cli = Cursor::at(file.range(&mut directory(CLI_DIRECTORY), "the CLI header")?, 8, "the CLI header");
        file.metadata = file.range(&mut cli, "the metadata")?;
        let _flags = cli.u32()?;
        file.entry_point = Token(cli.u32()?);
        let debug = file.range(&mut directory(DEBUG_DIRECTORY), "the debug directory").unwrap_or_default();
        file.pdb_id = debug.chunks_exact(DEBUG_ENTRY_SIZE).find_map(|entry| file.code_view_id(entry));
        Ok(file)
    }

    /// The bytes from an RVA to the end of its section.
    pub fn at(&self, rva: u32) -> Option<&'a [u8]> {
        self.sections.iter().find_map(|section| {
            section.bytes.get(rva.checked_sub(section.rva)? as usize..).filter(|rest| !rest.is_empty())
        })
    }

    /// Reads an RVA and a size, and gives what they cover.
    fn range(&self, input: &mut Cursor<'_>, what: &'static str) -> Result<&'a [u8]> {
        let (rva, size) = (input.u32()?, input.u32()?);
        Cursor::new(self.at(rva).unwrap_or_default(), what).take(size as usize)
    }

    fn code_view_id(&self, entry: &[u8]) -> Option<[u8; 16]> {
        let word = |offset: usize| Cursor::at(entry, offset, "the debug directory").u32().ok();
        let (kind, rva) = (word(12)?, word(20)?);
        let record = self.at(rva).filter(|_| kind == CODE_VIEW)?;
        record.strip_prefix(b"RSDS")?.first_chunk().copied()
    }
}
