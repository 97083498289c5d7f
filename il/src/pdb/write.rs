//! Writing a Portable PDB.

use super::{CSHARP, EXPRESSION_SPANS, ExpressionSpan, SHA256, SequencePoint, SourceSpan};
use crate::bytes::Put;
use crate::content_id::content_id;
use crate::error::Result;
use crate::schema::TABLE_COUNT;
use crate::tables::*;
use crate::{Code, MetadataBuilder, Token};

#[derive(Debug, Default)]
pub struct PdbBuilder {
    pub(crate) metadata: MetadataBuilder,
    /// Room to put a blob together.
    scratch: Vec<u8>,
}

/// What the PDB says of one method, encoded.
#[derive(Debug)]
pub struct MethodDebug {
    /// That of the locals.
    pub(crate) signature: Token,
    document: DocumentId,
    /// The sequence points, less the signature that their blob starts with. Then the expressions'
    /// spans.
    blobs: Box<[u8]>,
    points_length: u32,
    /// The slots that have names.
    locals: Vec<(u16, Box<str>)>,
    code_length: u32,
}

impl MethodDebug {
    pub(crate) fn new<'n>(
        code: &Code,
        signature: Token,
        names: impl IntoIterator<Item = Option<&'n str>>,
    ) -> Self {
        let mut blobs = Vec::with_capacity(8 * code.points.len() + 16 * code.expressions.len());
        let document = encode_points(&code.points, &mut blobs);
        let points_length = blobs.len() as u32;
        encode_expressions(&code.expressions, &mut blobs);
        MethodDebug {
            signature,
            document,
            blobs: blobs.into(),
            points_length,
            locals: (0..=u16::MAX)
                .zip(names)
                .filter_map(|(index, name)| Some((index, name?.into())))
                .collect(),
            code_length: code.bytes.len() as u32,
        }
    }
}

/// The format holds no greater column in a sequence point.
const MAX_COLUMN: u32 = 0xFFFE;

impl PdbBuilder {
    pub(crate) fn add_document(&mut self, path: &str, hash: Option<&[u8; 32]>) -> DocumentId {
        let mut name = vec![b'/'];
        for part in path.split('/') {
            name.put_compressed(self.metadata.heaps.blob(part.as_bytes()));
        }
        let unhashed = Document { name: &name, language: CSHARP, ..Document::default() };
        self.metadata.add(match hash {
            Some(hash) => Document { hash_algorithm: SHA256, hash, ..unhashed },
            None => unhashed,
        })
    }

    /// Methods must come in the order of their rows.
    pub fn add_method(&mut self, method: MethodDefId, debug: MethodDebug) {
        let (points, expressions) = debug.blobs.split_at(debug.points_length as usize);
        self.skip_to(method.0);
        self.scratch.clear();
        if !points.is_empty() {
            self.scratch.put_compressed(debug.signature.row());
            self.scratch.extend_from_slice(points);
        }
        self.metadata.add(MethodDebugInformation {
            document: debug.document,
            sequence_points: &self.scratch,
        });
        if !expressions.is_empty() {
            self.metadata.add(DebugInformation {
                parent: method.token(),
                kind: EXPRESSION_SPANS,
                value: expressions,
            });
        }
        if !debug.locals.is_empty() {
            let (first_variable, first_constant) =
                (self.metadata.next_id(), self.metadata.next_id());
            let length = debug.code_length;
            self.metadata.add(LocalScope {
                method,
                first_variable,
                first_constant,
                length,
                ..LocalScope::default()
            });
            for (index, name) in &debug.locals {
                self.metadata.add(LocalVariable { flags: 0, index: *index, name });
            }
        }
    }

    /// Each method has a row, with or without code.
    fn skip_to(&mut self, row: u32) {
        while self.metadata.next_id::<MethodDebugInformationId>().0 < row {
            self.metadata.add(MethodDebugInformation::default());
        }
    }

    /// The file and its id.
    pub(crate) fn finish(
        mut self,
        entry_point: Token,
        assembly_rows: &[u32; TABLE_COUNT],
    ) -> Result<(Vec<u8>, [u8; 20])> {
        self.skip_to(assembly_rows[Table::MethodDef as usize] + 1);
        let mut id = [0; 20];
        let mut stream = id.to_vec();
        stream.put_u32(entry_point.0);
        let present = || assembly_rows.iter().enumerate().filter(|&(_, &rows)| rows > 0);
        stream.put_u64(present().map(|(number, _)| 1 << number).sum());
        present().for_each(|(_, &rows)| stream.put_u32(rows));

        let mut root = self.metadata.serialize(Some((&stream, assembly_rows)))?;
        id.copy_from_slice(&content_id(&[&root.bytes])[..20]);
        root.bytes[root.id_offset..][..20].copy_from_slice(&id);
        Ok((root.bytes, id))
    }
}

/// Gives the method's document if it has just one.
fn encode_points(points: &[SequencePoint], out: &mut Vec<u8>) -> DocumentId {
    let mut documents = points.iter().filter_map(|point| Some(point.span?.document));
    let Some(mut document) = documents.next() else { return Default::default() };
    let sole_document =
        if documents.all(|other| other == document) { document } else { DocumentId(0) };
    if sole_document != document {
        out.put_compressed(document.0);
    }
    let (mut offset, mut previous) = (0, None);
    for point in points {
        if let Some(span) = point.span.filter(|span| span.document != document) {
            document = span.document;
            out.push(0);
            out.put_compressed(document.0);
        }
        out.put_compressed(point.offset - offset);
        offset = point.offset;
        let Some(span) = point.span else {
            out.extend([0, 0]);
            continue;
        };
        let column = span.column.min(MAX_COLUMN);
        let (lines, columns) =
            (span.end_line - span.line, span.end_column.min(MAX_COLUMN) as i32 - column as i32);
        out.put_compressed(lines);
        if lines == 0 {
            out.put_compressed(columns.max(1) as u32)
        } else {
            out.put_compressed_signed(columns)
        }
        match previous.replace((span.line, column)) {
            None => [span.line, column].into_iter().for_each(|value| out.put_compressed(value)),
            Some((line_before, column_before)) => {
                out.put_compressed_signed(span.line as i32 - line_before as i32);
                out.put_compressed_signed(column as i32 - column_before as i32);
            }
        }
    }
    sole_document
}

fn encode_expressions(expressions: &[(u32, ExpressionSpan)], out: &mut Vec<u8>) {
    fn put_span(span: SourceSpan, out: &mut Vec<u8>) {
        for value in
            [span.document.0, span.line, span.column, span.end_line - span.line, span.end_column]
        {
            out.put_compressed(value);
        }
    }
    let mut previous = 0;
    for &(offset, ExpressionSpan { whole, subject }) in expressions {
        out.put_compressed(offset - previous);
        previous = offset;
        put_span(whole, out);
        out.push(subject.is_some().into());
        subject.into_iter().for_each(|span| put_span(span, out));
    }
}
