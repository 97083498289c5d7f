//! Programs that do not fit in an assembly.
