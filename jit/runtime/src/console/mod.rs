//! Standard output and the terminal, which must be put in order however the program ends.

pub mod output;
pub mod terminal;
