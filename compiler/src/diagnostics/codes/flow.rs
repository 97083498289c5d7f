//! What flow analysis and the ref-safety rules find.
