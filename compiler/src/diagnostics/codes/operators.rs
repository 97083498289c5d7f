//! Faults in operators and constant expressions.
