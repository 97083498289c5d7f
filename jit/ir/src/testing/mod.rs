//! What the tests use to make functions, and to run them.

mod generator;
mod interpreter;
mod parser;
mod program;
mod tokens;
mod variants;

pub use self::generator::random_program;
pub use self::interpreter::interpret;
pub use self::program::TestProgram;
