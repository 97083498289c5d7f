//! What lowering finds.
