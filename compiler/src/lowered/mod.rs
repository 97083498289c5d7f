//! lowered
