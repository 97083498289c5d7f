//! Names that a type, a type parameter or an alias should not have.

use minics_syntax::Ident;

use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;

/// The language keeps lower-case names for its future keywords.
pub(super) fn check(name: Ident, diagnostics: &mut Diagnostics) {
    if name.is_missing()
        || !name.is_keyword(name.text)
        || !name.text.bytes().all(|byte| byte.is_ascii_lowercase())
    {
        return;
    }
    diagnostics.push(match name.text {
        "record" => codes::type_named_record(name.span),
        "required" => codes::type_named_required(name.span),
        "file" => codes::type_named_file(name.span),
        "scoped" => codes::type_named_scoped(name.span),
        "extension" => codes::type_named_extension(name.span),
        _ => codes::lower_case_type_name(name.span, name.text),
    });
}
