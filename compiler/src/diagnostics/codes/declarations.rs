//! Faults in declarations and in the names of types.
