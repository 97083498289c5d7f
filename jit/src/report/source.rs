//! From positions in IL to positions in the source.

use minics_runtime::Method;

use crate::remarks::SourceRange;

pub fn is_users(method: Method) -> bool {
    !method.module().is_core()
}

/// The statement that holds an IL offset.
pub fn statement(method: Method, offset: u32) -> Option<SourceRange> {
    range(method, method.module().pdb()?.location(method.row_id(), offset)?)
}

/// The expression that an instruction stands for, or else its statement.
pub fn expression(method: Method, offset: u32) -> Option<SourceRange> {
    match method.module().pdb()?.expression(method.row_id(), offset) {
        Some(expression) => range(method, expression.whole),
        None => statement(method, offset),
    }
}

/// A method's first statement.
pub fn start(method: Method) -> Option<SourceRange> {
    range(
        method,
        method
            .module()
            .pdb()?
            .sequence_points(method.row_id())
            .iter()
            .find_map(|point| point.span)?,
    )
}

fn range(method: Method, span: minics_il::SourceSpan) -> Option<SourceRange> {
    let minics_il::SourceSpan { document, line, column, end_line, end_column } = span;
    Some(SourceRange {
        file: method.module().pdb()?.path(document),
        line,
        column,
        end_line,
        end_column,
    })
}
