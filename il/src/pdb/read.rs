//! Reading a Portable PDB, ours or Roslyn's. A damaged record reads as far as it makes sense.

use sha2::{Digest, Sha256};

use super::{EXPRESSION_SPANS, ExpressionSpan, SHA256, SequencePoint, SourceSpan};
use crate::bytes::Cursor;
use crate::error::{Result, ensure};
use crate::tables::*;
use crate::{Assembly, Ids, Metadata};

#[derive(Clone, Debug)]
pub struct Pdb<'a> {
    metadata: Metadata<'a>,
}

/// No path is longer, and a damaged name could otherwise repeat a large part many times.
const MAX_PATH: usize = 1 << 15;

impl<'a> Pdb<'a> {
    /// Reads the headers, and no row.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let metadata = Metadata::parse(bytes)?;
        ensure!(metadata.pdb_id.is_some(), "it is not a Portable PDB");
        Ok(Pdb { metadata })
    }

    /// Whether it was written together with the assembly. If not, its lines are wrong.
    pub fn matches(&self, assembly: &Assembly<'_>) -> bool {
        self.metadata.pdb_id == assembly.pdb_id()
    }

    pub fn documents(&self) -> Ids<DocumentId> {
        self.metadata.ids()
    }

    /// The path of a source file, as the compiler was given it.
    pub fn path(&self, document: DocumentId) -> String {
        let mut input = Cursor::new(self.metadata.document(document).name, "a path");
        let separator = input.u8().ok().filter(|&byte| byte != 0);
        let mut path = Vec::new();
        while let (Ok(part), true) = (input.compressed(), path.len() < MAX_PATH) {
            path.extend_from_slice(self.metadata.heaps.blob(part).unwrap_or_default());
            path.extend(separator.filter(|_| !input.is_empty()));
        }
        String::from_utf8_lossy(&path).into_owned()
    }

    /// Whether `text` is what was compiled. A byte-order mark, which the text lacks, makes no
    /// difference.
    pub fn is_source(&self, document: DocumentId, text: &str) -> bool {
        let Document { hash_algorithm, hash, .. } = self.metadata.document(document);
        let matches = |mark: &str| {
            Sha256::new().chain_update(mark).chain_update(text).finalize()[..] == *hash
        };
        hash_algorithm != SHA256 || matches("") || matches("\u{feff}")
    }

    /// In the order of their offsets.
    pub fn sequence_points(&self, method: MethodDefId) -> Vec<SequencePoint> {
        let row = self.metadata.method_debug_information(MethodDebugInformationId(method.0));
        let mut points = Vec::new();
        // An error is the end of the blob, or damage: either way the points before it stand.
        read_points(row, &mut points).ok();
        points
    }

    /// The statement that holds an instruction. Code with no source counts as part of the statement
    /// before it.
    pub fn location(&self, method: MethodDefId, offset: u32) -> Option<SourceSpan> {
        self.sequence_points(method)
            .iter()
            .rev()
            .filter(|point| point.offset <= offset)
            .find_map(|point| point.span)
    }

    /// The expression of a call or of an instruction that can fault. Only our PDBs have these.
    pub fn expression(&self, method: MethodDefId, offset: u32) -> Option<ExpressionSpan> {
        let mut records =
            self.metadata.owned_by(method.token()).map(|id| self.metadata.debug_information(id));
        let mut input =
            Cursor::new(records.find(|record| record.kind == EXPRESSION_SPANS)?.value, "a span");
        let mut at: u32 = 0;
        loop {
            at = at.checked_add(input.compressed().ok()?)?;
            let whole = read_span(&mut input).ok()?;
            let subject =
                if input.u8().ok()? != 0 { Some(read_span(&mut input).ok()?) } else { None };
            if at >= offset {
                return (at == offset).then_some(ExpressionSpan { whole, subject });
            }
        }
    }

    /// The iterator or asynchronous method whose code a `MoveNext` holds.
    pub fn kickoff(&self, move_next: MethodDefId) -> Option<MethodDefId> {
        self.metadata
            .owned_by(move_next.token())
            .next()
            .map(|id| self.metadata.state_machine_method(id).kickoff)
    }

    /// The slots of locals, with their names.
    pub(crate) fn local_names(&self, method: MethodDefId) -> impl Iterator<Item = (u16, &'a str)> {
        let scopes = self.metadata.owned_by::<LocalScopeId>(method.token());
        let variables = scopes
            .flat_map(|scope| self.metadata.list(scope, 2))
            .map(|id| self.metadata.local_variable(id));
        variables.map(|variable| (variable.index, variable.name))
    }
}

fn read_points(row: MethodDebugInformation<'_>, points: &mut Vec<SequencePoint>) -> Result<()> {
    let mut input = Cursor::new(row.sequence_points, "a sequence point");
    let _locals = input.compressed()?;
    let mut document =
        if row.document.0 == 0 { DocumentId(input.compressed()?) } else { row.document };
    let mut offset: u32 = 0;
    let mut previous: Option<(u32, u32)> = None;
    while !input.is_empty() {
        let advance = input.compressed()?;
        if advance == 0 && !points.is_empty() {
            document = DocumentId(input.compressed()?);
            continue;
        }
        offset = offset.saturating_add(advance);
        let lines = input.compressed()?;
        let columns =
            if lines == 0 { input.compressed()? as i32 } else { input.compressed_signed()? };
        if (lines, columns) == (0, 0) {
            points.push(SequencePoint { offset, span: None });
            continue;
        }
        let (line, column) = match previous {
            None => (input.compressed()?, input.compressed()?),
            Some((line, column)) => (
                line.saturating_add_signed(input.compressed_signed()?),
                column.saturating_add_signed(input.compressed_signed()?),
            ),
        };
        previous = Some((line, column));
        let (end_line, end_column) =
            (line.saturating_add(lines), column.saturating_add_signed(columns));
        points.push(SequencePoint {
            offset,
            span: Some(SourceSpan { document, line, column, end_line, end_column }),
        });
    }
    Ok(())
}

fn read_span(input: &mut Cursor<'_>) -> Result<SourceSpan> {
    let (document, line, column) =
        (DocumentId(input.compressed()?), input.compressed()?, input.compressed()?);
    Ok(SourceSpan {
        document,
        line,
        column,
        end_line: line + input.compressed()?,
        end_column: input.compressed()?,
    })
}
