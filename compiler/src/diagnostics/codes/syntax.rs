//! What the lexer and the parser find.
