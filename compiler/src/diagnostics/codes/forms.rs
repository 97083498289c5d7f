//! Faults in tuples, interpolated strings, collection expressions, queries and `await`.
