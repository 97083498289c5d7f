//! The class library of minics, compiled and embedded.
