//! Faults in statements and patterns.
