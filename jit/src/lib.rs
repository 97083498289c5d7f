//! The JIT of minics: IL to x86-64.
