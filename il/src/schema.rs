//! How columns are stored: their kinds, their widths, and coded indices (ECMA-335 II.24.2.6).

use crate::read::Heaps;
use crate::write::HeapBuilder;
use crate::{Table, Token};

pub(crate) const TABLE_COUNT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    U16,
    U32,
    Str,
    Guid,
    Blob,
    Row(Table),
    /// The first of a run of rows, which ends where the next owner's begins.
    List(Table),
    Coded(Coded),
}

/// The sizes that decide whether an index takes two bytes or four.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizes {
    pub rows: [u32; TABLE_COUNT],
    /// Bit 0 for strings, 1 for GUIDs, 2 for blobs.
    pub wide_heaps: u8,
}

impl Sizes {
    pub fn width(&self, column: Column) -> u8 {
        let wide = match column {
            Column::U16 => false,
            Column::U32 => true,
            Column::Str => self.wide_heaps & 1 != 0,
            Column::Guid => self.wide_heaps & 2 != 0,
            Column::Blob => self.wide_heaps & 4 != 0,
            Column::Row(table) | Column::List(table) => self.rows[table as usize] > 0xFFFF,
            Column::Coded(coded) => {
                let limit = 1 << (16 - coded.tag_bits());
                coded.tables().iter().flatten().any(|&table| self.rows[table as usize] >= limit)
            }
        };
        if wide { 4 } else { 2 }
    }
}

macro_rules! coded_indices {
    (@table _) => { None };
    (@table $table:ident) => { Some(Table::$table) };
    ($($name:ident = [$($table:tt)*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Coded { $($name),* }

        impl Coded {
            fn tables(self) -> &'static [Option<Table>] {
                match self { $(Coded::$name => &[$(coded_indices!(@table $table)),*]),* }
            }
        }
    };
}

coded_indices! {
    TypeDefOrRef = [TypeDef TypeRef TypeSpec];
    HasConstant = [Field Param Property];
    HasCustomAttribute = [
        MethodDef Field TypeRef TypeDef Param InterfaceImpl MemberRef Module DeclSecurity Property Event StandAloneSig
        ModuleRef TypeSpec AssemblyDef AssemblyRef File ExportedType ManifestResource GenericParam
        GenericParamConstraint MethodSpec
    ];
    HasFieldMarshal = [Field Param];
    HasDeclSecurity = [TypeDef MethodDef AssemblyDef];
    MemberRefParent = [TypeDef TypeRef ModuleRef MethodDef TypeSpec];
    HasSemantics = [Event Property];
    MethodDefOrRef = [MethodDef MemberRef];
    MemberForwarded = [Field MethodDef];
    Implementation = [File AssemblyRef ExportedType];
    CustomAttributeType = [_ _ MethodDef MemberRef _];
    ResolutionScope = [Module ModuleRef AssemblyRef TypeRef];
    TypeOrMethodDef = [TypeDef MethodDef];
    HasDebugInformation = [
        MethodDef Field TypeRef TypeDef Param InterfaceImpl MemberRef Module DeclSecurity Property Event StandAloneSig
        ModuleRef TypeSpec AssemblyDef AssemblyRef File ExportedType ManifestResource GenericParam
        GenericParamConstraint MethodSpec Document LocalScope LocalVariable LocalConstant ImportScope
    ];
}

impl Coded {
    fn tag_bits(self) -> u32 {
        self.tables().len().next_power_of_two().trailing_zeros()
    }

    /// `None` when the tag names no table.
    pub fn decode(self, raw: u32) -> Option<Token> {
        let bits = self.tag_bits();
        let table = (*self.tables().get(raw as usize & ((1 << bits) - 1))?)?;
        Some(if raw >> bits == 0 { Token::NIL } else { Token::new(table, raw >> bits) })
    }

    /// Zero, which is nil, for a token of a table that this index cannot name.
    pub fn encode(self, token: Token) -> u32 {
        let tag = self.tables().iter().position(|&table| table.is_some() && table == token.table());
        tag.map_or(0, |tag| token.row() << self.tag_bits() | tag as u32)
    }
}

/// A Rust value that a column holds.
pub(crate) trait Cell<'a> {
    fn decode(raw: u32, column: Column, heaps: &Heaps<'a>) -> Self;

    fn encode(self, column: Column, heaps: &mut HeapBuilder) -> u32;
}

macro_rules! cells {
    ($($type:ty: |$raw:ident, $column:pat_param, $heaps:pat_param| $decode:expr, |$value:ident| $encode:expr;)*) => {$(
        impl<'a> Cell<'a> for $type {
            fn decode($raw: u32, $column: Column, $heaps: &Heaps<'a>) -> Self {
                $decode
            }

            fn encode(self, $column: Column, $heaps: &mut HeapBuilder) -> u32 {
                let $value = self;
                $encode
            }
        }
    )*};
}

cells! {
    u16: |raw, _, _| raw as u16, |value| value.into();
    u32: |raw, _, _| raw, |value| value;
    &'a str: |raw, _, heaps| heaps.string(raw).unwrap_or_default(), |text| heaps.string(text);
    &'a [u8]: |raw, _, heaps| heaps.blob(raw).unwrap_or_default(), |blob| heaps.blob(blob);
    [u8; 16]: |raw, _, heaps| heaps.guid(raw).unwrap_or_default(), |guid| heaps.guid(guid);
    Token: |raw, column, _| column.coded().and_then(|coded| coded.decode(raw)).unwrap_or_default(),
        |token| column.coded().map_or(0, |coded| coded.encode(token));
}

impl Column {
    fn coded(self) -> Option<Coded> {
        if let Column::Coded(coded) = self { Some(coded) } else { None }
    }
}
