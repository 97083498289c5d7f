//! Faults in names, calls, conversions and other expressions.
